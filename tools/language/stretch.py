"""A part of a text that can be matched and cut without losing its place."""

import re
from typing import NamedTuple

from tools.domain.evidence import Span
from tools.text.normalise import fold

_EDGE = " \t\n,.;:!?。、"


class Stretch(NamedTuple):
    """Patterns run on `view`, and their offsets hold in `source`.

    The view is the folded source, in which what the grammar must not look into is hidden.
    """

    source: str
    view: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def folded(self) -> str:
        return self.view[self.start : self.end]

    @property
    def size(self) -> int:
        return self.end - self.start

    def span(self) -> Span:
        return Span.of(self.source, self.start, self.end)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.view, self.start, self.end)

    def fullmatch(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.fullmatch(self.view, self.start, self.end)

    def search(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.search(self.view, self.start, self.end)

    def matches(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        return list(pattern.finditer(self.view, self.start, self.end))

    def cut(self, start: int, end: int) -> "Stretch":
        """Those characters of the same source, less the spaces and punctuation at their edges."""
        while start < end and self.view[start] in _EDGE:
            start += 1
        while start < end and self.view[end - 1] in _EDGE:
            end -= 1
        return Stretch(self.source, self.view, start, max(start, end))

    def after(self, position: int) -> "Stretch":
        return self.cut(position, self.end)

    def before(self, position: int) -> "Stretch":
        return self.cut(self.start, position)

    def group(self, match: re.Match[str], name: str | int = 0) -> "Stretch":
        return self.cut(*match.span(name))

    def past(self, pattern: re.Pattern[str]) -> "Stretch":
        """What is left once `pattern` is taken off the front, if it stands there."""
        found = self.match(pattern)
        return self.after(found.end()) if found else self

    def until(self, pattern: re.Pattern[str]) -> "Stretch":
        found = self.search(pattern)
        return self.before(found.start()) if found else self

    def split(self, pattern: re.Pattern[str]) -> list["Stretch"]:
        edges = [self.start, *(edge for found in self.matches(pattern) for edge in found.span()), self.end]
        pieces = [self.cut(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
        return [piece for piece in pieces if piece.size]

    def without(self, start: int, end: int) -> "Stretch":
        """The same stretch, with those characters blank in its view."""
        view = self.view[:start] + " " * (end - start) + self.view[end:]
        return self._replace(view=view).cut(self.start, self.end)


def whole(text: str) -> Stretch:
    return Stretch(text, fold(text), 0, len(text))
