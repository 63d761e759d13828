"""Patterns kept in data files, which may use one another and word lists by `<name>`."""

import re
from collections.abc import Mapping
from typing import Any, Self

from tools.domain.base import Language
from tools.text.messages import load_data

_REFERENCE = re.compile(r"(?<!\?P)<([a-z_]+)>")


class Patterns:
    """One language's patterns, for folded text: `EN["modal"]` is compiled on first use.

    An entry is a pattern, a list of alternatives, or `{words: "a b c"}`, in which an underscore stands for
    a space.
    """

    def __init__(self, language: Language, entries: Mapping[str, Any]) -> None:
        self.language = language
        self._entries = entries
        self._compiled: dict[str, re.Pattern[str]] = {}

    @classmethod
    def load(cls, language: Language, package: str | None, *names: str) -> Self:
        return cls(
            language, {key: entry for name in names for key, entry in load_data(package, name).items()}
        )

    def extended(self, package: str | None, name: str) -> "Patterns":
        """With this language's side of a file whose entries are `{en: …, zh: …}`. They may use these."""
        sides = load_data(package, name).items()
        added = {key: entry[self.language] for key, entry in sides if self.language in entry}
        return Patterns(self.language, {**self._entries, **added})

    def __getitem__(self, name: str) -> re.Pattern[str]:
        if name not in self._compiled:
            self._compiled[name] = self.compile(f"<{name}>")
        return self._compiled[name]

    def words(self, name: str) -> frozenset[str]:
        return frozenset(word.replace("_", " ") for word in self._entries[name]["words"].split())

    def compile(self, pattern: str) -> re.Pattern[str]:
        return re.compile(self._expand(pattern))

    def _expand(self, pattern: str) -> str:
        return _REFERENCE.sub(lambda reference: f"(?:{self._source(reference[1])})", pattern)

    def _source(self, name: str) -> str:
        entry = self._entries[name]
        if isinstance(entry, Mapping):
            return "|".join(map(re.escape, sorted(self.words(name), key=lambda word: (-len(word), word))))
        return self._expand(entry if isinstance(entry, str) else "|".join(entry))
