"""What a rewrite of ours leaves in a text."""

import re

#: Ends a line whose answer nobody has confirmed. It matches the original and the folded text alike.
ASSUMED = re.compile(r"[(（](?:assumed|假设)[)）]")
_SPACED = re.compile(f" ?{ASSUMED.pattern}")


def without_mark(words: str) -> str:
    return _SPACED.sub("", words)
