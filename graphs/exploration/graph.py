"""The wiring of the exploration graph."""

from collections.abc import Callable
from functools import cache
from typing import Any

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from graphs.exploration import acting, answering
from graphs.exploration.context import ExplorationContext
from graphs.exploration.state import ExplorationState
from graphs.stage import staged
from tools.exploration.calls import NEED_A_PERSON
from tools.exploration.history import is_long

MOST_REFLECTIONS = 2

ExplorationGraph = CompiledStateGraph[ExplorationState, ExplorationContext, Any, Any]
_NODES = {
    "reason": acting.reason,
    "propose": acting.propose,
    "approval": acting.pause,
    "question": acting.pause,
    "act": acting.act,
    "observe": acting.observe,
    "summarise": acting.summarise,
    "validate": answering.validate,
    "reflect": answering.reflect,
    "limit_exceeded": answering.limit_exceeded,
    "final_answer": answering.final_answer,
}


def recursion_limit(most_steps: int) -> int:
    """A step takes at most eight nodes: an overflow and its summary, then reason to summarise."""
    return 8 * (most_steps + 1) + 20


@cache
def exploration_graph() -> ExplorationGraph:
    graph = StateGraph(ExplorationState, context_schema=ExplorationContext)
    graph.add_node("begin", staged(acting.begin))
    for name, work in _NODES.items():
        graph.add_node(name, staged(work, _in_its_turn(name)))

    graph.add_edge(START, "begin")
    graph.add_conditional_edges("begin", _after_begin, ["act", "summarise", "reason"])
    graph.add_conditional_edges(
        "reason", _after_reason, ["act", "propose", "validate", "summarise", "limit_exceeded"]
    )
    graph.add_conditional_edges("propose", _after_propose, ["approval", "question", "observe"])
    graph.add_edge("approval", "act")
    graph.add_edge("question", "act")
    graph.add_edge("act", "observe")
    graph.add_conditional_edges("observe", _after_observe, ["reason", "summarise", "limit_exceeded"])
    graph.add_edge("summarise", "reason")
    graph.add_conditional_edges("validate", _after_validate, ["reflect", "final_answer"])
    graph.add_edge("reflect", "reason")
    graph.add_conditional_edges("limit_exceeded", _after_limit, ["validate", "final_answer"])
    graph.add_edge("final_answer", END)
    return graph.compile(name="exploration")


def _in_its_turn(name: str) -> Callable[[ExplorationState], str]:
    """A turn opens with `reason`, which is what counts them."""
    return lambda state: f"{name}.{state['turn'] + (name == 'reason')}"


def _after_begin(state: ExplorationState) -> str:
    return "act" if state["request"] else _after_observe(state)


def _after_reason(state: ExplorationState) -> str:
    if state["halt"]:
        return "summarise" if state["halt"] == "overflow" else "limit_exceeded"
    if state["move"] is None:
        return "validate"
    return "propose" if state["move"].tool in NEED_A_PERSON else "act"


def _after_propose(state: ExplorationState) -> str:
    if state["request"] is None:
        return "observe"
    return "approval" if state["request"].proposal else "question"


def _after_observe(state: ExplorationState) -> str:
    if state.get("halt"):
        return "limit_exceeded"
    return "summarise" if is_long(state["trail"], state["summary"]) else "reason"


def _after_validate(state: ExplorationState) -> str:
    may_retry = not state["halt"] and state["rounds"] < MOST_REFLECTIONS
    return "reflect" if state["faults"] and may_retry else "final_answer"


def _after_limit(state: ExplorationState) -> str:
    return "validate" if state["answer"] else "final_answer"
