"""The worker: it takes jobs from the queue and carries runs on until they settle."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from uuid import UUID

import structlog
from procrastinate import App, JobContext

from app.analyses.execution import carry_on_analysis
from app.explorations.execution import carry_on_exploration
from app.reviews.execution import carry_on_review
from app.runs.attempt import Attempt, RunLostError, claim
from app.runs.messages import MESSAGES
from app.runs.queue import TASK
from app.runs.record import AnalysisRun, ReviewRun
from app.runs.recovery import STALLED_SECONDS, recover_orphans
from app.services import Services
from app.storage.engine import OUTAGES

_BEAT_SECONDS = 2
#: A job that is not done by then is dropped, and its run goes on from its last checkpoint in the next worker.
_SHUTDOWN_SECONDS = 3
_log = structlog.get_logger()


@asynccontextmanager
async def working(
    services: Services, *, only: UUID | None = None, alive_file: Path | None = None
) -> AsyncIterator[None]:
    """Work in the background. With `only`, recover no other thread than that one."""

    async def look_after_runs() -> None:
        await recover_orphans(services, only)
        if alive_file:
            await asyncio.to_thread(alive_file.touch)

    jobs = _job_taker(services)
    tasks = [asyncio.create_task(_again_and_again(work)) for work in (jobs, look_after_runs)]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _job_taker(services: Services) -> Callable[[], Awaitable[None]]:
    app = App(connector=services.queue.app.connector)

    @app.task(name=TASK, pass_context=True)
    async def advance_run(context: JobContext, thread_id: str) -> None:
        assert context.job.id is not None
        while True:
            try:
                return await _advance(services, UUID(thread_id), context.job.id)
            except OUTAGES:
                await asyncio.sleep(_BEAT_SECONDS)

    async def take_jobs() -> None:
        await app.run_worker_async(
            queues=[services.queue.name],
            concurrency=services.settings.worker_concurrency,
            install_signal_handlers=False,
            delete_jobs="always",
            # The library can miss a notification that comes while it is fetching.
            fetch_job_polling_interval=0.5,
            update_heartbeat_interval=_BEAT_SECONDS,
            stalled_worker_timeout=STALLED_SECONDS,
            shutdown_graceful_timeout=_SHUTDOWN_SECONDS,
        )

    return take_jobs


async def _again_and_again(work: Callable[[], Awaitable[None]]) -> None:
    """The queue library's worker gives up when the database goes away, so it is started again."""
    task = asyncio.current_task()
    assert task is not None
    # A failure while shutting down takes the place of the cancellation, so that is asked for by itself.
    while not task.cancelling():
        try:
            await work()
        except OUTAGES:
            _log.warning("the database cannot be reached")
        except Exception:
            _log.exception("the worker met an error and goes on")
        if not task.cancelling():
            await asyncio.sleep(_BEAT_SECONDS)


async def _advance(services: Services, thread_id: UUID, job_id: int) -> None:
    attempt = await claim(services.engine, thread_id, job_id, services.settings.llm_model)
    if attempt is None:
        return
    with suppress(RunLostError):
        try:
            if isinstance(attempt.run, AnalysisRun):
                await carry_on_analysis(services, attempt, attempt.run)
            elif isinstance(attempt.run, ReviewRun):
                await carry_on_review(services, attempt, attempt.run)
            else:
                await carry_on_exploration(services, attempt, attempt.run)
        except (RunLostError, *OUTAGES):
            raise
        except Exception as error:
            _log.exception("run failed", thread_id=str(thread_id))
            await _fail(attempt, error)


async def _fail(attempt: Attempt, error: Exception) -> None:
    detail = MESSAGES.say("internal_error", attempt.run.language, kind=type(error).__name__)
    failure = {"code": "internal_error", "detail": detail}
    await attempt.settle("failed", {"error": failure}, **failure)
