import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

_Item = TypeVar("_Item")


def timed(work: Callable[[_Item], object], items: Iterable[_Item]) -> list[float]:
    times = []
    for item in items:
        started = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - started)
    return times


def seconds_for_all(work: Callable[[_Item], object], items: Sequence[_Item], clients: int) -> float:
    with ThreadPoolExecutor(clients) as pool:
        started = time.perf_counter()
        list(pool.map(work, items))
        return time.perf_counter() - started


def ms(times: Sequence[float], percentile: float = 50) -> float:
    return float(np.percentile(times, percentile)) * 1000
