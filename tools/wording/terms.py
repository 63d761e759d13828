"""Finding the words that leave a requirement open, where nothing around them pins them down."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic import Field

from tools.domain.base import Language
from tools.domain.evidence import Span
from tools.domain.items import Severity
from tools.language.quantities.parse import find_quantities
from tools.language.quantities.units import Dimension
from tools.reading.demands import outline, statements_of
from tools.reading.layout import lines, sentences_of
from tools.reading.statement import is_complaint, main_demand
from tools.reading.stretch import Stretch, whole
from tools.text.messages import Bilingual, Spec, load_data
from tools.text.normalise import fold, language_of
from tools.wording.contexts import CONTEXTS

_ByLanguage = dict[Language, str]
_MAX_MATCHES_PER_TERM = 20


class Term(Spec):
    """A class of words. `terms.yaml` says what the fields do."""

    id: str
    kind: str
    severity: Severity
    pattern: _ByLanguage
    message: Bilingual
    fix: Bilingual
    question: str | None = None
    needs: _ByLanguage = Field(default_factory=dict)
    cleared_by: _ByLanguage = Field(default_factory=dict)
    measured_by: tuple[Dimension, ...] = ()
    swappable: _ByLanguage = Field(default_factory=dict)
    droppable: bool = False
    only_for_people: bool = False
    anywhere: bool = False
    topic: Bilingual | None = None


class Hit(NamedTuple):
    term: Term
    span: Span
    sentence: Stretch

    @property
    def id(self) -> str:
        return f"wording.{self.term.kind}.{self.span.start}"

    @property
    def is_swappable(self) -> bool:
        pattern = _compiled(self.term.swappable, language_of(self.sentence.text))
        return bool(pattern and pattern.match(fold(self.sentence.source), self.span.start))


@cache
def all_terms() -> tuple[Term, ...]:
    return tuple(Term(**entry) for entry in load_data(__package__, "terms.yaml"))


@lru_cache(maxsize=256)
def find_terms(text: str) -> tuple[Hit, ...]:
    """In the order of the text, and each word once."""
    language = language_of(text)
    sentences = [
        part for line in lines(text) for each in sentences_of(line.body) for part in statements_of(each)
    ]
    taken = [*quotations(text), *_uses_of_defined_words(text)]
    hits: dict[str, Hit] = {}
    for term in all_terms():
        pattern = None if _has_own_line(term, text) else _compiled(term.pattern, language)
        for found in whole(text).matches(pattern)[:_MAX_MATCHES_PER_TERM] if pattern else []:
            span = Span.of(text, *found.span())
            sentence = next((s for s in sentences if s.start < span.end and span.start <= s.end), None)
            if sentence is None or any(span.overlaps(other) for other in taken):
                continue
            hit = Hit(term, span, sentence)
            if not _is_pinned_down(hit, language) and _matters(hit, language):
                hits.setdefault(term.id if term.topic else found[0].rstrip("的地"), hit)
                taken.append(span)
    return tuple(sorted(hits.values(), key=lambda hit: hit.span.start))


def quotations(text: str) -> list[Span]:
    """Labels, titles and addresses, whose words are shown and not meant."""
    pattern = CONTEXTS[language_of(text)]["quoted"]
    return [Span.of(text, *found.span()) for found in whole(text).matches(pattern)]


def _uses_of_defined_words(text: str) -> list[Span]:
    """Wherever a word stands that a line such as “soon” means … has given a meaning."""
    definitions = (
        found for contexts in CONTEXTS.values() for found in whole(text).matches(contexts["definition"])
    )
    defined = sorted({found["word"] for found in definitions}, key=len, reverse=True)
    # The letter in “N” seconds is no use of that word inside "not" or "soon".
    uses = "|".join(
        rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word) for word in defined
    )
    return [Span.of(text, *found.span()) for found in re.finditer(uses, fold(text))] if defined else []


def _has_own_line(term: Term, text: str) -> bool:
    return term.topic is not None and any(f"{fold(topic)}:" in fold(text) for _, topic in term.topic)


def _is_pinned_down(hit: Hit, language: Language) -> bool:
    cleared_by = _compiled(hit.term.cleared_by, language)
    return bool(cleared_by and hit.sentence.search(cleared_by)) or _is_measured(hit)


def _matters(hit: Hit, language: Language) -> bool:
    """Loose words do no harm in a purpose, a note or the label of a line."""
    term, sentence, contexts = hit.term, hit.sentence, CONTEXTS[language]
    needs = _compiled(term.needs, language)
    if needs and not sentence.before(hit.span.end).search(needs):
        return False
    lead, listed, details = outline(sentence.source)
    demand = next((demand for demand in (*lead, *listed) if demand.sentence.overlaps(hit.span)), None)
    if term.only_for_people and not (
        demand and demand.voice == "actor" and sentence.search(contexts["permission"])
    ):
        return False
    harmless = [detail.topic for detail in details] + ([demand.purpose] if demand and demand.purpose else [])
    if demand and is_complaint(demand) and demand is not main_demand(sentence.source):
        harmless.append(demand.sentence)
    if term.severity == "minor":
        harmless += [detail.answer for detail in details]
    return term.anywhere or not (
        any(map(hit.span.overlaps, harmless)) or sentence.match(contexts["background"])
    )


def _is_measured(hit: Hit) -> bool:
    """By a figure in its own sentence, or by a bound in a later one, where authors often give the measure."""
    return any(
        quantity.dimension in hit.term.measured_by
        and quantity.span.end > hit.sentence.start
        and not quantity.span.overlaps(hit.span)
        and (
            quantity.span.start < hit.sentence.end
            or quantity.operator is not None
            or quantity.dimension == "ratio"
        )
        for quantity in (find_quantities(hit.sentence.source) if hit.term.measured_by else [])
    )


def _compiled(sources: _ByLanguage, language: Language) -> re.Pattern[str] | None:
    return _compile(sources[language], language) if language in sources else None


@cache
def _compile(source: str, language: Language) -> re.Pattern[str]:
    return CONTEXTS[language].compile(source)
