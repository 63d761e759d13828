"""The sentence and the clause that some words stand in, whole or cut to be quoted."""

from tools.domain.evidence import Span
from tools.language.reading import structure_of

#: In bytes, which weigh a Chinese character about as its English words.
_LONGEST_PASSAGE = 120
#: In characters.
_LEAST_CONTEXT, _CLAUSE_REACH = 3, 60


def sentence_of(text: str, span: Span) -> Span:
    sentence = structure_of(text).sentence_at(span.start)
    return sentence.span if sentence else span


def clause_of(text: str, span: Span) -> Span:
    """Its sentence, if it stands in a label, a remark or a purpose."""
    clause = structure_of(text).clause_at(span.start)
    return clause.span if clause else sentence_of(text, span)


def passage_around(text: str, words: Span) -> str:
    """Enough of the author's words to know `words` by: their sentence or, if that is long, their clause."""
    sentence, clause = sentence_of(text, words), clause_of(text, words)
    is_long = len(sentence.text.encode()) > _LONGEST_PASSAGE
    around = clause if is_long and len(clause.text) - len(words.text) >= _LEAST_CONTEXT else sentence
    return " ".join(_clipped(text, around.start, words, around.end, _LONGEST_PASSAGE).split())


def clause_around(text: str, words: Span) -> str:
    """With the next clause too, if they run on into it."""
    first, last = map(structure_of(text).clause_at, (words.start, max(words.start, words.end - 1)))
    start, end = (first.span if first else words).start, (last.span if last else words).end
    return _clipped(text, start, words, end, _CLAUSE_REACH)


def distance(one: Span, other: Span) -> int:
    return max(0, other.start - one.end, one.start - other.end)


def _clipped(text: str, start: int, words: Span, end: int, reach: int) -> str:
    before, after = text[start : words.start], text[words.end : end]
    if len(before) > reach:
        before = "…" + (before[-reach:].partition(" ")[2] or before[-reach:])
    if len(after) > reach:
        after = (after[:reach].rpartition(" ")[0] or after[:reach]) + "…"
    return f"{before}{words.text}{after}".strip()
