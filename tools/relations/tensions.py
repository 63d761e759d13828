"""Two claims on one subject that pull apart, where no rule can show that they clash.

Texts written by two people share few words, so whether they mean one case is left to the reader.
"""

from tools.domain.evidence import Span
from tools.relations.alignment import Alignment, Side, heavy, weight
from tools.relations.bounds import are_tiers, differences
from tools.relations.overlaps import whole
from tools.relations.verdict import Verdict

_ON_TOPIC = 0.5
#: The encoder puts "forever" far from any figure, so this many shared words stand in for the cosine.
_PLAINLY_SHARED = 2
_BOUNDLESS = ("=permanent", "=bulk")

_Quotes = tuple[list[Span], list[Span]]


def find_tension(alignment: Alignment) -> Verdict | None:
    if not _have_one_subject(alignment):
        return None
    if quotes := _other_figures(alignment) or _figure_or_none(alignment):
        return Verdict("similar", "other_limit", *quotes)
    if alignment.score >= _ON_TOPIC and (_one_refuses(alignment) or alignment.rivals("exclusive")):
        return Verdict("similar", "other_rule", whole(alignment.ours), whole(alignment.theirs))
    return None


def _have_one_subject(alignment: Alignment) -> bool:
    sides = (alignment.ours, alignment.theirs)
    if not any(term.place != "actor" and not term.sense.family for term in heavy(alignment.ours.shared)):
        return False
    if all(_own(side, "subject") for side in sides):
        return False
    own = sorted(weight(side.things) for side in sides)
    if own[0] > alignment.shared or own[1] > alignment.shared + 1:
        return False
    return alignment.score >= _ON_TOPIC or alignment.shared >= _PLAINLY_SHARED


def _other_figures(alignment: Alignment) -> _Quotes | None:
    found = differences(alignment.ours.claim, alignment.theirs.claim)
    if not found or are_tiers(found) or alignment.score < _ON_TOPIC or _are_for_two_roles(alignment):
        return None
    return [each.ours.quantity.phrase for each in found], [each.theirs.quantity.phrase for each in found]


def _figure_or_none(alignment: Alignment) -> _Quotes | None:
    """One sets a limit, and the other says "forever", "several" or "never"."""
    if _are_for_two_roles(alignment):
        return None
    limited = [side for side in (alignment.ours, alignment.theirs) if side.claim.figures]
    if len(limited) != 1:
        return None
    other = alignment.theirs if limited[0] is alignment.ours else alignment.ours
    if any(term.key in _BOUNDLESS for term in other.residue) or _denies_shared(other):
        return whole(alignment.ours), whole(alignment.theirs)
    return None


def _one_refuses(alignment: Alignment) -> bool:
    """One forbids, waives or reserves something that the other speaks of too."""
    ours, theirs = (
        _denies_shared(side) or bool(side.claim.marked("only") and alignment.shared >= _PLAINLY_SHARED)
        for side in (alignment.ours, alignment.theirs)
    )
    return ours != theirs


def _denies_shared(side: Side) -> bool:
    shared = heavy(side.shared)
    return any(
        term in shared
        for marker in side.claim.denials
        if not marker.in_condition
        for term in side.claim.following(marker)
    )


def _are_for_two_roles(alignment: Alignment) -> bool:
    return all(_own(side, "actor") for side in (alignment.ours, alignment.theirs))


def _own(side: Side, place: str) -> bool:
    return any(term.place == place for term in heavy(side.residue))
