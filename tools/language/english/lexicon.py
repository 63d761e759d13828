"""English words and patterns, and who is a person by them."""

from tools.language.frames import load_frames
from tools.language.patterns import Patterns
from tools.language.stretch import Stretch

EN = Patterns.load("en", __package__, "words.yaml", "grammar.yaml")
FRAMES = load_frames(EN, __package__)
_ROLE_LAST = EN.compile(r"(?<![\w-])(?:non-)?<role>$")
_SYSTEM_LAST = EN.compile(r"(?<![\w-])(?:<system>|it)$")


def names_people(noun_phrase: Stretch) -> bool:
    heads = noun_phrase.until(EN["noun_end"]).split(EN["noun_joint"])
    return any(head.search(_ROLE_LAST) for head in heads)


def names_product(noun_phrase: Stretch) -> bool:
    return bool(noun_phrase.until(EN["noun_end"]).search(_SYSTEM_LAST))
