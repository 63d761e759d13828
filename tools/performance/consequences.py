"""The risks and the work that targets bring."""

from collections.abc import Iterator, Mapping, Sequence

from tools.domain.base import Language, Level
from tools.domain.evidence import Evidence
from tools.domain.items import Risk, SizeDriver, risk_level
from tools.domain.performance import BaselineGap, Estimate, Metric
from tools.language.quantities.writing import format_number, format_quantity
from tools.performance.objections import TEXTS
from tools.performance.phrases import amount, sentence_case
from tools.performance.shortfalls import family, gap_evidence, gap_slots, is_wide, shortfalls, width
from tools.performance.subjects import named

#: From here on, the budget is too short for a person to be woken and act.
_UNATTENDED = 0.9999
_REDUNDANT = 0.999
_MANY_INSTANCES = 5
_LARGE_STORE = 1e12
#: Loads that an ordinary system cannot be taken to bear untried.
_HEAVY = {"throughput": 500, "concurrency": 5000}
_RATINGS: dict[str, tuple[Level, Level]] = {
    "wide_latency": ("high", "medium"),
    "wide_load": ("high", "medium"),
    "unattended": ("medium", "high"),
    "untried_load": ("medium", "medium"),
}


def estimate_named(name: str, estimates: Sequence[Estimate]) -> Estimate | None:
    return next((each for each in estimates if each.id == f"performance.{name}"), None)


def risks(metrics: Sequence[Metric], gaps: Sequence[BaselineGap], language: Language) -> Iterator[Risk]:
    for gap in shortfalls(gaps):
        if is_wide(gap) and (key := f"wide_{family(gap.metric)}") in _RATINGS:
            yield _risk(key, gap_evidence(gap), gap_slots(gap, language), language)
    tried = [gap.metric for gap in gaps if gap.status != "unmeasured"]
    for metric in metrics:
        slots = {"subject": named(metric.subject, language), "target": amount(metric, language)}
        is_heavy = metric.measure in _HEAVY and metric.value >= _HEAVY[metric.measure]
        if metric.kind == "availability" and _UNATTENDED <= metric.value < 1:
            yield _risk("unattended", metric.evidence[:1], slots, language)
        elif is_heavy and metric not in tried and not metric.proposed:
            yield _risk("untried_load", metric.evidence[:1], slots, language)


def _risk(key: str, evidence: list[Evidence], slots: Mapping[str, str], language: Language) -> Risk:
    likelihood, impact = _RATINGS[key]
    return Risk(
        id=f"performance.risk.{key}",
        category="technical",
        description=sentence_case(TEXTS.say(f"risk.{key}", language, **slots)),
        likelihood=likelihood,
        impact=impact,
        level=risk_level(likelihood, impact),
        mitigation=TEXTS.say(f"risk.{key}.fix", language, **slots),
        evidence=evidence,
    )


def drivers(
    metrics: Sequence[Metric], gaps: Sequence[BaselineGap], estimates: Sequence[Estimate], language: Language
) -> Iterator[SizeDriver]:
    def driver(key: str, weight: float, **slots: str) -> SizeDriver:
        text = TEXTS.say(f"driver.{key}", language, **slots)
        return SizeDriver(id=f"performance.driver.{key}", text=text, weight=weight)

    if widest := max(shortfalls(gaps), key=width, default=None):
        yield driver("gap", 5 if is_wide(widest) else 2, **gap_slots(widest, language))
    if (instances := estimate_named("instances", estimates)) and instances.value >= _MANY_INSTANCES:
        yield driver("scale_out", 2, count=format_number(instances.value, language))
    if (store := estimate_named("storage", estimates)) and store.value >= _LARGE_STORE:
        yield driver("storage", 2, size=format_quantity(store.value, "byte", language))
    for metric in metrics:
        if metric.proposed:
            continue
        if metric.measure in _HEAVY:
            yield driver("load_test", 1, target=amount(metric, language))
        elif metric.kind == "availability" and metric.value >= _REDUNDANT:
            weight = 5 if metric.value >= _UNATTENDED else 2
            yield driver("redundancy", weight, target=amount(metric, language))
