"""The stories in a requirement: one for each thing that it asks for."""

from tools.domain.evidence import Span
from tools.domain.items import Story
from tools.domain.reading import Capability, Reading
from tools.language.marks import without_mark
from tools.reading.grammar import Demand
from tools.stories import inflect
from tools.stories.phrases import Phrasing, demands_of
from tools.text.messages import sentences
from tools.text.normalise import canonical, fold

MAX_STORIES = 8


def split_stories(reading: Reading) -> list[Story]:
    """Where the text names no actor or purpose, the story has none either."""
    demands = demands_of(reading)
    stories: dict[str, Story] = {}
    for demand in demands:
        if demand is demands[0] or _is_own_story(demand, demands[0]):
            phrasing = Phrasing(reading, demand)
            for words, source in _told(phrasing):
                text = without_mark(words[:1].upper() + words[1:]) + phrasing.say("full_stop")
                story = Story(id=f"stories.{source.start}", text=text, evidence=[source.as_evidence()])
                stories.setdefault(canonical(text), story)
    return list(stories.values())[:MAX_STORIES]


def _is_own_story(demand: Demand, main: Demand) -> bool:
    """A later sentence is a story if it gives someone more to do. Otherwise it is a rule of the first."""
    if demand.is_negated or demand.is_exclusive or demand.voice != "actor" or not demand.has_modal:
        return False
    known = {inflect.infinitive(capability.action.text) for capability in main.capabilities}
    return any(c.object and inflect.infinitive(c.action.text) not in known for c in demand.capabilities)


def _told(phrasing: Phrasing) -> list[tuple[str, Span]]:
    demand = phrasing.demand
    is_active = demand.voice in ("actor", "system") and not demand.is_negated
    has_objects = all(capability.object for capability in demand.capabilities)
    # What the product does in response to one event cannot be shipped in parts.
    # The parts of a system's sentence are told with "shall", which would turn a permission into a duty.
    is_permission = phrasing.patterns["permission"].search(fold(demand.sentence.text))
    stand_apart = demand.voice == "actor" or (has_objects and not demand.conditions and not is_permission)
    if demand.lists_steps:
        return [(phrasing.own(demand.sentence.text), demand.sentence)]
    if is_active and stand_apart and len(demand.capabilities) > 1:
        return [(_story(phrasing, capability), capability.phrase) for capability in demand.capabilities]
    is_told = demand.is_story and phrasing.own_language == phrasing.reading.language
    if is_active and not is_told and demand.voice == "actor" and demand.actor and demand.capabilities:
        return [(_story(phrasing, demand.capabilities[0]), demand.sentence)]
    is_bare_verb = any(each.action == demand.sentence for each in demand.capabilities)
    return [] if is_bare_verb else [(phrasing.own(demand.sentence.text), demand.sentence)]


def _story(phrasing: Phrasing, capability: Capability) -> str:
    demand, deed = phrasing.demand, phrasing.deed(capability)
    subject = demand.subject.text if demand.subject else None
    if phrasing.any_actor and demand.voice == "actor":
        goal = _with_conditions(phrasing, inflect.in_first_person(deed))
        story = phrasing.say("story", role=phrasing.any_actor, goal=goal)
    elif phrasing.any_actor and subject:
        goal = _with_conditions(phrasing, phrasing.say_as_written("story.wish", subject=subject, deed=deed))
        story = phrasing.say("story.of_thing", role=phrasing.any_actor, goal=goal)
    else:
        goal = phrasing.say_as_written("story.duty", subject=subject, deed=deed) if subject else deed
        story = phrasing.own(_with_conditions(phrasing, goal))
    return story + (_purpose(phrasing, demand.purpose) if demand.purpose else "")


def _purpose(phrasing: Phrasing, purpose: Span) -> str:
    before = fold(phrasing.reading.text)[: purpose.start].split()[-1:]
    key = {"to": "story.in_order_to", "because": "story.because"}.get("".join(before), "story.so_that")
    is_averted = "".join(before).endswith("以免")
    return phrasing.say("story.lest" if is_averted else key, purpose=purpose.text)


def _with_conditions(phrasing: Phrasing, goal: str) -> str:
    conditions = [inflect.mid_sentence(condition.text) for condition in phrasing.demand.conditions]
    if not phrasing.is_english and phrasing.role:
        conditions = [condition.removeprefix(phrasing.role) for condition in conditions]
    if not conditions:
        return goal
    joined = sentences(conditions, phrasing.own_language)
    return phrasing.say_as_written("story.conditioned", goal=goal, conditions=joined)
