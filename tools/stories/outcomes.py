"""What must be there before a kind of action, and what can be seen after it."""

import re
from functools import cache

from tools.stories.inflect import infinitive
from tools.text.messages import Bilingual, Spec, load_data
from tools.text.normalise import fold


class Outcome(Spec):
    verbs: Bilingual
    #: Patterns on the folded phrase. Of the outcomes of a verb, the first that fits is taken.
    only_if: re.Pattern[str] | None = None
    unless: re.Pattern[str] | None = None
    #: Whether the texts make sense with no `{thing}` to speak of.
    stands_alone: bool = False
    #: Set where the outcome holds only if people do it, or only if the product does.
    by_people: bool | None = None
    given: Bilingual | None = None
    #: What sets it off when the product, and not a person, is the one to do it.
    prompted: Bilingual | None = None
    #: Left out, the outcome is what the sentence says.
    then: Bilingual | None = None

    def fits(self, phrase: str) -> bool:
        is_wanted = not self.only_if or self.only_if.search(phrase)
        return bool(is_wanted) and not (self.unless and self.unless.search(phrase))


@cache
def _outcomes() -> dict[str, list[Outcome]]:
    by_verb: dict[str, list[Outcome]] = {}
    for entry in load_data(__package__, "outcomes.yaml"):
        outcome = Outcome(**entry)
        for verb in f"{outcome.verbs.en} {outcome.verbs.zh}".split():
            by_verb.setdefault(verb, []).append(outcome)
    return by_verb


def outcome_of(action: str, phrase: str, *, by_people: bool) -> Outcome | None:
    verb, *particles = re.split("[ -]", action.lower())
    known = _outcomes().get(infinitive(verb) + "".join(particles[:1]).removesuffix("to"), [])
    apt = (outcome for outcome in known if outcome.by_people in (None, by_people))
    return next((outcome for outcome in apt if outcome.fits(fold(phrase))), None)
