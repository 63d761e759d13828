"""A text's own nouns, in a form that fits into someone else's sentence after "the"."""

import re

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.language.grammar import GRAMMAR
from tools.text.normalise import fold, language_of

_LONGEST: dict[Language, int] = {"en": 36, "zh": 14}
_PLAIN_WORDS = re.compile(r"\w[\w '’&/-]+")
_PLURAL = re.compile(r"(?<=[a-z]{2})(?<![sui])s$")
_NO_PLAIN_NOUN = re.compile(
    r"\b(?:it|them|me|us|i|we|you|they|this|these|those|my|our|their|\w+(?:thing|one|body)|people|and|or)\b|[它我并或和]"
)


def object_noun(span: Span) -> str | None:
    """None if it is long, or more than a plain noun phrase."""
    noun, language = span.text, language_of(span.text)
    if (
        len(noun) > _LONGEST[language]
        or not _PLAIN_WORDS.fullmatch(noun)
        or _NO_PLAIN_NOUN.search(fold(noun))
    ):
        return None
    if any(map(GRAMMAR[language]["preposition"].fullmatch, fold(noun).split())):
        return None
    return noun[0].lower() + noun[1:] if noun.isascii() and noun[1:].islower() else noun


def actor_noun(span: Span) -> str | None:
    """In the singular, so that a sentence may say "the {actor} submits"."""
    noun = object_noun(span)
    return noun and _PLURAL.sub("", noun)
