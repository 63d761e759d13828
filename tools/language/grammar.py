"""Each language's words and patterns, for word lists elsewhere to build on."""

from functools import cache

from tools.domain.base import Language
from tools.language.chinese.lexicon import ZH
from tools.language.english.lexicon import EN
from tools.language.patterns import Patterns

GRAMMAR: dict[Language, Patterns] = {"en": EN, "zh": ZH}


@cache
def word_lists(package: str | None, name: str) -> dict[Language, Patterns]:
    """Each language's grammar, with its side of a package's file."""
    return {language: grammar.extended(package, name) for language, grammar in GRAMMAR.items()}
