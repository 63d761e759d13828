"""LangGraph's PostgreSQL checkpoints, written only by the attempt that holds the run."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.postgres.base import BasePostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from sqlalchemy.ext.asyncio import AsyncConnection

from app.runs.attempt import Attempt
from app.runs.lanes import without_threads
from app.storage.engine import driver_of
from graphs.journal import JOURNAL
from tools.domain.base import Model


class FencedSaver(BaseCheckpointSaver[str]):
    """A saver for one attempt. A stage's journal commits together with the stage's writes."""

    get_next_version = BasePostgresSaver.get_next_version

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(serde=_serializer())
        self._attempt = attempt
        # LangGraph starts a stage's writes and the next checkpoint side by side. Were the checkpoint to
        # commit first, a crash could keep the stage and lose its journal.
        self._in_order = asyncio.Lock()
        self._failure: BaseException | None = None

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        async with self._attempt.engine.connect() as connection:
            with without_threads():
                return await (await _saver_on(connection)).aget_tuple(config)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        async with self._writing() as connection:
            return await (await _saver_on(connection)).aput(config, checkpoint, metadata, new_versions)

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        async with self._writing() as connection:
            await (await _saver_on(connection)).aput_writes(config, writes, task_id, task_path)
            for channel, entries in writes:
                if channel == JOURNAL:
                    await self._attempt.record_stage(connection, entries)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[AsyncConnection]:
        """Nothing is written after a write that failed, for the same reason that writes keep their order."""
        async with self._in_order:
            if self._failure:
                raise self._failure
            try:
                async with self._attempt.holding() as connection:
                    with without_threads():
                        yield connection
            except BaseException as error:
                self._failure = error
                raise


async def delete_checkpoints(connection: AsyncConnection, thread_id: UUID) -> None:
    await (await _saver_on(connection)).adelete_thread(str(thread_id))


async def _saver_on(connection: AsyncConnection) -> AsyncPostgresSaver:
    return AsyncPostgresSaver(await driver_of(connection), serde=_serializer())


@cache
def _serializer() -> JsonPlusSerializer:
    """A checkpoint can bring back our own domain types, and no other code."""
    return JsonPlusSerializer(
        allowed_msgpack_modules=[(kind.__module__, kind.__name__) for kind in _kinds_of(Model)]
    )


def _kinds_of(base: type[Model]) -> Iterator[type[Model]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
