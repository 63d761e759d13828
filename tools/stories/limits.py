"""The boundary cases of the figures in a requirement."""

from tools.domain.evidence import Span
from tools.language.quantities.parse import Quantity, find_quantities
from tools.stories.phrases import Phrasing
from tools.stories.scenarios import Scenario, response
from tools.stories.setting import setting
from tools.text.normalise import fold

#: The case inside a bound and the case outside it.
_SIDES = {"<=": ("at", "over"), "<": ("under", "at"), ">=": ("at", "under"), ">": ("over", "at")}
_ENFORCEABLE = ("count", "bytes", "money", "length", "rate")
_MAX_PER_SENTENCE = 3
#: The most characters between such a word and the figure after it: " after ", 期为.
_BESIDE = {"en": 7, "zh": 3}


def limit_scenarios(phrasing: Phrasing) -> list[Scenario]:
    demand = phrasing.demand
    quantities = [
        quantity
        for quantity in find_quantities(phrasing.reading.text)
        if quantity.span.overlaps(demand.sentence)
        and not (demand.purpose and quantity.span.overlaps(demand.purpose))
    ]
    scenarios = (_scenario(phrasing, quantity) for quantity in quantities[: 2 * _MAX_PER_SENTENCE])
    return [scenario for scenario in scenarios if scenario][:_MAX_PER_SENTENCE]


def boundary(
    phrasing: Phrasing, quantity: Quantity, context: Span, when: str, topic: Span | None
) -> Scenario | None:
    """One case on each side of a limit that the product enforces. A load it must bear is no such limit."""
    if (
        quantity.operator not in _SIDES
        or quantity.dimension not in _ENFORCEABLE
        or quantity.upper is not None
    ):
        return None
    is_load = phrasing.patterns["capacity_word"].search(fold(context.text)) or quantity.period == 1
    is_bare = quantity.dimension == "count" and quantity.noun is None
    if is_load or is_bare or (quantity.operator == ">=" and quantity.value == 1):
        return None
    inside, outside = (
        phrasing.say(f"limit.{side}", amount=quantity.span.text) for side in _SIDES[quantity.operator]
    )
    given = phrasing.frame("limit.cases", inside=inside, outside=outside)
    is_floor = (
        quantity.operator == ">=" and quantity.dimension == "money" and context == phrasing.demand.sentence
    )
    if is_floor and not phrasing.patterns["enforcing"].search(fold(context.text)):
        return Scenario(
            given, when, phrasing.say("limit.applies", rule=phrasing.plain(context)), quantity.phrase
        )
    if topic:
        given = phrasing.frame(
            "limit.cases_of", topic=phrasing.own(phrasing.plain(topic)), inside=inside, outside=outside
        )
    return Scenario(given, when, phrasing.say("limit.split"), quantity.phrase)


def _scenario(phrasing: Phrasing, quantity: Quantity) -> Scenario | None:
    demand = phrasing.demand
    if condition := next(
        (condition for condition in demand.conditions if quantity.span.overlaps(condition)), None
    ):
        return _threshold(phrasing, quantity, condition)
    if quantity.dimension == "time" and _is_lifetime(phrasing, quantity):
        given = phrasing.say("limit.passed", amount=quantity.span.text)
        return Scenario(given, phrasing.say("when.used"), phrasing.say("limit.refused"), quantity.phrase)
    if quantity.dimension == "time" and quantity.operator in ("<", "<=") and phrasing.is_done_by_people:
        return _deadline(phrasing, quantity)
    # "Approve expenses over $500" says which ones are meant. It refuses nothing.
    is_rule = quantity.operator != ">" or demand.voice in ("state", "title")
    topic = next((capability.object for capability in demand.capabilities), None) or demand.topic
    topic = None if topic and topic.overlaps(quantity.span) else topic
    if is_rule and (
        scenario := boundary(phrasing, quantity, demand.sentence, phrasing.say("limit.both_tried"), topic)
    ):
        return scenario
    if not is_rule and (scenario := _selection(phrasing, quantity, topic)):
        return scenario
    is_heading = demand.voice == "title" and fold(phrasing.reading.text).startswith(
        ":\n", demand.sentence.end
    )
    is_stated_value = demand.voice in ("state", "title") and quantity.dimension != "count"
    is_load = demand.has_modal and phrasing.patterns["capacity_word"].search(fold(demand.sentence.text))
    is_target = quantity.operator or quantity.is_interval or is_stated_value or is_load
    if is_target and not (demand.conditions or is_heading) and demand.voice != "actor":
        return Scenario(
            phrasing.say("given.running"), phrasing.say("when.measured"), response(phrasing), demand.sentence
        )
    return None


