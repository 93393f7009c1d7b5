"""Sharing a talk's work among the cores. onnxruntime, CTranslate2 and numba release the GIL."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from threadpoolctl import threadpool_limits

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]
"""Takes the steps done and the steps in all. It may raise to cancel."""

WORKERS = min(os.cpu_count() or 1, 4)
"""More would wait for the GIL, and each holds a piece's features."""


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], progress: Progress | None
) -> list[Result]:
    """`progress` is called on the caller's thread."""
    results = []
    # BLAS's own threads would only fight ours.
    with threadpool_limits(1):
        pool = ThreadPoolExecutor(WORKERS)
        try:
            for result in _first_alone(work, items, pool):
                results.append(result)
                if progress:
                    progress(len(results), len(items))
        finally:
            pool.shutdown(cancel_futures=True)
    return results


def stage(progress: Progress | None, start: int, end: int) -> Progress | None:
    """Reports a stage that runs from `start` to `end` per cent of the whole."""
    if progress is None:
        return None
    return lambda done, total: progress(start + (end - start) * done // total, 100)


def _first_alone(
    work: Callable[[Item], Result], items: Sequence[Item], pool: ThreadPoolExecutor
) -> Iterator[Result]:
    """The first item loads the models, which every thread would otherwise do at once."""
    yield from map(work, items[:1])
    yield from pool.map(work, items[1:])
