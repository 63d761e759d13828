"""What must be asked before a performance requirement can be sized and tested."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tools.clarify.specs import QuestionSpec
from tools.domain.backlog import Baseline
from tools.domain.contribution import Inquiry
from tools.domain.evidence import Span
from tools.domain.items import Finding
from tools.domain.performance import Metric
from tools.domain.reading import Reading
from tools.language.quantities.writing import format_quantity
from tools.performance.answers import PREFIX, asked_subject
from tools.performance.cues import clause_of, says
from tools.performance.matching import baselines_for
from tools.performance.options import options_from_audience, options_from_today, options_of_unit
from tools.performance.phrases import MESSAGES
from tools.performance.subjects import named
from tools.performance.targets import span_of
from tools.performance.wishes import Wish, find_wish, vague_spans
from tools.performance.workload import is_average, is_batch, is_interactive, sends_requests
from tools.text.messages import Bilingual, load_data

SPECS = {name: QuestionSpec(**spec) for name, spec in load_data(__package__, "questions.yaml").items()}

_SETTLED_KINDS = ("vague_term", "no_measure", "no_unit")
#: Where the text itself asks for a quality, nothing can be tested until it has a figure.
_PROMPTED_WEIGHT = 9


class _Gap(NamedTuple):
    """Something left open: the question for it, and the wish or the metric that leaves it open."""

    spec: str
    wish: Wish | None = None
    metric: Metric | None = None

    @property
    def is_audience(self) -> bool:
        """The load is open though the number of daily or monthly users is known."""
        return (
            self.spec == "concurrency" and self.metric is not None and self.metric.measure == "active_users"
        )


def performance_inquiries(
    reading: Reading, metrics: Sequence[Metric], baselines: Sequence[Baseline], findings: Sequence[Finding]
) -> list[Inquiry]:
    gaps = [
        *_load_gaps(reading, metrics),
        *_speed_gaps(reading, metrics),
        *_reliability_gaps(reading, metrics),
    ]
    # The first gap for a question is the one that the text raised most directly.
    first = {gap.spec: gap for gap in reversed(gaps)}
    inquiries = [_inquiry(gap, reading, metrics, baselines, findings) for gap in first.values()]
    return sorted(inquiries, key=lambda inquiry: -inquiry.weight)


def _having(metrics: Sequence[Metric], *measures: str) -> list[Metric]:
    return [metric for metric in metrics if metric.measure in measures]


def _serves_a_crowd(words: str) -> bool:
    return not says("on_device", words) and not says("background", words)


def _speed_gaps(reading: Reading, metrics: Sequence[Metric]) -> Iterator[_Gap]:
    text = reading.text
    latencies = _having(metrics, "response_time")
    loads = _having(metrics, "concurrency", "throughput")
    has_size = bool(_having(metrics, "volume", "size"))
    for latency in latencies:
        if is_batch(latency) and not has_size:
            yield _Gap("volume", find_wish(text, "volume"), latency)
        elif is_interactive(latency) and latency.value > 0:
            if not latency.percentile and not latency.statistic:
                yield _Gap("percentile", metric=latency)
            if not loads and _serves_a_crowd(latency.subject) and not says("load_stated", text):
                yield _Gap("concurrency", find_wish(text, "concurrency"), latency)
    if not latencies:
        yield from _untimed_gaps(text, metrics, loads, has_size)


def _untimed_gaps(
    text: str, metrics: Sequence[Metric], loads: Sequence[Metric], has_size: bool
) -> Iterator[_Gap]:
    wish = find_wish(text, "latency")
    crowds = [load for load in metrics if sends_requests(load) or load.measure == "active_users"]
    # Any number of users can be borne, if they may be kept waiting for ever.
    is_crowded = crowds or (not loads and find_wish(text, "concurrency"))
    if not wish and (not is_crowded or _having(metrics, "error_rate")):
        return
    if wish and not wish.number and says("batch", clause_of(text, wish.span).text):
        yield _Gap("batch_time", wish)
        if not has_size:
            yield _Gap("volume", find_wish(text, "volume"))
        return
    yield _Gap("latency", wish, crowds[0] if crowds else None)
    yield _Gap("percentile")
    if not loads and _serves_a_crowd(text):
        yield _Gap("concurrency", find_wish(text, "concurrency"))


def _load_gaps(reading: Reading, metrics: Sequence[Metric]) -> Iterator[_Gap]:
    loads = _having(metrics, "concurrency", "throughput")
    audience = _having(metrics, "active_users")
    wish = find_wish(reading.text, "concurrency")
    if not loads and (wish or audience):
        yield _Gap("concurrency", wish, audience[0] if audience else None)
    if loads and all(map(is_average, loads)) and not _having(metrics, "peak_factor"):
        yield _Gap("peak", metric=loads[0])
    if not _having(metrics, "volume", "size", "growth") and (wish := find_wish(reading.text, "volume")):
        yield _Gap("volume", wish)


def _reliability_gaps(reading: Reading, metrics: Sequence[Metric]) -> Iterator[_Gap]:
    for availability in _having(metrics, "availability"):
        if not availability.period and availability.value < 1:
            yield _Gap("window", metric=availability)
    is_bounded = _having(metrics, "availability", "downtime", "recovery_time", "time_between_failures")
    if not is_bounded and (wish := find_wish(reading.text, "availability")):
        yield _Gap("availability", wish)
        yield _Gap("window")
    if not _having(metrics, "error_rate", "success_rate") and (wish := find_wish(reading.text, "error_rate")):
        yield _Gap("error_rate", wish)


def _inquiry(
    gap: _Gap,
    reading: Reading,
    metrics: Sequence[Metric],
    baselines: Sequence[Baseline],
    findings: Sequence[Finding],
) -> Inquiry:
    spec, language, wish = SPECS[gap.spec], reading.language, gap.wish
    subject = asked_subject(reading, metrics, spec.id)
    today = _today(spec.id, subject, baselines)
    unstated = "limit.window" if spec.id == "window" else "limit.latency"
    limit = f"“{gap.metric.quote}”" if gap.metric else MESSAGES.say(unstated, language)
    slots = {"subject": named(subject, language), "limit": limit, "why": _why(gap, today, reading)}
    about = wish.span if wish else span_of(gap.metric, reading.text) if gap.metric else None
    return _fitted(spec, gap, today).inquiry(
        PREFIX + spec.id,
        reading,
        slots,
        about,
        replaces=wish.replaces if wish else None,
        settles=_settled(gap, spec.id, reading, findings),
    )


def _today(topic: str, subject: str, baselines: Sequence[Baseline]) -> Baseline | None:
    unit = {"latency": "s", "concurrency": "count"}.get(topic)
    alike = [each for each in baselines if (each.kind, each.unit) == (topic, unit) and each.value > 0]
    return next(iter(baselines_for(subject, alike)), None)


def _fitted(spec: QuestionSpec, gap: _Gap, today: Baseline | None) -> QuestionSpec:
    options, clause = spec.options, spec.clause
    assert clause is not None
    if gap.wish and gap.wish.number:
        options = options_of_unit(gap.wish.number)
    elif today:
        options = options_from_today(today)
    elif gap.metric and gap.is_audience:
        options = options_from_audience(gap.metric)
    if gap.wish and gap.wish.says:
        clause = Bilingual(en=gap.wish.says, zh=gap.wish.says)
    # An option is known in both languages, so its clause need not borrow the figure from the answer.
    chosen = Bilingual(**{language: text.replace("{amount}", "{answer}") for language, text in clause})
    options = [option.model_copy(update={"clause": option.clause or chosen}) for option in options]
    weight = _PROMPTED_WEIGHT if gap.wish else spec.weight
    return spec.model_copy(update={"options": options, "clause": clause, "weight": weight})


def _why(gap: _Gap, today: Baseline | None, reading: Reading) -> str:
    language = reading.language
    if gap.wish and gap.wish.number:
        return MESSAGES.say("why.no_unit", language, words=gap.wish.span.text)
    if today:
        value = format_quantity(today.value, today.unit, language)
        return MESSAGES.say(f"why.today.{today.kind}", language, subject=today.subject, value=value)
    if gap.wish:
        return MESSAGES.say("why.wish", language, words=gap.wish.span.text)
    key = "why.audience" if gap.is_audience else f"why.{gap.spec}"
    return (
        MESSAGES.say(key, language, words=gap.metric.quote if gap.metric else "") if key in MESSAGES else ""
    )


def _settled(gap: _Gap, topic: str, reading: Reading, findings: Sequence[Finding]) -> tuple[str, ...]:
    if gap.wish is None:
        return ()
    spans = [gap.wish.span, *vague_spans(reading.text, topic)]
    return tuple(
        finding.id
        for finding in findings
        if finding.kind in _SETTLED_KINDS
        and any(
            span.overlaps(Span.of(reading.text, place.start, place.end))
            for place in finding.evidence
            if place.start is not None and place.end is not None
            for span in spans
        )
    )
