"""The sentence and the clause that some words stand in."""

from tools.domain.evidence import Span
from tools.language.reading import structure_of

#: In bytes, which weigh a Chinese character about as its English words.
_LONGEST_STATEMENT = 240


def sentence_of(text: str, span: Span) -> Span:
    sentence = structure_of(text).sentence_at(span.start)
    return sentence.span if sentence else span


def clause_of(text: str, span: Span) -> Span:
    """Its sentence, if it stands in a label, a remark or a purpose."""
    clause = structure_of(text).clause_at(span.start)
    return clause.span if clause else sentence_of(text, span)


def statement_of(text: str, span: Span) -> Span:
    """What can be quoted for it and is understood alone: its sentence, unless that is long."""
    sentence = sentence_of(text, span)
    return sentence if len(sentence.text.encode()) <= _LONGEST_STATEMENT else clause_of(text, span)


def distance(one: Span, other: Span) -> int:
    return max(0, other.start - one.end, one.start - other.end)
