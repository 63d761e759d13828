"""spaCy's English dependency parser, behind plain tokens."""

import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tools.errors import SetupError
from tools.language.english.install import installed_model

if TYPE_CHECKING:
    from spacy.language import Language


class Token(NamedTuple):
    start: int
    end: int
    #: In lower case, as `lemma` is.
    text: str
    lemma: str
    #: The universal part of speech (VERB), and the Penn tag (VBZ).
    pos: str
    tag: str
    dep: str
    #: The index of the token that it depends on.
    head: int


class _Parser:
    """One model serves the process, since reading is a plain function that every layer calls."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._pipeline: Language | None = None
        self._verbs: frozenset[str] = frozenset()
        self._sure_verbs: frozenset[str] = frozenset()

    def load(self, cache_dir: Path | None = None, channel: str | None = None) -> "Language":
        with self._lock:
            if self._pipeline is None:
                folder = installed_model(cache_dir, channel or os.environ.get("REQLENS_CONDA_CHANNEL"))
                self._pipeline = _pipeline_in(folder)
                lookups = self._pipeline.get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
                index = lookups.get_table("lemma_index")
                self._verbs = frozenset(index["verb"])
                self._sure_verbs = self._verbs.difference(index["noun"], index["adj"])
            return self._pipeline

    def parse(self, text: str) -> tuple[Token, ...]:
        # Outside a memory zone, spaCy keeps every word that it has ever seen.
        with self._lock, (pipeline := self.load()).memory_zone():
            words = pipeline.make_doc(text)
            for word in words[1:]:
                word.is_sent_start = False
            return tuple(
                Token(t.idx, t.idx + len(t), t.lower_, t.lemma_.lower(), t.pos_, t.tag_, t.dep_, t.head.i)
                for t in pipeline(words)
            )

    def can_be_verb(self, word: str) -> bool:
        self.load()
        return word.rpartition("-")[2] in self._verbs

    def is_only_verb(self, word: str) -> bool:
        self.load()
        return word in self._sure_verbs


def _pipeline_in(folder: Path) -> "Language":
    import spacy  # It takes a second, which a command that reads no English should not pay.

    try:
        return spacy.load(folder, exclude=["ner", "senter"])
    except (OSError, ValueError) as error:
        raise SetupError(
            f"Could not load the English parser in {folder}: {error}. Delete that folder and start again."
        ) from error


_PARSER = _Parser()
load_parser = _PARSER.load
can_be_verb, is_only_verb = _PARSER.can_be_verb, _PARSER.is_only_verb
parse = lru_cache(maxsize=1024)(_PARSER.parse)
