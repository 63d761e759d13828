"""The verdict on one pair of texts."""

from collections.abc import Iterator, Sequence
from itertools import product

from tools.encoder.model import Encoder
from tools.relations.alignment import Alignment, align, heavy, is_slot_swap, weight, with_synonyms
from tools.relations.clashes import find_clash
from tools.relations.dependencies import find_prerequisite
from tools.relations.overlaps import find_addition, find_overlap, whole
from tools.relations.parsing import claim_of
from tools.relations.subjects import cite_other_clauses, titles_differ
from tools.relations.tensions import find_tension
from tools.relations.verdict import Verdict
from tools.relations.versions import find_version
from tools.text.normalise import language_of

_WORTH_SYNONYMS = 0.6
_SAME_SUBJECT = 0.5
_NEAR, _SIMILAR, _VERY_SIMILAR = 0.55, 0.68, 0.8
_MAX_SENTENCES, _MAX_SENTENCE_PAIRS = 20, 6


def compare(
    a: str, b: str, encoder: Encoder, *, score: float | None = None, neighbours: Sequence[str] = ()
) -> Verdict | None:
    """What `a` is to `b`, or None if they are unrelated.

    `score` is their cosine, if it is known. `neighbours` are the other backlog items nearest to `a`: they
    show which words are the team's boilerplate.
    """
    is_far = score is not None and score < _WORTH_SYNONYMS
    if is_far and claim_of(a).keys.isdisjoint(claim_of(b).keys):
        return None
    alignment = aligned(a, b, encoder, score=score, neighbours=neighbours)
    if not alignment.shared:
        return None
    are_two_things = titles_differ(alignment)
    if not are_two_things and (clash := find_clash(alignment) or next(_sentence_clashes(alignment), None)):
        return clash
    are_apart = are_two_things or cite_other_clauses(alignment)
    tension = None if are_two_things else find_tension(alignment)
    for find in (find_prerequisite, find_overlap, find_version, find_addition):
        verdict = find(alignment)
        if verdict and not (are_apart and verdict.relation in ("conflict", "duplicate")):
            if tension and verdict.ground == "reworded":  # Two versions that pull apart are no duplicates.
                return Verdict("conflict", "other_detail", tension.ours, tension.theirs)
            return verdict
    return tension or _neighbour(alignment)


def on_one_subject(a: str, b: str, score: float) -> Verdict | None:
    """Less than `compare` asks of a similar pair: enough for the one that is nearest in a whole backlog."""
    alignment = align(claim_of(a), claim_of(b), score)
    shared = [term for term in heavy(alignment.ours.shared) if term.place != "actor"]
    has_thing = any(not term.is_verb and not term.sense.family for term in shared)
    if not shared or score < (_NEAR if has_thing else _VERY_SIMILAR):
        return None
    theirs = alignment.theirs.claim.phrases({alignment.partners[term] for term in shared})
    return Verdict("similar", "nearest", alignment.ours.claim.phrases(shared), theirs)


def aligned(
    a: str, b: str, encoder: Encoder, *, score: float | None = None, neighbours: Sequence[str] = ()
) -> Alignment:
    if score is None:
        first, second = encoder.encode([a, b])
        score = float(first @ second)
    alignment = align(claim_of(a), claim_of(b), score, [claim_of(text).keys for text in neighbours])
    return with_synonyms(alignment, encoder) if _may_hold_synonyms(alignment) else alignment


def _may_hold_synonyms(alignment: Alignment) -> bool:
    """Encoding words is the one costly step, so it is kept for pairs that it could make the same."""
    ours, theirs = alignment.ours, alignment.theirs
    if alignment.score < _WORTH_SYNONYMS:
        return False
    if language_of(ours.claim.text) != language_of(theirs.claim.text):
        return True
    # In one slot of one sentence, words that the encoder puts close are more often opposites than synonyms.
    return (
        not is_slot_swap(alignment) and alignment.shared >= min(weight(ours.extra), weight(theirs.extra)) > 0
    )


def _sentence_clashes(alignment: Alignment) -> Iterator[Verdict]:
    """In a longer text, one sentence may contradict the other side while the rest is about other things."""
    ours, theirs = (side.claim.sentences[:_MAX_SENTENCES] for side in (alignment.ours, alignment.theirs))
    if len(ours) == len(theirs) == 1 or alignment.score < _SAME_SUBJECT:
        return
    pairs = [(a, b) for a, b in product(ours, theirs) if len(a.keys & b.keys) >= 2]
    pairs.sort(key=lambda pair: len(pair[0].keys ^ pair[1].keys))
    for first, second in pairs[:_MAX_SENTENCE_PAIRS]:
        # The cosine is that of the whole texts, so it must not vouch for a paraphrase of their parts.
        found = find_clash(align(first, second, _SAME_SUBJECT, alignment.neighbours))
        if found and found.ground != "reversed_condition":
            yield found


def _neighbour(alignment: Alignment) -> Verdict | None:
    """Other work on the same thing. Sharing a verb or a template is not enough."""
    ours, theirs = alignment.ours, alignment.theirs
    things = [term for term in heavy(ours.shared) if not term.is_verb and term.place != "actor"]
    own_things = [weight(term for term in side.extra if not term.is_verb) for side in (ours, theirs)]
    enough = _SIMILAR if any(own_things) else _SAME_SUBJECT
    if alignment.score < enough or not things or weight(things) < 2 * min(own_things):
        return None
    if weight(things) < 2 and weight(ours.extra) + weight(theirs.extra) > 3:
        return None
    differing = [side.claim.phrases(side.extra) or whole(side) for side in (ours, theirs)]
    return Verdict("similar", "neighbour", *differing)
