"""Reading a text into a claim."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from tools.domain.evidence import Span
from tools.domain.performance import Operator
from tools.domain.reading import Statement
from tools.language.quantities.citations import find_citations
from tools.language.quantities.parse import Quantity, find_quantities
from tools.language.reading import read
from tools.relations.claims import Claim, Figure, Marker, Phase, Place, Term
from tools.relations.vocabulary import Token, tokens
from tools.text.normalise import fold, language_of

_SENTENCE_END = re.compile(r"[。;!?\n]|\.(?=\s|$)")
_CLAUSE_END = re.compile(r"[。;!?\n]|[,:](?!\d)|(?<!\d)[,:]|\.(?=\s|$)| but ")
_LIST_MARK = re.compile(r" ?[、,/] ?")
_TITLE = re.compile(r"[^\n]{1,200}: *\n(?=\s*\S)")
_CITED_NUMBER = re.compile(r"\d+(?:[-.:]\d+)*")
# In 查看之前发布的帖子, 之前 means "earlier", and nothing happens before 查看.
_EARLIER = re.compile(r"[之以]前\w\w过?的")
_MODALS = frozenset({"offer", "duty", "negation", "waiver"})
_NEGATED: dict[Operator | None, Operator] = {">": "<=", "<": ">="}
# Enough for any one requirement, and it bounds the work on a pasted chapter.
_MAX_CHARACTERS, _MAX_FIGURES = 1500, 20


class _Layout:
    """Which sentence, clause and part of the clause an offset lies in."""

    def __init__(self, text: str, statement: Statement, found: Sequence[Token]) -> None:
        self.statement = statement
        self._sentence_ends = [match.end() for match in _SENTENCE_END.finditer(fold(text))]
        self._clause_ends = [match.end() for match in _CLAUSE_END.finditer(fold(text))]
        self._conditions = [range(span.start, span.end) for span in statement.conditions]
        self._phases: list[tuple[range, Phase]] = []
        self._modals: dict[int, int] = {}
        for position, token in enumerate(found):
            clause, marks = self.clause(token.start), token.sense.marks
            if marks & _MODALS and not self.in_condition(token.start):
                self._modals.setdefault(clause, token.start)
            if marks & {"occasion", "done_after", "pending_after"}:
                opening = self._clause_ends[clause - 1] if clause else 0
                self._conditions.append(range(self._modals.get(clause, opening), token.end))
            if marks & {"sequel", "prequel"}:
                stretch = range(token.start, self._end_of_phrase(found[position:], len(text)))
                self._conditions.append(stretch)
                self._phases.append((stretch, "done" if "sequel" in marks else "pending"))

    def _end_of_phrase(self, found: Sequence[Token], end: int) -> int:
        clause = self.clause(found[0].start)
        return next(
            (t.start for t in found if t.sense.marks & _MODALS or self.clause(t.start) != clause), end
        )

    def sentence(self, offset: int) -> int:
        return bisect_right(self._sentence_ends, offset)

    def clause(self, offset: int) -> int:
        return bisect_right(self._clause_ends, offset)

    def in_condition(self, offset: int) -> bool:
        return any(offset in stretch for stretch in self._conditions)

    def phase(self, token: Token, before: frozenset[str], after: frozenset[str]) -> Phase:
        if "done_before" in before or "done_after" in after:
            return "done"
        if "pending_after" in after:
            return "pending"
        return next((phase for stretch, phase in self._phases if token.start in stretch), None)

    def place(self, token: Token, before: frozenset[str]) -> Place:
        actor = self.statement.actor
        if self.in_condition(token.start):
            return "condition"
        # The reader leaves "any" out of "any user".
        if actor and (
            _within(token.start, [actor])
            or (token.sense.family == "reach" and actor.start - token.end in (0, 1))
        ):
            return "actor"
        is_role = token.sense.kind == "role"
        if is_role and before & {"agent", "only", "negation"}:
            return "actor"
        if token.start < self._modals.get(self.clause(token.start), 0):
            return "actor" if is_role else "subject"
        return "body"


@lru_cache(maxsize=4096)
def claim_of(text: str) -> Claim:
    opening = text[:_MAX_CHARACTERS]
    statement = read(opening, language_of(opening)).statement
    found = tokens(opening)
    purpose = _purpose(statement, found)
    citations = find_citations(opening)
    found = [
        token
        for token in found
        if not _within(token.start, [*purpose, *citations]) and not _EARLIER.match(opening, token.start)
    ]
    layout = _Layout(opening, statement, found)
    quantities = [
        quantity
        for quantity in find_quantities(opening)[:_MAX_FIGURES]
        if not _within(quantity.span.start, purpose) and _is_value(quantity, found)
    ]
    figures = tuple(_figure(quantity, layout, found) for quantity in quantities)
    found = [token for token in found if not _belongs_to_quantity(token, opening, quantities)]
    markers = tuple(_markers(text, layout, found, quantities))
    title = _TITLE.match(fold(opening))
    cited = frozenset(number for span in citations for number in _CITED_NUMBER.findall(fold(span.text)))
    terms = tuple(_terms(text, layout, found))
    return Claim(text, terms, markers, figures, title.end() if title else 0, cited)


def _within(offset: int, spans: Iterable[Span]) -> bool:
    return any(span.start <= offset < span.end for span in spans)


def _purpose(statement: Statement, found: Sequence[Token]) -> list[Span]:
    """A purpose that starts inside a word is a misreading: there is no 以免 in 可以免费."""
    purpose = statement.purpose
    return [] if not purpose or any(t.start < purpose.start < t.end for t in found) else [purpose]


def _is_value(quantity: Quantity, found: Sequence[Token]) -> bool:
    if quantity.unit != "count" or quantity.noun or quantity.operator:
        return True
    before = [token for token in found if token.end <= quantity.span.start]
    return bool(before) and "equals" in before[-1].sense.marks


def _figure(quantity: Quantity, layout: _Layout, found: Sequence[Token]) -> Figure:
    """In 不支持上传超过 10MB 的文件, a negation further up the clause turns the floor into a ceiling."""
    start = quantity.phrase.start
    negations = [token for token in found if "negation" in token.sense.marks and token.end <= start]
    if negations and layout.clause(negations[-1].start) == layout.clause(start):
        quantity = replace(quantity, operator=_NEGATED.get(quantity.operator, quantity.operator))
    return Figure(quantity, layout.sentence(start), layout.in_condition(start))


def _belongs_to_quantity(token: Token, text: str, quantities: Sequence[Quantity]) -> bool:
    """What is counted stays a term: 5 projects and 5 members are different limits."""
    for quantity in quantities:
        if _within(token.start, [quantity.span]):
            written = fold(text)[token.start : token.end]
            return len(written) < 2 or written not in (quantity.noun or "")
        if "comparator" in token.sense.marks or (quantity.period and token.sense.family == "timing"):
            return True
    return False


def _terms(text: str, layout: _Layout, found: Sequence[Token]) -> Iterator[Term]:
    actions = [capability.action for capability in layout.statement.capabilities]
    objects = [layout.statement.object] if layout.statement.object else []
    before: frozenset[str] = frozenset()
    index = 0
    for previous, token, following in zip([None, *found], found, [*found[1:], None], strict=False):
        sense = token.sense
        if sense.kind == "marker":
            before |= sense.marks
            continue
        after = following.sense.marks if following else frozenset()
        yield Term(
            sense=sense,
            key=f"un-{sense.key}" if "not_yet" in before else sense.key,
            span=Span.of(text, token.start, token.end),
            index=index,
            sentence=layout.sentence(token.start),
            clause=layout.clause(token.start),
            place=layout.place(token, before),
            is_verb=sense.kind in ("action", "opposite") or _within(token.start, actions),
            is_object=_within(token.start, objects),
            joins=(
                "coordinator" in before or _are_listed(text, previous, token),
                "coordinator" in after or _are_listed(text, token, following),
            ),
            phase=layout.phase(token, before, after),
        )
        before = frozenset()
        index += 1


def _are_listed(text: str, first: Token | None, second: Token | None) -> bool:
    if first is None or second is None or "marker" in (first.sense.kind, second.sense.kind):
        return False
    return bool(_LIST_MARK.fullmatch(text, first.end, second.start))


def _markers(
    text: str, layout: _Layout, found: Sequence[Token], quantities: Sequence[Quantity]
) -> Iterator[Marker]:
    bounded = {layout.clause(quantity.span.start) for quantity in quantities if quantity.operator}
    for token in found:
        marks, clause = token.sense.marks, layout.clause(token.start)
        # In 不得超过 10MB the negation is part of the bound, and the bound is judged as a figure.
        if marks and not ("negation" in marks and clause in bounded):
            span = Span.of(text, token.start, token.end)
            yield Marker(marks, span, layout.sentence(token.start), clause, layout.in_condition(token.start))
