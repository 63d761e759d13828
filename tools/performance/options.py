"""Answers to offer that are scaled to what is known of the system, in place of the usual ones."""

from tools.clarify.specs import OptionSpec
from tools.domain.backlog import Baseline
from tools.domain.base import Language
from tools.domain.performance import Metric
from tools.language.quantities.writing import format_number, format_quantity
from tools.performance.phrases import MESSAGES
from tools.text.messages import Bilingual

#: The shares of a day's or month's users who may be there at once.
_SHARES_AT_ONCE = (0.01, 0.05, 0.1)
_LEAST_AUDIENCE = 1000
_MOST_SECONDS = 60


def options_from_today(today: Baseline) -> list[OptionSpec]:
    if today.kind == "latency":
        return _options([today.value, _rounded(today.value / 2), _rounded(today.value / 5)], "s")
    return _options([today.value * times for times in (1, 2, 5)], "count")


def options_from_audience(audience: Metric) -> list[OptionSpec]:
    users = max(audience.value, _LEAST_AUDIENCE)
    return _options([_rounded(users * share) for share in _SHARES_AT_ONCE], "count")


def options_of_unit(number: float) -> list[OptionSpec]:
    """For a response time that was written with no unit."""
    is_seconds = likeliest_seconds(number) == number
    return [
        OptionSpec(
            text=_both(f"in.{unit}", format_number(number, digits=6)), recommended=is_seconds == (unit == "s")
        )
        for unit in ("ms", "s")
    ]


def _both(key: str, number: str) -> Bilingual:
    return Bilingual(en=MESSAGES.say(key, "en", number=number), zh=MESSAGES.say(key, "zh", number=number))


def likeliest_seconds(number: float) -> float:
    """ "3" is seconds, and "200" milliseconds."""
    return number / 1000 if number > _MOST_SECONDS else number


def _rounded(value: float) -> float:
    return float(f"{value:.1g}")


def _options(values: list[float], unit: str) -> list[OptionSpec]:
    """The second is recommended."""
    texts = [Bilingual(en=_written(value, unit, "en"), zh=_written(value, unit, "zh")) for value in values]
    return [OptionSpec(text=text, recommended=at == 1) for at, text in enumerate(texts)]


def _written(value: float, unit: str, language: Language) -> str:
    figure = format_quantity(value, unit, language)
    return MESSAGES.say("amount.concurrent", language, amount=figure) if unit == "count" else figure
