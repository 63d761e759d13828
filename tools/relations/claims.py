"""What a text demands, as terms that can be set against another text's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal

from tools.domain.evidence import Span
from tools.language.quantities.parse import Quantity
from tools.relations.vocabulary import Sense
from tools.text.words import Word, words

Place = Literal["actor", "subject", "condition", "body"]
#: Whether an event is spoken of as past (已导入, "after approval") or still to come (发货前).
Phase = Literal["done", "pending", None]

_LIGHT = 0.25


@dataclass(frozen=True, eq=False)
class Term:
    """A word that carries meaning. Terms with one key mean the same, in either language."""

    sense: Sense
    key: str
    span: Span
    index: int
    sentence: int
    clause: int
    place: Place
    is_verb: bool
    #: Whether it is part of what the main verb acts on.
    is_object: bool
    #: Whether "and", "or" or 、 stands just before it, and just after it.
    joins: tuple[bool, bool]
    phase: Phase

    @property
    def is_listed(self) -> bool:
        return any(self.joins)

    @property
    def weight(self) -> float:
        return _LIGHT if self.sense.kind == "light" else 1.0

    @property
    def is_heavy(self) -> bool:
        return self.sense.kind != "light"

    @property
    def is_universal(self) -> bool:
        return self.key == "=all"

    def adjoins(self, following: "Term") -> bool:
        return 0 <= following.span.start - self.span.end <= 1 and not self.joins[1]


@dataclass(frozen=True)
class Marker:
    marks: frozenset[str]
    span: Span
    sentence: int
    clause: int
    in_condition: bool


@dataclass(frozen=True)
class Figure:
    quantity: Quantity
    sentence: int
    in_condition: bool


@dataclass(frozen=True, eq=False)
class Claim:
    """A text without its purpose clause, which says why and demands nothing."""

    text: str
    terms: tuple[Term, ...]
    markers: tuple[Marker, ...]
    figures: tuple[Figure, ...]
    #: Where the "Title:" line ends, or 0 if the text has none.
    title_end: int = 0
    #: The numbers of the clauses, tables and standards that it points to.
    citations: frozenset[str] = frozenset()

    def in_title(self, term: Term) -> bool:
        return term.span.start < self.title_end

    def marked(self, *marks: str) -> list[Marker]:
        return [marker for marker in self.markers if not marker.marks.isdisjoint(marks)]

    @cached_property
    def is_offer(self) -> bool:
        """Whether it gives a choice, as against laying down how things are."""
        offers = [marker for marker in self.marked("offer") if not marker.in_condition]
        return bool(offers) and not self.marked("binding", "default", "only")

    @cached_property
    def is_choice(self) -> bool:
        """An offer to somebody. What a crane "shall be able to" lift is a duty of the crane."""
        return self.is_offer and not (self.marked("duty") and any(t.place == "subject" for t in self.terms))

    @cached_property
    def main_verb(self) -> Term | None:
        return next((t for t in self.terms if t.is_verb and t.is_heavy and t.place == "body"), None)

    @cached_property
    def denials(self) -> list[Marker]:
        """One marker for each negated clause. Two in a clause cancel out: "not without approval"."""
        clauses: dict[tuple[int, bool], list[Marker]] = {}
        for marker in self.marked("negation", "waiver"):
            clauses.setdefault((marker.clause, marker.in_condition), []).append(marker)
        return [markers[0] for markers in clauses.values() if len(markers) % 2]

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms if term.is_heavy)

    @cached_property
    def by_key(self) -> dict[str, list[Term]]:
        """Of a key's terms, the first in each place and phase."""
        found: dict[str, list[Term]] = {}
        for term in self.terms:
            same = found.setdefault(term.key, [])
            if not any((each.place, each.phase) == (term.place, term.phase) for each in same):
                same.append(term)
        return found

    @cached_property
    def by_opening(self) -> dict[str, list[Term]]:
        """One term for each key, by its first two letters."""
        found: dict[str, list[Term]] = {}
        for term in {term.key: term for term in self.terms}.values():
            found.setdefault(term.span.text[:2].lower(), []).append(term)
        return found

    @cached_property
    def wording(self) -> list[Word]:
        """Every word as written, small ones too."""
        spans = [part.span for parts in (self.terms, self.markers) for part in parts]
        spans += [figure.quantity.phrase for figure in self.figures]
        return list(words(self.covering(*spans).text)) if spans else []

    def following(self, marker: Marker) -> list[Term]:
        return [t for t in self.terms if t.clause == marker.clause and t.span.start >= marker.span.end]

    @cached_property
    def sentences(self) -> list["Claim"]:
        return [
            Claim(
                self.text,
                tuple(terms),
                tuple(marker for marker in self.markers if marker.sentence == number),
                tuple(figure for figure in self.figures if figure.sentence == number),
            )
            for number, terms in groupby(self.terms, key=lambda term: term.sentence)
        ]

    def covering(self, *spans: Span) -> Span:
        return Span.of(self.text, min(span.start for span in spans), max(span.end for span in spans))

    def with_verb(self, terms: Iterable[Term]) -> list[Span]:
        """A value says more together with the verb that follows it: 批量导入 against 单条 Excel 导入."""
        verb = self.main_verb
        return [
            self.covering(run[0].span, verb.span)
            if verb and verb.clause == run[-1].clause and 0 < verb.index - run[-1].index <= 2
            else self.covering(run[0].span, run[-1].span)
            for run in runs(terms)
        ]

    def phrases(self, terms: Iterable[Term]) -> list[Span]:
        return [self.covering(run[0].span, run[-1].span) for run in runs(terms)]


def runs(terms: Iterable[Term]) -> list[list[Term]]:
    """Neighbouring terms together."""
    found: list[list[Term]] = []
    for term in sorted(terms, key=lambda term: term.index):
        last = found[-1][-1] if found else None
        if last and term.index == last.index + 1 and (term.clause == last.clause or term.is_listed):
            found[-1].append(term)
        else:
            found.append([term])
    return found
