"""Turning the quantities of a text, or of an answer, into metrics."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.domain.backlog import Unit
from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.performance import Metric, Operator
from tools.language.quantities.parse import Quantity, find_quantities
from tools.language.quantities.units import tidy
from tools.performance.amounts import amount_of
from tools.performance.cues import CUES, clause_of, says, sentence_of, window_in
from tools.performance.measures import Measure, measure_of
from tools.performance.percentiles import Coverage, coverage_of, is_mark
from tools.text.normalise import fold

MAX_FIGURES = 60

_UNITS: dict[str, Unit] = {
    "s": "s", "1/s": "1/s", "Hz": "1/s", "count": "count",
    "ratio": "ratio", "x": "ratio", "byte": "byte", "byte/s": "byte",
}  # fmt: skip
_MIRRORED: dict[Operator, Operator] = {">=": "<=", ">": "<", "=": "<=", "<=": "<=", "<": "<"}


class Target(NamedTuple):
    quantity: Quantity
    measure: Measure
    coverage: Coverage = Coverage()
    today: float | None = None


def find_targets(text: str, otherwise: Callable[[Quantity], Target | None] | None = None) -> list[Target]:
    """`otherwise` reads the figures that the text around them does not explain."""
    targets: list[Target] = []
    marks: list[Quantity] = []
    floor = 0
    for quantity in find_quantities(text)[:MAX_FIGURES]:
        if measure := measure_of(quantity, text, floor):
            targets.append(Target(quantity, measure))
        elif otherwise and (target := otherwise(quantity)):
            targets.append(target)
        elif is_mark(quantity):
            marks.append(quantity)
            continue
        floor = quantity.phrase.end
    targets = list(_without_todays(targets, text))
    latencies = [target.quantity.span for target in targets if target.measure.kind == "latency"]
    return [
        target._replace(coverage=coverage_of(target.quantity.span, text, marks, latencies))
        if target.measure.kind == "latency"
        else target
        for target in targets
    ]


def _without_todays(targets: list[Target], text: str) -> Iterator[Target]:
    """In "from 800 ms to 200 ms" only the second figure is a target. The first goes with it."""
    todays: dict[str, float] = {}
    for target in targets:
        quantity = target.quantity
        before = text[clause_of(text, quantity.span).start : quantity.phrase.start]
        is_change = says("changed_from", before)
        if is_change and quantity.upper:
            yield target._replace(today=quantity.value)
        elif is_change or (
            says("today", before) and target.measure.id not in todays and not says("demand", before)
        ):
            todays[target.measure.id] = quantity.value
        else:
            yield target._replace(today=todays.pop(target.measure.id, None))


def as_metric(target: Target, text: str, subject: str, language: Language) -> Metric:
    """Its evidence points into `text`, and it has no statement yet."""
    quantity, measure = target.quantity, target.measure
    assert measure.kind is not None
    value, today = quantity.upper or quantity.value, target.today
    operator, period = quantity.operator or measure.operator, quantity.period
    if measure.id == "success_rate":
        value, operator = tidy(1 - value), _MIRRORED[operator]
        today = None if today is None else tidy(1 - today)
    elif measure.id == "growth":
        value = tidy(value * (period or 1))
    elif measure.id == "availability":
        period = period or _window_of(quantity.span, text)
    elif measure.id in ("downtime", "maintenance"):
        period = period or window_in(clause_of(text, quantity.span).text)
    if measure.operator == "<=" and operator == ">=" and says("reaches", quantity.phrase.text):
        operator = "<="
    return Metric(
        subject=subject,
        kind=measure.kind,
        operator=operator,
        value=value,
        unit=_UNITS[quantity.unit],
        percentile=target.coverage.percentile,
        statistic=target.coverage.statistic,
        quote=quantity.phrase.text,
        measure=measure.id,
        amount=amount_of(quantity, measure, period, language),
        noun=quantity.noun if quantity.dimension in ("count", "rate") else None,
        period=period,
        today=today,
        evidence=[quantity.phrase.as_evidence()],
    )


def span_of(metric: Metric, text: str) -> Span | None:
    """Where a metric stands in the requirement. None if it came from an answer."""
    place = metric.evidence[0] if metric.evidence else None
    if place is None or place.source != "text" or place.start is None or place.end is None:
        return None
    return Span.of(text, place.start, place.end)


def _window_of(availability: Span, text: str) -> float | None:
    """From its own clause, from a part of its sentence that holds no other figure, or from a line for it."""
    parts = CUES["clause_end"].split(fold(sentence_of(text, availability).text))
    places = [
        clause_of(text, availability).text,
        *(part for part in parts if part and (says("judged_over", part) or not find_quantities(part))),
        *(line for line in text.splitlines() if says("judged_over", line)),
    ]
    return next(filter(None, map(window_in, places)), None)
