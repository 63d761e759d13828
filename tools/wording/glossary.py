"""Words that the team has agreed not to use, and the terms to put in their place."""

import re
from collections.abc import Sequence

from tools.domain.backlog import GlossaryEntry
from tools.domain.contribution import Contribution
from tools.domain.evidence import Span
from tools.domain.items import Amendment
from tools.domain.reading import Reading
from tools.stories.inflect import with_article
from tools.text.normalise import fold
from tools.text.words import words
from tools.wording.findings import worded
from tools.wording.terms import quotations

_ARTICLE_BEFORE = re.compile(r"\b(an?) $")
_MAX_QUOTES = 5
_MAX_USES = 50


def check_glossary(reading: Reading, glossary: Sequence[GlossaryEntry]) -> Contribution:
    text = reading.text
    avoided = [(word.strip(), entry.term) for entry in glossary for word in entry.avoid if word.strip()]
    avoided = [
        (word, term) for word, term in avoided if fold(word) in fold(text) and fold(word) != fold(term)
    ]
    if not avoided:
        return Contribution()
    agreed = [span for entry in glossary for span in _uses(text, entry.term)]
    result, taken = Contribution(), quotations(text)
    for word, term in sorted(avoided, key=lambda pair: -len(pair[0])):
        uses = [
            use
            for use in _uses(text, word)
            if not any(use.overlaps(other) for other in taken)
            and not any(other.start <= use.start and use.end <= other.end for other in agreed)
        ]
        if uses:
            taken = taken + uses
            found = worded("glossary_term", "minor", uses[:_MAX_QUOTES], reading.language, term=term)
            result |= Contribution(findings=[found], clauses=[_swap(text, use, word, term) for use in uses])
    return result


def _uses(text: str, word: str) -> list[Span]:
    """Whole words only: "client" is not in "clientele", nor 客户 in 客户端."""
    word = fold(word.strip())
    if not word or word not in fold(text):
        return []
    pattern = re.compile(re.escape(word) + ("(?:e?s)?" if word[-1].isascii() else ""))
    starts, ends = {token.start for token in words(text)}, {token.end for token in words(text)}
    found = [
        Span.of(text, *use.span())
        for use in pattern.finditer(fold(text))
        if (use.start() in starts or not word[0].isalnum()) and (use.end() in ends or not word[-1].isalnum())
    ]
    return found[:_MAX_USES]


def _swap(text: str, use: Span, word: str, term: str) -> Amendment:
    """The term, with the plural, the capital and the article that its place calls for."""
    if len(use.text) > len(word) and term[-1:].isascii():
        term = re.sub("(?<=[^aeiou])y$", "ie", term) + ("es" if re.search("(?:s|x|ch|sh)$", term) else "s")
    if use.text[0].isupper() and not word[0].isupper():
        term = term[:1].upper() + term[1:]
    if article := _ARTICLE_BEFORE.search(fold(text), max(0, use.start - 4), use.start):
        term = with_article(term)
        use = Span.of(text, article.start(), use.end)
        term = term[:1].upper() + term[1:] if use.text[0].isupper() else term
    return Amendment(id=f"wording.glossary_term.{use.start}.swap", text=term, replaces=use)
