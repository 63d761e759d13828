"""Finding the kinds of words listed in `cues.yaml`."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from tools.domain.base import RouteName
from tools.domain.evidence import Span
from tools.text.messages import Spec, load_data
from tools.text.normalise import fold


class Cue(NamedTuple):
    kind: str
    words: Span
    #: The route that these words can bring in as a secondary one.
    raises: RouteName | None


class _Kind(Spec):
    en: str
    zh: str
    raises: RouteName | None = None

    def pattern(self) -> re.Pattern[str]:
        english = "|".join(self.en.split()).replace("~", "[ -]")
        chinese = "|".join(self.zh.split())
        return re.compile(rf"\b(?:{english})\b|{chinese}", re.ASCII)


@cache
def _kinds() -> list[tuple[str, re.Pattern[str], RouteName | None]]:
    kinds = {name: _Kind(**entry) for name, entry in load_data(__package__, "cues.yaml").items()}
    return [(name, kind.pattern(), kind.raises) for name, kind in kinds.items()]


def find_cues(text: str, within: Span) -> list[Cue]:
    return [
        Cue(kind, Span.of(text, within.start + start, within.start + end), raises)
        for kind, start, end, raises in _matches(within.text)
    ]


@lru_cache(maxsize=256)
def _matches(text: str) -> list[tuple[str, int, int, RouteName | None]]:
    folded = fold(text)
    return [
        (name, match.start(), match.end(), raises)
        for name, pattern, raises in _kinds()
        for match in pattern.finditer(folded)
    ]
