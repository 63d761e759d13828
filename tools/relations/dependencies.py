"""Whether one requirement needs another to be there first."""

import re
from itertools import pairwise

from tools.domain.backlog import Requirement
from tools.domain.evidence import Span
from tools.relations.alignment import Alignment, heavy
from tools.relations.claims import Claim, Term
from tools.relations.parsing import claim_of
from tools.relations.verdict import Verdict
from tools.text.normalise import fold


def find_mention(text: str, other: Requirement) -> Verdict | None:
    """A key of digits alone counts only as "#12", and a plain word not at all: any text could hold those."""
    name = f"#{other.key}" if other.key.isdigit() else fold(other.key)
    # Looked for plainly first, since each key's pattern would have to be compiled.
    if not name or name.isalpha() or name not in fold(text):
        return None
    found = re.search(rf"(?<![a-z0-9_-]){re.escape(name)}(?![a-z0-9_]|[-.][a-z0-9])", fold(text))
    if not found:
        return None
    theirs = [Span.of(other.text, 0, len(other.text))]
    for cue in claim_of(text).marked("replacing"):
        if 0 <= found.start() - cue.span.end <= 2:
            return Verdict("similar", "replaces", [Span.of(text, cue.span.start, found.end())], theirs)
    return Verdict("depends_on", "named", [Span.of(text, *found.span())], theirs)


def find_prerequisite(alignment: Alignment) -> Verdict | None:
    """We take as done what they make possible, and to the same thing."""
    ours, theirs = alignment.ours, alignment.theirs
    if theirs.claim.denials or not ours.extra:
        return None
    done = _taken_as_done(ours.claim)
    # 给账户充值，充值之后修改状态 provides for itself.
    own_actions = {term.key for term in ours.claim.terms if _is_provided(term, ours.claim)}
    for term in done:
        action = alignment.partners.get(term)
        if action is None or term.key in own_actions or not _is_provided(action, theirs.claim):
            continue
        things = _objects(action, theirs.claim)
        near = [t for t in things if t in alignment.partners and alignment.partners[t].clause == term.clause]
        # 签署电子合同 provides for 合同签署后, but 导入客户 does not provide for 已导入的商品.
        if things and (things[-1] not in near or len(near) * 2 < len(things)):
            continue
        cues = ours.claim.marked("done_before", "done_after", "sequel")
        spans = [cue.span for cue in cues if cue.clause == term.clause][:1]
        need = ours.claim.covering(term.span, *spans, *(alignment.partners[thing].span for thing in near))
        offer = theirs.claim.covering(action.span, *(thing.span for thing in near))
        return Verdict("depends_on", "prerequisite", [need], [offer])
    return None


def _taken_as_done(claim: Claim) -> list[Term]:
    """With participles before a noun, as in "export the imported contacts"."""
    verb = claim.main_verb
    participles = [
        term
        for term, following in pairwise(claim.terms)
        if verb and verb.index < term.index and not term.joins[0]
        if term.span.text.endswith("ed") and term.adjoins(following)
    ]
    return [term for term in heavy(claim.terms) if term.phase == "done" or term in participles]


def _is_provided(action: Term, claim: Claim) -> bool:
    is_asked_for = action is claim.main_verb or (
        action.is_verb and action.is_listed and action.place == "body"
    )
    return is_asked_for and action not in _taken_as_done(claim) and not _names_a_ledger(action, claim)


def _names_a_ledger(action: Term, claim: Claim) -> bool:
    """支付记录 lists payments and makes none."""
    is_followed = any(marker.span.start == action.span.end for marker in claim.marked("ledger"))
    return is_followed and not claim.marked("offer", "duty")


def _objects(action: Term, claim: Claim) -> list[Term]:
    """The noun phrase after the verb, or failing that the things before it."""
    things = [
        term
        for term in claim.terms
        if term.clause == action.clause and term.place in ("body", "subject")
        if term is not action and term.sense.kind in ("thing", "role", "light", "action")
    ]
    phrase: list[Term] = []
    for term in things:
        if (
            term.index > action.index
            and not term.is_verb
            and (not phrase or term.span.start <= phrase[-1].span.end + 1)
        ):
            phrase.append(term)
    return heavy(phrase) or phrase or heavy(things)
