"""The rewrite's words for an answer given in the user's own words.

A question's own clause can only repeat the answer. Once that is read, "500" can be written as
"500 concurrent users", so that the next version of the requirement says it in full.
"""

from collections.abc import Iterator, Sequence

from tools.domain.items import Amendment
from tools.domain.performance import Metric
from tools.domain.reading import Reading
from tools.performance.answers import ASKS_FOR, PREFIX
from tools.performance.phrases import MESSAGES, rank, statement
from tools.performance.wishes import find_wish
from tools.text.messages import fill


def answer_clauses(reading: Reading, metrics: Sequence[Metric]) -> Iterator[Amendment]:
    """Each has its question's id, and so takes the place of that question's clause."""
    language = reading.text_language
    for metric in metrics:
        if metric.percentile and metric.evidence[-1].ref == PREFIX + "percentile":
            text = MESSAGES.say("measured_at", language, rank=rank(metric.percentile, language))
            yield Amendment(id=PREFIX + "percentile", text=text)
    told = [metric for metric in metrics if metric.evidence[0].source == "answer" and not metric.proposed]
    for id in dict.fromkeys(each.evidence[0].ref or "" for each in told if language == reading.language):
        topic, (first, *others) = id.removeprefix(PREFIX), (m for m in told if m.evidence[0].ref == id)
        wish = find_wish(reading.text, topic)
        is_qualified = first.statistic or (first.kind == "availability" and first.period)
        if wish and wish.says and first.measure in ASKS_FOR[topic] and not is_qualified:
            text = fill(wish.says, {"amount": first.amount})
            if first.percentile and len(first.evidence) == 1:
                text = MESSAGES.say("at_rank", language, value=text, rank=rank(first.percentile, language))
            yield Amendment(id=id, text=text, replaces=wish.replaces)
        elif others or wish or not any(map(str.isalpha, first.quote)):
            yield Amendment(id=id, text=statement(first, language))
        for at, metric in enumerate(others):
            yield Amendment(id=f"{id}.{at}", text=statement(metric, language))


def needless_clauses(metrics: Sequence[Metric]) -> list[str]:
    """The clauses of assumed answers that another answer made needless, as "2 s for 500 users" does."""
    used = {place.ref for metric in metrics for place in metric.evidence}
    told = {metric.measure for metric in metrics if metric.evidence[0].source == "answer"}
    settled = [PREFIX + topic for topic, asked in ASKS_FOR.items() if told & set(asked)]
    return [id for id in settled if id not in used]
