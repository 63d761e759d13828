"""The patterns of playbooks: regular expressions on folded text that may use shared `<fragments>`."""

import re
from functools import cache

from tools.text.messages import load_data

_DATA = load_data(__package__, "patterns.yaml")
_WORD_RUN = re.compile(r"(?<!\\)(\\[wS])([*+])")
_BOUNDS = {"*": "{0,40}", "+": "{1,40}"}
_FRAGMENT = re.compile(r"(?<!\?P)<([a-z_]+)>")


def expand(pattern: str) -> str:
    """The pattern with its fragments written out, and a word's length bounded.

    Unbounded, a search takes quadratic time on a long text without spaces.
    """
    bounded = _WORD_RUN.sub(lambda run: run[1] + _BOUNDS[run[2]], pattern)
    return _FRAGMENT.sub(lambda name: _fragment(name[1]), bounded)


def compile_pattern(pattern: str) -> re.Pattern[str]:
    # With ASCII classes a Chinese character ends a word, so `\bsso\b` finds 支持sso登录.
    try:
        return re.compile(expand(pattern), re.ASCII | re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"“{pattern}” is not a regular expression: {error.msg}") from None


@cache
def wording(name: str) -> re.Pattern[str]:
    return re.compile(expand(_DATA["wording"][name]), re.ASCII | re.VERBOSE)


@cache
def _fragment(name: str) -> str:
    if name not in _DATA["fragments"]:
        known = ", ".join(f"<{known}>" for known in _DATA["fragments"])
        raise ValueError(f"unknown fragment <{name}>; the known ones are {known}")
    return f"(?:{expand(_DATA['fragments'][name])})"
