"""Words that are no synonyms, but say the same in a certain company."""

from tools.relations.claims import Claim, Place, Term

_RECEIVING, _SENDING = ("=receive", "=get"), ("=send", "=notify")
_SAVING = ("=download", "=export")
_PUBLIC = ("=user", "=customer", "=buyer")


def restated(ours: Claim, theirs: Claim) -> dict[Term, Term]:
    """Each of our words with the one that stands for it on their side."""
    keys: tuple[str, ...] = _RECEIVING
    # "Customers receive an SMS" is "send customers an SMS". Two people who send and receive do two things.
    if _is_received(ours) != _is_received(theirs) and not (_has_actor(ours) and _has_actor(theirs)):
        keys += _SENDING
    found = _paired(ours, theirs, keys)
    if any(term.sense.family == "format" and term.key in theirs.by_key for term in ours.terms):
        found |= _paired(ours, theirs, _SAVING)
    # Customers are users, except where a text sets them apart from the others.
    if not (ours.marked("only") or theirs.marked("only")):
        found |= _paired(ours, theirs, _PUBLIC, "actor")
    return found


def _paired(ours: Claim, theirs: Claim, keys: tuple[str, ...], place: Place = "body") -> dict[Term, Term]:
    mine, others = (_among(claim, keys, place) for claim in (ours, theirs))
    return dict.fromkeys(mine, others[0]) if others else {}


def _among(claim: Claim, keys: tuple[str, ...], place: Place) -> list[Term]:
    return [term for key in keys for term in claim.by_key.get(key, ()) if term.place == place]


def _is_received(claim: Claim) -> bool:
    return bool(_among(claim, _RECEIVING, "body"))


def _has_actor(claim: Claim) -> bool:
    return any(term.place == "actor" for term in claim.terms)
