"""The verbs of a Chinese predicate and their objects."""

from collections.abc import Sequence

from tools.domain.evidence import Span
from tools.language.chinese.lexicon import ZH
from tools.language.chinese.tokens import Token, tokens_of
from tools.language.stretch import Stretch
from tools.language.structure import Action

_JOINTS, _OBJECT_ENDS, _INTRANSITIVE = (
    ZH.words("verb_joint"),
    ZH.words("object_end"),
    ZH.words("intransitive"),
)
_DISPOSALS = ("把", "将", "对", "对于", "针对")
_SEQUENCE = ("并", "并且", "且", "再", "然后", ",")


def actions_in(predicate: Stretch) -> tuple[Action, ...]:
    """`predicate` opens where a verb is due, after the modal words."""
    tokens = tokens_of(predicate)
    first = verb_index(tokens, is_due=True)
    if first is None:
        return ()
    verbs = [first, *_joined(tokens, first)]
    joints = [max(j for j in range(verb) if tokens[j].text in _JOINTS | {","}) for verb in verbs[1:]]
    starts, ends = [0, *(joint + 1 for joint in joints)], [*joints, len(tokens)]
    fronted = _fronted_object(predicate, tokens[:first])
    actions: list[Action] = []
    for verb, start, end in reversed(list(zip(verbs, starts, ends, strict=True))):
        token = tokens[verb]
        thing = _fronted_object(predicate, tokens[start:verb]) or fronted
        thing = thing or _object(predicate, token, tokens[verb + 1 : end])
        # In 筛选并导出订单, one noun serves both.
        if actions and verb + 1 == end and token.text not in _INTRANSITIVE:
            thing = thing or actions[0].object
        phrase = predicate.cut(tokens[start].start, tokens[end - 1].end).span()
        actions.insert(0, Action(predicate.cut(token.start, token.end).span(), token.text, thing, phrase))
    return tuple(actions)


def verb_index(tokens: Sequence[Token], *, is_due: bool) -> int | None:
    """The clause's own verb. `is_due` says that the tokens follow a modal word, and so hold no subject."""
    opening = next((i for i, token in enumerate(tokens) if token.kind != "adverb"), None)
    if opening is None:
        return None
    if light := next(
        (i for i, token in enumerate(tokens[:-1]) if token.text in ("进行", "予以", "加以")), None
    ):
        deed = next((i for i in range(light + 1, len(tokens)) if tokens[i].kind != "adverb"), light)
        if not is_due or not tokens[opening].is_verb:
            return next((i for i in range(deed, len(tokens)) if tokens[i].is_verb), deed)
    free = [i for i, token in enumerate(tokens) if token.is_verb and not _is_bound(tokens, i)]
    if (
        is_due
        and tokens[opening].is_verb
        and (opening in free or not free or _text(tokens, opening + 1) != "的")
    ):
        return opening
    for wanted in (("verb",), ("verb", "verb_or_noun")):
        for index in free:
            is_strong = tokens[index].kind in wanted or _is_announced(tokens, index)
            if is_strong and not _is_relative(tokens, index, free):
                return index
    if not is_due:
        return None
    # The dictionary knows no verb here.
    is_led = tokens[opening].kind == "preposition" and tokens[opening].text not in (
        "使用",
        "采用",
        "通过",
        "用",
    )
    return len(tokens) - 1 if is_led else opening


def _text(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].text if 0 <= index < len(tokens) else ""


def _is_bound(tokens: Sequence[Token], index: int) -> bool:
    """The verb is part of a noun: 已发布的, 按上传时间, 登录页."""
    before, after = _text(tokens, index - 1), _text(tokens, index + 1)
    if (
        after == "的"
        or ZH["describing"].fullmatch(before)
        or (index and tokens[index - 1].kind == "preposition")
    ):
        return True
    is_followed = any(token.is_verb for token in tokens[index + 2 :])
    is_named = bool(ZH["name_ending"].fullmatch(after)) and not _is_announced(tokens, index)
    return is_named and (is_followed or len(after) == 1 or bool(ZH["screen"].fullmatch(after)))


