"""What each sentence of a requirement asks for."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tools.domain.evidence import Span
from tools.reading.chinese import read_chinese, statements_in
from tools.reading.english import read_english
from tools.reading.grammar import GRAMMAR, Demand
from tools.reading.layout import Line, lines, sentences_of
from tools.reading.stretch import Stretch
from tools.text.normalise import language_of

#: What lies beyond these is still checked for wording, but adds no more parts to a statement.
_MAX_SENTENCES = 60
_MAX_SENTENCE_LENGTH = 800
_WRAPPED_LINE = 40


class Detail(NamedTuple):
    """A line of the form "topic: answer"."""

    topic: Span
    answer: Span


class Outline(NamedTuple):
    """`lead` is what the running text asks for, and `listed` what its bullets add."""

    lead: tuple[Demand, ...]
    listed: tuple[Demand, ...]
    details: tuple[Detail, ...]


def read_sentence(sentence: Stretch) -> Demand:
    sentence = sentence.before(min(sentence.end, sentence.start + _MAX_SENTENCE_LENGTH))
    language = language_of(sentence.text)
    read = read_chinese if language == "zh" else read_english
    label = sentence.match(GRAMMAR[language]["label"])
    if not label:
        return read(sentence)
    head, body = read(sentence.group(label, "label")), read(sentence.after(label.end()))
    if head.has_modal:
        return read(sentence)
    if body.has_modal or body.capabilities:
        return replace(body, topic=body.topic or head.topic)
    if sentence.after(label.end()).folded[:1].isdigit():
        # Before a figure, the label is the name of a measure, whatever verbs it holds.
        name = head.topic or sentence.group(label, "label").span()
        return Demand(sentence=sentence.span(), voice="title", topic=name)
    return replace(head, sentence=sentence.span(), predicate=None)


@lru_cache(maxsize=256)
def outline(text: str) -> Outline:
    lead: list[Demand] = []
    listed: list[Demand] = []
    details: list[Detail] = []
    for line in _unwrapped(lines(text))[:_MAX_SENTENCES]:
        if lead and (detail := _detail(line)):
            details.append(detail)
            continue
        room = max(0, _MAX_SENTENCES - len(lead) - len(listed))
        demands = [each for sentence in sentences_of(line.body)[:room] for each in _demands_in(sentence)]
        (listed if lead and line.marker else lead).extend(demands)
    return Outline(tuple(lead), tuple(listed), tuple(details))


def statements_of(sentence: Stretch) -> list[Stretch]:
    is_split = sentence.size <= _MAX_SENTENCE_LENGTH and language_of(sentence.text) == "zh"
    return statements_in(sentence) if is_split else [sentence]


def _demands_in(sentence: Stretch) -> list[Demand]:
    first, *others = map(read_sentence, statements_of(sentence))
    return [first, *(each if each.voice == "actor" else _as_rider(each) for each in others)]


def _as_rider(demand: Demand) -> Demand:
    return replace(demand, voice="state", capabilities=(), is_rider=True)


def _unwrapped(rows: list[Line]) -> list[Line]:
    """Join the lines of a sentence that was broken, as a story often is before "I want" and "so that"."""
    joined: list[Line] = []
    for row in rows:
        if joined and not row.marker and runs_on(joined[-1].body, row.body):
            joined[-1] = joined[-1]._replace(body=joined[-1].body._replace(end=row.body.end))
        else:
            joined.append(row)
    return joined


def runs_on(line: Stretch, following: Stretch) -> bool:
    """Whether a line break falls inside a sentence."""
    if line.folded.endswith((".", "。", "!", "?", ":", ";")):
        return False
    grammar = GRAMMAR[language_of(following.text)]
    is_wrapped = line.size >= _WRAPPED_LINE and line.text[0].isupper() and following.text[0].islower()
    is_unfinished = line.folded.endswith(",") or line.search(grammar["unfinished"])
    return bool(is_wrapped or is_unfinished or following.match(grammar["continuation"]))


def _detail(line: Line) -> Detail | None:
    label = line.body.match(GRAMMAR["zh"]["label"]) or line.body.match(GRAMMAR["en"]["label"])
    if not label:
        return None
    answer = line.body.after(label.end())
    return Detail(line.body.group(label, "label").span(), answer.span()) if answer.size else None
