"""The happy path that a sentence states, and the case that it rules out."""

from typing import Literal, NamedTuple

from tools.domain.evidence import Span
from tools.domain.reading import Capability
from tools.stories import inflect
from tools.stories.phrases import Phrasing
from tools.stories.setting import (
    conditions,
    given_of,
    joined,
    known_outcome,
    setting,
    wanted_knowledge,
    with_trailing_conditions,
)
from tools.text.normalise import fold

_MAX_PURPOSE = 100


class Scenario(NamedTuple):
    given: str
    when: str
    then: str
    source: Span


Case = tuple[Literal["main", "edge"], Scenario]


def happy_path(phrasing: Phrasing, capability: Capability | None) -> Scenario | None:
    """None where all that could be said is that the sentence holds."""
    demand = phrasing.demand
    given, when = setting(phrasing, capability)
    if capability and phrasing.is_done_by_people:
        then = _result(phrasing, capability)
        return Scenario(given, when, then, capability.phrase) if then else _served(phrasing, capability)
    if demand.conditions and demand.predicate:
        return Scenario(given, when, response(phrasing), demand.sentence)
    outcome = known_outcome(phrasing, capability)
    if not outcome or not capability:
        return _served(phrasing, capability)
    if not outcome.then:
        return Scenario(given, when, response(phrasing), demand.sentence)
    then = phrasing.about(outcome.then, capability.object)
    if not outcome.prompted or not capability.object:
        return Scenario(given, response(phrasing), then, demand.sentence)
    is_placed = demand.voice == "system" and demand.topic is not None
    says_more = is_placed or len(demand.capabilities) > 1 or _is_qualified(capability, capability.object)
    says_more = says_more or (demand.predicate is not None and demand.predicate.end > capability.phrase.end)
    return Scenario(given, when, response(phrasing) if says_more else then, demand.sentence)


def refusal(phrasing: Phrasing) -> Scenario | None:
    """The case that "must not", "only X may" and "may only" rule out."""
    demand = phrasing.demand
    if not demand.predicate:
        return None
    refused = phrasing.say("then.refused")
    states, events = conditions(phrasing)
    given = given_of(phrasing, states + events)
    deed = with_trailing_conditions(phrasing, _infinitive(phrasing, demand.predicate))
    if demand.is_exclusive and phrasing.any_actor:
        deed = deed.partition("，")[0]
        when = phrasing.say("when.they_try", deed=deed if demand.voice == "actor" else _active(phrasing))
        return Scenario(
            phrasing.say("given.other_role", role=phrasing.any_actor), when, refused, demand.sentence
        )
    if demand.is_negated and demand.voice == "actor":
        return Scenario(
            given, phrasing.say("when.tries", who=phrasing.the_actor, deed=deed), refused, demand.sentence
        )
    if demand.is_negated:
        return _never(phrasing, states, events)
    scope = phrasing.patterns["only_within"].search(
        fold(phrasing.reading.text), demand.sentence.start, demand.predicate.end
    )
    if scope and demand.voice == "actor":
        words = phrasing.reading.text[scope.start() : demand.predicate.end]
        when = phrasing.frame("when.tries_beyond", who=phrasing.own(phrasing.the_actor), scope=words)
        return Scenario(given, when, refused, demand.sentence)
    return None


def response(phrasing: Phrasing) -> str:
    """What the sentence says will hold, as a statement of fact."""
    demand = phrasing.demand
    if not demand.predicate or demand.voice == "title":
        return phrasing.own(phrasing.plain(demand.sentence))
    subject = phrasing.plain(demand.subject) if demand.subject else phrasing.say_as_written("the_system")
    deed = _infinitive(phrasing, demand.predicate)
    if not phrasing.is_english:
        subject = subject if demand.subject or demand.is_negated else ""
        key = "does_not" if demand.is_negated else "can" if demand.voice == "actor" else "does"
        return phrasing.own(phrasing.say_as_written(key, subject=subject, deed=deed))
    plural = inflect.is_plural(subject)
    if demand.is_negated and not subject.startswith("no "):
        return phrasing.own(f"{subject} {inflect.negated(deed, plural=plural)}")
    if demand.voice == "actor":
        return phrasing.own(phrasing.say_as_written("can", subject=subject, deed=deed))
    return phrasing.own(f"{subject} {_conjugated(phrasing, deed, plural=plural)}")


