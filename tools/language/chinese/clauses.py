"""Cutting a Chinese sentence into clauses, and reading each.

A comma parts conditions, clauses and remarks alike, so each piece between two is classed first.
"""

from dataclasses import dataclass, field, replace

from tools.language.chinese.actions import actions_in, noun_phrase
from tools.language.chinese.asides import Asides
from tools.language.chinese.lexicon import FRAMES, ZH
from tools.language.chinese.pivot import modal_in, pivot_of
from tools.language.chinese.tokens import names_people, tokens_of
from tools.language.frames import Chain
from tools.language.stretch import Stretch
from tools.language.structure import Action, Clause

_STATIVE, _INTRANSITIVE = ZH.words("stative"), ZH.words("intransitive")


@dataclass
class _Draft:
    start: int
    end: int = 0
    asides: Asides = field(default_factory=Asides)
    #: What a comma parts from the clause that speaks of it: 已归档的病历，任何人不得修改.
    topic: Stretch | None = None
    core: Stretch | None = None


def read_clauses(sentence: Stretch) -> list[Clause]:
    pieces = sentence.split(ZH["comma"])
    drafts: list[_Draft] = []
    draft = None
    for index, piece in enumerate(pieces):
        is_last = index + 1 == len(pieces)
        if draft is None and drafts and _adds_to(drafts[-1], piece, is_last=is_last):
            drafts[-1].end = piece.end
            continue
        draft = draft or _Draft(piece.start)
        draft.end = piece.end
        words = draft.asides.exempt(piece.past(ZH["tag"]))
        words = draft.asides.off_front(words, is_alone=not is_last) if words.size else words
        if words.size and not is_last and _is_topic(words):
            draft.topic = words.past(ZH["scene"])
        elif words.size or is_last:
            draft.core = words
            drafts.append(draft)
            draft = None
    return [_clause(each, sentence.cut(each.start, each.end)) for each in drafts]


def _adds_to(draft: _Draft, piece: Stretch, *, is_last: bool) -> bool:
    """Whether the piece is an exemption from the clause before it, or more of its words."""
    trial = Asides()
    if not trial.exempt(piece).past(ZH["tag"]).size and (is_last or not piece.folded.startswith("除")):
        draft.asides.exemptions += trial.exemptions
        return True
    is_plain = modal_in(piece) is None and not trial.exemptions and draft.core is not None
    if not is_plain or Asides().off_front(piece.past(ZH["tag"]), is_alone=not is_last) != piece.past(
        ZH["tag"]
    ):
        return False
    if piece.match(ZH["remark"]) or piece.match(ZH["further_deed"]) or (is_last and pivot_of(piece) is None):
        assert draft.core is not None
        draft.core = draft.core._replace(end=piece.end)
        return True
    return False


def _is_topic(words: Stretch) -> bool:
    if words.match(ZH["scene"]):
        return True
    tokens = tokens_of(words)
    is_described = (
        "的" in words.folded[:-1] and not tokens[-1].is_verb and tokens[0].text not in ZH.words("verb")
    )
    return modal_in(words) is None and (
        (is_described and pivot_of(words) is None) or not any(t.is_verb for t in tokens)
    )


def _clause(draft: _Draft, words: Stretch) -> Clause:
    core, asides = draft.core, draft.asides
    pivot = pivot_of(core) if core and core.size else None
    if core is None or not core.size:
        clause = Clause(words.span(), "title", is_sure=False)
    elif pivot is None:
        clause = _title(Clause(words.span(), "title"), core)
    else:
        clause = _with_predicate(Clause(words.span(), "active"), draft, core, pivot)
    return replace(clause, conditions=tuple(asides.conditions), exemptions=tuple(asides.exemptions))


def _title(clause: Clause, words: Stretch) -> Clause:
    """订单导出 names a deed and its object."""
    tokens = tokens_of(words.until(ZH["feature_ending"]))
    actions: tuple[Action, ...] = ()
    if tokens and tokens[-1].text in ZH.words("verb"):
        verb = words.cut(tokens[-1].start, tokens[-1].end)
        actions = (Action(verb.span(), verb.folded, noun_phrase(words, tokens[:-1]), words.span()),)
    return replace(clause, subject=words.span(), predicate=words.span(), actions=actions)


def _with_predicate(clause: Clause, draft: _Draft, core: Stretch, pivot: int) -> Clause:
    lead, carried = _subject_and_rest(core.before(pivot).until(ZH["subject_tail"]))
    tail = core.cut(carried.end if carried.size else lead.end if lead.size else core.start, pivot)
    chain = Chain(core.after(pivot), lead if lead.size else None)
    chain.is_exclusive = bool(tail.search(ZH["only_tail"]))
    agent = _follow(chain, draft.asides)
    if lead.size and (nobody := lead.match(ZH["nobody"])):
        chain.negate(lead.group(nobody))
    subject = chain.subject.past(ZH["nobody"]).past(ZH["articles"]) if chain.subject else None
    topic = chain.grantor if chain.grantor and not _is_product(chain.grantor) else draft.topic
    if subject and not chain.is_granted and not topic:
        topic, subject = _topic_and_subject(subject)
    subject = subject if subject and subject.size else None
    is_people = subject is not None and names_people(subject)
    actor = agent or (subject if is_people else None)
    actions = actions_in(chain.rest)
    patient = (subject if not is_people and subject and not _is_product(subject) else topic) or (
        subject if agent else None
    )
    fronted = (
        actions_in(carried._replace(end=core.end)) if carried.size and carried.folded[0] in "对把将" else ()
    )
    clause = replace(
        clause,
        subject=(subject or topic).span() if subject or topic else None,  # type: ignore[union-attr]
        actor=actor.span() if actor else None,
        actions=actions,
        predicate=chain.rest.span() if chain.rest.size else None,
        modality=chain.modality,
        markers=tuple(chain.markers),
        is_negated=chain.is_negated,
        only=_only(chain, lead, draft.asides, has_actor=actor is not None),
    )
    thing = fronted[0].object if fronted else patient.past(ZH["articles"]).span() if patient else None
    if state := chain.rest.fullmatch(ZH["seen_state"]):
        return _seen(clause, core, state.lastgroup or "view", carried)
    if actions and actions[0].lemma in _STATIVE:
        return replace(clause, voice="state", actions=())
    if thing and actions and not any(action.object for action in actions):
        is_passive = not is_people or agent is not None
        actions = tuple(replace(action, object=thing) for action in actions)
        return replace(clause, voice="passive" if is_passive else "active", actions=actions)
    return clause if actions or not chain.rest.size else replace(clause, voice="state")


