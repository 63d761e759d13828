"""The loop: choose a move, have it approved if it writes, make it, and take in what came of it."""

import logging

from langgraph.types import interrupt

from graphs.adviser import NoAdviceError
from graphs.exploration.consulting import NextMove, Notes, consultation
from graphs.exploration.context import ExplorationStage
from graphs.exploration.state import ExplorationState
from graphs.stage import Update
from tools.domain.exploration import Move
from tools.exploration import lookups
from tools.exploration.calls import Answer, AskUser, Check, Read, Search, ToolError, Write, call_of, move_of
from tools.exploration.checks import check
from tools.exploration.history import Summary, can_shorten, history, in_full
from tools.exploration.requests import request_for, sighting_of
from tools.exploration.trail import extended, is_circling, repetition
from tools.exploration.workbench import Sighting, Workbench
from tools.report.summary import shorten

_LONGEST_NOTES = 1200
_log = logging.getLogger(__name__)


async def begin(_: ExplorationState, stage: ExplorationStage) -> Update:
    """A retried run has no checkpoints, and goes on from its stored trail."""
    context = stage.context
    trail = context.trail
    request = trail.response.request if trail.response else None
    stage.note("decision", steps_taken=len(trail.steps), steps_allowed=context.most_steps)
    return {
        "trail": trail.model_copy(update={"response": None}),
        "summary": Summary(),
        "last_step": len(trail.steps) + context.most_steps,
        "turn": context.turns,
        "request": request,
        "move": request.move if request else None,
        "lessons": [],
    }


async def reason(state: ExplorationState, stage: ExplorationStage) -> Update:
    trail, summary = state["trail"], state["summary"]
    steps_left = state["last_step"] - len(trail.steps)
    fresh: Update = dict.fromkeys(("move", "request", "sighting", "answer", "halt")) | {
        "turn": state["turn"] + 1
    }
    material = history(trail, summary) | {"lessons": state["lessons"], "steps_left": steps_left}
    try:
        reply = await stage.context.adviser.ask(NextMove, stage.step, consultation(stage, "reason", material))
    except NoAdviceError as error:
        if error.code == "chat_context_overflow" and can_shorten(trail, summary):
            stage.note("decision", halt="overflow")
            return fresh | {"halt": "overflow"}
        stage.leave_gap(error.code, error.detail)
        return fresh | {"halt": "no_model"}
    move = move_of(reply.decision, reply.call)
    stage.note("decision", **move.model_dump())
    if answer := _answer_in(move, stage.context.bench):
        return fresh | {"answer": answer}
    return fresh | {"move": move, "halt": None if steps_left > 0 else "step_limit"}


async def propose(state: ExplorationState, stage: ExplorationStage) -> Update:
    """Work out exactly what a person will be asked. A call that is faulty or old bothers nobody."""
    move, trail, bench = _move(state), state["trail"], stage.context.bench
    sighting = repetition(trail, move, bench.brief.language)
    try:
        call = call_of(move, bench.brief.language)
        assert isinstance(call, AskUser | Write)
        if sighting is None:
            request = await request_for(call, move, trail, bench)
            stage.note("proposal", **request.model_dump(mode="json", exclude={"move", "step"}))
            return {"request": request}
    except Exception as error:
        sighting = _failure(error, bench)
    stage.note("decision", outcome=sighting.outcome, result=sighting.result)
    return {"sighting": sighting}


async def pause(state: ExplorationState, stage: ExplorationStage) -> Update:
    """It starts over when resumed, and then finds the response in its context."""
    request, response = state["request"], stage.context.trail.response
    assert request is not None
    if response is None or response.request.step != request.step:
        interrupt(request)
    assert response is not None
    stage.note("decision", outcome=response.outcome, by=response.by, words=response.words)
    return {}


async def act(state: ExplorationState, stage: ExplorationStage) -> Update:
    move, bench, response = _move(state), stage.context.bench, stage.context.trail.response
    if state["request"] and response:
        sighting = sighting_of(response, bench.brief.language)
    else:
        sighting = repetition(state["trail"], move, bench.brief.language) or await _run(move, bench)
    told = {
        "tool": move.tool,
        "arguments": move.arguments,
        "outcome": sighting.outcome,
        "result": sighting.result,
    }
    stage.note("decision" if sighting.outcome == "repeated" else "tool_call", **told)
    return {"sighting": sighting}


async def observe(state: ExplorationState, stage: ExplorationStage) -> Update:
    assert state["sighting"] is not None
    trail = extended(state["trail"], _move(state), state["sighting"])
    await stage.context.keep(trail)
    new = [each.model_dump() for each in trail.evidence[len(state["trail"].evidence) :]]
    stage.note("observation", **trail.steps[-1].model_dump(), new_evidence=new)
    return {"trail": trail, "halt": "circling" if is_circling(trail) else None}


async def summarise(state: ExplorationState, stage: ExplorationStage) -> Update:
    trail, old = state["trail"], state["summary"]
    material = {"earlier_notes": old.notes, "steps": in_full(trail.steps[old.steps : -1], trail)}
    try:
        asked = consultation(stage, "summarise", material)
        notes = (await stage.context.adviser.ask(Notes, stage.step, asked)).notes
    except NoAdviceError:  # The calls and the evidence ids stay in view without it.
        notes = old.notes
    summary = Summary(steps=len(trail.steps) - 1, notes=shorten(notes, _LONGEST_NOTES))
    stage.note("decision", **summary.model_dump())
    return {"summary": summary}


async def _run(move: Move, bench: Workbench) -> Sighting:
    try:
        match call := call_of(move, bench.brief.language):
            case Search():
                return await lookups.search(call, bench)
            case Read():
                return await lookups.read(call, bench)
        assert isinstance(call, Check)
        return await check(call, bench)
    except Exception as error:
        return _failure(error, bench)


def _failure(error: Exception, bench: Workbench) -> Sighting:
    if isinstance(error, ToolError):
        return Sighting(outcome="error", result=error.detail)
    _log.error("an exploration's tool failed", exc_info=error)
    return Sighting(outcome="error", result=bench.say("tool_failed", kind=type(error).__name__))


def _answer_in(move: Move, bench: Workbench) -> Answer | None:
    """A malformed answer is a bad call like any other."""
    try:
        call = call_of(move, bench.brief.language)
    except ToolError:
        return None
    return call if isinstance(call, Answer) else None


def _move(state: ExplorationState) -> Move:
    assert state["move"] is not None
    return state["move"]
