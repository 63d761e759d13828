"""Which requests a response time holds for: p95, "90% of the time", the average, or all of them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tools.domain.evidence import Span
from tools.language.quantities.parse import Quantity
from tools.language.quantities.units import tidy
from tools.performance.cues import clause_of, distance, says, sentence_of


class Coverage(NamedTuple):
    percentile: float | None = None
    statistic: Literal["mean", "max"] | None = None


def coverage_of(latency: Span, text: str, marks: Sequence[Quantity], latencies: Sequence[Span]) -> Coverage:
    """`marks` are the percentiles and the shares that measure nothing else."""
    clause = clause_of(text, latency)
    own = [mark for mark in marks if mark.span.overlaps(clause)]
    siblings = [other for other in latencies if other.overlaps(clause)]
    if len(own) == len(siblings):
        return marked(own[siblings.index(latency)])
    if own:
        return marked(min(own, key=lambda mark: distance(mark.span, latency.start, latency.end)))
    if (worded := coverage_in_words(clause.text)) != Coverage():
        return worded
    sentence = sentence_of(text, latency)
    for mark in marks:
        mark_clause = clause_of(text, mark.span)
        is_for_all = mark.dimension == "percentile" and not any(map(mark_clause.overlaps, latencies))
        # "P99: search 200 ms, checkout 500 ms".
        leads_sentence = (
            mark.dimension == "percentile" and len(marks) == 1 and mark.span.start == sentence.start
        )
        if is_for_all or leads_sentence:
            return marked(mark)
    return next(
        (coverage_in_words(line) for line in text.splitlines() if says("measured_as", line)), Coverage()
    )


def marked(mark: Quantity) -> Coverage:
    percentile = mark.value if mark.dimension == "percentile" else tidy(mark.value * 100)
    return Coverage(statistic="max") if percentile >= 100 else Coverage(percentile)


def is_mark(quantity: Quantity) -> bool:
    is_share = quantity.dimension == "ratio" and 0.5 <= quantity.value <= 1 and quantity.noun != "24/7"
    return is_share or quantity.dimension == "percentile"


def coverage_in_words(words: str) -> Coverage:
    if says("median", words):
        return Coverage(50)
    return Coverage(statistic="mean" if says("mean", words) else "max" if says("worst", words) else None)
