"""Two texts in the same words that differ in negation, voice or exception: the same, or opposite."""

from itertools import product

from tools.language.meaning import Norm, Terms, norms_of
from tools.relations.verdict import Verdict

_OPPOSED = {
    ("forbid", "permit"),
    ("forbid", "oblige"),
    ("forbid", "happen"),
    ("waive", "oblige"),
    ("waive", "happen"),
}
_FEWEST_TERMS = 2
#: One side may have one term in so many to itself, such as a word that only carries the grammar.
_TERMS_PER_STRAY = 6


def stance(a: str, b: str) -> Verdict | None:
    ours, theirs = norms_of(a), norms_of(b)
    is_sure = all(norm.clause.is_sure for norm in (*ours, *theirs))
    if ours and theirs and is_sure and _covers(ours, theirs) and _covers(theirs, ours):
        return Verdict("duplicate", "same", [ours[0].clause.span], [theirs[0].clause.span])
    for one, other in product(ours, theirs):
        if (
            one.clause.is_sure
            and other.clause.is_sure
            and (_contradicts(one, other) or _contradicts(other, one))
        ):
            is_restriction = one.clause.only or other.clause.only
            ground = "restriction" if is_restriction else "negation"
            return Verdict("conflict", ground, [one.clause.span], [other.clause.span])
    return None


def _covers(norms: list[Norm], others: list[Norm]) -> bool:
    return all(any(_says_the_same(norm, other) for norm in norms) for other in others if not other.is_implied)


def _says_the_same(one: Norm, other: Norm) -> bool:
    if _are_swapped(one, other) or _everything(one) != _everything(other):
        return False
    if _agree(one.force, other.force):
        return _overlap(_excluded(one), _excluded(other)) and _are_alike(one.doer, other.doer)
    # "Must not be left unsigned" is "must be signed", and "can do without" is "need not".
    turned, plain = (one, other) if one.outside else (other, one)
    forces = (turned.force, plain.force)
    is_converse = forces in (
        ("forbid", "oblige"),
        ("forbid", "happen"),
        ("oblige", "forbid"),
        ("permit", "waive"),
    )
    return is_converse and len(turned.outside) == 1 and not plain.outside and _lacks_a_deed(turned)


def _contradicts(ban: Norm, norm: Norm) -> bool:
    """Whether `norm` asks for something in a case in which `ban` rules it out."""
    if (ban.force, norm.force) == ("oblige", "permit") or (ban.force, norm.force) == ("forbid", "waive"):
        # "Must show ID" against "can enter without showing ID".
        lacking, whole = (norm, ban) if ban.force == "oblige" else (ban, norm)
        return bool(lacking.outside) and not whole.outside and _everything(lacking) == _everything(whole)
    if (
        (ban.force, norm.force) not in _OPPOSED
        or _are_swapped(ban, norm)
        or len(_everything(ban)) < _FEWEST_TERMS
    ):
        return False
    if not _are_alike(ban.doer, norm.doer) and not norm.is_sweeping:
        return False
    is_narrower = not _is_within(ban.terms, norm.terms)
    if is_narrower and not (
        norm.is_sweeping and norm.terms <= ban.terms and len(norm.terms) >= _FEWEST_TERMS
    ):
        return False
    if any(outside <= ban.terms for outside in norm.outside):
        return False
    return all(_lies_outside(norm, outside, ban) for outside in ban.outside)


def _lies_outside(norm: Norm, outside: Terms, ban: Norm) -> bool:
    if any(_overlap(outside, own) for own in norm.outside):
        return True
    if norm.is_implied and norm.clause.only != "actor":
        return False
    is_other_party = bool(norm.doer) and not outside <= norm.doer and _is_party(ban)
    is_other_thing = bool(norm.patient) and ban.clause.only == "rest" and bool(outside & ban.patient)
    return norm.is_sweeping if outside <= norm.terms else norm.is_sweeping or is_other_party or is_other_thing


def _lacks_a_deed(norm: Norm) -> bool:
    """What it holds outside of is a case or a state, and not a kind of thing such as "unpaid orders"."""
    clause = norm.clause
    return not _is_party(norm) and bool(
        clause.conditions or clause.exemptions or clause.object is None or clause.voice != "active"
    )


def _is_party(norm: Norm) -> bool:
    return norm.clause.only == "actor" or any(each.kind == "party" for each in norm.clause.exemptions)


def _agree(one: str, other: str) -> bool:
    return one == other or {one, other} in ({"happen", "permit"}, {"happen", "oblige"})


def _are_swapped(one: Norm, other: Norm) -> bool:
    """Who acts in one is acted on in the other."""
    return any(
        bool(a.doer) and a.doer <= b.patient and not a.doer <= a.patient | b.doer
        for a, b in ((one, other), (other, one))
    )


def _are_alike(one: Terms, other: Terms) -> bool:
    return one <= other or other <= one


def _is_within(part: Terms, whole: Terms) -> bool:
    return len(part - whole) * _TERMS_PER_STRAY <= len(part) and (part <= whole or whole <= part)


def _overlap(one: Terms, other: Terms) -> bool:
    return bool(one) == bool(other) and _are_alike(one, other)


def _excluded(norm: Norm) -> Terms:
    return frozenset().union(*norm.outside)


def _everything(norm: Norm) -> Terms:
    return norm.terms | _excluded(norm)
