"""A decision in a sentence."""

from tools.decisions.basis import stand
from tools.domain.base import Language
from tools.domain.decisions import Decided, DecisionNote, Resolve, TeamDecision
from tools.text.messages import Messages

MESSAGES = Messages(__package__)
_MOST_SETTLED = 30


def describe(decision: Resolve, language: Language) -> str:
    case = decision.relation or (decision.status if decision.kind == "status" else None)
    if decision.kind == "answer" and decision.key is None:
        name = "answer.project"
    else:
        name = f"{decision.kind}.{case}" if case else decision.kind
    return MESSAGES.say(
        name,
        language,
        key=decision.key,
        other=decision.other,
        finding=decision.finding and decision.finding.message,
        risk=decision.risk and decision.risk.description,
        question=decision.question and decision.question.question,
        answer=decision.answer,
        owner=decision.owner,
    )


def note_of(decision: TeamDecision, language: Language) -> DecisionNote:
    return DecisionNote(
        decision_id=decision.id,
        what=describe(decision, language),
        **decision.model_dump(include={"kind", "key", "by", "at", "reason"}),
    )


def settled_matters(text: str, decided: Decided, language: Language) -> list[str]:
    """For a chat model, so that it does not bring them up again. The requirement's own come first."""
    found = decided.of_kind("dismissal", "accepted_risk", "answer", "open_question")
    return [describe(each, language) for each in found if stand(each.words, text)][:_MOST_SETTLED]
