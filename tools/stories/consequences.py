"""What the author says will follow from the main action, in a purpose, a later clause or a later sentence."""

from collections.abc import Iterator

from tools.domain.evidence import Span
from tools.language.quantities.parse import find_quantities
from tools.reading.demands import outline
from tools.reading.grammar import Demand, without_purpose
from tools.reading.layout import split_outside_brackets
from tools.reading.stretch import Stretch
from tools.stories.phrases import Phrasing, demands_of
from tools.text.normalise import fold

_LONGEST = 200


def consequences(main: Phrasing) -> Iterator[Span]:
    demand = main.demand
    if demand.is_negated or not demand.capabilities or not (demand.has_modal or demand.voice == "actor"):
        return
    if main.is_done_by_people:
        yield from _later_clauses(main)
        if demand.purpose and main.patterns["effect"].search(fold(demand.purpose.text)):
            yield demand.purpose
    asking = demands_of(main.reading)
    for other in outline(main.reading.text).lead:
        if other.sentence.start > demand.sentence.start and other not in asking and _is_fact(main, other):
            yield other.sentence


def _is_fact(main: Phrasing, other: Demand) -> bool:
    """A plain statement about the product, and no remark on today's troubles or on the request."""
    patterns, words = Phrasing(main.reading, other).patterns, fold(other.sentence.text)
    is_question = fold(main.reading.text).startswith("?", other.sentence.end)
    is_remark = is_question or patterns["background"].search(words) or patterns["opinion"].search(words)
    return len(words) <= _LONGEST and not is_remark and bool(patterns["fact"].match(words))


def _later_clauses(main: Phrasing) -> Iterator[Span]:
    """In 调度员可以改派运单，原司机不再看到该运单, the second clause is what a tester looks for."""
    demand, text = main.demand, main.reading.text
    if main.is_english:
        return
    body = without_purpose(Stretch(text, demand.sentence.start, demand.sentence.end), main.patterns)[1]
    tested = [each.phrase for each in demand.capabilities]
    tested += [each.span for each in find_quantities(text) if each.operator]
    start = end = None
    for clause in split_outside_brackets(body.after(tested[0].start), main.patterns["comma"]):
        is_tested = any(map(clause.span().overlaps, tested))
        if is_tested or clause.search(main.patterns["background"]) or clause.search(main.patterns["opinion"]):
            if start is not None:
                break
        elif start is not None or clause.match(main.patterns["fact"]):
            start, end = start or clause.start, clause.end
    if start is not None and end is not None:
        yield Span.of(text, start, end)
