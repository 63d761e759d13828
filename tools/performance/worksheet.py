"""Setting out an estimate so that a reader can redo it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tools.domain.base import Language
from tools.domain.performance import Estimate, Figure, Metric
from tools.language.quantities.writing import format_number, format_quantity
from tools.performance.subjects import is_whole_system
from tools.text.messages import Messages

_TEXTS = Messages(__package__, "estimates.yaml")

Source = Literal["text", "answer", "baseline", "computed", "assumed"]


class Term(NamedTuple):
    """A figure in a formula. `name` is its slot there, and its key in `estimates.yaml`."""

    name: str
    value: float
    unit: str
    source: Source
    #: The key of the assumption behind it, where that is not its name.
    assumption: str | None = None


def term(name: str, metric: Metric, value: float | None = None, unit: str | None = None) -> Term:
    is_answer = bool(metric.evidence) and metric.evidence[0].source == "answer"
    source: Source = "assumed" if metric.proposed else "answer" if is_answer else "text"
    return Term(name, metric.value if value is None else value, unit or metric.unit, source, "unconfirmed")


def worked(
    formula: str, result: Term, terms: Sequence[Term], subject: str, language: Language, *notes: str
) -> Estimate:
    """`formula` is the keys of its steps, and `notes` those of assumptions that no one figure holds."""
    slots = {each.name: _written(each, language) for each in (*terms, result)}
    assumptions = [
        _TEXTS.say(
            f"assumes.{each.assumption or each.name}",
            language,
            name=_name(each, language),
            value=slots[each.name],
        )
        for each in terms
        if each.source == "assumed"
    ]
    steps = [_TEXTS.say(f"formula.{step}", language, **slots) for step in formula.split()]
    name = _name(result, language)
    return Estimate(
        id=f"performance.{result.name}",
        name=name if is_whole_system(subject) else _TEXTS.say("of", language, name=name, subject=subject),
        value=_rounded(result.value),
        unit=result.unit,
        formula=_TEXTS.say("step_joint", language).join(steps),
        inputs=[
            Figure(name=_name(each, language), value=_rounded(each.value), unit=each.unit, source=each.source)
            for each in terms
        ],
        assumptions=assumptions + [_TEXTS.say(f"assumes.{note}", language) for note in notes],
    )


def _rounded(value: float) -> float:
    return float(f"{value:.7g}") if value % 1 else value


def _name(each: Term, language: Language) -> str:
    return _TEXTS.say(f"name.{each.name}", language)


def _written(each: Term, language: Language) -> str:
    if each.unit == "1/s":
        return _TEXTS.say("per_second", language, number=format_number(each.value, language))
    if each.name in ("seconds", "think_time", "response_time", "service_time", "time_limit"):
        # Beside a rate per second, only seconds let the reader check the product.
        return _TEXTS.say("seconds", language, number=format_number(each.value))
    return format_quantity(each.value, each.unit, language)
