"""Running a coroutine from a command."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

_Result = TypeVar("_Result")


if sys.platform == "win32":  # psycopg refuses the loop that is the default there.
    _new_loop = asyncio.SelectorEventLoop
else:
    from uvloop import new_event_loop as _new_loop


def run(work: Coroutine[Any, Any, _Result]) -> _Result:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        return runner.run(work)
