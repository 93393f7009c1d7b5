"""Sharing a talk's work among the cores. onnxruntime and numba release the GIL."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from threadpoolctl import threadpool_limits

from tutor.core.cores import usable_cores
from tutor.core.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

WORKERS = min(usable_cores(), 4)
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


def _first_alone(
    work: Callable[[Item], Result], items: Sequence[Item], pool: ThreadPoolExecutor
) -> Iterator[Result]:
    """The first item loads the models, which every thread would otherwise do at once."""
    yield from map(work, items[:1])
    yield from pool.map(work, items[1:])
