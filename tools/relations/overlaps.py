"""How two claims that can both hold overlap: one repeats, covers or extends the other."""

from itertools import pairwise

from tools.domain.evidence import Span
from tools.relations.alignment import Alignment, Side, actors_differ, heavy, weight
from tools.relations.bounds import differences, lone_figures, opposed_figures
from tools.relations.claims import Claim, runs
from tools.relations.matter import are_twins
from tools.relations.verdict import Ground, Verdict

_ON_TOPIC = 0.5
_SAME = 0.8


def find_overlap(alignment: Alignment) -> Verdict | None:
    """The plain cases: nothing differs, or a format, role, scale or list entry is all that does."""
    if are_at_odds(alignment):
        return None
    if alignment.ours.extra and alignment.theirs.extra:
        return _other_value(alignment)
    return (_other_role(alignment) or _same_or_listed(alignment)) if _is_one_sided(alignment) else None


def find_addition(alignment: Alignment) -> Verdict | None:
    """We say all that they say, and more."""
    ours, theirs = alignment.ours, alignment.theirs
    added = _additions(alignment)
    if not added or are_at_odds(alignment) or not _is_one_sided(alignment) or not _has_common_base(alignment):
        return None
    if not _same_action(alignment) or weight(ours.extra) > alignment.shared + 1:
        return None
    if ours.claim.denials or theirs.claim.marked("only") or _has_other_head(ours):
        return None
    if _widens(ours):
        return Verdict("extends", "wider_scope", ours.claim.with_verb(ours.extra), whole(theirs))
    return Verdict("extends", "added_detail", added, whole(theirs))


def are_at_odds(alignment: Alignment) -> bool:
    """Whatever else they are, they do not say the same."""
    claims = (alignment.ours.claim, alignment.theirs.claim)
    return bool(
        differences(*claims)
        or any(a.in_condition == b.in_condition for a, b in opposed_figures(*claims))
        or alignment.rivals("exclusive", "opposite")
        or alignment.has_contrast
        or _one_is_negated(alignment)
        or _have_own_figures(*claims)
        or bool(other_joint(alignment))
    )


def other_joint(alignment: Alignment) -> list[Span]:
    """Our "and" where they have "or", or the reverse, between the same two conditions."""
    ours, theirs = (
        [marker for marker in side.claim.marked("coordinator") if marker.in_condition]
        for side in (alignment.ours, alignment.theirs)
    )
    if len(ours) != 1 or len(theirs) != 1 or alignment.ours.extra or alignment.theirs.extra:
        return []
    return [ours[0].span] if ("alternative" in ours[0].marks) != ("alternative" in theirs[0].marks) else []


def _have_own_figures(ours: Claim, theirs: Claim) -> bool:
    mine, others = (
        {f.quantity.value for f in lone_figures(a, b)} for a, b in ((ours, theirs), (theirs, ours))
    )
    return bool(mine - others and others - mine)


def whole(side: Side) -> list[Span]:
    """What a side asks for, without who asks and why."""
    claim = side.claim
    spans = [term.span for term in claim.terms if term.place != "actor"]
    spans += [figure.quantity.phrase for figure in claim.figures]
    spans += [marker.span for marker in claim.marked("negation", "waiver", "only")]
    return [claim.covering(*spans)] if spans else [Span.of(claim.text, 0, len(claim.text))]


def _one_is_negated(alignment: Alignment) -> bool:
    """A negated condition counts only if the other text has a condition too."""
    claims = (alignment.ours.claim, alignment.theirs.claim)
    both_conditional = all(any(term.place == "condition" for term in claim.terms) for claim in claims)
    ours, theirs = (
        {marker.in_condition for marker in claim.denials if both_conditional or not marker.in_condition}
        for claim in claims
    )
    return ours != theirs


def _other_value(alignment: Alignment) -> Verdict | None:
    """The same capability for more at a time, or in another format or channel."""
    ours, theirs = alignment.ours, alignment.theirs
    pairs = [(a, b) for a, b in alignment.rivals("scale", "option") if a.place == b.place != "actor"]
    rest = alignment.explaining(term for pair in pairs for term in pair)
    if not pairs or rest.theirs.extra or rest.shared < 1 or not _same_action(rest):
        return None
    if theirs.claim.marked("only") or ours.claim.denials:
        return None
    if any(term.sense.kind == "scale" and term.sense.rank < other.sense.rank for term, other in pairs):
        return None
    ground: Ground = "wider_scope" if pairs[0][0].sense.kind == "scale" else "added_option"
    spans = ours.claim.with_verb({a for a, _ in pairs}), theirs.claim.with_verb({b for _, b in pairs})
    return Verdict("extends", ground, *spans) if ours.claim.is_offer or rest.shared >= 2 else None


