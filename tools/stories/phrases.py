"""A requirement's own words, ready to stand in a story or a criterion."""

import re
from dataclasses import dataclass

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.reading import Capability, Reading
from tools.reading.demands import outline
from tools.reading.grammar import GRAMMAR, Demand
from tools.reading.patterns import Patterns
from tools.reading.statement import is_complaint, main_demand
from tools.stories import inflect
from tools.text.messages import Bilingual, Messages, fill
from tools.text.normalise import fold, language_of

MESSAGES = Messages(__package__)

PATTERNS = {language: grammar.extended(__package__, "patterns.yaml") for language, grammar in GRAMMAR.items()}
_AGREEING = {
    True: {"is": "are", "has": "have", "does": "do", "s": "", "es": ""},
    False: {"is": "is", "has": "has", "does": "does", "s": "s", "es": "es"},
}


@dataclass(frozen=True)
class Phrasing:
    """Says things about one sentence. In a report in the other language, the sentence's words are quoted."""

    reading: Reading
    demand: Demand

    @property
    def own_language(self) -> Language:
        return language_of(self.demand.sentence.text)

    @property
    def is_english(self) -> bool:
        return self.own_language == "en"

    @property
    def patterns(self) -> Patterns:
        return PATTERNS[self.own_language]

    def say(self, key: str, **words: str) -> str:
        """A message in the report's language, around words of the sentence."""
        return self.frame(key, **{name: self.own(text) for name, text in words.items()})

    def frame(self, key: str, **parts: str) -> str:
        """A message in the report's language, around parts that are ready to be shown."""
        return MESSAGES.say(key, self.reading.language, **parts)

    def say_as_written(self, key: str, **words: str) -> str:
        return MESSAGES.say(key, self.own_language, **words)

    def own(self, words: str) -> str:
        words = " ".join(words.split())
        return f"“{words}”" if words and self.own_language != self.reading.language else words

    def about(self, text: Bilingual, thing: Span | None) -> str:
        unnamed = {"thing": self.frame("it"), "name": self.frame("it.name"), **_AGREEING[False]}
        return text.say(self.reading.language, **(self.thing_slots(thing) if thing else unnamed))

    def thing_slots(self, thing: Span) -> dict[str, str]:
        """The thing with its article, and the verb forms that agree with it."""
        name = self.own(self.plain(thing))
        is_english = self.is_english and self.reading.language == "en"
        return {"thing": inflect.definite(name) if is_english else name, "name": name, **self.agreeing(name)}

    def agreeing(self, noun: str) -> dict[str, str]:
        return _AGREEING[self.is_english and self.reading.language == "en" and inflect.is_plural(noun)]

    def plain(self, span: Span) -> str:
        """The words as they read inside a sentence about someone else."""
        is_opening = span.start == self.demand.sentence.start or span.text.startswith(("The ", "A ", "An "))
        return self.reported(inflect.mid_sentence(span.text) if is_opening and self.is_english else span.text)

    def reported(self, words: str) -> str:
        return inflect.in_third_person(words) if self.is_english else re.sub("我们?(?:自己)?", "自己", words)

    @property
    def role(self) -> str | None:
        actor = self.demand.actor
        if not actor or not self.is_english:
            return actor.text if actor else None
        is_opening = actor.start == self.demand.sentence.start
        return inflect.singular(inflect.mid_sentence(actor.text) if is_opening else actor.text)

    @property
    def any_actor(self) -> str | None:
        is_english = self.is_english and self.reading.language == "en"
        return inflect.with_article(self.role) if self.role and is_english else self.role

    @property
    def the_actor(self) -> str:
        if not self.role:
            return self.say_as_written("someone")
        return inflect.definite(self.role) if self.is_english else self.role

    def deed(self, capability: Capability) -> str:
        """The capability's phrase. A verb that shares its object with another gets that object back."""
        words, thing = capability.phrase.text, capability.object
        holder = next((c for c in self.demand.capabilities if thing and c.phrase.overlaps(thing)), None)
        if thing and holder != capability:
            tail = f" {thing.text}" if self.is_english else thing.text
            if holder and capability.action.end < holder.action.end <= thing.start:
                tail = self.reading.text[holder.action.end : holder.phrase.end]
            words = fill("{verb}{tail}", {"verb": words, "tail": tail})
        if self.is_english:
            return inflect.as_infinitive(words)
        return self._shared_opening(capability) + self.patterns["offer_wrapping"].sub("", words)

    def _shared_opening(self, capability: Capability) -> str:
        """The 就诊前 of 就诊前预约、改期或取消 holds for each of the verbs."""
        first = self.demand.capabilities[0]
        opening = self.reading.text[first.phrase.start : first.action.start]
        is_bare = first.action.end == first.phrase.end and capability.phrase.start == capability.action.start
        is_shared = capability != first and is_bare and self.patterns["time_opening"].fullmatch(fold(opening))
        return opening if is_shared else ""

    @property
    def is_done_by_people(self) -> bool:
        """True also of 支持导入 Excel, which names what someone does though it does not say who."""
        demand = self.demand
        if demand.voice == "actor":
            return True
        if demand.voice not in ("system", "title") or not demand.capabilities or demand.conditions:
            return False
        opening = fold(self.reading.text)[demand.sentence.start : demand.capabilities[0].action.start]
        is_command = self.patterns["product_deed"].match(
            fold(self.reading.text), demand.capabilities[0].action.start
        )
        is_offered = not (demand.subject or is_command) or self.patterns["offers"].search(opening)
        return bool(is_offered) and not self.patterns["by_itself"].search(opening)


def demands_of(reading: Reading) -> list[Demand]:
    """The sentences that ask for something, the main one first. Background prose is left out."""
    main = main_demand(reading.text)
    if main is None:
        return []
    lead, listed, _ = outline(reading.text)
    asking = [
        demand
        for demand in lead
        if demand.has_modal
        or demand.is_rider
        or (demand.conditions and demand.predicate and demand.sentence.start > main.sentence.start)
    ]
    return [main, *(each for each in (*asking, *listed) if each is not main and not is_complaint(each))]
