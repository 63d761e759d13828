"""The floor: one run of an empty router → five-node subgraph → critic graph, checkpointed as ours are."""

import asyncio
import time
from itertools import pairwise
from statistics import median
from typing import Any, TypedDict
from uuid import uuid4

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.graph import END, START, StateGraph


class _State(TypedDict):
    count: int


async def _step(state: _State) -> _State:
    return {"count": state["count"] + 1}


def _chain(nodes: dict[str, Any]) -> StateGraph[_State]:
    graph = StateGraph(_State)
    for name, node in nodes.items():
        graph.add_node(name, node)
    for before, after in pairwise([START, *nodes, END]):
        graph.add_edge(before, after)
    return graph


def empty_graph() -> StateGraph[_State]:
    pipeline = _chain({f"stage{number}": _step for number in range(5)}).compile()
    return _chain({"router": _step, "pipeline": pipeline, "critic": _step})


def floor_seconds(database_url: str, runs: int = 60) -> float:
    """The median, on a database that is migrated already."""

    async def measure() -> float:
        async with AsyncPostgresSaver.from_conn_string(database_url) as saver:
            graph = empty_graph().compile(saver)
            times = []
            for _ in range(runs):
                started = time.perf_counter()
                await graph.ainvoke(
                    {"count": 0}, {"configurable": {"thread_id": str(uuid4())}}, durability="sync"
                )
                times.append(time.perf_counter() - started)
        return median(times)

    return asyncio.run(measure())
