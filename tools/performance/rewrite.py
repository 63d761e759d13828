"""The rewrite's words for an answer given in the user's own words.

A question's own clause can only repeat the answer. Once that is read, "500" can be written as
"500 concurrent users", so that the next version of the requirement says it in full.
"""

from collections.abc import Iterator, Sequence

from tools.domain.base import Language
from tools.domain.items import Amendment
from tools.domain.performance import Metric
from tools.domain.reading import Reading
from tools.performance.answers import PREFIX, asks_for
from tools.performance.phrases import MESSAGES, amount, period_name, rank, sentence_case, target
from tools.performance.questions import SPECS
from tools.performance.wishes import find_wish
from tools.text.messages import fill


def answer_clauses(reading: Reading, metrics: Sequence[Metric]) -> Iterator[Amendment]:
    """Each has its question's id, and so takes the place of that question's clause."""
    language = reading.language
    if language != reading.text_language:
        return
    told = _told(metrics)
    for id in dict.fromkeys(metric.evidence[0].ref or "" for metric in told):
        topic = id.removeprefix(PREFIX)
        first, *others = sorted(
            (metric for metric in told if metric.evidence[0].ref == id),
            key=lambda metric: not asks_for(topic, metric),
        )
        if not asks_for(topic, first):
            others.insert(0, first)
        else:
            yield _clause(id, topic, first, reading)
        for at, metric in enumerate(others):
            yield Amendment(id=f"{id}.{at}", text=sentence_case(target(metric, language)))
    for metric in metrics:
        answer = metric.evidence[-1] if metric.evidence else None
        if (
            metric.percentile
            and answer
            and answer.ref == PREFIX + "percentile"
            and (answer.quote or "").replace(".", "").isdigit()
        ):
            yield Amendment(
                id=answer.ref,
                text=MESSAGES.say("measured_at", language, rank=rank(metric.percentile, language)),
            )
            break


def needless_clauses(metrics: Sequence[Metric]) -> list[str]:
    """The clauses of questions that the answer to another one settled, as "2 s at p99" does."""
    used = {place.ref for metric in metrics for place in metric.evidence}
    told = _told(metrics)
    settled = [topic for topic in SPECS if any(asks_for(topic, metric) for metric in told)]
    settled += ["percentile"] if any(metric.percentile or metric.statistic for metric in told) else []
    settled += ["window"] if any(metric.kind == "availability" and metric.period for metric in told) else []
    return [PREFIX + topic for topic in settled if PREFIX + topic not in used]


def _told(metrics: Sequence[Metric]) -> list[Metric]:
    answered = (metric for metric in metrics if metric.evidence and metric.evidence[0].source == "answer")
    return [metric for metric in answered if not metric.proposed]


def _clause(id: str, topic: str, metric: Metric, reading: Reading) -> Amendment:
    language = reading.language
    wish = find_wish(reading.text, topic)
    own_line = SPECS["concurrency" if metric.measure == "throughput" else topic].clause
    assert own_line is not None
    text = fill(
        wish.says if wish and wish.says else own_line.say(language), {"amount": amount(metric, language)}
    )
    return Amendment(id=id, text=_qualified(text, metric, language), replaces=wish.replaces if wish else None)


def _qualified(clause: str, metric: Metric, language: Language) -> str:
    """Add the percentile or window, if it came with this answer and so no other clause says it."""
    if len(metric.evidence) > 1:
        return clause
    if metric.percentile:
        return MESSAGES.say(
            "qualified.percentile", language, clause=clause, rank=rank(metric.percentile, language)
        )
    if metric.statistic:
        return MESSAGES.say(f"qualified.{metric.statistic}", language, clause=clause)
    if metric.kind == "availability" and metric.period:
        return MESSAGES.say(
            "qualified.window", language, clause=clause, period=period_name(metric.period, language)
        )
    return clause
