"""Deciding what a figure measures: 30 minutes may be a response time, a lock-out or a recovery time."""

import math
import re
from functools import cached_property

from tools.domain.backlog import MetricKind
from tools.domain.evidence import Span
from tools.domain.performance import Operator
from tools.language.quantities.parse import Quantity
from tools.language.quantities.units import Dimension
from tools.performance.cues import clause_of, distance, says, sentence_of
from tools.text.messages import Bilingual, Spec, load_data
from tools.text.normalise import fold

#: From this length on, a bound is as likely to be a person's deadline as the system's.
_LONG_WAIT = 30
_HOUR = 3600
#: Less than this per stated period is a business rule, such as three withdrawals a day.
_LEAST_TRAFFIC = 50


class Measure(Spec):
    id: str
    dimension: Dimension
    cue: str
    kind: MetricKind | None = None
    #: For a figure with no bound word.
    operator: Operator = "="
    #: Its cues are also said of other measures, so they yield to those.
    general: bool = False
    least: float = 0
    most: float = math.inf
    label: Bilingual | None = None

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.cue, re.ASCII)

    def fits(self, quantity: Quantity) -> bool:
        value = quantity.upper or quantity.value
        return quantity.dimension == self.dimension and self.least <= value <= self.most


MEASURES = {entry["id"]: Measure(**entry) for entry in load_data(__package__, "measures.yaml")}


def measure_of(quantity: Quantity, text: str, floor: int) -> Measure | None:
    """None if the figure is not a target. The words before `floor` belong to the figure before it."""
    if quantity.noun == "24/7" or quantity.is_interval:
        return None
    clause, sentence = clause_of(text, quantity.span), sentence_of(text, quantity.span)
    lead = Span.of(text, min(max(floor, sentence.start), clause.start), clause.end)
    cued = _nearest(quantity, clause) or _nearest(quantity, lead)
    if (cued and cued.kind is None) or _is_trigger(quantity, clause, sentence):
        return None
    if quantity.dimension == "time" and (cued is None or cued.kind == "latency"):
        return MEASURES["response_time"] if _is_latency(quantity, text, clause, cued is not None) else None
    if quantity.dimension == "rate":
        return _rate_measure(quantity, cued)
    if quantity.dimension == "count":
        return _count_measure(quantity, sentence, cued)
    # "100% of the staff who are available" is a share of something other than time.
    is_other_share = (
        cued and cued.kind == "availability" and quantity.noun and not says("of_time", quantity.noun)
    )
    return None if is_other_share else cued


def _nearest(quantity: Quantity, stretch: Span) -> Measure | None:
    folded = fold(stretch.text)
    found = [
        (distance(quantity.span, stretch.start + cue.start(), stretch.start + cue.end()), rank, measure)
        for rank, measure in enumerate(MEASURES.values())
        if measure.fits(quantity)
        for cue in measure.pattern.finditer(folded)
    ]
    # In "failover must complete in 30 s" the failover decides, though "complete" stands nearer.
    has_own_name = any(measure.kind and not measure.general for _, _, measure in found)
    found = [entry for entry in found if not (has_own_name and entry[2].general)]
    return min(found, key=lambda entry: entry[:2])[2] if found else None


def _is_trigger(quantity: Quantity, clause: Span, sentence: Span) -> bool:
    """ "If CPU use is over 80%, raise an alert" promises nothing about CPU use."""
    is_conditional = says("condition", clause.text) or says("alarm", sentence.text)
    return is_conditional and quantity.operator == ">"


def _is_latency(quantity: Quantity, text: str, clause: Span, is_cued: bool) -> bool:
    before = text[clause.start : quantity.phrase.start]
    if not MEASURES["response_time"].fits(quantity) or quantity.period:
        return False
    if quantity.operator in (">", ">="):
        # 达到 200 毫秒 names a target, and "at least 2 s" a floor. Both need the measure named.
        return quantity.operator == ">=" and says("timed", before)
    if says("not_latency_before", before) and not quantity.operator:
        return False
    after = text[quantity.span.end : clause.end]
    if says("nothing_happens", after) or (says("not_latency_after", after) and not quantity.operator):
        return False
    if quantity.value >= _LONG_WAIT and says("deadline", clause.text) and not says("timed", clause.text):
        return False
    return is_cued or (quantity.value < _HOUR and (quantity.operator is not None or says("timed_in", before)))


def _rate_measure(quantity: Quantity, cued: Measure | None) -> Measure | None:
    period = quantity.period or 1
    is_traffic = period <= 1 or quantity.value * period >= _LEAST_TRAFFIC
    if cued and cued.id == "rate_limit":
        return cued if period <= _HOUR and (is_traffic or says("requests", quantity.noun)) else None
    return MEASURES["throughput"] if is_traffic or (cued and quantity.operator not in ("<", "<=")) else None


def _count_measure(quantity: Quantity, sentence: Span, cued: Measure | None) -> Measure | None:
    if says("not_load", quantity.noun):
        return None
    is_people = says("people", quantity.noun)
    if cued and cued.id == "concurrency":
        is_load = (
            is_people
            or quantity.value >= _LEAST_TRAFFIC
            or not quantity.noun
            or says("requests", quantity.noun)
        )
        return cued if is_load and not says("one_owner", sentence.text) else None
    # "Answers in 1 s with 500 users" speaks of users at the same time.
    is_setting = says("under_load", sentence.text[: quantity.span.start - sentence.start])
    is_timed = is_setting and MEASURES["response_time"].pattern.search(fold(sentence.text))
    if is_people and is_timed and not says("registered", sentence.text):
        return MEASURES["concurrency"]
    is_things = says("things", quantity.noun) if quantity.noun else quantity.value >= 1000
    return cued if is_things else None
