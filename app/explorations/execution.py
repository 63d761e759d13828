from app.runs.attempt import Attempt
from app.runs.record import ExplorationRun
from app.services import Services


async def carry_on_exploration(services: Services, attempt: Attempt, run: ExplorationRun) -> None:
    raise NotImplementedError
