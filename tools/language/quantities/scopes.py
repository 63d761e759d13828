"""How far the words before a figure bear on it."""

import re

from tools.language.grammar import word_lists


def _in_any_language(name: str) -> re.Pattern[str]:
    grammars = word_lists(__package__, "scopes.yaml").values()
    return re.compile("|".join(grammar[name].pattern for grammar in grammars))


NEGATED_COMPARISON = _in_any_language("negated_comparison")
_BARRIER = _in_any_language("barrier")
_LOOK_BACK = 60


def reach_start(folded: str, position: int, floor: int = 0) -> int:
    """From where words can bear on the figure at `position`: not before `floor` or very far back."""
    start = max(floor, position - _LOOK_BACK)
    return max((end.end() for end in _BARRIER.finditer(folded, start, position)), default=start)
