"""What the targets, gaps and estimates mean for the requirement: findings, risks and work."""

from collections.abc import Iterator, Sequence

from tools.domain.base import Language, Level, merge_by_id
from tools.domain.contribution import Contribution
from tools.domain.evidence import Evidence
from tools.domain.items import Finding, Risk, Severity, SizeDriver, risk_level
from tools.domain.performance import BaselineGap, Estimate, Metric
from tools.domain.reading import Reading
from tools.language.quantities.writing import format_quantity
from tools.performance.baselines import comparability, difference, today_in_words, today_of
from tools.performance.criteria import acceptance_tests
from tools.performance.objections import TEXTS, finding, is_impossible, objections
from tools.performance.phrases import label
from tools.performance.rewrite import answer_clauses, needless_clauses
from tools.performance.subjects import named
from tools.text.messages import capitalised

#: Tuning seldom gives more than this. A wider gap takes a change of design.
_WIDE = 2
#: From the second availability on, the budget is too short for a person to be woken and act.
_REDUNDANT, _UNATTENDED = 0.999, 0.9999
#: The estimates that are work of their own, from this size on.
_LARGE = {"performance.instances": 5, "performance.storage": 1e12}
_FAMILIES = {"latency": "latency", "throughput": "load", "concurrency": "load", "volume": "load"}


def consequences(
    reading: Reading, metrics: Sequence[Metric], gaps: Sequence[BaselineGap], estimates: Sequence[Estimate]
) -> Contribution:
    """Join it after the answers' contributions: its clauses take the place of theirs."""
    language, short = reading.language, shortfalls(gaps)
    given = [metric for metric in metrics if not metric.proposed and not is_impossible(metric)]
    on_gaps = (_gap_finding(at, gap, language) for at, gap in enumerate(short) if gap.baseline)
    return Contribution(
        findings=merge_by_id([*objections(reading.text, metrics, language), *on_gaps]),
        risks=merge_by_id(_risks(given, short, language)),
        criteria=acceptance_tests(reading.text, metrics, language),
        clauses=list(answer_clauses(reading, metrics)),
        drivers=merge_by_id(_drivers(given, short, estimates, language)),
        withdraws=needless_clauses(metrics),
    )


def shortfalls(gaps: Sequence[BaselineGap]) -> list[BaselineGap]:
    """The gaps to targets that the user set and that can be met."""
    return [gap for gap in gaps if gap.gap and not is_impossible(gap.metric) and not gap.metric.proposed]


def width(gap: BaselineGap) -> float:
    """How many times better the system must become. For availability, that is in its downtime."""
    both = [today_of(gap) or 0, gap.metric.value]
    both = [1 - share for share in both] if gap.metric.kind == "availability" else both
    return round(max(both) / max(min(both), 1e-12), 6)


def is_certain(gap: BaselineGap) -> bool:
    return comparability(gap.metric, gap.baseline) != "harsher"


def gap_slots(gap: BaselineGap, language: Language) -> dict[str, str]:
    return {
        "subject": named(gap.metric.subject, language),
        "label": label(gap.metric, language),
        "today": today_in_words(gap.metric, gap.baseline, language),
        "target": gap.metric.amount,
        "gap": difference(gap.gap or 0, gap.metric, language),
    }


def _is_wide(gap: BaselineGap) -> bool:
    return width(gap) >= _WIDE and is_certain(gap)


def _evidence(gap: BaselineGap) -> list[Evidence]:
    stored = [Evidence(source="baseline", ref=gap.baseline.subject)] if gap.baseline else []
    return gap.metric.evidence + stored


def _gap_finding(at: int, gap: BaselineGap, language: Language) -> Finding:
    key = f"gap.{_FAMILIES.get(gap.metric.kind, 'other') if is_certain(gap) else 'unsure'}"
    severity: Severity = "major" if _is_wide(gap) else "minor"
    return finding(key, severity, _evidence(gap), language, at, **gap_slots(gap, language))


def _risks(metrics: Sequence[Metric], gaps: Sequence[BaselineGap], language: Language) -> Iterator[Risk]:
    def risk(key: str, likelihood: Level, impact: Level, evidence: list[Evidence], **slots: str) -> Risk:
        return Risk(
            id=f"performance.risk.{key}",
            category="technical",
            description=capitalised(TEXTS.say(f"risk.{key}", language, **slots)),
            likelihood=likelihood,
            impact=impact,
            level=risk_level(likelihood, impact),
            mitigation=TEXTS.say(f"risk.{key}.fix", language, **slots),
            evidence=evidence,
        )

    for gap in filter(_is_wide, gaps):
        if family := _FAMILIES.get(gap.metric.kind):
            yield risk(f"wide_{family}", "high", "medium", _evidence(gap), **gap_slots(gap, language))
    for metric in metrics:
        if metric.kind == "availability" and metric.value >= _UNATTENDED:
            yield risk("unattended", "medium", "high", metric.evidence[:1], target=metric.amount)


def _drivers(
    metrics: Sequence[Metric], gaps: Sequence[BaselineGap], estimates: Sequence[Estimate], language: Language
) -> Iterator[SizeDriver]:
    def driver(key: str, weight: float, **slots: str) -> SizeDriver:
        text = TEXTS.say(f"driver.{key}", language, **slots)
        return SizeDriver(id=f"performance.driver.{key}", text=text, weight=weight)

    if widest := max(gaps, key=width, default=None):
        yield driver("gap", 5 if _is_wide(widest) else 2, **gap_slots(widest, language))
    for each in estimates:
        if each.id in _LARGE and each.value >= _LARGE[each.id]:
            yield driver(each.id.partition(".")[2], 2, size=format_quantity(each.value, each.unit, language))
    for metric in metrics:
        if metric.measure in ("concurrency", "throughput"):
            yield driver("load_test", 1, target=metric.amount)
        elif metric.kind == "availability" and metric.value >= _REDUNDANT:
            yield driver("redundancy", 5 if metric.value >= _UNATTENDED else 2, target=metric.amount)