def _is_announced(tokens: Sequence[Token], index: int) -> bool:
    before = tokens[index - 1] if index else None
    return before is not None and (
        before.kind in ("adverb", "person") or bool(ZH["locative"].fullmatch(before.text))
    )


def _is_relative(tokens: Sequence[Token], index: int, free: Sequence[int]) -> bool:
    """It describes a noun that another verb follows: 向[提交]申请的用户发送通知."""
    mark = next((i for i in range(index + 1, len(tokens)) if tokens[i].text == "的"), None)
    if mark is None or any(token.text in _SEQUENCE for token in tokens[index:mark]):
        return False
    stop = next((i for i in range(mark, len(tokens)) if tokens[i].text in _JOINTS | {","}), len(tokens))
    is_led = any(token.text in _DISPOSALS for token in tokens[:index])
    return any(
        mark + 1 < later < stop
        and (
            is_led or _is_announced(tokens, later) or any(t.kind == "preposition" for t in tokens[mark:later])
        )
        for later in free
    )


def _joined(tokens: Sequence[Token], first: int) -> list[int]:
    verbs = [first]
    for index, token in enumerate(tokens):
        if index <= verbs[-1] or token.text not in _JOINTS | {","}:
            continue
        stop = next(
            (i for i in range(index + 1, len(tokens)) if tokens[i].text in _JOINTS | {","}), len(tokens)
        )
        part = tokens[index + 1 : stop]
        is_sequence = token.text in _SEQUENCE and token.text != ","
        verb = verb_index(part, is_due=is_sequence)
        if verb is None:
            continue
        opens = all(each.kind == "adverb" for each in part[:verb]) or part[0].kind == "preposition"
        # After an object, 和 as often joins nouns: 查看订单和退款记录.
        is_parallel = index == verbs[-1] + 1 or (
            part[verb].kind == "verb"
            and len(part) > verb + 1
            and not ZH["name_ending"].fullmatch(part[-1].text)
        )
        if is_sequence or (opens and is_parallel):
            verbs.append(index + 1 + verb)
    return verbs[1:]


def _fronted_object(predicate: Stretch, before: Sequence[Token]) -> Span | None:
    """What 把, 将 or 对 puts before the verb."""
    mark = next((i for i, token in enumerate(before) if token.text in _DISPOSALS), None)
    if mark is None:
        return None
    rest = before[mark + 1 :]
    described = max((i for i, token in enumerate(rest) if token.text == "的"), default=0)
    stop = next(
        (i for i, token in enumerate(rest) if i > described and token.kind == "preposition"), len(rest)
    )
    return noun_phrase(predicate, rest[:stop])


def _object(predicate: Stretch, verb: Token, after: Sequence[Token]) -> Span | None:
    if not after or after[0].text in _OBJECT_ENDS or after[0].kind == "preposition":
        return None
    described = max((i for i, token in enumerate(after) if token.text == "的"), default=0)
    for index, token in enumerate(after):
        # 通知用户领取: the rest is what the person is told.
        is_told = index and after[index - 1].kind == "person" and token.kind in ("verb", "adverb")
        is_over = token.text in _OBJECT_ENDS or (token.kind == "preposition" and token.text not in _JOINTS)
        if token.text in (",", ":") or (
            index > described and (is_over or (is_told and not _is_bound(after, index)))
        ):
            return noun_phrase(predicate, after[:index])
    return noun_phrase(predicate, after)


def noun_phrase(source: Stretch, tokens: Sequence[Token]) -> Span | None:
    if not tokens:
        return None
    words = source.cut(tokens[0].start, tokens[-1].end).past(ZH["noun_opening"]).until(ZH["noun_tail"])
    return words.span() if words.size and not words.match(ZH["no_noun"]) else None
