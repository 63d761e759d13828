"""The conditions and exemptions of a Chinese clause."""

from dataclasses import dataclass, field
from typing import cast

from tools.language.chinese.lexicon import ZH
from tools.language.chinese.pivot import modal_in
from tools.language.chinese.tokens import names_people, tokens_of
from tools.language.stretch import Stretch
from tools.language.structure import Condition, ConditionKind, Exemption

_OPENING = ZH.compile("(?P<necessary><necessary>)?(?:在(?!线)|(?:" + ZH["condition_opening"].pattern + "))?")
_EXEMPTION = ZH["exemption"]


@dataclass
class Asides:
    """Each method takes them off some words, keeps them, and gives what is left."""

    conditions: list[Condition] = field(default_factory=list)
    exemptions: list[Exemption] = field(default_factory=list)

    def exempt(self, words: Stretch) -> Stretch:
        found = _EXEMPTION.search(words.folded)
        if not found or not found.lastgroup or _is_deleting(words, found.start()):
            return words
        whole = words.cut(words.start + found.start(), words.start + found.end())
        body = words.cut(*(words.start + edge for edge in found.span(found.lastgroup)))
        is_case = found.lastgroup == "case" or _ending(body) is not None
        kind = "case" if is_case else "party" if names_people(body) else "thing"
        self.exemptions.append(Exemption(whole.span(), body.span(), kind))  # type: ignore[arg-type]
        return words.without(whole.start, whole.end)

    def off_front(self, words: Stretch, *, is_alone: bool) -> Stretch:
        """`is_alone` says that nothing but a comma parts these words from a clause that follows."""
        if other := words.match(ZH["alternative"]):
            if not self.exemptions:
                self.conditions.append(Condition(words.group(other).span(), words.group(other).span(), "if"))
            return words.after(other.end())
        end = self._front_end(words, is_alone=is_alone)
        if end is None:
            return words
        # In 顾客扫码后可以… the subject stands first, and serves the clause that follows too.
        subject = _subject_before(words.before(end)) if end < words.end else None
        start = subject.end if subject else words.start
        self.keep(words.cut(start, end))
        rest = words.without(start, end)
        return rest if subject else self.off_front(rest.past(ZH["tag"]), is_alone=is_alone)

    def off_predicate(self, predicate: Stretch) -> Stretch:
        """可以[在发货前]取消, 须[审核通过后]发放."""
        end = _ending(predicate)
        if end is None or end >= predicate.end or predicate.before(end).search(ZH["telling"]):
            return predicate
        opening = predicate.before(end).search(ZH["inner_opening"])
        start = opening.start() if opening else predicate.start
        if not opening and predicate.before(end).search(ZH["agent_opening"]):
            return predicate
        self.keep(predicate.cut(start, end))
        return predicate.without(start, end)

    def keep(self, words: Stretch) -> None:
        opening = words.match(_OPENING)
        assert opening is not None
        ending = ZH.compile("(?:" + ZH["condition_ending"].pattern + ")(?:<offset>[之以]?内?)?$").search(
            words.view, words.start, words.end
        )
        named = opening.lastgroup if opening.lastgroup != "necessary" else None
        kind = named if named == "without" or not ending else ending.lastgroup
        body = words.cut(opening.end(), ending.start() if ending else words.end)
        if body.size:
            is_necessary = bool(opening["necessary"])
            self.conditions.append(
                Condition(words.span(), body.span(), cast(ConditionKind, kind or "if"), is_necessary)
            )

    def _front_end(self, words: Stretch, *, is_alone: bool) -> int | None:
        modal = modal_in(words)
        opening = words.search(ZH["condition_opening"])
        is_opened = bool(opening and (opening.start() == words.start or opening["without"] or opening["if"]))
        is_opened = is_opened and (modal is None or bool(opening and opening.start() < modal))
        lead = words if modal is None or (is_opened and is_alone) else words.before(modal)
        if (end := _ending(lead)) is not None and not lead.before(end).search(ZH["telling"]):
            return end if end < words.end or is_alone else None
        consequence = lead.search(ZH["consequence"])
        if consequence and (is_opened or lead.before(consequence.start()).search(ZH["event"])):
            return None if _is_noun(lead.before(consequence.start())) else consequence.start()
        if is_opened:
            return (
                words.end if is_alone and lead.end == words.end else _before_subject(lead) if modal else None
            )
        is_event = (
            is_alone and modal is None and (words.folded.endswith("的") or words.match(ZH["necessary"]))
        )
        return words.end if is_event and any(token.is_verb for token in tokens_of(words)) else None


def _ending(words: Stretch) -> int | None:
    """After the first word that closes a condition: 时, 之后, 期间, with an offset such as 前 3 天."""
    tokens = tokens_of(words)
    for index, token in enumerate(tokens[1:], 1):
        ending = ZH["condition_ending"].match(words.view, token.start, words.end)
        if not ending or ending.end() not in {each.end for each in tokens[index:]}:
            continue
        offset = ZH["timed_ending"].match(words.view, ending.end(), words.end)
        end = offset.end() if offset else ending.end()
        if not words.after(end).match(ZH["no_ending"]):
            return end
    return None


def _subject_before(condition: Stretch) -> Stretch | None:
    """What stands before 在 or 未经, or the person that the condition opens with."""
    if condition.match(ZH["condition_opening"]):
        return None
    if (opening := condition.search(ZH["inner_opening"])) is not None:
        return condition.before(opening.start()) if opening.start() > condition.start else None
    tokens = tokens_of(condition)
    person = next((i for i, token in enumerate(tokens[:-2]) if token.kind == "person"), None)
    if person is None or any(token.is_verb for token in tokens[:person]):
        return None
    return (
        condition.before(tokens[person].end) if tokens[person + 1].kind in ("verb", "verb_or_noun") else None
    )


def _before_subject(lead: Stretch) -> int:
    """未经批准[任何人]不得…"""
    tokens = tokens_of(lead.until(ZH["subject_tail"]))
    last_verb = max((i for i, token in enumerate(tokens) if token.is_verb), default=len(tokens) - 1)
    is_subject = tokens[-1].kind == "person" or ZH["system"].fullmatch(tokens[-1].text)
    return tokens[last_verb].end if is_subject else tokens[-1].end


def _is_noun(words: Stretch) -> bool:
    """逾期未还的图书 is a subject, and no condition."""
    return "的" in words.folded[:-1]


def _is_deleting(words: Stretch, offset: int) -> bool:
    """The 除 of 删除 opens nothing."""
    return (
        offset > 0
        and words.folded[offset] == "除"
        and words.folded[offset - 1] in "删清移扣解排消免去切拆废剔"
    )
