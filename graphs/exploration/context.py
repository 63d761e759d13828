"""What the service hands to each attempt at an exploration. None of it can change the backlog."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from graphs.adviser import Adviser
from graphs.stage import Stage
from tools.domain.exploration import Trail
from tools.exploration.workbench import Workbench


@dataclass(frozen=True)
class ExplorationContext:
    bench: Workbench
    adviser: Adviser
    #: As it is stored with the run. It outlives the checkpoints, and brings a person's response.
    trail: Trail
    keep: Callable[[Trail], Awaitable[None]]
    #: How often the model has chosen a move in this run so far.
    turns: int
    most_steps: int


ExplorationStage = Stage[ExplorationContext]
