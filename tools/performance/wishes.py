"""Words that ask for speed, scale or availability and give no figure: "fast", 高并发."""

import re
from functools import lru_cache
from typing import NamedTuple

from tools.domain.evidence import Span
from tools.language.quantities.parse import find_quantities
from tools.performance.cues import clause_of
from tools.text.messages import fill, load_data
from tools.text.normalise import fold

_DATA = load_data(__package__, "wishes.yaml")
_NO_UNIT = re.compile(_DATA.pop("no_unit"))
_PURPOSE = re.compile(_DATA.pop("purpose"))
_FORMS: dict[str, list[tuple[re.Pattern[str], str | None]]] = {
    kind: [(re.compile(form["pattern"], re.ASCII), form.get("says")) for form in forms]
    for kind, forms in _DATA.items()
}


class Wish(NamedTuple):
    #: The vague words themselves.
    span: Span
    #: The words to swap for `says`, which holds `{amount}`. None where no swap would be grammatical.
    replaces: Span | None = None
    says: str | None = None
    #: The number, where what is missing is only its unit.
    number: float | None = None


@lru_cache(maxsize=64)
def find_wish(text: str, kind: str) -> Wish | None:
    if kind == "latency" and (bare := _number_without_unit(text)):
        return bare
    demanded = _PURPOSE.sub(lambda purpose: "." * len(purpose[0]), fold(text))
    for pattern, says in _FORMS.get(kind, []):
        if match := pattern.search(demanded):
            span = Span.of(text, *match.span("word"))
            if says is None:
                return Wish(span)
            rest = text[slice(*match.span("rest"))] if "rest" in pattern.groupindex else ""
            # A figure that follows Chinese is set off by a space.
            lead = " " if says.startswith("{amount}") and not text[: match.start()][-1:].isascii() else ""
            return Wish(span, Span.of(text, *match.span()), lead + fill(says, {"rest": rest}))
    return None


def vague_spans(text: str, kind: str) -> list[Span]:
    """Every wish of a kind, since one figure answers them all."""
    return [
        Span.of(text, *match.span())
        for pattern, _ in _FORMS.get(kind, [])
        for match in pattern.finditer(fold(text))
    ]


def _number_without_unit(text: str) -> Wish | None:
    for quantity in find_quantities(text):
        span = quantity.span
        is_bare = quantity.dimension == "count" and quantity.noun is None
        if is_bare and _NO_UNIT.search(fold(text), clause_of(text, span).start, span.start):
            return Wish(span, span, "{amount}", quantity.value)
    return None
