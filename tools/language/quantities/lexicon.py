"""The patterns and word lists of `words.yaml`."""

import re
from collections.abc import Iterable

from tools.text.messages import load_data

WORDS = load_data(__package__, "words.yaml")


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE)


def any_of(names: Iterable[str]) -> str:
    """A group that matches the longest of `names`."""
    return "(?:" + "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True)) + ")"
