"""Texts in marked pieces: a quote among its neighbours, and what a rewrite changed."""

from difflib import SequenceMatcher

import rjieba

from app.ui.protocol import Mark, Segment

#: Characters shown on either side of a quote.
_AROUND = 60


def quoted(source: str, quote: str, start: int | None) -> list[Segment]:
    if start is None or not source.startswith(quote, start):
        start = source.find(quote)
    if start < 0:
        return [Segment(text=quote, mark="quoted")]
    before, after = source[:start], source[start + len(quote) :]
    if len(before) > _AROUND:
        before = "…" + (before[-_AROUND:].partition(" ")[2] or before[-_AROUND:])
    if len(after) > _AROUND:
        after = (after[:_AROUND].rpartition(" ")[0] or after[:_AROUND]) + "…"
    return _segments((before, None), (quote, "quoted"), (after, None))


def changes(old: str, new: str) -> list[Segment]:
    """Word by word. Leaving out what was added gives `old`, and what was removed `new`."""
    olds, news = rjieba.cut(old), rjieba.cut(new)
    segments: list[Segment] = []
    removed = added = ""
    for kind, i, j, k, m in SequenceMatcher(None, olds, news).get_opcodes():
        before, after = "".join(olds[i:j]), "".join(news[k:m])
        # A space or a comma that two changes share would only chop them up.
        if kind != "equal" or ((removed or added) and len(before) == 1 and m < len(news)):
            removed, added = removed + before, added + after
        else:
            segments += _segments((removed, "removed"), (added, "added"), (after, None))
            removed = added = ""
    return segments + _segments((removed, "removed"), (added, "added"))


def _segments(*pieces: tuple[str, Mark | None]) -> list[Segment]:
    return [Segment(text=text, mark=mark) for text, mark in pieces if text]
