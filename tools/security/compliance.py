"""The controls that answer a requirement's threats, and the legal duties that it triggers."""

from collections.abc import Sequence
from typing import get_args

from tools.clarify.specs import say
from tools.domain.backlog import Regulation
from tools.domain.base import Language
from tools.domain.evidence import Evidence
from tools.domain.reading import Reading
from tools.domain.security import Asset, Control, Obligation, Threat
from tools.security.catalogue import CONTROLS, OBLIGATIONS, THREATS
from tools.security.cues import find_cues
from tools.security.data_classes import find_mentions
from tools.security.triggers import MESSAGES, joined
from tools.text.messages import sentences

_MAX_CONTROLS = 5
_USUAL_LAW: dict[Language, Regulation] = {"zh": "PIPL", "en": "GDPR"}
_CARD_DATA = ("payment_card", "cvv")


def find_controls(reading: Reading, threats: Sequence[Threat]) -> list[Control]:
    """Every threat gets its best control, and further ones while there is room."""
    offered = {threat.id: _controls_for(threat) for threat in threats}
    best = [ids[0] for ids in offered.values() if ids]
    further = [id for ids in offered.values() for id in ids[1:]]
    chosen = list(dict.fromkeys(best + further))[: max(_MAX_CONTROLS, len(set(best)))]
    return [
        Control(
            id=id,
            advice=CONTROLS[id].say(reading.language),
            threats=[threat for threat, ids in offered.items() if id in ids],
        )
        for id in chosen
    ]


def find_obligations(
    reading: Reading, assets: Sequence[Asset], regulations: Sequence[Regulation] | None
) -> list[Obligation]:
    """With `regulations` None the usual ones are assumed. An empty list means that none apply."""
    language, cues = reading.language, find_cues(reading.text)
    applied = _applied(reading, regulations)
    return [
        Obligation(
            id=spec.id,
            regulation=spec.regulation,
            article=MESSAGES.say(f"article.{spec.regulation}", language, number=spec.article),
            duty=say(spec.duty, language, hit.slots()),
            evidence=[*hit.evidence(), Evidence(source="catalogue", ref=spec.id)],
        )
        for spec in OBLIGATIONS
        if spec.regulation in applied and (hit := spec.when.hit(cues, assets))
    ]


def notice(
    reading: Reading, regulations: Sequence[Regulation] | None, obligations: Sequence[Obligation]
) -> str | None:
    """None where no duty is listed, since there is then nothing to mistake for advice."""
    if not obligations:
        return None
    language = reading.language
    cited = dict.fromkeys(obligation.regulation for obligation in obligations)
    laws = joined([MESSAGES.say(f"law.{law}", language) for law in cited], language)
    basis = MESSAGES.say("notice.assumed" if regulations is None else "notice.set", language, laws=laws)
    return sentences([basis, MESSAGES.say("notice.no_advice", language)], language)


def _controls_for(threat: Threat) -> list[str]:
    """A threat from outside the catalogue takes the controls of one with the same weakness."""
    alike = (spec for spec in THREATS.values() if not set(spec.cwe).isdisjoint(threat.cwe))
    spec = THREATS.get(threat.id) or next(alike, None)
    return spec.controls if spec else []


def _applied(reading: Reading, regulations: Sequence[Regulation] | None) -> set[Regulation]:
    if regulations is not None:
        return set(regulations)
    assumed: set[Regulation] = {law for law in get_args(Regulation) if law in find_cues(reading.text)}
    if any(mention.data_class in _CARD_DATA for mention in find_mentions(reading.text)):
        assumed.add("PCI_DSS")
    return assumed | {_USUAL_LAW[reading.text_language]}
