"""Whether a text states some of its words as a fact."""

import re

from tools.text.messages import load_data
from tools.text.normalise import fold

_UNASSERTED = re.compile(load_data(__package__, "assertion.yaml")["unasserted"])
_LOOK_BEHIND = 40


def is_asserted(text: str, start: int) -> bool:
    """False if the words from `start` on are denied ("not blocking") or supposed ("if the site is down")."""
    return not _UNASSERTED.search(fold(text[max(0, start - _LOOK_BEHIND) : start]))
