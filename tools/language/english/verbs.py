"""Which English words are verbs, and their dictionary forms."""

from tools.language.english.lexicon import EN
from tools.language.english.parser import load_parser

_CLEAR = EN.words("verb")
_COMMON = _CLEAR | EN.words("verb_or_noun")
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("d", ""),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
)


def can_be_verb(word: str) -> bool:
    """In its dictionary form, as the next two ask too."""
    return word in _COMMON or word.rpartition("-")[2] in load_parser().verbs


def is_common_verb(word: str) -> bool:
    """Requirements often use it as one."""
    return word in _COMMON or is_clear_verb(word)


def is_clear_verb(word: str) -> bool:
    """It is seldom anything else."""
    return word in _CLEAR or word in load_parser().pure_verbs


def base_form(word: str) -> str:
    if word in _COMMON:
        return word
    stems = [word.removesuffix(ending) + added for ending, added in _ENDINGS if word.endswith(ending)]
    known = [*(stem for stem in stems if stem in _COMMON), load_parser().irregular_verbs.get(word, "")]
    return next((each for each in (*known, word, *stems) if each and can_be_verb(each)), word)


def is_participle(word: str) -> bool:
    is_irregular = word in load_parser().irregular_verbs and not word.endswith(("ing", "s"))
    return is_irregular or bool(EN["participle"].fullmatch(word))
