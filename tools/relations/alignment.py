"""Setting two claims side by side: what they share, and the residue on each side."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

from tools.encoder.model import Encoder
from tools.relations.claims import Claim, Term, runs
from tools.relations.restatements import restated
from tools.relations.vocabulary import Kind
from tools.text.normalise import fold

# The encoder puts single Chinese words close together whatever they mean (入库 and 出库: 0.88).
_SYNONYM = {"latin": 0.8, "han": 0.92, "across": 0.62}
_MAX_ENCODED = 24
_MISSPELT = 0.85
_IN_ORDER = 0.7
_ENOUGH_NEIGHBOURS = 10
_UNDOING = ("un", "dis", "non", "in", "im", "de")


def weight(terms: Iterable[Term]) -> float:
    """A word counts once, however often it stands in the text."""
    return sum({term.key: term.weight for term in terms}.values())


def heavy(terms: Iterable[Term]) -> list[Term]:
    return [term for term in terms if term.is_heavy]


@dataclass(frozen=True)
class Side:
    claim: Claim
    #: The terms with no counterpart on the other side.
    residue: tuple[Term, ...]

    @cached_property
    def shared(self) -> list[Term]:
        residue = set(self.residue)
        return [term for term in self.claim.terms if term not in residue]

    @cached_property
    def extra(self) -> list[Term]:
        """The residue that changes what is asked for. Who asks is judged apart."""
        return [term for term in heavy(self.residue) if term.place != "actor"]

    @cached_property
    def things(self) -> list[Term]:
        """The same, without words such as 批量 or PDF, which vary a thing and never name one."""
        return [term for term in self.extra if term.sense.kind not in ("scale", "option")]

    @cached_property
    def has_own_topic(self) -> bool:
        """A word that the other text lacks is this one's subject, or one that it keeps returning to."""
        things = [term for term in self.extra if not term.sense.family]
        return len({term.key for term in things}) < len(things) or any(t.place == "subject" for t in things)

    @cached_property
    def actor(self) -> list[Term]:
        return [term for term in self.claim.terms if term.place == "actor"]


@dataclass(frozen=True, eq=False)
class Alignment:
    ours: Side
    theirs: Side
    partners: Mapping[Term, Term]
    #: The cosine of the two whole texts.
    score: float
    #: The keys of each other backlog item nearby.
    neighbours: Sequence[frozenset[str]] = ()

    @cached_property
    def shared(self) -> float:
        sides = (self.ours, self.theirs)
        return min(weight(term for term in side.shared if term.place != "actor") for side in sides)

    @property
    def has_backlog(self) -> bool:
        """Whether there are enough neighbours to show what is a template."""
        return len(self.neighbours) >= _ENOUGH_NEIGHBOURS

    def slot(self, side: Side, term: Term) -> tuple[str, str]:
        """The shared words on either side of a term, by keys that are the same for both claims."""
        keys = [(t.index, min(t.key, self.partners[t].key)) for t in side.shared]
        before = [key for index, key in keys if index < term.index]
        after = [key for index, key in keys if index > term.index]
        return before[-1] if before else "", after[0] if after else ""

    def rivals(self, *kinds: Kind) -> list[tuple[Term, Term]]:
        """Different values of one family, each found on one side only."""
        return [
            (ours, theirs)
            for ours in self.ours.residue
            if ours.sense.kind in kinds and ours.key not in self.theirs.claim.keys
            for theirs in self.theirs.residue
            if ours.sense.family == theirs.sense.family and ours.sense.rank != theirs.sense.rank
        ]

    @cached_property
    def has_contrast(self) -> bool:
        """Day against night, or authorised against unauthorised."""
        return bool(self.rivals("contrast")) or _one_undoes(self.ours.extra, self.theirs.extra)

    def flipped(self) -> "Alignment":
        return replace(self, ours=self.theirs, theirs=self.ours)

    def explaining(self, terms: Iterable[Term]) -> "Alignment":
        """The same alignment, with these terms no longer standing between the two."""
        gone = set(terms)
        if not gone:
            return self
        ours, theirs = (
            Side(
                replace(side.claim, terms=tuple(t for t in side.claim.terms if t not in gone)),
                tuple(term for term in side.residue if term not in gone),
            )
            for side in (self.ours, self.theirs)
        )
        return replace(self, ours=ours, theirs=theirs)


def align(ours: Claim, theirs: Claim, score: float, neighbours: Sequence[frozenset[str]] = ()) -> Alignment:
    """By keys and spelling alone, which is cheap."""
    partners = restated(ours, theirs) | restated(theirs, ours)
    partners |= _by_spelling(ours, theirs) | _by_spelling(theirs, ours)
    for term in transposed(ours, theirs):
        partners.pop(term, None)
    return Alignment(_side(ours, partners), _side(theirs, partners), partners, score, neighbours)