def _selection(phrasing: Phrasing, quantity: Quantity, topic: Span | None) -> Scenario | None:
    """“Flag any transfer above $10,000” must leave one of exactly that amount alone."""
    if phrasing.is_done_by_people or phrasing.demand.is_negated:
        return None
    cases = boundary(
        phrasing, quantity, phrasing.demand.sentence, phrasing.say("limit.both_evaluated"), topic
    )
    then = phrasing.frame("limit.first_only", response=response(phrasing))
    return cases._replace(then=then, source=phrasing.demand.sentence) if cases else None


def _is_lifetime(phrasing: Phrasing, quantity: Quantity) -> bool:
    """“Valid for 24 hours”, 24 小时内有效: the word stands right beside the figure."""
    start, end = quantity.phrase.start, quantity.phrase.end
    gap = _BESIDE[phrasing.reading.text_language]
    words = phrasing.patterns["validity_word"].finditer(fold(phrasing.reading.text))
    return any(0 <= start - word.end() <= gap or 0 <= word.start() - end <= 1 for word in words)


def _deadline(phrasing: Phrasing, quantity: Quantity) -> Scenario | None:
    """A time is how long the action may take, or the window in which it is allowed."""
    demand, amount = phrasing.demand, quantity.span.text
    capability = next((c for c in demand.capabilities if c.phrase.overlaps(quantity.span)), None)
    if not capability and demand.capabilities:
        between = fold(phrasing.reading.text)[demand.capabilities[0].phrase.end : quantity.span.start]
        if phrasing.patterns["modal"].search(between):
            return None  # The time belongs to another clause, which has a subject of its own.
        if quantity.span.end <= demand.capabilities[0].phrase.start:
            capability = demand.capabilities[0]
    is_window = phrasing.patterns["window_word"].search(fold(demand.sentence.text)) and quantity.value > 60
    if is_window and capability:
        words = phrasing.reading.text[capability.action.start : (capability.object or capability.action).end]
        when = phrasing.say(
            "when.tries", who=phrasing.the_actor, deed=phrasing.reported(words or capability.action.text)
        )
        is_notice = phrasing.patterns["notice"].match(fold(phrasing.reading.text), quantity.span.end)
        given = phrasing.say("limit.too_near" if is_notice else "limit.passed", amount=amount)
        return Scenario(given, when, phrasing.say("limit.refused"), quantity.phrase)
    given, when = setting(phrasing, capability or next(iter(demand.capabilities), None))
    return Scenario(given, when, phrasing.say("limit.within", amount=amount), quantity.phrase)


def _threshold(phrasing: Phrasing, quantity: Quantity, condition: Span) -> Scenario | None:
    """A figure in a condition: on its other side, the response must not come."""
    demand = phrasing.demand
    if not demand.predicate or demand.is_negated or demand.voice == "actor" or quantity.upper is not None:
        return None
    if any(
        phrasing.patterns[kind].search(fold(condition.text)) for kind in ("standing_condition", "countdown")
    ):
        return None
    side = _SIDES[quantity.operator][1] if quantity.operator in _SIDES else "short"
    case = phrasing.say(f"limit.{side}", amount=quantity.span.text)
    given = phrasing.frame("limit.near_miss", condition=phrasing.plain(condition), case=case)
    then = phrasing.frame("then.not_yet", response=response(phrasing).strip("“”"))
    return Scenario(given, phrasing.say("limit.observed"), then, quantity.phrase)
