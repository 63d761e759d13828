"""What a target is about, in the text's own words."""

import re
from collections.abc import Iterator

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.reading import Reading
from tools.language.quantities.parse import find_quantities
from tools.performance.cues import clause_of, clauses_before, says
from tools.text.messages import Bilingual, load_data
from tools.text.normalise import HAN, fold
from tools.text.words import words

_DATA = load_data(__package__, "subjects.yaml")
_MEASURE_WORDS = re.compile(_DATA["measure_words"].replace("\n", ""), re.ASCII)
_BREAKS, _EDGES, _GENERAL, _PEOPLE, _TAILS = (
    frozenset(_DATA[name].split()) for name in ("breaks", "edges", "general", "people", "tails")
)
_PUNCTUATION = re.compile(r"[\0,;:。()<>=\n]")
_SETTING = re.compile(r"\s*(when|while|if|on|at|after|during|under|with)\b.*?(?= the (?!.* the )|$)")
_TRIGGER_END = frozenset(_DATA["trigger_ends"].split())
_HAN = re.compile(f"[{HAN}]")
_MOST_WORDS = 6
_MOST_CHINESE_WORDS = 9
WHOLE_SYSTEM = Bilingual(**_DATA["whole_system"])

_Phrase = list[tuple[str, int, int]]


def subject_in_clause(reading: Reading, span: Span, *, is_timed: bool = True) -> str | None:
    """What is timed may be named after the figure. In English, what bears a load is named before it."""
    clause = clause_of(reading.text, span)
    if not is_timed and reading.text_language == "en":
        clause = Span.of(reading.text, clause.start, span.end)
    return _subject_in(reading, clause, span)


def subject_before(reading: Reading, span: Span) -> str | None:
    """The subject of the nearest earlier clause, for a clause that names none and not the system."""
    text = reading.text
    clause = clause_of(text, span)
    if says("whole_system", text[clause.start : span.start]):
        return None
    for earlier in reversed(clauses_before(text, clause.start)):
        if subject := _subject_in(reading, earlier, span):
            return subject
    return None


def is_whole_system(subject: str) -> bool:
    return subject in (WHOLE_SYSTEM.en, WHOLE_SYSTEM.zh)


def named(subject: str, language: Language) -> str:
    """The subject as it stands in a sentence of ours."""
    return WHOLE_SYSTEM.say(language) if is_whole_system(subject) else f"“{subject}”"


def _subject_in(reading: Reading, clause: Span, figure: Span) -> str | None:
    actor = reading.statement.actor
    candidates: list[tuple[bool, str]] = []
    for phrase, is_setting in _phrases(_blanked(reading.text, clause, figure)):
        if kept := _trimmed(phrase):
            subject = clause.text[kept[0][1] : kept[-1][2]]
            start, end = clause.start + kept[0][1], clause.start + kept[-1][2]
            is_doer = bool(actor and actor.start <= start and end <= actor.end)
            candidates.append((is_setting or is_doer, subject))
    return min(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _blanked(text: str, clause: Span, figure: Span) -> str:
    folded = fold(clause.text)
    blanks = [match.span() for match in _MEASURE_WORDS.finditer(folded)]
    spans = [figure, *(quantity.phrase for quantity in find_quantities(text))]
    blanks += [
        (span.start - clause.start, span.end - clause.start) for span in spans if span.overlaps(clause)
    ]
    for start, end in blanks:
        start, end = max(start, 0), min(end, len(folded))
        folded = folded[:start] + "\0" * (end - start) + folded[end:]
    return folded


def _phrases(folded: str) -> Iterator[tuple[_Phrase, bool]]:
    """Runs of words, each with whether it only sets the scene: "when streaming", 点击发送后."""
    setting = _SETTING.match(folded.split("\0")[0])
    setting_end = setting.end() if setting else 0
    phrase: _Phrase = []
    position = 0
    for _, start, end, _ in words(folded):
        word = folded[start:end]
        if word in _BREAKS or _PUNCTUATION.search(folded, position, start) or position == setting_end:
            yield phrase, word in _TRIGGER_END or position <= setting_end
            phrase = []
        if phrase and folded[phrase[-1][2] : start] == "-":
            phrase[-1] = (folded[phrase[-1][1] : end], phrase[-1][1], end)
        elif word not in _BREAKS:
            phrase.append((word, start, end))
        position = end
    yield phrase, position <= setting_end


def _trimmed(phrase: _Phrase) -> _Phrase:
    is_chinese = any(_HAN.match(word) for word, _, _ in phrase)
    # "A new user to register" and "requests to the API" are about what follows "to".
    for at, (word, _, _) in enumerate(phrase[:6]):
        if at and word == "to" and phrase[at - 1][0] in _PEOPLE | _GENERAL:
            phrase = phrase[at:]
            break
    while phrase and (phrase[0][0] in _EDGES or (phrase[0][0] in _PEOPLE and len(phrase) > 2)):
        phrase = phrase[1:]
    if len(phrase) > _MOST_WORDS and not is_chinese:
        tail = next((at for at, (word, _, _) in enumerate(phrase) if at > 1 and word in _TAILS), _MOST_WORDS)
        phrase = phrase[:tail]
    phrase = phrase[-_MOST_CHINESE_WORDS:]
    while phrase and (phrase[-1][0] in _EDGES):
        phrase = phrase[:-1]
    says_nothing = all(
        word in _GENERAL or word in _EDGES or word in _PEOPLE or word.isdigit() for word, _, _ in phrase
    )
    is_person = bool(phrase) and len(phrase) <= 2 and phrase[-1][0] in _PEOPLE
    return [] if says_nothing or is_person else phrase