def _other_role(alignment: Alignment) -> Verdict | None:
    ours, theirs = alignment.ours, alignment.theirs
    if not actors_differ(alignment) or ours.extra or theirs.extra or alignment.shared < 2:
        return None
    if not ours.claim.is_offer or ours.claim.denials:
        return None
    actors = ours.claim.phrases(ours.actor), theirs.claim.phrases(theirs.actor)
    # What owners may do, workspace owners may do already. Guests, though, are not among "users".
    is_covered = heavy(theirs.actor) and not any(term in theirs.residue for term in theirs.actor)
    if is_covered and not any(term.is_listed for term in ours.actor):
        return Verdict("duplicate", "reworded", *actors)
    return Verdict("extends", "added_role", *actors)


def _is_one_sided(alignment: Alignment) -> bool:
    ours, theirs = alignment.ours, alignment.theirs
    if (ours.extra and theirs.extra) or are_twins(alignment):
        return False
    return alignment.score >= _ON_TOPIC or not (ours.things or theirs.things)


def _has_common_base(alignment: Alignment) -> bool:
    """With one word in common, only a listed value is known to add to it: 导出数据 and 批量导出数据."""
    extra = alignment.ours.extra
    return alignment.shared >= (1.25 if extra and all(term.sense.family for term in extra) else 2)


def _same_or_listed(alignment: Alignment) -> Verdict | None:
    ours, theirs = alignment.ours, alignment.theirs
    added, missing = _additions(alignment), _additions(alignment.flipped())
    if added:
        return find_addition(alignment) if _asks_for_more(ours) else None
    if actors_differ(alignment):
        return None
    if not missing:
        return Verdict("duplicate", "same", whole(ours), whole(theirs)) if _is_same(alignment) else None
    is_covered = _adds_entries(theirs) and alignment.shared >= 2 and _same_action(alignment.flipped())
    return Verdict("duplicate", "covered", whole(ours), missing) if is_covered else None


def _is_same(alignment: Alignment) -> bool:
    """Light words may be all that tells two short texts apart: "view the list" and "view the results"."""
    ours, theirs = alignment.ours, alignment.theirs
    if bool(ours.claim.marked("default")) != bool(theirs.claim.marked("default")):
        return False
    return alignment.shared >= 2 or (alignment.score >= _SAME and not (ours.residue and theirs.residue))


def _asks_for_more(side: Side) -> bool:
    """The words that only this side has are new work, as against a limit on what both ask for."""
    if not side.extra or any(term.place == "condition" for term in side.extra):
        return False
    last = max(term.clause for term in side.shared)
    is_appended = all(run[0].joins[0] or run[0].clause > last for run in runs(side.extra))
    return _widens(side) or _adds_entries(side) or is_appended or side.claim.is_choice


def _adds_entries(side: Side) -> bool:
    """All that the other side lacks are entries of a list which both have."""
    is_entry = bool(side.extra) and all(run[0].joins[0] or run[-1].joins[1] for run in runs(side.extra))
    return is_entry and any(term.is_listed for term in side.shared) and not _widens(side)


def _additions(alignment: Alignment) -> list[Span]:
    """The words, figures and restrictions that only our side has."""
    ours, theirs = alignment.ours.claim, alignment.theirs.claim
    spans = ours.phrases(alignment.ours.extra)
    spans += [figure.quantity.phrase for figure in lone_figures(ours, theirs)]
    if not theirs.marked("only"):
        spans += [marker.span for marker in ours.marked("only")]
    return sorted(spans, key=lambda span: span.start)


def _has_other_head(side: Side) -> bool:
    """A noun added after a noun names another thing: 订单统计 is not a kind of 订单."""
    return any(
        noun not in side.residue and noun.is_heavy and added in side.things and noun.adjoins(added)
        for noun, added in pairwise(side.claim.terms)
        if noun.sense.kind == added.sense.kind == "thing" and not noun.is_verb and not added.is_verb
    )


def _widens(side: Side) -> bool:
    is_bulk = any(term.sense.family == "amount" and term.sense.rank for term in side.extra)
    return is_bulk and weight(side.extra) <= 2


def _same_action(alignment: Alignment) -> bool:
    """What we add does not take the place of their verb, as 导出 does in 导出已导入的名单."""
    verb = alignment.ours.claim.main_verb
    return verb is None or verb in alignment.partners or verb.is_listed
