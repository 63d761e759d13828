"""Which names of a feature mean the same: "Search", "search API" and 搜索.

The encoder rates 导入 and 导出 as closer than 登录 and "login", so it never overrules the vocabulary: it only
compares the words that the vocabulary lacks, and only across languages.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tools.encoder.model import Encoder
from tools.text.messages import load_data
from tools.text.normalise import fold, language_of
from tools.text.words import stem, words

_DATA = load_data(__package__, "feature_names.yaml")
_FILLERS = frozenset(stem(word) for word in _DATA["fillers"].split())
_CONCEPTS = {
    name: (group, names.partition("|")[0])
    for group in ("actions", "things")
    for names in _DATA[group]
    for name in names.split("|")
}
_ENGLISH, _CHINESE = (
    "|".join(
        re.escape(name) for name in sorted(_CONCEPTS, key=len, reverse=True) if name.isascii() == english
    )
    for english in (True, False)
)
_CONCEPT = re.compile(rf"\b({_ENGLISH})(?:e?s|e?d|ing)?\b|({_CHINESE})", re.ASCII)
_IDENTIFIER_JOINT = re.compile(r"_|(?<=[a-z])(?=[A-Z][a-z])")
_SAME_MEANING = 0.8


class _Meaning(NamedTuple):
    actions: frozenset[str]
    things: frozenset[str]
    #: Terms that the vocabulary lacks.
    rest: frozenset[str]
    rest_text: str


def names_like(wanted: str, names: Iterable[str], encoder: Encoder | None = None) -> list[str]:
    """The names of the one thing that fits best. None, if two things fit equally well."""
    fits = [(_misfit(_meaning(wanted), _meaning(name), encoder), name) for name in names]
    least = min((misfit for misfit, _ in fits if misfit is not None), default=None)
    best = [name for misfit, name in fits if least is not None and misfit == least]
    return [] if least and len({_meaning(name) for name in best}) > 1 else best


@lru_cache(maxsize=1024)
def _meaning(subject: str) -> _Meaning:
    folded = fold(_IDENTIFIER_JOINT.sub(" ", subject))
    concepts = {_CONCEPTS[match[1] or match[2]] for match in _CONCEPT.finditer(folded)}
    left = _CONCEPT.sub(" ", folded)
    rest = [word for word in words(left) if not word.is_stop and word.term not in _FILLERS]
    return _Meaning(
        actions=frozenset(name for group, name in concepts if group == "actions"),
        things=frozenset(name for group, name in concepts if group == "things"),
        rest=frozenset(word.term for word in rest),
        rest_text=" ".join(left[word.start : word.end] for word in rest),
    )


def _misfit(wanted: _Meaning, stored: _Meaning, encoder: Encoder | None) -> int | None:
    """How many words one has over the other. None if they are different things."""
    if wanted.actions != stored.actions:
        return None
    ours, theirs = wanted.things | wanted.rest, stored.things | stored.rest
    if encoder and _are_translations(wanted, stored, encoder):
        ours, theirs = wanted.things, stored.things
    if ours == theirs:
        return 0
    # "Search" may stand for "product search", but "order" does not stand for "order feed".
    return len(ours ^ theirs) if wanted.actions and (ours < theirs or theirs < ours) else None


def _are_translations(one: _Meaning, other: _Meaning, encoder: Encoder) -> bool:
    if not (one.rest and other.rest) or language_of(one.rest_text) == language_of(other.rest_text):
        return False
    first, second = encoder.encode([one.rest_text, other.rest_text])
    return float(first @ second) >= _SAME_MEANING
