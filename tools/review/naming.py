"""Words that were written for one requirement's own report, as they must read among many."""

import re
from functools import cache

from tools.domain.base import Language
from tools.domain.items import Finding, Related
from tools.text.messages import fill, load_data

_QUOTE = re.compile(r"(“(?:[^“”]|“[^“”]*”)*”)")


def named(text: str, key: str, language: Language) -> str:
    """With `key` in place of "this one" and 本需求. What is quoted stays as its author wrote it."""
    pieces = _QUOTE.split(text)
    for pattern, template in _references(language):
        # A slot of its own, so that a key is never read as a pattern or as one more reference.
        pieces[::2] = [pattern.sub(template, piece) for piece in pieces[::2]]
    pieces[::2] = [fill(piece, {"this": key}) for piece in pieces[::2]]
    return "".join(pieces)


def named_relation(related: Related, key: str, language: Language) -> Related:
    texts = {"reason": related.reason, "resolution": related.resolution, "reuse": related.reuse}
    return related.model_copy(
        update={name: named(text, key, language) for name, text in texts.items() if text}
    )


def named_finding(finding: Finding, key: str, language: Language) -> Finding:
    return finding.model_copy(update={"suggestion": named(finding.suggestion, key, language)})


@cache
def _references(language: Language) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(pattern), words) for pattern, words in load_data(__package__, "naming.yaml")[language]
    ]
