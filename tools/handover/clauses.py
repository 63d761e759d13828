"""The clause that some words stand in."""

from tools.domain.evidence import Span
from tools.language.reading import structure_of

_AROUND = 60


def clause_around(text: str, span: Span) -> str:
    structure = structure_of(text)
    first, last = (structure.clause_at(place) for place in (span.start, max(span.start, span.end - 1)))
    before = text[first.span.start : span.start] if first else ""
    after = text[span.end : last.span.end] if last else ""
    if len(before) > _AROUND:
        before = "…" + (before[-_AROUND:].partition(" ")[2] or before[-_AROUND:])
    if len(after) > _AROUND:
        after = (after[:_AROUND].rpartition(" ")[0] or after[:_AROUND]) + "…"
    return f"{before}{span.text}{after}".strip()
