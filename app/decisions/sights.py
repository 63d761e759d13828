"""What a report showed of one requirement. A decision that is taken on the report rests on that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from app.errors import ConflictError, InvalidError
from app.runs.record import AnalysisRun, ReviewRun, RunRecord
from tools.domain.base import Language
from tools.domain.items import Finding, Question, Related, Risk
from tools.domain.reading import Statement
from tools.domain.review import Review, ReviewItem

_Item = TypeVar("_Item", Finding, Risk, Question)


@dataclass(frozen=True)
class Sight:
    key: str
    text: str
    language: Language
    findings: Sequence[Finding]
    questions: Sequence[Question]
    related: Mapping[str, Related]
    risks: Sequence[Risk] = ()
    statement: Statement | None = None


def sight_of(run: RunRecord, key: str | None = None) -> Sight:
    if isinstance(run, ReviewRun) and run.result:
        return _in_review(run.result, item_of(run.result, key), run.language)
    if not (isinstance(run, AnalysisRun) and run.result):
        raise ConflictError(
            f"This {run.kind} is {run.status}, and has no report to decide on.", code="no_report"
        )
    if run.requirement is None:
        raise not_in_backlog()
    if key not in (None, run.requirement.key):
        raise InvalidError(
            f"This analysis is of “{run.requirement.key}”. Leave `key` out.", code="unknown_item"
        )
    report = run.result
    return Sight(
        key=run.requirement.key,
        text=run.request.brief.subject.text,
        language=run.language,
        findings=report.findings,
        questions=report.questions,
        related={item.key: item for item in report.related},
        risks=report.risks,
        statement=report.statement,
    )


def item_of(review: Review, key: str | None) -> ReviewItem:
    if item := next((item for item in review.items if item.key == key), None):
        return item
    fault = f"The review has no requirement “{key}”." if key else "This is a review."
    raise InvalidError(f"{fault} Name one of its items by its key.", code="unknown_item")


def named(items: Iterable[_Item], id: str, what: str) -> _Item:
    by_id = {item.id: item for item in items}
    if id in by_id:
        return by_id[id]
    offered = f"Use {', '.join(by_id)}." if by_id else "It has none."
    raise InvalidError(f"The report has no {what} “{id}”. {offered}", code=f"unknown_{what}")


def other_side(finding: Finding) -> str | None:
    """The requirement that a finding of a conflict or a duplicate is about."""
    return finding.id.removeprefix("relation.") if finding.category == "relation" else None


def not_in_backlog() -> ConflictError:
    return ConflictError(
        "Decisions are kept on a requirement, and this text is not in the backlog. Save it first.",
        code="not_in_backlog",
    )


def _in_review(review: Review, item: ReviewItem, language: Language) -> Sight:
    """A pair is reported once, but its conflict is a finding on both sides, each with its own quotes."""
    texts = {each.b: each.b_text for each in review.relations} | {
        each.key: each.text for each in review.items
    }
    related = {
        other: Related(
            key=other,
            text=texts[other],
            status="proposed",
            score=0,
            relation="duplicate" if finding.kind == "duplicate" else "conflict",
            reason=finding.message,
            evidence=finding.evidence,
        )
        for finding in item.findings
        if (other := other_side(finding))
    }
    return Sight(item.key, item.text, language, item.findings, item.questions, related)
