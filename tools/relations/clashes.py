"""The ways in which two claims on one matter cannot both hold, tried in turn."""

from collections.abc import Callable

from tools.relations import bans, choices
from tools.relations.alignment import Alignment, actors_differ
from tools.relations.bounds import Difference, are_tiers, differences
from tools.relations.claims import Term
from tools.relations.matter import same_case
from tools.relations.verdict import Ground, Verdict
from tools.text.normalise import fold

_WORST_FIRST: tuple[Ground, ...] = ("impossible_bound", "other_value", "looser_bound", "tighter_bound")
_UNLIMITED = "=permanent"


def find_clash(alignment: Alignment) -> Verdict | None:
    return (
        _either_way(bans.negation, alignment)
        or _either_way(bans.restriction, alignment)
        or _figures(alignment)
        or _either_way(_exception, alignment)
        or _either_way(_no_limit, alignment)
        or choices.exclusive_values(alignment)
        or choices.other_default(alignment)
        or choices.other_agent(alignment)
        or choices.other_code(alignment)
    )


def _either_way(find: Callable[[Alignment], Verdict | None], alignment: Alignment) -> Verdict | None:
    if found := find(alignment):
        return found
    found = find(alignment.flipped())
    return found and found.flipped()


def _figures(alignment: Alignment) -> Verdict | None:
    found = differences(alignment.ours.claim, alignment.theirs.claim)
    if not found or are_tiers(found):
        return None
    rest = alignment.explaining([*_lifetime_words(alignment), *_other_sentences(alignment, found)])
    # "Reject files over 10 MB" enforces "at most 10 MB", and does not contradict it.
    if not same_case(rest) or any(t.sense.kind == "opposite" for t in (*rest.ours.extra, *rest.theirs.extra)):
        return None
    ground = min((difference.ground for difference in found), key=_WORST_FIRST.index)
    ours = [difference.ours.quantity.phrase for difference in found]
    return Verdict("conflict", ground, ours, [difference.theirs.quantity.phrase for difference in found])


def _exception(alignment: Alignment) -> Verdict | None:
    """We give some of their people what they allow nobody: premium members 10, and members at most 5."""
    ours, theirs = alignment.ours, alignment.theirs
    if ours.extra or theirs.extra or not actors_differ(alignment):
        return None
    found = differences(ours.claim, theirs.claim)
    if len(found) != 1 or found[0].ground == "tighter_bound":
        return None
    some, everyone = (side.claim.phrases(side.actor) for side in (ours, theirs))
    # By the words as written, since "regular users" are users too, but not all of them.
    if len(some) != 1 or len(everyone) != 1 or fold(everyone[0].text) not in fold(some[0].text):
        return None
    figures = found[0].ours.quantity.phrase, found[0].theirs.quantity.phrase
    return Verdict("conflict", "exception", [*some, figures[0]], [*everyone, figures[1]])


def _no_limit(alignment: Alignment) -> Verdict | None:
    """We say "unlimited" or 永久 where they set a figure."""
    ours, theirs = alignment.ours, alignment.theirs
    words = [term for term in ours.residue if term.key == _UNLIMITED]
    if not words or ours.claim.figures or ours.claim.denials or len(theirs.claim.figures) != 1:
        return None
    rest = alignment.explaining([*words, *_lifetime_words(alignment)])
    if (
        rest.theirs.extra
        or not same_case(rest)
        or any(t.sense.family == "keeping" and t.sense.rank for t in ours.extra)
    ):
        return None
    return Verdict("conflict", "other_value", [words[0].span], [theirs.claim.figures[0].quantity.phrase])


def _lifetime_words(alignment: Alignment) -> list[Term]:
    """Kept for 30 days and deleted after 30 days are one lifetime in different words."""
    residue = [*alignment.ours.residue, *alignment.theirs.residue]
    figures = [*alignment.ours.claim.figures, *alignment.theirs.claim.figures]
    if all(figure.quantity.dimension == "time" for figure in figures):
        return [term for term in residue if term.sense.family == "keeping" or term.key == "=automatic"]
    return []


def _other_sentences(alignment: Alignment, found: list[Difference]) -> list[Term]:
    """The first sentence names the subject. Further details do not change what a figure is about."""
    sides = (alignment.ours, [d.ours for d in found]), (alignment.theirs, [d.theirs for d in found])
    return [
        term
        for side, figures in sides
        for term in side.residue
        if term.sentence not in {side.claim.terms[0].sentence, *(figure.sentence for figure in figures)}
    ]
