"""What can be said of a draft at once, with no questions, no chat model and nothing stored."""

from collections.abc import Sequence

from tools.decisions.dismissals import set_aside
from tools.decisions.rulings import apply_rulings
from tools.domain.backlog import Candidate, ProjectSettings
from tools.domain.base import Language, Maybe, Model
from tools.domain.decisions import Decided, DecisionNote
from tools.domain.items import Finding, Related, Size
from tools.domain.performance import Metric
from tools.domain.reading import InputKind, Route
from tools.performance.metrics import find_metrics
from tools.playbooks.library import playbook_advice
from tools.reading.intake import read_input
from tools.reading.statement import read
from tools.relations.judge import relate
from tools.report.groundwork import understand
from tools.report.verdict import gravest_first
from tools.sizing.estimate import estimate_size
from tools.sizing.history import PointsHistory
from tools.toolkit import Toolkit


class QuickCheck(Model):
    input_kind: InputKind
    route: Route
    findings: list[Finding]
    metrics: list[Metric]
    related: list[Related]
    size: Maybe[Size] = None
    set_aside: list[DecisionNote]


def quick_check(
    text: str,
    language: Language,
    route: Route,
    settings: ProjectSettings,
    candidates: Sequence[Candidate],
    history: PointsHistory,
    toolkit: Toolkit,
    decided: Decided,
) -> QuickCheck:
    reading = read(text, language)
    ruled = apply_rulings(text, relate(reading, candidates, toolkit.encoder), decided, language)
    understanding = understand(reading, ruled.related, settings.glossary)
    findings, dismissed = set_aside(understanding.groundwork.findings, text, decided, language)
    advice = playbook_advice(reading, toolkit.playbooks.match(reading, route.quality))
    return QuickCheck(
        input_kind=read_input(text).kind,
        route=route,
        findings=gravest_first(findings),
        metrics=find_metrics(reading),
        related=understanding.related,
        size=estimate_size(reading, understanding.groundwork.drivers + advice.drivers, history),
        set_aside=ruled.set_aside + dismissed,
    )
