"""The wording faults of a requirement."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tools.domain.backlog import GlossaryEntry
from tools.domain.base import merge_by_id
from tools.domain.contribution import Contribution
from tools.domain.evidence import Span
from tools.domain.items import Amendment, Finding
from tools.domain.reading import Reading
from tools.wording.findings import finding
from tools.wording.glossary import check_glossary
from tools.wording.structure import structure_findings
from tools.wording.terms import Hit, find_terms

MAX_PER_KIND = 3
MAX_FINDINGS = 8

_GAP_BEFORE = re.compile(r"[,，]? ?$")


def check_wording(reading: Reading, glossary: Sequence[GlossaryEntry] = ()) -> Contribution:
    """Findings, the gravest first, and clauses for the fixes that cannot change the meaning."""
    hits = find_terms(reading.text)
    findings = _capped([*(_term_finding(hit, reading) for hit in hits), *structure_findings(reading)])
    shown = {item.id for item in findings}
    clauses = [_dropped(hit) for hit in hits if hit.term.droppable and hit.id in shown]
    return Contribution(findings=findings, clauses=clauses) | check_glossary(reading, glossary)


def _term_finding(hit: Hit, reading: Reading) -> Finding:
    term, word = hit.term, hit.span.text
    message, fix = (text.say(reading.language, word=word) for text in (term.message, term.fix))
    return finding(term.kind, term.severity, [hit.span], message, fix)


def _capped(findings: Iterable[Finding]) -> list[Finding]:
    kinds: Counter[str] = Counter()
    kept: dict[str, Finding] = {}
    for item in sorted(merge_by_id(findings), key=lambda item: item.severity == "minor"):
        if kinds[item.kind] < MAX_PER_KIND and item.message not in kept:
            kinds[item.kind] += 1
            kept[item.message] = item
    return list(kept.values())[:MAX_FINDINGS]


def _dropped(hit: Hit) -> Amendment:
    text = hit.sentence.source
    gap = _GAP_BEFORE.search(text, max(0, hit.span.start - 2), hit.span.start)
    return Amendment(
        id=f"{hit.id}.drop",
        text="",
        replaces=Span.of(text, gap.start() if gap else hit.span.start, hit.span.end),
    )
