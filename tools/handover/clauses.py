"""The clause that some words stand in."""

import re

from tools.domain.evidence import Span

_CLAUSE_END = re.compile(r"[，；。！？\n]|[,;.!?](?!\S)")
_AROUND = 60


def clause_around(text: str, span: Span) -> str:
    before = _CLAUSE_END.split(text[max(0, span.start - _AROUND) : span.start])[-1]
    after = _CLAUSE_END.split(text[span.end : span.end + _AROUND])[0]
    if len(before) == _AROUND:
        before = "…" + (before.partition(" ")[2] or before)
    if len(after) == _AROUND:
        after = (after.rpartition(" ")[0] or after) + "…"
    return f"{before}{span.text}{after}".strip().removeprefix("- ")
