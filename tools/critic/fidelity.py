"""Whether a new wording of a requirement still says what the old one did."""

import math
import re

from tools.language.quantities.parse import Quantity, find_quantities
from tools.report.rewrite import assumed_mark
from tools.text.messages import load_data
from tools.text.normalise import fold, language_of
from tools.text.words import content_terms, words

_NEGATION = re.compile(load_data(__package__, "patterns.yaml")["negation"])
_ANY_NEGATION = re.compile(load_data(__package__, "patterns.yaml")["any_negation"])
#: The head of a line of detail. It is how the next analysis knows that the question has its answer.
_LABEL = re.compile(r"^- ([^:：\n]{1,40})(?:: |：)", re.MULTILINE)
_SENTENCE = re.compile(r"(?:[^.。\n]|\.(?=\S))+")
#: The share of the old wording's terms that a faithful new one keeps, and how much longer it may be.
_LEAST_KEPT = 0.6
#: The share of a new sentence's terms that the old wording need not have.
_MOST_NEW = 0.5
_MOST_GROWTH = 3
_ROOM_TO_GROW = 200


def lost_from(old: str, new: str) -> str | None:
    """Something of `old` that `new` drops: a figure, its bound, a prohibition, a mark, or too many words."""
    kept = find_quantities(new)
    for quantity in find_quantities(old):
        if not any(_same(quantity, other) for other in kept):
            return quantity.phrase.text
    mark = assumed_mark(language_of(old)).strip()
    if new.count(mark) < old.count(mark):
        return mark
    if (negation := _NEGATION.search(fold(old))) and not _NEGATION.search(fold(new)):
        return str(negation[0])
    present = {word.term for word in words(new)}
    in_figures = {
        place for each in find_quantities(old) for place in range(each.phrase.start, each.phrase.end)
    }
    telling = (word for word in words(old) if not word.is_stop and word.start not in in_figures)
    wanted = {word.term: old[word.start : word.end] for word in telling}
    missing = [written for term, written in wanted.items() if term not in present]
    if len(missing) > (1 - _LEAST_KEPT) * len(wanted):
        return " ".join(missing[:5])
    return old[:40] if len(new) > _MOST_GROWTH * len(old) + _ROOM_TO_GROW else None


def added_to(old: str, new: str) -> str | None:
    """Something in `new` that changes what `old` asks: a prohibition, a line of its own, or a loop."""
    if (negation := _NEGATION.search(fold(new))) and not _ANY_NEGATION.search(fold(old)):
        return str(negation[0])
    known = set(content_terms(old))
    seen: set[frozenset[str]] = set()
    for sentence in _SENTENCE.findall(new):
        terms = frozenset(content_terms(sentence.replace(assumed_mark(language_of(old)).strip(), "")))
        is_foreign = len(terms - known) > _MOST_NEW * len(terms)
        if terms and sentence not in old and is_foreign:
            return str(sentence.strip("- "))
        if terms and terms in seen and old.count(sentence.strip()) < 2:
            return str(sentence.strip("- "))
        seen.add(terms)
    return None


def dropped_line(old: str, new: str) -> str | None:
    """The head of a line of `old` that `new` lacks, or a sentence that it keeps too little of."""
    if label := next((label for label in _LABEL.findall(old) if fold(f"{label}:") not in fold(new)), None):
        return str(label)
    present = set(content_terms(new))
    for sentence in _SENTENCE.findall(old):
        terms = set(content_terms(sentence))
        if len(terms & present) < _LEAST_KEPT * len(terms):
            return str(sentence.strip("- "))
    return None


def _same(old: Quantity, new: Quantity) -> bool:
    sides = {(each.operator or "=")[0] for each in (old, new)}
    return math.isclose(old.value, new.value) and sides != {"<", ">"}
