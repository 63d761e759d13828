"""Threads for each project, so that one's tool calls do not queue behind another's."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

#: The project, and whether the run is a review. Requests have no lane, and use the pool's own threads.
LANE: ContextVar[tuple[str, bool] | None] = ContextVar("lane", default=None)
_IS_INLINE = ContextVar("inline", default=False)

_MOST_LANES = 32
# Under the interpreter's lock more threads do no more work, and each one slows the event loop.
_THREADS, _REVIEW_THREADS = 4, 2
_Result = TypeVar("_Result")


@contextmanager
def without_threads() -> Iterator[None]:
    """For small work that holds a connection, which must not wait behind its lane's tool calls."""
    token = _IS_INLINE.set(True)
    try:
        yield
    finally:
        _IS_INLINE.reset(token)


class Lanes(ThreadPoolExecutor):
    """An event loop's default executor, and so what `asyncio.to_thread` uses."""

    def __init__(self) -> None:
        super().__init__()
        self._lanes: OrderedDict[tuple[str, bool], ThreadPoolExecutor] = OrderedDict()

    def submit(self, fn: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        if _IS_INLINE.get():
            done: Future[_Result] = Future()
            done.set_result(fn(*args, **kwargs))
            return done
        if (lane := LANE.get()) is None:
            return super().submit(fn, *args, **kwargs)
        if lane not in self._lanes:
            self._lanes[lane] = ThreadPoolExecutor(_REVIEW_THREADS if lane[1] else _THREADS)
        self._lanes.move_to_end(lane)
        if len(self._lanes) > _MOST_LANES:
            self._lanes.popitem(last=False)[1].shutdown(wait=False)
        return self._lanes[lane].submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for pool in self._lanes.values():
            pool.shutdown(wait, cancel_futures=cancel_futures)
        super().shutdown(wait, cancel_futures=cancel_futures)
