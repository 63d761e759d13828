"""Faults in how a sentence is built, which no single word gives away."""

import re
from collections.abc import Iterator

from tools.domain.evidence import Span
from tools.domain.items import Finding
from tools.domain.reading import Reading
from tools.language.marks import ASSUMED
from tools.reading.demands import outline
from tools.reading.grammar import Demand
from tools.reading.patterns import Patterns
from tools.reading.statement import main_demand
from tools.reading.stretch import Stretch, whole
from tools.stories.inflect import mid_sentence
from tools.text.messages import listed
from tools.text.normalise import fold, language_of
from tools.text.words import content_terms, words
from tools.wording.contexts import CONTEXTS
from tools.wording.findings import worded

#: Two verbs are usually one task, such as "search and filter".
_MANY_CAPABILITIES = 3
_MAX_QUOTES = 5


def structure_findings(reading: Reading) -> Iterator[Finding]:
    yield from _assumptions(reading)
    yield from _missing_units(reading)
    lead, _, _ = outline(reading.text)
    for demand in lead:
        sentence = Stretch(reading.text, demand.sentence.start, demand.sentence.end)
        contexts = CONTEXTS[language_of(sentence.text)]
        yield from _several_in_one(reading, demand, sentence, contexts)
        yield from _missing_actor(reading, demand, contexts)
        yield from _pronouns(reading, demand, sentence, contexts)
        yield from _ears_form(reading, demand, sentence, contexts)
    if (main := main_demand(reading.text)) and main.is_story:
        yield from _story_form(reading, main)


def unitless_numbers(text: str) -> list[tuple[str, Span]]:
    """Each bare number that stands for a time or a size, with which of the two."""
    contexts = CONTEXTS[language_of(text)]
    return [
        (measure, Span.of(text, *found.span("number")))
        for measure in ("time", "size")
        for found in whole(text).matches(contexts[f"unitless_{measure}"])
        if found["number"] != "0"
    ]


def _assumptions(reading: Reading) -> Iterator[Finding]:
    text = reading.text
    marks = list(ASSUMED.finditer(text))[:_MAX_QUOTES]
    starts = [max(text.rfind("\n", 0, mark.start()) + 1, mark.start() - 80) for mark in marks]
    spans = [
        whole(text).cut(start, mark.end()).past(re.compile("- ")).span()
        for start, mark in zip(starts, marks, strict=True)
    ]
    if spans:
        yield worded("unconfirmed_assumption", "major", spans, reading.language, mark=marks[0][0])


def _missing_units(reading: Reading) -> Iterator[Finding]:
    for measure, number in unitless_numbers(reading.text):
        yield worded(f"no_unit.{measure}", "major", [number], reading.language)


def _several_in_one(
    reading: Reading, demand: Demand, sentence: Stretch, contexts: Patterns
) -> Iterator[Finding]:
    if demand.lists_steps:
        return
    things = {capability.object.text for capability in demand.capabilities if capability.object}
    if len(things) >= _MANY_CAPABILITIES or (
        len(demand.capabilities) >= _MANY_CAPABILITIES and demand.voice == "actor"
    ):
        shown = demand.capabilities[:_MAX_QUOTES]
        is_repeated = len({each.action.text for each in shown}) < len(shown)
        actions = [each.phrase if is_repeated else each.action for each in shown]
        names = listed((f"“{action.text}”" for action in actions), reading.language)
        yield worded("multiple_requirements.verbs", "minor", actions, reading.language, actions=names)
    elif demand.has_modal and (joint := sentence.search(contexts["further_duty"])):
        yield worded(
            "multiple_requirements.joined", "minor", [sentence.group(joint).span()], reading.language
        )


def _missing_actor(reading: Reading, demand: Demand, contexts: Patterns) -> Iterator[Finding]:
    if demand.voice != "passive" or demand.is_negated or reading.statement.actor:
        return
    action = demand.capabilities[0].action
    if contexts["entitled_action"].fullmatch(fold(action.text)) and not contexts["says_who"].search(
        fold(reading.text)
    ):
        yield worded("missing_actor", "minor", [action], reading.language)


def _pronouns(reading: Reading, demand: Demand, sentence: Stretch, contexts: Patterns) -> Iterator[Finding]:
    is_first = not content_terms(reading.text[: min(sentence.start, 200)])
    if is_first and (pronoun := sentence.match(contexts["bare_pronoun"])):
        yield worded("unclear_pronoun.nothing", "minor", [sentence.group(pronoun).span()], reading.language)
    elif not demand.is_story and (pronoun := sentence.search(contexts["personal_pronoun"])):
        roles = _roles(sentence.before(pronoun.start()), contexts)
        if len(roles) == 2:
            first, second = map(mid_sentence, roles)
            span = sentence.group(pronoun).span()
            yield worded("unclear_pronoun.two", "minor", [span], reading.language, first=first, second=second)


def _roles(stretch: Stretch, contexts: Patterns) -> list[str]:
    """Each kind of person named. In "customer data" the role only describes the next word."""
    named: dict[str, str] = {}
    for word in words(stretch.text):
        name = stretch.cut(stretch.start + word.start, stretch.start + word.end)
        if name.fullmatch(contexts["role"]) and not stretch._replace(start=name.end).match(
            contexts["described"]
        ):
            named.setdefault(word.term, name.text)
    return list(named.values())


def _ears_form(reading: Reading, demand: Demand, sentence: Stretch, contexts: Patterns) -> Iterator[Finding]:
    lead, bullets, details = outline(reading.text)
    is_everything = len(lead) == 1 and not bullets and not details
    if is_everything and sentence.fullmatch(contexts["condition_alone"]) and sentence.size < 60:
        yield worded("ears_form.no_response", "major", [demand.sentence], reading.language)
    elif demand.conditions and demand.voice == "system" and demand.subject and demand.predicate:
        between = sentence.cut(demand.subject.start, demand.predicate.start)
        if modal := between.search(contexts["weak_modal"]):
            yield worded("ears_form.optional", "minor", [between.group(modal).span()], reading.language)


def _story_form(reading: Reading, story: Demand) -> Iterator[Finding]:
    goal = story.predicate
    if goal is None:
        yield worded("story_form.no_goal", "major", [story.sentence], reading.language)
    elif reading.statement.purpose is None:
        if not CONTEXTS[language_of(goal.text)]["own_purpose"].search(fold(goal.text)):
            yield worded("story_form.no_purpose", "minor", [story.actor or goal], reading.language)
    elif (
        story.purpose
        and (said := set(content_terms(story.purpose.text)))
        and said <= set(content_terms(goal.text))
    ):
        yield worded("story_form.circular", "minor", [story.purpose], reading.language)