def _never(phrasing: Phrasing, states: list[str], events: list[str]) -> Scenario | None:
    demand = phrasing.demand
    thing = demand.topic or next((capability.object for capability in demand.capabilities), None)
    action = demand.capabilities[0].action.text if demand.capabilities else ""
    if demand.voice == "passive" and phrasing.patterns["attempt"].fullmatch(inflect.infinitive(action)):
        when = phrasing.say("when.tries", who=phrasing.the_actor, deed=_active(phrasing))
        return Scenario(
            given_of(phrasing, states + events), when, phrasing.say("then.refused"), demand.sentence
        )
    if events:
        when = joined(phrasing, events)
    elif thing:
        when = phrasing.frame("when.inspected", **phrasing.thing_slots(thing))
    else:
        return None
    return Scenario(given_of(phrasing, states), when, response(phrasing), demand.sentence)


def _active(phrasing: Phrasing) -> str:
    """ "Invoices can be deleted" as something to try: "delete the invoices"."""
    demand = phrasing.demand
    verb = inflect.infinitive(demand.capabilities[0].action.text) if demand.capabilities else "reach"
    if not demand.topic:
        return verb
    return phrasing.say_as_written("deed", verb=verb, thing=phrasing.plain(demand.topic))


def _conjugated(phrasing: Phrasing, deed: str, *, plural: bool) -> str:
    """Every verb of the predicate agrees with the subject, and not the first alone."""
    for capability in phrasing.demand.capabilities[1:]:
        words = phrasing.reported(capability.phrase.text)
        head, found, tail = deed.rpartition(words)
        deed = head + inflect.conjugated(words, plural=plural) + tail if found and head else deed
    return inflect.conjugated(deed, plural=plural)


def _is_qualified(capability: Capability, thing: Span) -> bool:
    """Whether the phrase says how or where, which a stock outcome would lose."""
    return capability.phrase.end > max(thing.end, capability.action.end)


def _infinitive(phrasing: Phrasing, predicate: Span) -> str:
    words = phrasing.plain(predicate)
    return inflect.as_infinitive(words) if phrasing.is_english else words


def _result(phrasing: Phrasing, capability: Capability) -> str | None:
    if wanted_knowledge(phrasing, capability):
        return phrasing.say("then.told")
    demand, outcome = phrasing.demand, known_outcome(phrasing, capability)
    is_a_task = (
        not demand.actor
        and not demand.has_modal
        and phrasing.patterns["to_the_team"].fullmatch(fold(capability.action.text))
    )
    then = outcome.then if outcome and not is_a_task else None
    return phrasing.about(then, capability.object) if then else None


def _served(phrasing: Phrasing, capability: Capability | None) -> Scenario | None:
    """With no stock outcome, the story's own purpose is the outcome, if it is something to be seen done."""
    demand = phrasing.demand
    purpose = demand.purpose
    if (
        not purpose
        or len(purpose.text) > _MAX_PURPOSE
        or not phrasing.patterns["observable"].match(fold(purpose.text))
    ):
        return None
    then = phrasing.plain(purpose)
    then = (
        phrasing.own(then)
        if phrasing.patterns["ability_word"].search(then)
        else phrasing.say("then.able", purpose=then)
    )
    if (
        capability
        and phrasing.is_done_by_people
        and not phrasing.patterns["having"].fullmatch(fold(capability.action.text))
    ):
        return Scenario(*setting(phrasing, capability), then, demand.sentence)
    thing = (capability.object if capability else None) or demand.topic
    if not thing or demand.voice not in ("actor", "title"):
        return None
    slots = phrasing.thing_slots(thing)
    when = phrasing.frame("when.relied_on", who=phrasing.own(phrasing.the_actor), **slots)
    return Scenario(_in_place(phrasing, thing), when, then, demand.sentence)


def _in_place(phrasing: Phrasing, thing: Span) -> str:
    """With the words that tell it from others of its kind: "the integration with Slack"."""
    end = phrasing.demand.predicate.end if phrasing.demand.predicate else thing.end
    more = phrasing.patterns["naming_tail"].fullmatch(fold(phrasing.reading.text), thing.end, end)
    whole = Span.of(phrasing.reading.text, thing.start, end) if more else thing
    slots = phrasing.thing_slots(whole) | phrasing.agreeing(thing.text)
    return phrasing.frame("given.in_place", **slots)
