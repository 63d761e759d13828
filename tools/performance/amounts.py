"""A target's figure as it is shown: in the text's own words where they are complete, and else in ours."""

import re

from tools.domain.base import Language
from tools.language.quantities.parse import Quantity, find_quantities
from tools.language.quantities.units import tidy
from tools.language.quantities.writing import format_number, format_quantity
from tools.performance.cues import says
from tools.performance.measures import Measure
from tools.performance.phrases import MESSAGES, period_name
from tools.text.normalise import fold, language_of

_IN_ANY_LANGUAGE = re.compile(r"[0-9.,]+ ?(ms|s|[qt]ps|[kmgt]b|fps)?")
_PER_PERIOD = {"1/s": "count", "byte/s": "byte"}


def amount_of(quantity: Quantity, measure: Measure, period: float | None, language: Language) -> str:
    value = quantity.upper or quantity.value
    if quantity.dimension == "ratio":
        return format_quantity(value, "ratio", language)
    if quantity.dimension == "factor":
        return MESSAGES.say("amount.factor", language, number=format_number(value, language))
    alone = _standing_alone(quantity, language)
    if alone and alone.period:
        return quantity.span.text
    if alone:
        written = quantity.span.text
    elif period and quantity.unit in _PER_PERIOD:
        written = format_quantity(tidy(value * period), _PER_PERIOD[quantity.unit], language)
    else:
        written = format_quantity(value, quantity.unit, language)
    has_noun = bool(alone and quantity.noun)
    if measure.id == "concurrency" and not measure.pattern.search(fold(written)):
        return _at_once(written, quantity.noun, has_noun, language)
    if measure.id == "active_users" and not has_noun:
        return MESSAGES.say("amount.active", language, amount=written)
    if period and quantity.dimension == "rate" and not has_noun:
        written = MESSAGES.say("amount.times", language, amount=written)
    if period:
        written = MESSAGES.say("amount.per", language, amount=written, period=period_name(period, language))
    return written


def _standing_alone(quantity: Quantity, language: Language) -> Quantity | None:
    """What its own words say out of their sentence. None if they cannot be shown as they are."""
    words = quantity.span.text
    if quantity.upper or not (language_of(words) == language or _IN_ANY_LANGUAGE.fullmatch(fold(words))):
        return None
    return next(iter(find_quantities(words)), None)


def _at_once(written: str, noun: str | None, has_noun: bool, language: Language) -> str:
    if has_noun:
        key = "amount.together" if says("requests", noun) else "amount.online"
    else:
        key = "amount.requests" if says("requests", noun) else "amount.concurrent"
    return MESSAGES.say(key, language, amount=written)
