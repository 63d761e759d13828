"""The entries that a report may cite: threats, ASVS controls, CWE weaknesses and legal duties."""

from typing import Literal

from pydantic import Field

from tools.clarify.specs import ScenarioSpec
from tools.domain.backlog import Regulation
from tools.domain.base import Level
from tools.domain.security import Stride
from tools.security.triggers import Trigger
from tools.text.messages import Bilingual, Spec, load_data

#: A report holds one risk for each.
Consequence = Literal[
    "leak", "misuse", "takeover", "overreach", "falsified", "fraud", "compromise", "outage", "locked_out",
    "loss", "no_proof", "unlawful",
]  # fmt: skip


class ThreatSpec(Spec):
    stride: Stride
    when: Trigger
    likelihood: Level
    #: Without one, the impact is the sensitivity of the assets.
    impact: Level | None = None
    cwe: list[str] = Field(min_length=1)
    #: ASVS ids, the most useful first.
    controls: list[str] = Field(min_length=1)
    #: A noun phrase for the summary and the risk.
    title: Bilingual
    description: Bilingual
    consequence: Consequence
    mitigation: Bilingual
    test: ScenarioSpec | None = None


class ObligationSpec(Spec):
    regulation: Regulation
    article: str
    when: Trigger
    duty: Bilingual

    @property
    def id(self) -> str:
        return f"{self.regulation}-{self.article}"


THREATS = {
    f"security.threat.{name}": ThreatSpec(**spec)
    for file in ("threats_data.yaml", "threats_access.yaml", "threats_system.yaml")
    for name, spec in load_data(__package__, file).items()
}
CONTROLS = {id: Bilingual(**advice) for id, advice in load_data(__package__, "controls.yaml").items()}
OBLIGATIONS = [ObligationSpec(**spec) for spec in load_data(__package__, "obligations.yaml")]
_WEAKNESSES = load_data(__package__, "weaknesses.yaml")
_KNOWN_IDS = frozenset([*CONTROLS, *_WEAKNESSES, *(obligation.id for obligation in OBLIGATIONS)])


def known_ids() -> frozenset[str]:
    return _KNOWN_IDS
