"""The words and patterns of each language, and what is read out of one sentence with them."""

from dataclasses import dataclass, replace
from typing import Literal

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.reading import Capability
from tools.reading.patterns import Patterns
from tools.reading.stretch import Stretch
from tools.text.normalise import fold, language_of

EN = Patterns(__package__, "en", "vocabulary.yaml", "grammar.yaml", "english.yaml")
ZH = Patterns(__package__, "zh", "vocabulary.yaml", "grammar.yaml", "chinese.yaml")
GRAMMAR: dict[Language, Patterns] = {"en": EN, "zh": ZH}

#: `actor`: a person does it. `system`: the subject does, or the product if there is none. `passive`: it is
#: done to the subject. `state`: the subject is to be so. `title`: a name for a feature, with no clause.
Voice = Literal["actor", "system", "passive", "state", "title"]


@dataclass(frozen=True)
class Demand:
    """What one sentence asks for. `predicate` runs from its first capability to its last."""

    sentence: Span
    voice: Voice
    subject: Span | None = None
    actor: Span | None = None
    predicate: Span | None = None
    capabilities: tuple[Capability, ...] = ()
    #: The thing asked for, where no verb is: "Dark mode".
    topic: Span | None = None
    conditions: tuple[Span, ...] = ()
    purpose: Span | None = None
    is_story: bool = False
    #: It has a word such as "shall", "can" or 希望.
    has_modal: bool = False
    is_negated: bool = False
    #: Only the actor may.
    is_exclusive: bool = False
    #: A rule that a comma joins to what is asked for: 搜索结果按销量排序.
    is_rider: bool = False

    @property
    def lists_steps(self) -> bool:
        """Typing and clicking are the steps of one task, and no features of their own."""
        gesture = GRAMMAR[language_of(self.sentence.text)]["gesture"]
        return len(self.capabilities) > 1 and any(
            gesture.match(fold(c.action.text)) for c in self.capabilities
        )


def without_purpose(sentence: Stretch, grammar: Patterns) -> tuple[Demand, Stretch]:
    """A demand that holds only the sentence's purpose, and the words that are left to read."""
    demand, body = Demand(sentence=sentence.span(), voice="system"), sentence.past(grammar["tag"])
    if (leading := body.match(grammar["leading_purpose"])) and body.after(leading.end()).size:
        purpose, body = body.group(leading, "purpose"), body.after(leading.end())
    elif (trailing := body.search(grammar["purpose"])) and trailing.start() > body.start:
        purpose, body = body.after(trailing.end()), body.before(trailing.start())
    else:
        return demand, body
    return replace(demand, purpose=purpose.span() if purpose.size else None), body
