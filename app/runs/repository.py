"""Reading runs and their events, and the one way in which a run changes."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, RowMapping, case, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import NotFoundError
from app.handover.repository import HANDOVER
from app.paging import Page, Window
from app.requirements.repository import COLUMNS
from app.runs.record import AnalysisRun, ExplorationRun, ReviewRun, RunKind, RunRecord, RunStatus, Usage
from app.runs.schemas import Event
from app.runs.sequel import sequels
from app.storage.tables import events, requirements, runs
from graphs.journal import Entry

_KINDS: dict[RunKind, type[RunRecord]] = {
    "analysis": AnalysisRun,
    "review": ReviewRun,
    "exploration": ExplorationRun,
}
_RUNS = select(runs, HANDOVER, *(column.label(f"stored_{column.name}") for column in COLUMNS)).outerjoin(
    requirements, (requirements.c.project == runs.c.project) & (requirements.c.key == runs.c.requirement_key)
)
# A running run's clock advances with each of its writes, so a crash loses none of the time before it.
_SECONDS = runs.c.seconds + case(
    (runs.c.status == "running", func.extract("epoch", func.clock_timestamp() - runs.c.updated_at)), else_=0
)


def unknown_thread(thread_id: object) -> NotFoundError:
    return NotFoundError(
        f"There is no thread {thread_id!r}. GET /v1/threads lists them.", code="thread_not_found"
    )


def parse_thread_id(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise unknown_thread(text[:64]) from None


async def get_run(connection: AsyncConnection, thread_id: UUID, *, lock: bool = False) -> RunRecord:
    query = _RUNS.where(runs.c.thread_id == thread_id)
    row = (await connection.execute(query.with_for_update(of=runs) if lock else query)).mappings().first()
    if row is None:
        raise unknown_thread(str(thread_id))
    return _record(row, await sequels(connection, [row]))


async def status_of(connection: AsyncConnection, thread_id: UUID) -> tuple[RunStatus, int]:
    """The status, and the id of the last event."""
    rows = await connection.execute(
        select(runs.c.status, runs.c.last_event).where(runs.c.thread_id == thread_id)
    )
    if (row := rows.first()) is None:
        raise unknown_thread(str(thread_id))
    return row.status, row.last_event


async def list_runs(connection: AsyncConnection, window: Window, **equal: object) -> Page[RunRecord]:
    """Newest first. A filter whose value is None is not applied."""
    query = _RUNS.where(*(runs.c[name] == value for name, value in equal.items() if value is not None))
    if window.after is not None:
        query = query.where(runs.c.number < window.after)
    rows = await connection.execute(query.order_by(runs.c.number.desc()).limit(window.fetch))
    found = rows.mappings().all()
    since = await sequels(connection, found)
    return window.page(found, lambda row: row["number"], lambda row: _record(row, since))


async def change_run(
    connection: AsyncConnection,
    thread_id: UUID,
    only_if: Sequence[ColumnElement[bool]],
    values: dict[str, Any],
    entries: Sequence[Entry] = (),
) -> RowMapping | None:
    """One conditional UPDATE, with the events that tell of it. None if the condition did not hold.

    The same statement numbers the events, so a thread's ids have no holes and commit in order.
    """
    numbering = {"last_event": runs.c.last_event + len(entries)} if entries else {}
    statement = (
        update(runs)
        .where(runs.c.thread_id == thread_id, *only_if)
        .values({"seconds": _SECONDS, "updated_at": func.clock_timestamp()} | numbering | values)
        .returning(runs.c.last_event, runs.c.budget_start, *(runs.c[name] for name in Usage.model_fields))
    )
    row = (await connection.execute(statement)).mappings().first()
    if row is not None and entries:
        first = row["last_event"] - len(entries) + 1
        numbered = enumerate((entry.model_dump(mode="json") for entry in entries), start=first)
        await connection.execute(
            insert(events), [{"thread_id": thread_id, "id": id, **each} for id, each in numbered]
        )
    return row


async def events_after(connection: AsyncConnection, thread_id: UUID, after: int, limit: int) -> list[Event]:
    query = select(events).where(events.c.thread_id == thread_id, events.c.id > after)
    rows = await connection.execute(query.order_by(events.c.id).limit(limit))
    return [Event.model_validate(dict(row)) for row in rows.mappings()]


def settling(status: RunStatus, **data: object) -> Entry:
    return Entry(type="settled", data={"status": status, **data})


def _record(row: RowMapping, since: Mapping[UUID, dict[str, Any]]) -> RunRecord:
    usage = {name: round(row[name], 3) for name in Usage.model_fields}
    stored = {column.name: row[f"stored_{column.name}"] for column in COLUMNS}
    kind = _KINDS[row["kind"]]
    return kind.model_validate(
        {
            **row,
            **since.get(row["thread_id"], {}),
            "usage": usage,
            "requirement": stored if stored["key"] else None,
        }
    )