def _follow(chain: Chain, asides: Asides) -> Stretch | None:
    """Follow the frames, through the parties and conditions between them. Gives the agent after 由 or 被."""
    agent = None
    while True:
        before = chain.rest
        chain.follow(FRAMES)
        opening = chain.rest.match(ZH["agent_opening"])
        if opening and (party := _party(chain.rest.after(opening.end()))):
            agent, chain.rest = party.past(ZH["articles"]), chain.rest.after(party.end)
        elif opening and opening[0] == "被":
            chain.rest = chain.rest.after(opening.end())
        elif chain.expects_party and (party := _party(chain.rest)):
            chain.hand_to(party)
            chain.rest = chain.rest.after(party.end)
        elif chain.rest.size:
            chain.rest = asides.off_predicate(chain.rest)
        if chain.rest == before:
            return agent


def _party(words: Stretch) -> Stretch | None:
    """The people that the words open with, if something follows for them to do."""
    tokens = tokens_of(words)
    if not tokens or tokens[0].kind in ("preposition", "adverb"):
        return None
    for index, token in enumerate(tokens[:-1]):
        following = tokens[index + 1]
        is_named = token.kind == "person" or bool(ZH["system"].fullmatch(token.text))
        if not is_named or following.kind == "person" or following.text in "的、和与及或":
            continue
        described = max((i for i, each in enumerate(tokens[:index]) if each.text == "的"), default=-1)
        # 支持邀请好友加入 has a verb and its object, and 支持审核人员查看 a party.
        is_deed = any(
            each.kind == "verb"
            and not ZH["name_ending"].fullmatch(tokens[i + 1].text)
            and not ZH["describing"].fullmatch(tokens[i - 1].text if i else "")
            for i, each in enumerate(tokens[:index])
            if i > described
        )
        rest = words.after(token.end)
        is_due = following.kind != "other" or rest.match(ZH["modal"]) or len(tokens) == index + 2
        if is_deed or not is_due:
            return None
        return words.before(token.end)
    return None


def _subject_and_rest(lead: Stretch) -> tuple[Stretch, Stretch]:
    """A phrase such as 在后台 or 对已发货的订单 may stand between the subject and the modal word."""
    tokens = tokens_of(lead)
    for index, token in enumerate(tokens):
        is_led = index == 0 or tokens[index - 1].kind == "person" or token.text in ("对", "向", "在", "于")
        is_relative = "的" in lead.after(token.start).folded and (
            token.text != "对" or (names_people(lead) and index == 0)
        )
        if (
            token.kind == "preposition"
            and token.text not in "和与同"
            and is_led
            and not is_relative
            and not lead.match(ZH["necessary"])
        ):
            return lead.before(token.start), lead.after(token.start)
    return lead, lead.after(lead.end)


def _topic_and_subject(lead: Stretch) -> tuple[Stretch | None, Stretch]:
    """病历[只有医生]才能修改, 已归档的病历[任何人]不得修改."""
    opening = ZH["second_subject"].search(lead.view, lead.start + 2, lead.end)
    if opening and names_people(lead) and not names_people(lead.before(opening.start())):
        return lead.before(opening.start()), lead.after(opening.start()).past(ZH["articles"])
    return None, lead


def _only(chain: Chain, lead: Stretch, asides: Asides, *, has_actor: bool):  # type: ignore[no-untyped-def]
    if any(condition.is_necessary for condition in asides.conditions):
        return None
    if chain.is_exclusive and asides.conditions:
        asides.conditions[-1] = replace(asides.conditions[-1], is_necessary=True)
        return None
    is_fronted = bool(lead.search(ZH["necessary"])) or any(m.text in "才方" for m in chain.markers)
    if not (chain.is_exclusive or is_fronted):
        return None
    is_party = is_fronted or chain.is_granted or not (lead.size and names_people(lead))
    return "actor" if has_actor and is_party else "rest"


def _seen(clause: Clause, core: Stretch, lemma: str, carried: Stretch) -> Clause:
    """报表仅对经理可见."""
    party = ZH["seen_by"].search(core.view, core.start, core.end)
    if party is None or clause.predicate is None:
        return replace(clause, voice="state")
    thing = core.before(party.start()).until(ZH["subject_tail"]).past(ZH["articles"])
    subject = thing.span() if thing.size else None
    return replace(
        clause,
        voice="state",
        subject=subject,
        actor=core.group(party, "who").past(ZH["articles"]).span(),
        actions=(Action(clause.predicate, lemma, subject, clause.predicate),),
        modality="may",
        only="actor" if core.search(ZH["only"]) else None,
    )


def _is_product(words: Stretch) -> bool:
    return bool(words.search(ZH["product_ending"]))
