"""Merging the pipelines' sections into one report."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from tools.decisions.basis import spans_of
from tools.decisions.dismissals import clauses_left, set_aside
from tools.domain.analysis import Analysis, Brief, Draft, Functional, Section, Understanding
from tools.domain.base import Level, RouteName, merge_by_id
from tools.domain.contribution import Contribution
from tools.domain.items import Clause, Criterion, Risk
from tools.domain.reading import Route
from tools.report.rewrite import rewrite, with_details
from tools.report.summary import summarise
from tools.report.testability import untestable
from tools.report.verdict import derive_verdict, gravest_first
from tools.sizing.estimate import estimate_size
from tools.sizing.history import PointsHistory
from tools.sizing.priority import suggest_priority

_HIGHEST_FIRST: list[Level] = ["high", "medium", "low"]
_MOST_RISKS = 6


def compose(
    brief: Brief,
    route: Route,
    understanding: Understanding,
    sections: Sequence[Section],
    history: PointsHistory,
) -> Draft:
    """`sections` starts with the primary pipeline's."""
    reading = understanding.reading
    whole = merged(understanding, sections)
    ruled = (reading.text, brief.decided, brief.language)
    findings, dismissed = set_aside(gravest_first(whole.findings + untestable(reading, whole)), *ruled)
    if dismissed:
        groundwork = understanding.groundwork
        groundwork = groundwork.model_copy(
            update={"clauses": clauses_left(groundwork, set_aside(groundwork.findings, *ruled)[0])}
        )
        understanding = understanding.model_copy(update={"groundwork": groundwork})
        whole = merged(understanding, sections)
    asked = merge_by_id(*(section.questions for section in sections))
    # One answer can settle another question too, which then needs no assumption.
    questions = [each for each in asked if each.answered_by == "user" or each.id not in whole.withdraws]
    # A model's risks take only the room that the tools' leave.
    kept = sorted(whole.risks, key=lambda risk: (risk.origin == "model", _rank(risk)))[:_MOST_RISKS]
    risks, accepted = set_aside(sorted(kept, key=_rank), *ruled)
    criteria = _criteria_by_route(whole, sections)

    functional = performance = security = None
    for section in sections:
        own = {"acceptance_criteria": criteria[section.id]}
        if section.performance:
            performance = section.performance.model_copy(update=own)
        elif section.security:
            security = section.security.model_copy(update=own)
        else:
            functional = Functional(stories=section.stories, acceptance_criteria=criteria[section.id])

    report = Analysis(
        input_kind="requirement",
        summary="",
        requirement=brief.subject,
        route=route,
        statement=reading.statement,
        verdict=derive_verdict(findings, questions),
        rewrite=_rewrite(understanding, sections),
        findings=findings,
        questions=questions,
        related=understanding.related,
        risks=risks,
        size=estimate_size(reading, whole.drivers, history),
        priority=suggest_priority(
            reading, brief.priority, findings, understanding.related, security, brief.decided.demand
        ),
        functional=functional,
        performance=performance,
        security=security,
        set_aside=[*understanding.set_aside, *dismissed, *accepted],
        demand=brief.decided.demand,
    )
    insight = sections[0].insight
    return Draft(
        report=report.model_copy(update={"summary": summarise(report, insight, brief.language)}),
        insight=insight,
        plain_rewrite=rewrite(reading.text, whole.clauses, reading.text_language),
        settled=whole.withdraws,
    )


def merged(understanding: Understanding, sections: Sequence[Section]) -> Contribution:
    return reduce(or_, (section.contribution for section in sections), understanding.groundwork)


def _rewrite(understanding: Understanding, sections: Sequence[Section]) -> str:
    reading, primary = understanding.reading, sections[0]
    clauses = merged(understanding, sections).clauses
    if primary.rewrite is None:
        return rewrite(reading.text, clauses, reading.text_language)
    covered = {clause.id for clause in merged(understanding, [primary]).clauses}
    later = [clause for clause in clauses if clause.id not in covered]
    return with_details(primary.rewrite, later, reading.text_language)


def _criteria_by_route(whole: Contribution, sections: Sequence[Section]) -> dict[RouteName, list[Criterion]]:
    """Each criterion once, under the first pipeline that gave it, in reading order."""
    by_route: dict[RouteName, list[Criterion]] = {section.id: [] for section in sections}
    owners = {item.id: section.id for section in reversed(sections) for item in section.contribution.criteria}
    for criterion in sorted(whole.criteria, key=_place):
        by_route[owners.get(criterion.id, sections[0].id)].append(_as_rewritten(criterion, whole.clauses))
    return by_route


def _as_rewritten(criterion: Criterion, clauses: Sequence[Clause]) -> Criterion:
    """A criterion that repeats the author's words must not test the vague ones that the rewrite replaces."""
    for clause in clauses:
        old = clause.replaces
        is_repeated = old and clause.text and criterion.then.count(old.text) == 1
        if old and is_repeated and any(map(old.overlaps, spans_of(criterion.evidence))):
            then, assumed = criterion.then.replace(old.text, clause.text), criterion.assumed or clause.assumed
            criterion = criterion.model_copy(update={"then": then, "assumed": assumed})
    return criterion


def _rank(risk: Risk) -> int:
    return _HIGHEST_FIRST.index(risk.level)


def _place(criterion: Criterion) -> tuple[bool, bool]:
    """What the text states, then what the answers add, then the edge cases."""
    return criterion.kind == "edge", any(evidence.source == "answer" for evidence in criterion.evidence)
