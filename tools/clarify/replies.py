"""The replies that mean the same to every question: "don't know" and "does not apply"."""

import re

from tools.domain.base import Language
from tools.text.messages import Messages, load_data
from tools.text.normalise import canonical

EDGE_PUNCTUATION = " .。,，;；!！?？"

_MESSAGES = Messages(__package__)
_REPLIES = {
    name: re.compile("|".join(patterns)) for name, patterns in load_data(__package__, "replies.yaml").items()
}
_BEFORE_A_REASON = re.compile(r"\s*(?:[,，:：;；。(（—–]+|\.\s|\s-\s|\s(?=because\b))\s*")


def trimmed(given: str | None) -> str:
    return " ".join((given or "").split()).strip(EDGE_PUNCTUATION)


def is_no_answer(given: str | None) -> bool:
    """None, a blank or "don't know"."""
    words = trimmed(given)
    return not words or bool(_REPLIES["no_answer"].fullmatch(canonical(words)))


def is_not_applicable(given: str | None) -> bool:
    """It is in "N/A, we keep no files", and not in "Not applicable to guests", which is an answer."""
    opening = _BEFORE_A_REASON.split(trimmed(given), maxsplit=1)[0]
    return bool(_REPLIES["not_applicable"].fullmatch(canonical(opening)))


def why_not_applicable(given: str | None) -> str | None:
    _, *reason = _BEFORE_A_REASON.split(trimmed(given), maxsplit=1)
    return reason[0].rstrip(")）") if reason and is_not_applicable(given) else None


def does_not_apply(language: Language) -> str:
    """The answer in words, as forms offer it."""
    return _MESSAGES.say("does_not_apply", language)
