"""The job queue, in procrastinate's tables. A job holds only a thread id: the rest is in the run's row.

The library's own worker is not used. It cannot choose jobs by project, beats on the event loop, and gives
up when the database goes away. A trigger deletes a job when its run settles or is deleted.
"""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from tools.domain.base import Language

SHARED_QUEUE = "runs"
TASK = "advance_run"
#: The priority of a job that takes over from another. New jobs count down from 0.
RECOVERED = 1
#: A run that was in this many dying workers may be the cause.
SUSPECT_LOSSES = 2

# Projects take turns: a job goes one round behind its project's last, or behind the head of the queue.
# It takes no lock on the thread, as the run's `job_id` and token already keep a second job out.
_ENQUEUE = text(f"""
    INSERT INTO procrastinate_jobs (queue_name, task_name, args, priority)
    SELECT :queue, '{TASK}', jsonb_build_object('thread_id', CAST(:thread AS uuid)), coalesce(
        min(job.priority) FILTER (WHERE run.project = :project),
        max(job.priority),
        1
    ) - 1
    FROM procrastinate_jobs job JOIN runs run ON run.job_id = job.id AND run.status IN ('queued', 'running')
    WHERE job.status = 'todo' AND job.priority < {RECOVERED}
    RETURNING id
""")
_TAKE = text(f"""
    WITH next AS (
        SELECT job.id, run.thread_id, run.project, run.kind, run.language, job.attempts AS losses,
               run.kind = 'analysis' AND run.model IS NULL AS never_waits
        FROM procrastinate_jobs job
        JOIN runs run ON run.job_id = job.id AND run.status IN ('queued', 'running')
        WHERE job.status = 'todo' AND job.queue_name = :queue
          AND (:suspects OR job.attempts < {SUSPECT_LOSSES})
          AND (NOT :urgent OR job.priority = {RECOVERED}
               OR run.kind <> 'review' AND run.project <> ALL(CAST(:served AS text[])))
          AND (job.priority = {RECOVERED} OR run.kind <> 'analysis' OR run.model IS NOT NULL
               OR run.project <> ALL(CAST(:crowded AS text[])))
        ORDER BY job.priority DESC, job.id LIMIT 1
        FOR UPDATE OF job SKIP LOCKED
    )
    UPDATE procrastinate_jobs job SET status = 'doing', worker_id = :worker
    FROM next WHERE job.id = next.id
    RETURNING next.*, NOT EXISTS (
        SELECT FROM procrastinate_jobs WHERE status = 'todo' AND queue_name = :queue AND id <> next.id
    ) AS is_last
""")
_ENLIST = text(
    "INSERT INTO procrastinate_workers (id) OVERRIDING SYSTEM VALUE VALUES (:worker) ON CONFLICT DO NOTHING"
)
_GIVE_BACK = text("""
    UPDATE procrastinate_jobs SET status = 'aborted', worker_id = NULL
    WHERE worker_id = :worker AND status = 'doing' AND id <> ALL(CAST(:kept AS bigint[]))
""")


@dataclass(frozen=True)
class Job:
    id: int
    thread_id: UUID
    project: str
    kind: str
    language: Language
    #: How many workers died while they had this run.
    losses: int
    #: An analysis with no chat model keeps the processor busy from its start to its end.
    never_waits: bool = False
    #: No other job waited when this one was taken.
    is_last: bool = False


@dataclass(frozen=True)
class Queue:
    """The command line uses a queue of its own, so that it runs its own run and nobody else's."""

    name: str
    worker_id: int

    async def enqueue(self, connection: AsyncConnection, project: str, thread_id: UUID) -> int:
        """Add a job in the caller's transaction."""
        arguments = {"queue": self.name, "project": project, "thread": thread_id}
        job_id: int = await connection.scalar(_ENQUEUE, arguments)
        return job_id

    async def take(
        self,
        connection: AsyncConnection,
        *,
        suspects: bool,
        urgent: bool,
        served: Collection[str],
        crowded: Collection[str],
    ) -> Job | None:
        """`urgent` takes only a recovered run, or a short one of a project that is not yet `served`.

        Of a `crowded` project, no new job is taken that never waits.
        """
        wanted = {"suspects": suspects, "urgent": urgent, "served": list(served), "crowded": list(crowded)}
        rows = await connection.execute(_TAKE, {"queue": self.name, "worker": self.worker_id, **wanted})
        return next((Job(**row) for row in rows.mappings().all()), None)

    async def enlist(self, connection: AsyncConnection) -> None:
        await connection.execute(_ENLIST, {"worker": self.worker_id})

    async def give_back(self, connection: AsyncConnection, kept: Collection[int] = ()) -> None:
        """Leave this worker's other jobs to recovery, at no cost to their runs."""
        await connection.execute(_GIVE_BACK, {"worker": self.worker_id, "kept": list(kept)})

    async def sign_off(self, connection: AsyncConnection) -> None:
        await self.give_back(connection)
        leave = text("DELETE FROM procrastinate_workers WHERE id = :worker")
        await connection.execute(leave, {"worker": self.worker_id})
