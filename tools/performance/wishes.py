"""Words that ask for speed, scale or availability and give no figure: "fast", 高并发."""

from functools import lru_cache
from typing import NamedTuple

from tools.domain.evidence import Span
from tools.language.context.excerpts import clause_of
from tools.language.context.mentions import is_meant
from tools.language.grammar import GRAMMAR
from tools.language.names import hide_names
from tools.language.reading import structure_of
from tools.performance.cues import says
from tools.text.messages import fill, load_data

_FORMS = {
    kind: [
        (GRAMMAR[each].compile(form[each]), form.get("says"), form.get("denied"))
        for form in forms
        for each in GRAMMAR
        if each in form
    ]
    for kind, forms in load_data(__package__, "wishes.yaml").items()
}


class Wish(NamedTuple):
    #: The vague words themselves.
    span: Span
    #: The words to swap for `says`, which holds `{amount}`. None where no swap is safe.
    replaces: Span | None = None
    says: str | None = None
    #: The number, where what is missing is only its unit.
    number: float | None = None


def find_wish(text: str, kind: str) -> Wish | None:
    """To swap one of several wishes would leave the others standing beside the figure."""
    first, *others = find_wishes(text, kind) or (None,)
    return Wish(first.span, number=first.number) if first and others else first


@lru_cache(maxsize=64)
def find_wishes(text: str, kind: str) -> tuple[Wish, ...]:
    structure, words = structure_of(text), hide_names(text)[0]
    for figure in structure.quantities if kind == "latency" else ():
        before = text[clause_of(text, figure.span).start : figure.span.start]
        if figure.dimension == "count" and figure.noun is None and says("no_unit", before):
            return (Wish(figure.span, figure.span, "{amount}", figure.value),)
    wishes: list[Wish] = []
    for pattern, swap, needs_denial in _FORMS.get(kind, []):
        for match in words.matches(pattern):
            span, whole = Span.of(text, *match.span("word")), Span.of(text, *match.span())
            clause = structure.clause_at(span.start)
            is_recovery = kind == "latency" and says("recovery", clause_of(text, span).text)
            if clause is None or is_recovery or not is_meant(structure, span):
                continue
            is_denied = structure.is_denied(span.start)
            if (needs_denial and not is_denied) or any(span.overlaps(w.replaces or w.span) for w in wishes):
                continue
            rest = text[slice(*match.span("rest"))] if "rest" in pattern.groupindex else ""
            can_swap = swap and not (clause.is_negated or is_denied)
            wishes.append(Wish(span, whole, fill(swap, {"rest": rest})) if can_swap else Wish(span))
    return tuple(wishes)
