"""What the classifier sees of a text besides its vector: named signs and hashed n-grams, with places."""

import re
import zlib
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, get_args

from tools.domain.reading import Quality
from tools.language.quantities.parse import Quantity, find_quantities
from tools.routing.cues import Cue, find_cues
from tools.text.messages import load_data
from tools.text.normalise import fold
from tools.text.words import words

BUCKETS = 2**14

_DIGITS = re.compile(r"\d+")
#: A time limit longer than this is more often a business rule than a speed.
_LONGEST_WAIT = 600
#: Per second. Anything slower is more often a quota than a load.
_SLOWEST_LOAD = 0.25
_MANY = 100
_TIMERS = {side: re.compile(source) for side, source in load_data(__package__, "timers.yaml").items()}
_LOOK_BEHIND = 48
_TARGETS = ("seconds", "minutes_at_most", "rate")
#: Kinds of words that are at home in security requirements and in ordinary features alike.
_NEAR_SECURITY = {"proof", "sign_in", "access", "prevention", "logging", "personal_data", "recovery"}
_FORBIDDING, _GUARDED = {"prevention", "prohibition"}, {"access", "sign_in", "personal_data"}

Place = tuple[int, int]


class Gram(NamedTuple):
    bucket: int
    #: None for pairs, stop words and single characters, which count but make poor quotes.
    place: Place | None


class Features(NamedTuple):
    signs: dict[str, list[Place]]
    grams: list[Gram]


def features_of(text: str) -> Features:
    cues = all_cues(text)
    signs: dict[str, list[Place]] = {}
    for name, cue in [*((cue.kind, cue) for cue in cues), *_combinations(cues)]:
        signs.setdefault(name, []).append((cue.start, cue.end))
    return Features(signs, list(_grams(text)))


def all_cues(text: str) -> list[Cue]:
    cues = list(find_cues(text))
    for quantity in find_quantities(text):
        start, end = quantity.span.start, quantity.span.end
        for kind in _kinds_of(quantity, fold(text)):
            cues.append(Cue(f"quantity.{kind}", start, end, "performance" if kind in _TARGETS else None))
    return cues


def _kinds_of(quantity: Quantity, folded: str) -> list[str]:
    value, dimension = quantity.value, quantity.dimension
    if dimension == "time":
        is_ceiling = quantity.operator in ("<", "<=")
        if _is_timer(quantity, folded):
            return ["timer"]
        if value <= 60:
            return ["seconds", "seconds_at_most"] if is_ceiling else ["seconds"]
        return ["minutes_at_most" if is_ceiling and value <= _LONGEST_WAIT else "long_time"]
    if dimension in ("rate", "data_rate", "percentile", "frequency"):
        return ["rate" if value >= _SLOWEST_LOAD else "slow_rate"]
    if dimension == "count":
        return ["many" if value >= _MANY else "few"]
    if dimension == "ratio":
        return ["nearly_all" if 0.98 <= value < 1 else "ratio"]
    return [dimension] if dimension in ("bytes", "money") else []


def _is_timer(quantity: Quantity, folded: str) -> bool:
    start, end = quantity.span.start, quantity.span.end
    before = _TIMERS["before"].search(folded, max(0, start - _LOOK_BEHIND), start)
    return quantity.is_interval or bool(before or _TIMERS["after"].match(folded, end))


def _combinations(cues: list[Cue]) -> Iterator[tuple[str, Cue]]:
    """A linear model cannot say "any of these" or "both of those" for itself."""
    for route in ("security", "performance"):
        raising = [cue for cue in cues if cue.raises == route]
        yield from ((f"any.{route}", cue) for cue in raising)
        if len({cue.kind for cue in raising}) > 1:
            yield from ((f"several.{route}", cue) for cue in raising)
    yield from (
        ("near.security", cue) for cue in cues if cue.raises == "security" or cue.kind in _NEAR_SECURITY
    )
    yield from (
        ("any.wait", cue) for cue in cues if cue.kind in ("quantity.seconds", "quantity.minutes_at_most")
    )
    yield from (("any.quality", cue) for cue in cues if cue.kind in get_args(Quality))
    if any(cue.kind in _FORBIDDING for cue in cues):
        yield from (("forbids.access", cue) for cue in cues if cue.kind in _GUARDED)


def _grams(text: str) -> Iterator[Gram]:
    found = words(text)
    terms = [_DIGITS.sub("0", word.term) for word in found]
    for term, word in zip(terms, found, strict=True):
        yield Gram(_bucket(term), None if word.is_stop or len(term) < 2 else (word.start, word.end))
    for first, second in pairwise(terms):
        yield Gram(_bucket(f"{first} {second}"), None)


def _bucket(gram: str) -> int:
    return zlib.crc32(gram.encode("utf-8", "ignore")) % BUCKETS
