"""Kinds of sentence whose test follows from their form, such as "must … before they can …"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Literal

from pydantic import Field

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.reading.grammar import Voice, without_purpose
from tools.reading.stretch import Stretch
from tools.stories import inflect
from tools.stories.phrases import PATTERNS, Phrasing
from tools.stories.scenarios import Case, Scenario, response
from tools.stories.setting import setting
from tools.text.messages import SLOT, Bilingual, Spec, load_data

#: Whether its cases stand in place of the verb's usual outcome, beside it, or only where there is none.
Use = Literal["instead", "beside", "otherwise"]


class ShapeCase(Spec):
    kind: Literal["main", "edge"] = "main"
    #: Left out, they are those of the sentence's happy path.
    given: Bilingual | None = None
    when: Bilingual | None = None
    then: Bilingual


class Shape(Spec):
    use: Use = "otherwise"
    voices: tuple[Voice, ...]
    #: Patterns that match from the start of the one or of the other.
    predicate: dict[Language, str] = Field(default_factory=dict)
    sentence: dict[Language, str] = Field(default_factory=dict)
    #: Whether it fits a sentence with "not" too.
    negated: bool = False
    cases: tuple[ShapeCase, ...]


def shaped(phrasing: Phrasing, use: Use) -> list[Case]:
    """The cases of the first shape that fits."""
    demand = phrasing.demand
    sentence = Stretch(phrasing.reading.text, demand.sentence.start, demand.sentence.end)
    body = without_purpose(sentence, phrasing.patterns)[1]
    if demand.is_exclusive or (use == "otherwise" and body.search(phrasing.patterns["opinion"])):
        return []
    for shape in _shapes(use):
        is_apt = demand.voice in shape.voices and (shape.negated or not demand.is_negated)
        if is_apt and (found := _match(shape, phrasing, body)):
            parts = {name: body.group(found, name).span() for name, text in found.groupdict().items() if text}
            if cases := list(_cases(shape, phrasing, _slots(phrasing, parts))):
                return cases
    return []


@cache
def _shapes(use: Use) -> list[Shape]:
    return [Shape(**entry) for entry in _entries() if entry.get("use", "otherwise") == use]


@cache
def _entries() -> list[dict[str, object]]:
    return list(load_data(__package__, "shapes.yaml"))


@cache
def _compiled(pattern: str, language: Language) -> re.Pattern[str]:
    return PATTERNS[language].compile(pattern)


def _match(shape: Shape, phrasing: Phrasing, body: Stretch) -> re.Match[str] | None:
    language, predicate = phrasing.own_language, phrasing.demand.predicate
    if language in shape.sentence:
        return body.match(_compiled(shape.sentence[language], language))
    if language in shape.predicate and predicate:
        return body.cut(predicate.start, predicate.end).match(_compiled(shape.predicate[language], language))
    return None


def _slots(phrasing: Phrasing, parts: dict[str, Span]) -> dict[str, str]:
    demand = replace(phrasing.demand, subject=parts.get("subject", phrasing.demand.subject))
    phrasing = replace(phrasing, demand=demand)
    subject = phrasing.plain(demand.subject) if demand.subject else phrasing.say_as_written("the_system")
    words = {"subject": subject, "who": phrasing.the_actor, "someone": phrasing.any_actor or ""}
    words |= {name: phrasing.plain(span) for name, span in parts.items()}
    if "deed" in words and phrasing.is_english:
        words["deed"] = inflect.mid_sentence(words["deed"])
    slots = {name: phrasing.own(text) for name, text in words.items() if text}
    slots |= phrasing.agreeing(words.get("thing", subject)) | {"statement": response(phrasing)}
    if target := parts.get("object") or next((each.object for each in demand.capabilities), None):
        about = phrasing.thing_slots(target)
        slots |= {"object": about["thing"], "object_is": about["is"], "name": about["name"]}
    return slots


def _cases(shape: Shape, phrasing: Phrasing, slots: dict[str, str]) -> Iterator[Case]:
    """A case that speaks of a part that the sentence lacks is left out."""
    demand, language = phrasing.demand, phrasing.reading.language
    usual = setting(phrasing, next(iter(demand.capabilities), None), is_stock=False)
    for case in shape.cases:
        templates = [getattr(text, language) for text in (case.given, case.when, case.then) if text]
        if set(SLOT.findall("".join(templates))) <= set(slots):
            given = case.given.say(language, **slots) if case.given else usual.given
            when = case.when.say(language, **slots) if case.when else usual.when
            yield case.kind, Scenario(given, when, case.then.say(language, **slots), demand.sentence)
