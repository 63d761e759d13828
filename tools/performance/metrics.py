"""The targets of a requirement, as statements that a test can check."""

from collections.abc import Sequence

from tools.domain.items import Question
from tools.domain.performance import Metric
from tools.domain.reading import Reading
from tools.language.marks import ASSUMED
from tools.performance.answers import with_answers
from tools.performance.cues import clause_of, says
from tools.performance.phrases import statement
from tools.performance.subjects import WHOLE_SYSTEM, subject_before, subject_in_clause
from tools.performance.targets import Target, as_metric, find_targets


def find_metrics(reading: Reading, questions: Sequence[Question] = ()) -> list[Metric]:
    """The targets in the text, then those in the answers to the performance questions."""
    metrics = _in_text(reading)
    if ASSUMED.search(reading.text):
        metrics = _with_marks(metrics, reading)
    distinct: dict[str, Metric] = {}
    for metric in with_answers(reading, metrics, questions):
        said = statement(metric, reading.language)
        distinct.setdefault(said, metric.model_copy(update={"statement": said}))
    return list(distinct.values())


def _in_text(reading: Reading) -> list[Metric]:
    metrics: list[Metric] = []
    for target in find_targets(reading.text):
        metrics.append(as_metric(target, reading.text, _subject(reading, target, metrics), reading.language))
    return metrics


def _with_marks(metrics: Sequence[Metric], reading: Reading) -> list[Metric]:
    """In an accepted rewrite, a target is still assumed if it would be another without the marked words."""
    text = reading.text
    for mark in ASSUMED.finditer(text):
        line = text.rfind("\n", 0, mark.start()) + 1
        own = [each.start for each in reading.statement.quantities if line <= each.start < mark.start()]
        # A mark ends a line of detail, or stands right after the figure that was put into a sentence.
        start = line if text.startswith("- ", line) or not own else max(own)
        text = text[:start] + " " * (mark.end() - start) + text[mark.end() :]
    firm = [_terms(each) for each in _in_text(reading.model_copy(update={"text": text}))]
    return [each if _terms(each) in firm else each.model_copy(update={"assumed": True}) for each in metrics]


def _terms(metric: Metric) -> tuple[object, ...]:
    return metric.measure, metric.value, metric.percentile, metric.statistic, metric.period


def _subject(reading: Reading, target: Target, earlier: Sequence[Metric]) -> str:
    span = target.quantity.phrase
    if own := subject_in_clause(reading, span, is_timed=target.measure.kind == "latency"):
        return own
    names_system = says("whole_system", reading.text[clause_of(reading.text, span).start : span.start])
    if earlier and not names_system:
        return earlier[-1].subject
    return subject_before(reading, span) or WHOLE_SYSTEM.say(reading.text_language)
