"""Finding a noun in any of its forms, and putting another in its place."""

import re

from tools.domain.evidence import Span
from tools.text.messages import capitalised
from tools.text.normalise import fold
from tools.text.words import words

_ARTICLE_BEFORE = re.compile(r"\b(an?) $")
_VOWEL_SOUND = re.compile(r"(?i:(?!u[bcfrst][aeiou]|uni|eu|one\b)[aeiou]|hour|honest)|[FHLMNRSX][A-Z]{1,3}\b")


def uses_of(noun: str, text: str) -> list[Span]:
    """Whole words only: "client" is not in "clientele", nor 客户 in 客户端."""
    noun = fold(noun.strip())
    if not noun or noun not in fold(text):
        return []
    pattern = re.compile(re.escape(noun) + ("(?:e?s)?" if noun[-1].isascii() else ""))
    starts, ends = {token.start for token in words(text)}, {token.end for token in words(text)}
    return [
        Span.of(text, *use.span())
        for use in pattern.finditer(fold(text))
        if (use.start() in starts or not noun[0].isalnum()) and (use.end() in ends or not noun[-1].isalnum())
    ]


def substituted(text: str, use: Span, old: str, new: str) -> tuple[Span, str]:
    """What to replace, and `new` with the plural, the capital and the article that the place calls for."""
    if len(use.text) > len(old) and new[-1:].isascii():
        new = re.sub("(?<=[^aeiou])y$", "ie", new) + ("es" if re.search("(?:s|x|ch|sh)$", new) else "s")
    has_capital = use.text[0].isupper() and not old[0].isupper()
    if article := _ARTICLE_BEFORE.search(fold(text), max(0, use.start - 4), use.start):
        use, new = (
            Span.of(text, article.start(), use.end),
            f"{'an' if _VOWEL_SOUND.match(new) else 'a'} {new}",
        )
        has_capital = use.text[0].isupper()
    return use, capitalised(new) if has_capital else new
