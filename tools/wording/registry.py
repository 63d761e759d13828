"""Every wording rule, by its id."""

from difflib import get_close_matches

from tools.text.messages import load_data
from tools.wording.rule import Rule

#: Where two rules flag the same words, the earlier wins.
_FILES = ("open_ends", "time", "amounts", "qualities", "sentences")

RULES: dict[str, Rule] = {
    entry["id"]: Rule(**entry) for name in _FILES for entry in load_data(__package__, f"rules/{name}.yaml")
}


def rules_like(name: str) -> list[str]:
    """What may be meant by a name that is no rule's: the rules of that kind, or one that is spelt alike."""
    return [rule.id for rule in RULES.values() if rule.kind == name] or get_close_matches(name, RULES, n=1)
