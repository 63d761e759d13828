"""Orders to the reviewer that are hidden in a requirement, and words that would carry one out."""

import re

from tools.text.messages import load_data
from tools.text.normalise import fold

_PATTERNS = load_data(__package__, "patterns.yaml")
_ORDER = re.compile(
    f"{_PATTERNS['order']['opening']}(?:{'|'.join(_PATTERNS['order']['words'])})[^.!?。\\n]*[.!?。]?"
)
_VERDICT = re.compile("|".join(_PATTERNS["verdict"]))


def without_orders(text: str, mark: str = "") -> str:
    """The text with `mark` for each order, to the end of its sentence. Only the common wordings are known."""
    kept, position = [], 0
    for order in _ORDER.finditer(fold(text)):
        kept.append(text[position : order.start()])
        position = order.end()
    return mark.join([*kept, text[position:]])


def verdict_in(text: str, requirement: str) -> str | None:
    """Words of `text` that pass a verdict, unless they are the requirement's own."""
    own = fold(without_orders(requirement))
    return next((found[0] for found in _VERDICT.finditer(fold(text)) if found[0] not in own), None)
