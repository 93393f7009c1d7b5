"""Scoring a whole manifest, on every core."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.assessment import Assessment
from tutor.core.cores import usable_cores
from tutor.core.errors import InputError, TutorError
from tutor.workflows.batch.manifest import ManifestRow, read_manifest
from tutor.workflows.batch.results import Result
from tutor.workflows.batch.score_file import FileScoring, labelled, prepare, score_entry

if TYPE_CHECKING:
    from concurrent.futures import Future


# With fewer sentences, another worker saves next to nothing.
_ROWS_A_WORKER = 8
# Each worker holds its own models and dictionaries.
_MOST_WORKERS = 8
# Enough that one long recording does not leave the other workers idle.
_QUEUED_A_WORKER = 8


class Batch:
    """A manifest that is ready to score: what would fail every row fails here, at once."""

    def __init__(self, manifest: Path, settings: FileScoring) -> None:
        self.manifest = manifest
        self.settings = settings
        self.size = sum(1 for _ in read_manifest(manifest))
        if not self.size:
            raise InputError("{0} lists no recordings.", manifest.name)

    def results(self, *, jobs: int | None = None) -> Generator[Result, None, None]:
        """One for each row, in order. `jobs` is the number of processes, by default a core each."""
        if self.settings.learner is not None:
            jobs = 1  # So that the history is in the manifest's order.
        worthwhile = min(usable_cores(), _MOST_WORKERS, self.size // _ROWS_A_WORKER)
        jobs = min(jobs or worthwhile, self.size)
        score = partial(_score_row, settings=self.settings, folder=self.manifest.parent)
        rows = read_manifest(self.manifest)
        start = partial(prepare, self.settings)
        if jobs > 1:
            yield from _in_processes(start, score, rows, jobs)
        else:
            start()
            yield from map(score, rows)


def _score_row(row: ManifestRow, *, settings: FileScoring, folder: Path) -> Result:
    problem = row.problem
    if problem is None:
        try:
            return labelled(row.entry, score_entry(row.entry, settings, folder=folder))
        except TutorError as error:
            problem = str(error)
        except Exception as error:  # A fault of ours on one row must not cost the others.
            problem = f"The tutor failed on it: {error!r}"
    return labelled(row.entry, Assessment(status="error", message=f"Row {row.number}: {problem}"))


def _in_processes(
    start: Callable[[], None],
    score: Callable[[ManifestRow], Result],
    rows: Iterable[ManifestRow],
    jobs: int,
) -> Generator[Result, None, None]:
    """Like the pool's own `map`, which would queue the whole manifest at once."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is unsafe once onnxruntime or Qt has started threads.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker)
    queued: deque[Future[Result]] = deque()
    try:
        # The workers start side by side, and this process never pays for an engine of its own.
        for started in [pool.submit(start) for _ in range(jobs)]:
            started.result()
        for row in rows:
            queued.append(pool.submit(score, row))
            if len(queued) >= jobs * _QUEUED_A_WORKER:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)
    # Ctrl+C reaches every process. The parent alone reports it, and then stops the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
