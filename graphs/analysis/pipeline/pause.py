"""The node where a pipeline waits for answers. It starts over when resumed, so it has no side effects."""

from langgraph.types import interrupt

from graphs.analysis.context import AnalysisStage
from graphs.analysis.pipeline.state import PipelineState
from graphs.stage import Update
from tools.clarify.answers import is_no_answer, settle
from tools.decisions.dismissals import set_aside
from tools.decisions.questions import answer_to, kept_as, on_record
from tools.domain.analysis import Preview
from tools.domain.contribution import Contribution
from tools.report.verdict import gravest_first
from tools.security.screen import screen


async def pause(state: PipelineState, stage: AnalysisStage) -> Update:
    """The answers come with the next attempt's brief, not as a resume value.

    The service stores them in the transaction that ends the pause, so a crash cannot lose them and they
    cannot land on another question.
    """
    brief, understanding = stage.context.brief, state["understanding"]
    text, language = brief.subject.text, brief.language
    recorded = {each.id: on_record(each.question, text, brief.decided) for each in state["inquiries"]}
    unanswered = [
        each.question for each in state["inquiries"] if not (each.id in brief.answers or recorded[each.id])
    ]
    if unanswered and brief.may_pause and not state["sections"]:
        findings, _ = set_aside(understanding.groundwork.findings, text, brief.decided, language)
        interrupt(
            Preview(
                questions=unanswered,
                statement=understanding.reading.statement,
                related=understanding.related,
                findings=gravest_first(findings),
            )
        )

    questions, contribution = [], Contribution()
    for inquiry in state["inquiries"]:
        given, decision = brief.answers.get(inquiry.id), recorded[inquiry.id]
        if decision and is_no_answer(given):
            given = answer_to(inquiry.question, decision, language)
        question, outcome = settle(inquiry, given, language)
        questions.append(kept_as(question, decision, language) if decision else question)
        contribution |= outcome
        stage.note("answer", **question.model_dump(include={"id", "question", "answer", "answered_by"}))
    return {"questions": questions, "contribution": contribution | screen(understanding.reading, questions)}
