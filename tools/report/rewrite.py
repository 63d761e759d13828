"""The testable rewrite: the author's own sentence, mended in place, with a line for each decision."""

from collections.abc import Sequence

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.items import Amendment
from tools.text.messages import Messages, fill

MESSAGES = Messages(__package__)
#: The kind of finding that a text gets while it holds our marks.
UNCONFIRMED = "unconfirmed_assumption"


def rewrite(text: str, clauses: Sequence[Amendment], language: Language) -> str:
    swaps: list[tuple[Span, Amendment]] = []
    details: list[Amendment] = []
    for clause in clauses:
        span = clause.replaces
        if span and not any(span.overlaps(taken) for taken, _ in swaps):
            swaps.append((span, clause))
        elif clause.text:
            details.append(clause)
    for span, clause in sorted(swaps, key=lambda swap: -swap[0].start):
        pieces = {"before": text[: span.start], "new": _marked(clause, language), "after": text[span.end :]}
        text = fill("{before}{new}{after}", pieces)
    return with_details(text.strip(), details, language)


def with_details(text: str, clauses: Sequence[Amendment], language: Language) -> str:
    lines = dict.fromkeys(f"- {_marked(clause, language)}" for clause in clauses)
    return "\n".join([text, *lines])


def assumed_mark(language: Language) -> str:
    return MESSAGES.say("assumed_mark", language)


def _marked(clause: Amendment, language: Language) -> str:
    return clause.text.rstrip(".。") + assumed_mark(language) if clause.assumed else clause.text
