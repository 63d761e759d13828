"""Making a span fit to be quoted: whole words, closed brackets, one line and not too long."""

import re

from tools.domain.evidence import Span
from tools.text.normalise import fold
from tools.text.words import words

_LONGEST = 140
_REACH = 30
_NAME = re.compile(r"[a-z0-9]+(?:[-_.][a-z0-9]+)+")
_BRACKETED = re.compile(r"\([^()\n]*\)|【[^【】\n]*】")


def quotable(text: str, span: Span) -> Span:
    """Terms may be parts of words, as 机 is of 接收机."""
    offset = max(0, span.start - _REACH)
    nearby = text[offset : span.start + _LONGEST + _REACH]
    line = span.text.split("\n")[0]
    start, end = span.start - offset, span.start - offset + min(len(line), _LONGEST)
    units = [(word.start, word.end) for word in words(nearby)]
    units += [name.span() for name in _NAME.finditer(fold(nearby))]
    for first, last in units:
        start, end = first if first < start < last else start, last if first < end < last else end
    for first, last in (pair.span() for pair in _BRACKETED.finditer(fold(nearby))):
        if (first < start < last) != (first < end < last):
            start, end = min(start, first), max(end, last)
    end = start + len(nearby[start:end].rstrip(" :：") or nearby[start:end])
    return Span.of(text, offset + start, offset + end)


def without_repeats(spans: list[Span]) -> list[Span]:
    """In the order of the text. Widening may have made one quote a part of another."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not any(span.end <= other.end or span.text.lower() == other.text.lower() for other in kept):
            kept.append(span)
    return kept
