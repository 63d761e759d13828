"""Where the subject of a Chinese clause ends and its verbs begin."""

from tools.language.chinese.actions import verb_index
from tools.language.chinese.lexicon import ZH
from tools.language.chinese.tokens import Token, tokens_of
from tools.language.stretch import Stretch

_MODAL = ZH.compile(
    "<modal>|不(?=再|<verb>|<adverb>|对|向|被|由)|(?:没有|不具[备有]|[具拥]?有|具备|无)(?=[^,]{0,24}(?:权[限利]|资格)$)"
)
_STATIVE = ZH.words("stative")


def modal_in(clause: Stretch) -> int | None:
    """The first modal word that describes no noun (可退款的订单) and is not part of what someone is told."""
    tokens = tokens_of(clause)
    starts = {token.start for token in tokens}
    found = [each for each in clause.matches(_MODAL) if each.start() in starts]
    for index, each in enumerate(found):
        if clause.before(each.start()).search(ZH["reported"]):
            return None
        rest = clause.cut(each.end(), found[index + 1].start()) if index + 1 < len(found) else None
        describes = rest is not None and "的" in rest.folded[:-1]
        lead = [token for token in tokens if token.end <= each.start()]
        is_inside = clause.after(each.end()).match(ZH["short_relative"]) and lead and lead[-1].kind == "verb"
        if not (describes or is_inside):
            return each.start()
    return None


def pivot_of(clause: Stretch) -> int | None:
    """None for a title."""
    modal = modal_in(clause)
    if modal is not None:
        return modal
    tokens = tokens_of(clause)
    verb = verb_index(tokens, is_due=False)
    stative = next((i for i, token in enumerate(tokens) if i and token.text in _STATIVE), None)
    if verb is None or (
        stative is not None and stative < verb and "的" not in clause.after(tokens[stative].end).folded
    ):
        return None if stative is None else tokens[stative].start
    described = max((i for i, token in enumerate(tokens[:verb]) if token.text == "的"), default=-1)
    leads = [
        i
        for i, token in enumerate(tokens[:verb])
        if ZH["agent_opening"].fullmatch(token.text)
        or (token.text in ("仅", "只", "不") and i)
        or (
            token.kind in ("adverb", "preposition")
            and token.text not in ("和", "与")
            and (i > described or _is_after_subject(tokens, i))
        )
    ]
    is_name = verb == len(tokens) - 1 and verb > 0 and not leads and tokens[verb - 1].kind != "person"
    return None if is_name else tokens[min([verb, *leads])].start


def _is_after_subject(tokens: list[Token], index: int) -> bool:
    return (
        index == 0
        or tokens[index - 1].kind == "person"
        or bool(ZH["system"].fullmatch(tokens[index - 1].text))
    )
