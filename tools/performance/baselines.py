"""Each target beside what the system does today."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from tools.domain.backlog import Baseline
from tools.domain.base import Language
from tools.domain.performance import BaselineGap, Metric
from tools.domain.reading import Reading
from tools.encoder.model import Encoder
from tools.language.quantities.units import tidy
from tools.language.quantities.writing import format_number, format_quantity
from tools.performance.feature_names import names_like
from tools.performance.phrases import MESSAGES, label, rank
from tools.performance.subjects import is_named
from tools.text.messages import sentences

#: Measures that no baseline speaks to: they are settings, or describe the load and not the system.
_NOT_MEASURED = ("rate_limit", "think_time", "peak_factor", "retention", "record_size", "maintenance")
#: Where a target or a baseline names no percentile, for telling which is the stricter.
_RANKS = {"mean": 50.0, "max": 100.0}

Comparability = Literal["same", "unknown", "flatters", "harsher"]


def compare(
    reading: Reading, metrics: Sequence[Metric], baselines: Sequence[Baseline], encoder: Encoder
) -> list[BaselineGap]:
    gaps: list[BaselineGap] = []
    language = reading.language
    for metric in (metric for metric in metrics if metric.measure not in _NOT_MEASURED):
        baseline = _baseline_of(metric, baselines, encoder)
        if baseline or metric.today is not None:
            gaps.append(_measured(metric, baseline, language))
        elif metric.kind not in ("volume", "other") and not metric.proposed:
            slots = {"subject": metric.subject, "label": label(metric, language)}
            is_said = not is_named(metric.subject) or any(gap.status == "unmeasured" for gap in gaps)
            note = "" if is_said else MESSAGES.say("unmeasured", language, **slots)
            gaps.append(BaselineGap(metric=metric, status="unmeasured", note=note))
    return gaps


def baselines_for(subject: str, stored: Sequence[Baseline], encoder: Encoder | None = None) -> list[Baseline]:
    names = names_like(subject, (each.subject for each in stored), encoder)
    return [each for each in stored if each.subject in names]


def today_of(gap: BaselineGap) -> float | None:
    return gap.baseline.value if gap.baseline else gap.metric.today


def comparability(metric: Metric, baseline: Baseline | None) -> Comparability:
    """A p50 baseline flatters the system beside a p95 target, and a p99 baseline is harsher on it."""
    ours = metric.percentile or _RANKS.get(metric.statistic or "")
    if baseline is None or metric.kind != "latency" or ours is None:
        return "same"
    if baseline.percentile is None:
        return "same" if metric.statistic == "mean" else "unknown"
    return "same" if baseline.percentile == ours else "flatters" if baseline.percentile < ours else "harsher"


def _baseline_of(metric: Metric, baselines: Sequence[Baseline], encoder: Encoder) -> Baseline | None:
    alike = [each for each in baselines if (each.kind, each.unit) == (metric.kind, metric.unit)]
    if metric.kind == "other":
        # This kind holds unlike things, so the baseline must name the measure too.
        names = [f"{metric.subject} {label(metric, language)}" for language in ("en", "zh")]
        matches = [match for name in names for match in baselines_for(name, alike)]
    else:
        matches = baselines_for(metric.subject, alike, encoder)
    if not matches and metric.noun and not is_named(metric.subject):
        matches = baselines_for(metric.noun, alike, encoder)
    wanted = metric.percentile or _RANKS.get(metric.statistic or "", 95)
    latest = sorted(matches, key=lambda each: each.measured_at or date.min, reverse=True)
    return min(latest, key=lambda each: abs((each.percentile or 0) - wanted), default=None)


def _measured(metric: Metric, baseline: Baseline | None, language: Language) -> BaselineGap:
    today = baseline.value if baseline else metric.today
    assert today is not None
    # "Up to 1,000 users" is a load to bear, so more is better whatever its operator.
    is_ceiling = metric.kind == "other" and metric.operator in ("<", "<=")
    lower_is_better = is_ceiling or metric.kind in ("latency", "error_rate")
    shortfall = tidy(round(today - metric.value if lower_is_better else metric.value - today, 12))
    is_short = shortfall > 0 or (shortfall == 0 and metric.operator == ("<" if lower_is_better else ">"))
    comparable = comparability(metric, baseline)
    status: Literal["met", "gap", "unmeasured"] = (
        "gap" if is_short else "unmeasured" if comparable == "flatters" else "met"
    )
    outcome = status if not is_short else "level" if not shortfall else "over" if lower_is_better else "short"
    day = baseline and baseline.measured_at
    slots = {
        "value": today_in_words(metric, baseline, language),
        "subject": baseline.subject if baseline else "",
        "date": MESSAGES.say("dated", language, date=day.isoformat()) if day else "",
        "gap": difference(shortfall, metric, language),
    }
    keys = ("today.stored" if baseline else "today.stated", f"outcome.{outcome}")
    notes = [MESSAGES.say(key, language, **slots) for key in keys]
    if (caveat := f"caveat.{comparable}.{status}") in MESSAGES:
        notes.append(MESSAGES.say(caveat, language, label=label(metric, language)))
    gap, note = shortfall if is_short else None, sentences(notes, language)
    return BaselineGap(metric=metric, baseline=baseline, status=status, gap=gap, note=note)


def today_in_words(metric: Metric, baseline: Baseline | None, language: Language) -> str:
    """ "450 ms at p95"."""
    value = format_quantity(baseline.value if baseline else metric.today or 0, metric.unit, language)
    if baseline and baseline.percentile:
        return MESSAGES.say("at_rank", language, value=value, rank=rank(baseline.percentile, language))
    return MESSAGES.say("as_errors", language, value=value) if metric.measure == "success_rate" else value


def difference(shortfall: float, metric: Metric, language: Language) -> str:
    if metric.unit == "ratio":
        return MESSAGES.say("points", language, number=format_number(tidy(shortfall * 100), language))
    return format_quantity(shortfall, metric.unit, language)
