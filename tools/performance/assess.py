"""What the targets, gaps and estimates mean for the requirement."""

from collections.abc import Iterator, Sequence

from tools.domain.base import Language, merge_by_id
from tools.domain.contribution import Contribution
from tools.domain.items import Finding, Severity
from tools.domain.performance import BaselineGap, Estimate, Metric, Performance
from tools.domain.reading import Reading
from tools.language.quantities.writing import format_number, format_quantity
from tools.performance.consequences import drivers, estimate_named, risks
from tools.performance.criteria import acceptance_tests
from tools.performance.objections import TEXTS, clashes, finding, impossible_demands
from tools.performance.phrases import sentence_case
from tools.performance.rewrite import answer_clauses, needless_clauses
from tools.performance.shortfalls import (
    family,
    gap_evidence,
    gap_slots,
    is_certain,
    is_wide,
    shortfalls,
    width,
)

#: The estimates that a headline may tell of, the most telling first.
_HEADLINES = ("instances", "pace", "storage", "peak_rate", "downtime")


def assess(
    reading: Reading, metrics: Sequence[Metric], gaps: Sequence[BaselineGap], estimates: Sequence[Estimate]
) -> Contribution:
    """Join it after the answers' contributions: its clauses take the place of theirs."""
    language = reading.language
    return Contribution(
        findings=[
            *impossible_demands(reading, metrics),
            *clashes(reading, metrics),
            *(_gap_finding(at, gap, language) for at, gap in enumerate(shortfalls(gaps))),
            *_average_only(metrics, language),
        ],
        risks=merge_by_id(risks(metrics, gaps, language)),
        criteria=acceptance_tests(metrics, language),
        clauses=list(answer_clauses(reading, metrics)),
        drivers=merge_by_id(drivers(metrics, gaps, estimates, language)),
        withdraws=needless_clauses(metrics),
    )


def headline(performance: Performance, language: Language) -> str:
    """One sentence for the summary: where the system stands, and what the targets take."""
    parts = [_standing(performance.baselines, language), _cost(performance.capacity, language)]
    parts = [part for part in parts if part]
    if not parts:
        return ""
    key = "headline.both" if len(parts) == 2 else "headline.one"
    return sentence_case(TEXTS.say(key, language, first=parts[0], second=parts[-1]))


def _standing(gaps: Sequence[BaselineGap], language: Language) -> str:
    met = (gap for gap in gaps if gap.status == "met" and not gap.metric.proposed)
    gap = max(shortfalls(gaps), key=width, default=None) or next(met, None)
    if gap is None:
        return ""
    key = "headline.latency" if gap.metric.kind == "latency" else "headline.other"
    state = gap.status if gap.status == "met" or is_certain(gap) else "unsure"
    return TEXTS.say(f"{key}.{state}", language, **gap_slots(gap, language))


def _cost(estimates: Sequence[Estimate], language: Language) -> str:
    for name in _HEADLINES:
        found = estimate_named(name, estimates)
        # A size that rests on a guessed record size and a guessed retention is no headline.
        if found is None or (name == "storage" and sum(f.source == "assumed" for f in found.inputs) > 1):
            continue
        value, last = format_quantity(found.value, found.unit, language), found.inputs[-1]
        if name == "pace" and found.unit == "1/s":
            value = TEXTS.say("records_per_second", language, number=format_number(found.value, language))
        window = format_quantity(last.value, last.unit, language)
        return TEXTS.say(f"headline.{name}", language, value=value, window=window)
    return ""


def _gap_finding(at: int, gap: BaselineGap, language: Language) -> Finding:
    severity: Severity = "major" if is_wide(gap) else "minor"
    key = f"gap.{family(gap.metric)}" if is_certain(gap) else "gap.unsure"
    return finding("baseline_gap", key, severity, gap_evidence(gap), language, at, **gap_slots(gap, language))


def _average_only(metrics: Sequence[Metric], language: Language) -> Iterator[Finding]:
    latencies = [metric for metric in metrics if metric.kind == "latency"]
    if latencies and all(metric.statistic == "mean" for metric in latencies):
        first = latencies[0]
        yield finding("average_only", "average", "minor", first.evidence, language, words=first.quote)
