"""Reading a requirement: who is to do what, to which thing, when, and within which limits."""

from collections.abc import Iterable
from typing import Literal

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.reading import Reading, Statement
from tools.language.quantities.parse import find_quantities
from tools.reading.demands import outline
from tools.reading.grammar import GRAMMAR, Demand
from tools.reading.stretch import whole
from tools.text.normalise import fold, language_of

_MAX_PARTS = 20


def read(text: str, language: Language) -> Reading:
    """`language` is that of the report, and need not be the text's."""
    return Reading(text=text, language=language, text_language=language_of(text), statement=_statement(text))


def main_demand(text: str) -> Demand | None:
    """The first sentence that asks for something. Those before it are a heading or background."""
    lead = [demand for demand in outline(text).lead if not is_complaint(demand)] or list(outline(text).lead)
    has_heading = bool(lead) and text.startswith("\n", lead[0].sentence.end)
    ranked = (
        [demand for demand in lead if demand.is_story]
        or [demand for demand in lead if demand.has_modal]
        or [demand for demand in lead if has_heading and demand.actor and demand.capabilities]
        or [demand for demand in lead if demand.capabilities]
        or lead
    )
    return ranked[0] if ranked else None


def is_complaint(demand: Demand) -> bool:
    words = fold(demand.sentence.text)
    return bool(GRAMMAR[language_of(words)]["complaint"].match(words))


def _statement(text: str) -> Statement:
    quantities = [quantity.span for quantity in find_quantities(text)]
    main = main_demand(text)
    if main is None:
        return Statement(quantities=quantities)
    lead, listed, _ = outline(text)
    others = [
        demand for demand in lead if demand is not main and demand.has_modal and not is_complaint(demand)
    ]
    asked = [main, *(demand for demand in others if not demand.is_negated)]
    if not main.capabilities:
        asked += [demand for demand in listed if not demand.is_negated]
    capabilities = [capability for demand in asked for capability in demand.capabilities][:_MAX_PARTS]
    first = capabilities[0] if capabilities else None
    return Statement(
        form=_form(main),
        actor=main.actor or _first(demand.actor for demand in asked if first in demand.capabilities),
        action=first.action if first else None,
        object=first.object if first else main.topic,
        purpose=_first(demand.purpose for demand in (main, *lead)),
        capabilities=capabilities,
        conditions=[condition for demand in (*lead, *listed) for condition in demand.conditions][:_MAX_PARTS],
        constraints=_constraints(text),
        quantities=quantities,
    )


def _first(spans: Iterable[Span | None]) -> Span | None:
    return next((span for span in spans if span), None)


def _form(demand: Demand) -> Literal["story", "ears", "plain"]:
    if demand.is_story:
        return "story"
    grammar = GRAMMAR[language_of(demand.sentence.text)]
    return "ears" if grammar["ears"].match(fold(demand.sentence.text)) else "plain"


def _constraints(text: str) -> list[Span]:
    everything = whole(text)
    found = everything.matches(GRAMMAR[language_of(text)]["constraint"])
    return [everything.group(match).span() for match in found[:_MAX_PARTS]]
