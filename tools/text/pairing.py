"""Pairing the items of an old text with those of a new one."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

_Item = TypeVar("_Item", bound=Hashable)


def pair_off(candidates: Iterable[tuple[_Item, _Item]]) -> dict[_Item, _Item]:
    """Of pairs listed best first, those that share neither side with a better one."""
    pairs: dict[_Item, _Item] = {}
    taken: set[_Item] = set()
    for ours, theirs in candidates:
        if ours not in pairs and theirs not in taken:
            pairs[ours] = theirs
            taken.add(theirs)
    return pairs
