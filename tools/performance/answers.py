"""What the answers to the performance questions add to the metrics."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tools.domain.evidence import Evidence
from tools.domain.items import Question
from tools.domain.performance import Metric
from tools.domain.reading import Reading
from tools.language.quantities.parse import Quantity, find_quantities
from tools.language.quantities.units import tidy
from tools.language.quantities.writing import format_quantity
from tools.performance.cues import clause_of, says, window_in
from tools.performance.measures import MEASURES
from tools.performance.options import likeliest_seconds
from tools.performance.percentiles import Coverage, coverage_in_words, is_mark, marked
from tools.performance.subjects import WHOLE_SYSTEM, subject_before, subject_in_clause
from tools.performance.targets import Target, as_metric, find_targets
from tools.performance.wishes import find_wish

PREFIX = "performance."
#: For each question that asks for a figure: what a figure in its answer measures, likeliest first.
_ASKS_FOR = {
    "latency": ("response_time",),
    "concurrency": ("concurrency", "throughput"),
    "volume": ("volume", "size"),
    "availability": ("availability",),
    "error_rate": ("error_rate", "success_rate"),
    "peak": ("peak_factor", "throughput"),
}


def with_answers(reading: Reading, metrics: list[Metric], questions: Sequence[Question]) -> list[Metric]:
    answered = {
        question.id.removeprefix(PREFIX): question
        for question in questions
        if question.id.startswith(PREFIX) and question.answer
    }
    given = [(topic, question) for topic, question in answered.items() if topic in _ASKS_FOR]
    told: list[Metric] = []
    for topic, question in sorted(given, key=lambda pair: pair[1].answered_by == "assumed"):
        # An answer may settle another question too, and then nothing need be assumed for that one.
        is_settled = any(metric.measure in _ASKS_FOR[topic] and not metric.assumed for metric in told)
        if not (is_settled and question.answered_by == "assumed"):
            told += _metrics_in(question, topic, asked_subject(reading, metrics, topic), reading)
    metrics = metrics + told
    for topic, amend in (("percentile", _with_coverage), ("window", _with_window)):
        if topic in answered:
            metrics = [amend(metric, answered[topic]) for metric in metrics]
    return metrics


def asked_subject(reading: Reading, metrics: Sequence[Metric], topic: str) -> str:
    """What the question on `topic` is about."""
    if subject := _wished_subject(reading, topic):
        return subject
    prompted_by = {"peak": "throughput", "window": "availability"}.get(topic, "latency")
    if stated := [metric for metric in metrics if metric.kind == prompted_by] or metrics:
        return stated[0].subject
    wished = (_wished_subject(reading, other) for other in ("latency", "concurrency"))
    return next(filter(None, wished), WHOLE_SYSTEM.say(reading.text_language))


def _wished_subject(reading: Reading, topic: str) -> str | None:
    wish = find_wish(reading.text, topic)
    if wish is None:
        return None
    own = subject_in_clause(reading, wish.span, is_timed=topic == "latency")
    if not own and says("whole_system", clause_of(reading.text, wish.span).text):
        return WHOLE_SYSTEM.say(reading.text_language)
    return own or subject_before(reading, wish.span)


def _metrics_in(question: Question, topic: str, subject: str, reading: Reading) -> list[Metric]:
    answer = question.answer or ""
    metrics = []
    for target in find_targets(answer, partial(_as_asked, topic)):
        is_crowd = target.measure.id == "volume" and says("people", target.quantity.noun)
        if is_crowd and topic in ("concurrency", "latency"):
            target = target._replace(measure=MEASURES["concurrency"])
        metric = as_metric(target, answer, subject, reading.language)
        evidence = [
            place.model_copy(update={"source": "answer", "ref": question.id}) for place in metric.evidence
        ]
        is_assumed = question.answered_by == "assumed"
        # A time given with no unit is the user's figure in a unit that we guessed.
        is_guessed = metric.kind == "latency" and not any(map(str.isalpha, target.quantity.span.text))
        changes: dict[str, object] = {
            "evidence": evidence,
            "assumed": is_assumed or is_guessed,
            "proposed": is_assumed,
        }
        if is_guessed:
            changes["amount"] = format_quantity(metric.value, "s", reading.language)
        metrics.append(metric.model_copy(update=changes))
    return metrics


def _as_asked(topic: str, quantity: Quantity) -> Target | None:
    """The question says what "500" or "99.9" measures, though the answer does not."""
    if quantity.dimension == "count" and topic == "peak" and quantity.noun in (None, "times"):
        quantity = replace(quantity, dimension="factor", unit="x")
    elif quantity.dimension == "count" and topic in ("availability", "error_rate") and not quantity.noun:
        quantity = replace(quantity, dimension="ratio", unit="ratio", value=tidy(quantity.value / 100))
    elif quantity.dimension == "count" and topic == "latency" and not quantity.noun:
        quantity = replace(
            quantity, dimension="time", unit="s", value=likeliest_seconds(quantity.value), upper=None
        )
    elif quantity.dimension == "count" and topic == "latency" and says("people", quantity.noun):
        return Target(quantity, MEASURES["concurrency"])
    for name in _ASKS_FOR[topic]:
        measure = MEASURES[name]
        is_sized = measure.fits(quantity) or name in ("response_time", "concurrency", "volume")
        if quantity.dimension == measure.dimension and is_sized and quantity.noun != "24/7":
            return Target(quantity, measure)
    return None


def _with_coverage(metric: Metric, question: Question) -> Metric:
    coverage = _coverage_in(question.answer or "")
    if metric.kind != "latency" or metric.percentile or metric.statistic or coverage == Coverage():
        return metric
    return _amended(metric, question, **coverage._asdict())


def _coverage_in(answer: str) -> Coverage:
    for quantity in find_quantities(answer):
        if is_mark(quantity):
            return marked(quantity)
        if quantity.dimension == "count" and 50 <= quantity.value < 100:
            return Coverage(quantity.value)
    return coverage_in_words(answer)


def _with_window(metric: Metric, question: Question) -> Metric:
    answer = question.answer or ""
    lengths = (quantity.value for quantity in find_quantities(answer) if quantity.dimension == "time")
    window = window_in(answer) or next(lengths, None)
    if metric.kind != "availability" or metric.period or not window:
        return metric
    return _amended(metric, question, period=window)


def _amended(metric: Metric, question: Question, **changes: object) -> Metric:
    answer = question.answer or ""
    evidence = Evidence(source="answer", ref=question.id, quote=answer, start=0, end=len(answer))
    assumed = metric.assumed or question.answered_by == "assumed"
    return metric.model_copy(update={**changes, "assumed": assumed, "evidence": [*metric.evidence, evidence]})


def asks_for(topic: str, metric: Metric) -> bool:
    return metric.measure in _ASKS_FOR.get(topic, ())
