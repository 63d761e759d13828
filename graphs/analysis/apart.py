"""Running a graph inside a node, without it becoming a subgraph."""

from contextvars import Context, copy_context

from langchain_core.runnables.config import var_child_runnable_config


def apart() -> Context:
    """Only the parent graph's config is dropped. The rest holds the run's threads and its log fields."""
    context = copy_context()
    context.run(var_child_runnable_config.set, None)
    return context
