"""The Given and When of a sentence's happy path."""

from typing import NamedTuple

from tools.domain.evidence import Span
from tools.domain.reading import Capability
from tools.reading.grammar import EN
from tools.stories import inflect
from tools.stories.outcomes import Outcome, outcome_of
from tools.stories.phrases import Phrasing
from tools.text.normalise import fold


class Setting(NamedTuple):
    given: str
    when: str


def setting(phrasing: Phrasing, capability: Capability | None, *, is_stock: bool = True) -> Setting:
    """`is_stock` draws on what the verb usually needs beforehand."""
    demand = phrasing.demand
    thing = capability.object if capability else demand.topic
    outcome = known_outcome(phrasing, capability) if is_stock else None
    states, events = conditions(phrasing)
    is_query = capability is not None and wanted_knowledge(phrasing, capability) is not None
    is_named = thing is not None or (outcome is not None and outcome.stands_alone)
    if outcome and outcome.given and is_named and not demand.conditions and not is_query:
        states = [phrasing.about(outcome.given, thing)]
    if capability and phrasing.is_done_by_people:
        states += events
        events = [_action(phrasing, capability, is_introduced=not states and phrasing.role is not None)]
    return Setting(
        given_of(phrasing, states), joined(phrasing, events or [_prompt(phrasing, outcome, thing)])
    )


def known_outcome(phrasing: Phrasing, capability: Capability | None) -> Outcome | None:
    if not capability or _is_part_of_a_name(phrasing, capability):
        return None
    outcome = outcome_of(capability.action.text, capability.phrase.text, by_people=phrasing.is_done_by_people)
    if not outcome or capability.object or outcome.stands_alone:
        return outcome
    # An object too long to repeat is named in the When, and is "it" from there on.
    rest = fold(phrasing.reading.text)[capability.action.end : capability.phrase.end]
    is_long = phrasing.is_english and phrasing.patterns["long_object"].match(rest)
    return outcome if is_long and phrasing.demand.voice == "actor" else None


def _is_part_of_a_name(phrasing: Phrasing, capability: Capability) -> bool:
    """Nobody records anything in 积分记录, and nobody detects anything in 碰撞检测阈值."""
    if phrasing.is_english or not phrasing.patterns["often_a_noun"].fullmatch(capability.action.text):
        return False
    opening = fold(phrasing.reading.text)[capability.phrase.start : capability.action.start]
    return bool(opening) and not phrasing.patterns["before_a_verb"].search(opening)


def conditions(phrasing: Phrasing) -> tuple[list[str], list[str]]:
    """States that hold beforehand, and events that set the behaviour off."""
    states: list[str] = []
    events: list[str] = []
    for condition in phrasing.demand.conditions:
        if condition not in _trailing(phrasing):
            words = phrasing.plain(condition)
            is_state = phrasing.patterns["standing_condition"].search(fold(words))
            (states if is_state else events).append(_as_clause(phrasing, words))
    return states, events


def with_trailing_conditions(phrasing: Phrasing, deed: str) -> str:
    return " ".join([deed, *map(phrasing.plain, _trailing(phrasing))])


def _trailing(phrasing: Phrasing) -> list[Span]:
    """A condition after a person's action stays there, where its "they" and "it" still make sense."""
    demand = phrasing.demand
    if demand.voice != "actor" or not demand.predicate:
        return []
    return [condition for condition in demand.conditions if condition.start > demand.predicate.start]


def _as_clause(phrasing: Phrasing, condition: str) -> str:
    bare = phrasing.patterns["condition_wrapping"].sub("", condition) or condition
    if phrasing.is_english and (short := phrasing.patterns["no_subject"].match(fold(bare))):
        return phrasing.say("condition.moment", condition=bare[short.end() :])
    if not phrasing.is_english or not phrasing.patterns["no_clause"].match(fold(bare)):
        return phrasing.own(bare)
    if opening := phrasing.patterns["past_event"].match(fold(bare)):
        event = bare[opening.end() :]
        return phrasing.frame(
            "condition.occurred", event=phrasing.own(event), has="have" if inflect.is_plural(event) else "has"
        )
    if fold(bare).startswith("until "):
        event = bare[len("until ") :]
        if (copula := EN["copula"].search(fold(event))) and phrasing.reading.language == "en":
            verb, _, rest = event[copula.end() :].partition(" ")
            return f"{event[: copula.start()]} {verb} not yet {rest}"
        return phrasing.frame("condition.not_yet", event=phrasing.own(event))
    return phrasing.say("condition.moment", condition=bare)


def given_of(phrasing: Phrasing, states: list[str]) -> str:
    if states:
        return joined(phrasing, states)
    return (
        phrasing.say("given.role", role=phrasing.any_actor)
        if phrasing.any_actor
        else phrasing.say("given.running")
    )


def joined(phrasing: Phrasing, parts: list[str]) -> str:
    first, *rest = parts
    for second in rest:
        first = phrasing.frame("both", first=first, second=second)
    return first


def wanted_knowledge(phrasing: Phrasing, capability: Capability) -> str | None:
    """What "know whether the file changed" asks to be told. The action is then to look."""
    if not phrasing.is_english or not (
        asked := phrasing.patterns["curiosity"].match(fold(capability.phrase.text))
    ):
        return None
    words = phrasing.reported(capability.phrase.text[asked.end() :])
    return f"whether{words[2:]}" if words.startswith("if ") else words


def _action(phrasing: Phrasing, capability: Capability, *, is_introduced: bool) -> str:
    """An actor that the Given has just introduced is not named again."""
    is_name = capability.object is not None and capability.object.start == capability.phrase.start
    if phrasing.demand.voice == "title" or is_name or (phrasing.is_english and _is_noun(capability)):
        name = phrasing.patterns["offer_wrapping"].sub("", capability.phrase.text)
        return phrasing.frame("feature_used", name=name)
    deed = phrasing.reported(phrasing.deed(capability))
    if answer := wanted_knowledge(phrasing, capability):
        deed = f"look up {answer}"
    if phrasing.is_english:
        deed = inflect.conjugated(
            f"look at{deed[3:]}" if deed.startswith("see ") else deed,
            plural=is_introduced or inflect.is_collective(phrasing.the_actor),
        )
    deed = with_trailing_conditions(phrasing, deed)
    who = phrasing.say_as_written("they") if is_introduced else phrasing.the_actor
    return phrasing.own(phrasing.say_as_written("does", subject=who, deed=deed))


def _is_noun(capability: Capability) -> bool:
    """As "export" is in "support export of invoices"."""
    return capability.action.start > capability.phrase.start and bool(
        EN["light_verb"].match(fold(capability.phrase.text))
    )


def _prompt(phrasing: Phrasing, outcome: Outcome | None, thing: Span | None) -> str:
    """What a tester does where the sentence names no trigger."""
    if thing and outcome and outcome.prompted:
        return phrasing.about(outcome.prompted, thing)
    if thing:
        return phrasing.frame("when.inspected", **phrasing.thing_slots(thing))
    return phrasing.say("when.observed")
