from typing import Literal

from graphs.journal import Journalled
from tools.domain.exploration import Exploration, Move, Request, Trail
from tools.exploration.calls import Answer
from tools.exploration.history import Summary
from tools.exploration.workbench import Sighting

#: Why the agent must stop choosing moves. An overflow is first met with a summary.
Halt = Literal["step_limit", "circling", "no_model", "overflow"]


class ExplorationState(Journalled, total=False):
    trail: Trail
    summary: Summary
    #: The number of the last step that this budget allows.
    last_step: int
    turn: int
    move: Move | None
    request: Request | None
    sighting: Sighting | None
    halt: Halt | None
    #: As the model wrote it, and after validation only the claims that held.
    answer: Answer | None
    faults: list[str]
    lessons: list[str]
    #: The reflections so far.
    rounds: int
    result: Exploration
