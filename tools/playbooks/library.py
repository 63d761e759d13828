"""Finding the playbooks that fit a requirement, and what they ask and advise."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from tools.clarify.specs import HEAVY
from tools.domain.contribution import Contribution, Inquiry
from tools.domain.evidence import Evidence, Span
from tools.domain.reading import Quality, Reading
from tools.playbooks.asks import Ask, find_asks, trigger_in
from tools.playbooks.nouns import slots_for
from tools.playbooks.spec import Gated, Playbook, PlaybookQuestion, Triggers
from tools.playbooks.team_files import read_folder
from tools.reading.statement import main_demand
from tools.text.messages import parse_yaml
from tools.text.normalise import fold
from tools.wording.options import with_capitals
from tools.wording.questions import findings_on

#: How many edge cases and risks the leading playbook gives, and how many a second one adds.
_EDGE_CASES = (3, 1)
_RISKS = (2, 1)
_SENTENCE_END = re.compile(r"[。!?;\n]|\.\s")
_OPENING = re.compile(r"\S[^。!?;\n]{0,79}(?![a-z])|\S")
_Advice = TypeVar("_Advice", bound=Gated)


@dataclass(frozen=True)
class Match:
    playbook: Playbook
    #: The words that triggered the playbook.
    span: Span
    #: What the triggering verb acts on.
    object: Span | None = None

    @property
    def id(self) -> str:
        return self.playbook.id


class Playbooks:
    """The built-in playbooks and a team's own. A team's replaces the built-in one with its id."""

    def __init__(self, extra_dirs: Sequence[Path] = ()) -> None:
        self._team = {playbook.id: playbook for folder in extra_dirs for playbook in read_folder(folder)}
        # A team's come first, so they win a tie.
        self._triggers = {id: playbook.match for id, playbook in self._team.items()} | {
            id: triggers for id, triggers in _built_in_triggers().items() if id not in self._team
        }

    @property
    def ids(self) -> list[str]:
        return sorted(self._triggers)

    def __getitem__(self, id: str) -> Playbook:
        return self._team.get(id) or _built_in(id)

    def match(self, reading: Reading, quality: Quality | None = None) -> list[Match]:
        """At most two, best first. None where no kind of feature is plainly asked for."""
        matches = self._features(reading)
        lead = next((id for id, its in self._triggers.items() if quality and its.quality == quality), None)
        if lead is None:
            return matches[:2]
        # A feature that comes up later is how the quality is to be tested, not something to build.
        # Nor is the one that is to have the quality, as in "The dashboard should be easy to read".
        demand = main_demand(reading.text)
        subject = demand.subject if demand else None
        others = [
            match
            for match in matches
            if not match.playbook.match.generic and _in_one_sentence(reading.text, 0, match.span.start)
            if not (subject and subject.overlaps(match.span))
        ]
        return [Match(self[lead], _quality_span(reading, self._triggers[lead])), *others[:1]]

    def _features(self, reading: Reading) -> list[Match]:
        """The kinds of the first sentence that has one. Later sentences and bullets are its details."""
        found = [match for ask in find_asks(reading) for match in self._candidates(ask, reading.text)]
        first = min((match.span.start for match in found), default=0)
        kept: list[Match] = []
        for match in sorted(found, key=_rank):
            is_new = not any(old.id == match.id or old.span.overlaps(match.span) for old in kept)
            if is_new and _in_one_sentence(reading.text, first, match.span.start):
                kept.append(match)
        return sorted(kept, key=lambda match: (match.playbook.match.generic, match.span.start))

    def _candidates(self, ask: Ask, text: str) -> Iterator[Match]:
        for id, triggers in self._triggers.items():
            if triggers.quality is None and (span := trigger_in(ask, triggers, text)):
                target = ask.object if ask.object and not ask.object.overlaps(span) else None
                yield Match(self[id], span, target)


def playbook_inquiries(reading: Reading, matches: Sequence[Match]) -> list[Inquiry]:
    """The questions that the text leaves open. A second playbook asks only its heavy ones."""
    inquiries: list[Inquiry] = []
    for place, match in enumerate(matches):
        slots = slots_for(reading, match.playbook, match.object)
        for question in _open_questions(match.playbook, reading.text):
            if place == 0 or question.weight >= HEAVY:
                id = f"{match.id}.{question.id}"
                settles = findings_on(reading.text, question.topic, question.instead_of)
                inquiry = with_capitals(question.inquiry(id, reading, slots, match.span, settles=settles))
                inquiries.append(inquiry.model_copy(update={"weight": question.weight - place}))
    return inquiries


def playbook_advice(reading: Reading, matches: Sequence[Match]) -> Contribution:
    """Edge cases, risks and size drivers that hold whatever the answers are."""
    advice = Contribution()
    text, language = reading.text, reading.language
    for match, edge_cases, risks in zip(matches, _EDGE_CASES, _RISKS, strict=False):
        playbook = match.playbook
        slots = slots_for(reading, playbook, match.object)
        evidence = [match.span.as_evidence(), Evidence(source="catalogue", ref=f"playbook:{match.id}")]
        advice |= Contribution(
            criteria=[
                case.render(f"{match.id}.{case.id}", language, slots, evidence)
                for case in _apt(playbook.edge_cases, text)[:edge_cases]
            ],
            risks=[
                risk.render(f"{match.id}.{risk.id}", language, slots, evidence)
                for risk in _apt(playbook.risks, text)[:risks]
            ],
            drivers=[
                driver.render(f"{match.id}.{driver.id}", language, slots)
                for driver in _apt(playbook.drivers, text)
            ],
        )
    return advice


def _apt(advice: Iterable[_Advice], text: str) -> list[_Advice]:
    return [item for item in advice if item.is_apt(text)]


def _open_questions(playbook: Playbook, text: str) -> list[PlaybookQuestion]:
    """A text that answers all the heavy questions is not held up for the light ones."""
    heavy = [each for each in playbook.questions if each.weight >= HEAVY and each.applies_to(text)]
    if heavy and not any(question.is_open(text) for question in heavy):
        return []
    return [question for question in playbook.questions if question.is_open(text)]


def _in_one_sentence(text: str, start: int, end: int) -> bool:
    return not _SENTENCE_END.search(fold(text), start, end)


def _rank(match: Match) -> tuple[bool, int, int]:
    """Of two kinds that claim the same words, the specific one wins, then the one that covers more."""
    return match.playbook.match.generic, match.span.start, -match.span.end


def _quality_span(reading: Reading, triggers: Triggers) -> Span:
    """The words that name the quality, or else the start of the text."""
    folded = fold(reading.text)
    found = next(filter(None, (pattern.search(folded) for pattern in [*triggers.features, _OPENING])), None)
    return Span.of(reading.text, *(found.span() if found else (0, 0)))


@cache
def _built_in_data() -> dict[str, Any]:
    kinds = sorted(files(__package__).joinpath("kinds").iterdir(), key=lambda file: file.name)
    parsed = (parse_yaml(file.read_text(encoding="utf-8")) for file in kinds if file.name.endswith(".yaml"))
    return {data["id"]: data for data in parsed}


@cache
def _built_in_triggers() -> dict[str, Triggers]:
    return {id: Triggers.model_validate(data["match"]) for id, data in _built_in_data().items()}


@cache
def _built_in(id: str) -> Playbook:
    # Compiling every playbook's patterns would take most of a start, and a run needs two at most.
    return Playbook.model_validate(_built_in_data()[id])