def with_synonyms(alignment: Alignment, encoder: Encoder) -> Alignment:
    """Pair off what is left where the encoder takes two words for the same."""
    ours, theirs = (
        [term for term in side.residue if not term.sense.family and not term.key.startswith("un-")]
        for side in (alignment.ours, alignment.theirs)
    )
    pairs = [
        (a, b)
        for a in ours
        for b in theirs
        if not (a.sense.is_known and b.sense.is_known) and a.is_heavy == b.is_heavy
        if not _one_undoes([a], [b])
    ]
    texts = list(dict.fromkeys(fold(term.span.text) for pair in pairs for term in pair))
    if not 0 < len(texts) <= _MAX_ENCODED:
        return alignment
    vectors = dict(zip(texts, encoder.encode(texts), strict=True))
    partners = dict(alignment.partners)
    for a, b in pairs:
        first, second = fold(a.span.text), fold(b.span.text)
        scripts = "across" if first.isascii() != second.isascii() else "latin" if first.isascii() else "han"
        if not (first + second).isdigit() and vectors[first] @ vectors[second] >= _SYNONYM[scripts]:
            partners.setdefault(a, b)
            partners.setdefault(b, a)
    sides = [_side(side.claim, partners) for side in (alignment.ours, alignment.theirs)]
    return replace(alignment, ours=sides[0], theirs=sides[1], partners=partners)


def actors_differ(alignment: Alignment) -> bool:
    """Both name who acts, and not the same one. "The system" names nobody."""
    ours, theirs = alignment.ours, alignment.theirs
    if not ours.actor or not theirs.actor:
        return False
    return any(term in side.residue for side in (ours, theirs) for term in heavy(side.actor))


def is_slot_swap(alignment: Alignment) -> bool:
    """One text is the other with a phrase or two replaced, which is how a template is filled."""
    sides = (alignment.ours, alignment.theirs)
    if not all(len({tuple(term.key for term in run) for run in runs(side.extra)}) == 1 for side in sides):
        ours, theirs = ([alignment.slot(side, run[0]) for run in runs(side.extra)] for side in sides)
        if len(ours) != 2 or ours != theirs:
            return False
    order = [alignment.partners[term].index for term in heavy(alignment.ours.shared)]
    return len(order) < 4 or sum(a < b for a, b in pairwise(order)) >= _IN_ORDER * (len(order) - 1)


def _one_undoes(ours: Iterable[Term], theirs: Iterable[Term]) -> bool:
    first, second = ({term.span.text.lower() for term in terms} for terms in (ours, theirs))
    return any(
        len(word) - len(prefix) > 3 and word.startswith(prefix) and word[len(prefix) :] in others
        for words, others in ((first, second), (second, first))
        for word in words
        if word.startswith(_UNDOING)
        for prefix in _UNDOING
    )


def _side(claim: Claim, partners: Mapping[Term, Term]) -> Side:
    return Side(claim, tuple(term for term in claim.terms if term not in partners))


def transposed(ours: Claim, theirs: Claim) -> list[Term]:
    """The same words with two changing places say something else: 买家评价卖家 and 卖家评价买家."""
    if len(ours.terms) != len(theirs.terms):
        return []
    differing = [(a, b) for a, b in zip(ours.terms, theirs.terms, strict=True) if a.key != b.key]
    if len(differing) != 2:
        return []
    (first, their_first), (second, their_second) = differing
    terms = [first, second, their_first, their_second]
    is_exchange = (first.key, second.key) == (their_second.key, their_first.key)
    are_apart = bool(ours.text[first.span.end : second.span.start].strip())
    are_things = all(term.is_heavy and not term.is_verb and not term.is_listed for term in terms)
    return terms if is_exchange and are_apart and are_things else []


def _by_spelling(claim: Claim, others: Claim) -> dict[Term, Term]:
    partners = {}
    for term in claim.terms:
        same = others.by_key.get(term.key) or [
            other
            for other in others.by_opening.get(term.span.text[:2].lower(), ())
            if other.key not in claim.by_key and _spelt_alike(term, other)
        ]
        if not same:
            continue
        # Before shipping and after shipping are two occasions.
        same = [other for other in same if {term.phase, other.phase} != {"done", "pending"}]
        if same:
            partners[term] = next((other for other in same if other.place == term.place), same[0])
    return partners


def _spelt_alike(term: Term, other: Term) -> bool:
    """A slip of the pen, or a Chinese word that was cut in two on one side."""
    if term.sense.family or other.sense.family or (term.sense.is_known and other.sense.is_known):
        return False
    if term.key.startswith("un-") != other.key.startswith("un-"):
        return False
    short, long = sorted((fold(term.span.text), fold(other.span.text)), key=len)
    if not long.isascii():
        return len(short) > 1 and long.startswith(short) and len(long) - len(short) < 2
    return (
        len(short) > 4
        and len(long) - len(short) < 3
        and long.isalpha()
        and SequenceMatcher(None, short, long).ratio() >= _MISSPELT
    )
