"""Each language's words and patterns, for word lists elsewhere to build on."""

from tools.domain.base import Language
from tools.language.chinese.lexicon import ZH
from tools.language.english.lexicon import EN
from tools.language.patterns import Patterns

GRAMMAR: dict[Language, Patterns] = {"en": EN, "zh": ZH}
