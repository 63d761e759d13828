"""What a target is about: a whole phrase of the author's, the system, or the measure's plain name."""

import re

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.language.context.topics import topic_of
from tools.language.reading import structure_of
from tools.performance.measures import MEASURES
from tools.text.messages import Bilingual, load_data
from tools.text.normalise import fold, language_of

_DATA = load_data(__package__, "subjects.yaml")
_LEAD, _GENERAL = re.compile(_DATA["lead"], re.ASCII), re.compile(_DATA["general"], re.ASCII)
_ENDING = re.compile("|".join(_DATA["ending"]), re.ASCII)
WHOLE_SYSTEM = Bilingual(**_DATA["whole_system"])
_PLAIN_NAMES = {name for each in MEASURES.values() for _, name in each.label}


def own_subject(text: str, span: Span) -> str | None:
    """Empty if its clause names nothing, and None if the name cannot be made out."""
    topic = topic_of(structure_of(text), span.start, _LEAD, _ENDING)
    if topic is not None and _GENERAL.fullmatch(fold(topic)):
        return WHOLE_SYSTEM.say(language_of(topic))
    return topic


def is_named(subject: str) -> bool:
    """It singles out a part of the product."""
    return bool(subject) and subject not in _PLAIN_NAMES and subject not in (WHOLE_SYSTEM.en, WHOLE_SYSTEM.zh)


def named(subject: str, language: Language) -> str:
    """The subject as it stands in a sentence of ours."""
    return f"“{subject}”" if is_named(subject) else WHOLE_SYSTEM.say(language)
