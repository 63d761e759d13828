"""Finding where a text points to a clause, table, figure or standard. Those numbers measure nothing."""

import re

from tools.domain.evidence import Span
from tools.language.quantities.lexicon import WORDS, pattern
from tools.text.normalise import fold

_SOURCE = "|".join(f"(?:{source})" for source in WORDS["citations"])
_CITATION = pattern(re.sub("<([a-z]+)>", lambda part: f"(?:{WORDS['citation_parts'][part[1]]})", _SOURCE))


def find_citations(text: str) -> list[Span]:
    """In the order of the text, each with the words that mark it: "section 3.4", 按 6.20, §8.1."""
    return [Span.of(text, *match.span()) for match in _CITATION.finditer(fold(text))]
