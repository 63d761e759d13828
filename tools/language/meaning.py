"""What a text allows, demands and forbids, in a form that is the same however it was worded.

"Only pharmacists may dispense" and "Nobody but pharmacists may dispense" both come to two norms: dispensing
is forbidden outside pharmacists, and by implication permitted to them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tools.domain.evidence import Span
from tools.language.grammar import GRAMMAR
from tools.language.patterns import Patterns
from tools.language.reading import structure_of
from tools.language.stretch import Stretch, whole
from tools.language.structure import Clause, Condition, Structure
from tools.text.words import stem

#: `happen` has no modal word, and may be meant as either of the first two.
Force = Literal["permit", "oblige", "happen", "forbid", "waive"]
Terms = frozenset[str]
_CONVERSE: dict[Force, Force] = {
    "permit": "forbid",
    "oblige": "waive",
    "happen": "forbid",
    "forbid": "permit",
    "waive": "oblige",
}


@dataclass(frozen=True)
class Norm:
    """Terms are stems of English words and characters of Chinese ones, which segmenters cut too unevenly."""

    clause: Clause
    force: Force
    #: All that the norm is about: who, the deed, its object and the cases in which it holds.
    terms: Terms
    doer: Terms
    #: What the deed is done to.
    patient: Terms
    #: It holds only outside each of these: parties, things or cases.
    outside: tuple[Terms, ...] = ()
    #: It follows from another norm of the clause, and a text that leaves it out still says the same.
    is_implied: bool = False
    #: "All", "also", "even": it is meant for the special cases too.
    is_sweeping: bool = False


def norms_of(text: str) -> list[Norm]:
    structure = structure_of(text)
    return [
        norm
        for sentence in structure.sentences
        if sentence.role == "demand"
        for clause in sentence.clauses
        for norm in _ClauseTerms(structure, clause, GRAMMAR[sentence.language], sentence.label).norms()
    ]


class _ClauseTerms:
    def __init__(self, structure: Structure, clause: Clause, grammar: Patterns, label: Span | None) -> None:
        self._structure, self._clause, self._grammar, self._label = structure, clause, grammar, label
        self._text = whole(structure.text)
        self._words = self._stretch(clause.span)

    def norms(self) -> Iterator[Norm]:
        clause = self._clause
        base = self._base()
        for condition in clause.conditions:
            if not condition.is_necessary:
                base = _within(base, *self._case(condition))
        focuses = [self._case(each) for each in clause.conditions if each.is_necessary] + self._focus()
        exempt = [self._sides(each.body) for each in clause.exemptions]
        for inside, outside in [*focuses, *exempt]:
            base = replace(base, terms=base.terms - inside - outside)
        if not focuses and not exempt:
            yield base
        for inside, outside in focuses:
            force: Force = "forbid" if base.force == "oblige" else _CONVERSE[base.force]
            yield replace(
                _within(base, outside, inside), force=force, doer=base.doer - inside, is_sweeping=False
            )
            yield replace(_within(base, inside, outside), is_implied=True)
        for inside, outside in exempt:
            yield _within(base, outside, inside)
            yield replace(_within(base, inside, outside), force=_CONVERSE[base.force], is_implied=True)

    def _base(self) -> Norm:
        clause = self._clause
        asides = [each.span for each in clause.conditions] + [each.span for each in clause.exemptions]
        verbs = [action.verb for action in clause.actions]
        shared = [self._label, clause.subject, clause.actor, *(action.phrase for action in clause.actions)]
        shared += [action.object for action in clause.actions]
        inside, outside = self._sides(clause.span, *shared, less=[*asides, *verbs])
        inside |= {term for action in clause.actions for _, term in self._terms(whole(action.lemma))}
        is_doing = clause.voice == "active" or clause.actor is not None
        doer, _ = self._sides(clause.actor or (clause.subject if is_doing else None))
        patient, _ = self._sides(clause.object)
        is_sweeping = bool(self._words.search(self._grammar["sweeping"]))
        return Norm(
            clause, _force(clause), inside, doer, patient, (outside,) if outside else (), False, is_sweeping
        )

    def _case(self, condition: Condition) -> tuple[Terms, Terms]:
        inside, outside = self._sides(condition.body)
        is_lack = condition.kind in ("before", "until", "without")
        return (outside, inside) if is_lack else (inside, outside)

    def _focus(self) -> list[tuple[Terms, Terms]]:
        """What "only" singles out: the actor, else the words after it, or after the verb."""
        clause = self._clause
        if clause.only == "actor":
            return [self._sides(clause.actor or clause.subject)]
        if clause.only is None:
            return []
        verb = clause.actions[0].verb if clause.actions else None
        word = self._words.search(self._grammar["only"])
        start = (
            word.end()
            if word and self._words.after(word.end()).size
            else verb.end
            if verb
            else self._words.start
        )
        asides = [each.span for each in clause.conditions] + [each.span for each in clause.exemptions]
        rest = self._words.after(start).span()
        found = self._sides(rest, less=[*asides, *([verb] if verb else [])])
        return [found if any(found) else self._sides(rest, less=asides)]

    def _sides(self, *spans: Span | None, less: Iterable[Span] = ()) -> tuple[Terms, Terms]:
        """The terms of these words, parted into those that are affirmed and those that are denied."""
        skipped = [*self._clause.markers, *less]
        inside, outside = set(), set()
        for span in filter(None, spans):
            denials = [
                each for each in self._structure.denials if each.overlaps(span) and each.start > span.start
            ]
            for position, term in self._terms(self._stretch(span)):
                if any(each.start <= position < each.end for each in skipped):
                    continue
                negatives = sum(each.start <= position < each.end for each in denials) + term.startswith("-")
                (outside if negatives % 2 else inside).add(term.lstrip("-"))
        return frozenset(inside), frozenset(outside)

    def _terms(self, words: Stretch) -> Iterator[tuple[int, str]]:
        """A term with a negative prefix is its root after a minus sign."""
        for found in words.matches(self._grammar["term"]):
            if found["term"]:
                yield found.start("term"), "-" * bool(found["denied"]) + stem(found["term"])

    def _stretch(self, span: Span) -> Stretch:
        return self._text.cut(span.start, span.end)


def _force(clause: Clause) -> Force:
    if clause.is_negated:
        return "forbid"
    forces: dict[str | None, Force] = {"may": "permit", "must": "oblige", "need_not": "waive"}
    return forces.get(clause.modality, "happen")


def _within(norm: Norm, inside: Terms, outside: Terms) -> Norm:
    return replace(
        norm, terms=norm.terms | inside, outside=(*norm.outside, outside) if outside else norm.outside
    )
