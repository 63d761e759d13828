"""What a target allows or uses up over time: downtime, failed requests, storage, and a job's pace."""

from collections.abc import Iterator, Sequence

from tools.domain.base import Language
from tools.domain.performance import Estimate, Metric
from tools.language.quantities.units import tidy
from tools.performance.cues import says
from tools.performance.workload import DAY, applying_to, is_average, is_interactive
from tools.performance.worksheet import Term, term, worked

MONTH = Term("window", 30 * DAY, "s", "assumed")
RETENTION = Term("retention", 365 * DAY, "s", "assumed")
RECORD_SIZE = Term("record_size", 1000, "byte", "assumed")
_HOUR = 3600


def _stated(metrics: Sequence[Metric], *measures: str) -> list[Metric]:
    return [metric for metric in metrics if metric.measure in measures and not metric.proposed]


def downtime_allowed(availability: Metric, seconds: float) -> float:
    return tidy(tidy(round(1 - availability.value, 12)) * seconds)


def downtime(metrics: Sequence[Metric], language: Language) -> Iterator[Estimate]:
    for availability in _stated(metrics, "availability"):
        if availability.value >= 1:
            continue
        window = MONTH
        if availability.period:
            is_answer = len(availability.evidence) > 1
            window = Term(
                "window",
                availability.period,
                "s",
                "assumed" if availability.assumed else "answer" if is_answer else "text",
            )
        result = Term("downtime", downtime_allowed(availability, window.value), "s", "computed")
        terms = [term("availability", availability), window]
        yield worked("downtime", result, terms, availability.subject, language, "all_hours")


def error_budget(metrics: Sequence[Metric], language: Language) -> Iterator[Estimate]:
    for errors in _stated(metrics, "error_rate", "success_rate"):
        rates = applying_to(errors.subject, _stated(metrics, "throughput"), "throughput")
        if not rates or errors.value <= 0:
            continue
        rate = next(filter(is_average, rates), rates[0])
        # A peak rate is not kept up all day.
        span, seconds = ("daily", DAY) if is_average(rate) else ("hourly", _HOUR)
        result = Term(f"{span}_failures", rate.value * seconds * errors.value, "count", "computed")
        terms = [term("rate", rate), Term("seconds", seconds, "s", "computed"), term("error_rate", errors)]
        yield worked(f"{span}_failures", result, terms, errors.subject, language)


def storage(metrics: Sequence[Metric], language: Language) -> Iterator[Estimate]:
    kept, sizes = _stated(metrics, "retention"), _stated(metrics, "record_size")
    retention = term("retention", kept[0]) if kept else RETENTION
    size = term("record_size", sizes[0]) if sizes else RECORD_SIZE
    days = retention.value / DAY
    flows = [flow for flow in _stated(metrics, "growth") if (flow.period or 0) >= _HOUR]
    inflows = [
        rate
        for rate in _stated(metrics, "throughput")
        if (is_average(rate) and says("stored", rate.noun)) or (kept and (sizes or says("stored", rate.noun)))
    ]
    if flows:
        daily = term("daily_bytes", flows[0], flows[0].value * DAY / (flows[0].period or DAY))
        result = Term("storage", daily.value * days, "byte", "computed")
        yield worked("stored_bytes", result, [daily, retention], flows[0].subject, language, "raw_size")
    elif inflows:
        inflow = next(filter(is_average, inflows), inflows[0])
        daily = term("daily_records", inflow, round(inflow.value * DAY, 2), "count")
        result = Term("storage", daily.value * size.value * days, "byte", "computed")
        notes = ["raw_size"] if is_average(inflow) else ["raw_size", "steady"]
        yield worked("stored_records", result, [daily, size, retention], inflow.subject, language, *notes)
    elif sizes and (totals := _stated(metrics, "volume")):
        result = Term("storage", totals[0].value * size.value, "byte", "computed")
        yield worked(
            "stored_total", result, [term("total", totals[0]), size], totals[0].subject, language, "raw_size"
        )


def pace(metrics: Sequence[Metric], language: Language) -> Iterator[Estimate]:
    """How fast a job must work to get through its data in time."""
    for limit in metrics:
        if limit.kind != "latency" or limit.value <= 0 or is_interactive(limit):
            continue
        for size in applying_to(limit.subject, _stated(metrics, "volume", "size"), "volume", "size")[:1]:
            result = Term(
                "pace", size.value / limit.value, "1/s" if size.unit == "count" else "byte/s", "computed"
            )
            yield worked(
                "pace", result, [term("total", size), term("time_limit", limit)], limit.subject, language
            )
