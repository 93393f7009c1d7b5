"""Scoring a whole manifest, on every core."""

import signal
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.assessment import Assessment
from tutor.core.cores import usable_cores
from tutor.core.errors import InputError, TutorError
from tutor.core.paths import MODELS
from tutor.records.database import DamagedError
from tutor.workflows.batch.journal import Journal, journal_for, key_of
from tutor.workflows.batch.manifest import ManifestRow, read_manifest
from tutor.workflows.batch.results import Result, write_results
from tutor.workflows.batch.score_file import FileScoring, audio_path, labelled, prepare, score_entry
from tutor.workflows.scoring.rescale import calibration_ids

if TYPE_CHECKING:
    from concurrent.futures import Future

_Task = tuple[ManifestRow, str]
"""A row, and the UUID of its take if that is stored."""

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

    def write(self, out: Path, *, jobs: int | None = None, each: Callable[[Result], None]) -> None:
        """Go on from where an earlier try stopped. `each` is given every result, in order.

        `jobs` is the number of processes, by default a core each.
        """
        if out.exists() and out.samefile(self.manifest):
            raise InputError("The results would replace the manifest. Give --out another name.")
        with journal_for(out) as journal, closing(self._results(journal, jobs)) as results:
            write_results(out, _unless_all_fail(results, each))

    def _results(self, journal: Journal, jobs: int | None) -> Generator[Result, None, None]:
        versions = (MODELS / "versions.json").read_bytes()
        settings = key_of(self.settings, versions, calibration_ids())
        keys = list(self._keys(settings))
        done = [key in journal for key in keys]
        left = (
            (row, journal.take_uuid(key))
            for row, key, is_done in zip(read_manifest(self.manifest), keys, done, strict=False)
            if not is_done
        )
        with closing(self._scored(left, done.count(False), jobs)) as scored:
            for key, is_done in zip(keys, done, strict=True):
                result = journal.result(key) if is_done else next(scored)
                # A row that failed is tried again: its file may have been mended.
                if not is_done and result["status"] != "error":
                    journal.add(key, result)
                yield result

    def _keys(self, settings: str) -> Iterator[str]:
        """Rows that are alike are told apart by their count, so that a row may be added."""
        seen: Counter[str] = Counter()
        for row in read_manifest(self.manifest):
            stamp = None
            with suppress(OSError, ValueError):
                status = audio_path(self.manifest.parent, row.entry.audio).stat()
                stamp = status.st_size, status.st_mtime_ns
            key = key_of(row.entry, row.problem, stamp, settings)
            seen[key] += 1
            yield key_of(key, seen[key])

    def _scored(
        self, rows: Iterable[_Task], count: int, jobs: int | None
    ) -> Generator[Result, None, None]:
        if self.settings.learner is not None:
            jobs = 1  # So that the history is in the manifest's order.
        worthwhile = min(usable_cores(), _MOST_WORKERS, count // _ROWS_A_WORKER)
        jobs = min(jobs or worthwhile, count)
        score = partial(_score_row, settings=self.settings, folder=self.manifest.parent)
        start = partial(prepare, self.settings)
        if jobs > 1:
            yield from _in_processes(start, score, rows, jobs)
        else:
            start()
            yield from map(score, rows)


def _unless_all_fail(results: Iterable[Result], each: Callable[[Result], None]) -> Iterator[Result]:
    """Errors are told only once some row has a result, so that a refusal is one line."""
    untold: list[Result] = []
    any_result = False
    for result in results:
        untold.append(result)
        any_result |= result["status"] != "error"
        if any_result:
            for waiting in untold:
                each(waiting)
            untold.clear()
        yield result
    if not any_result:
        raise InputError("No row could be scored. {0}", untold[0]["message"])


def _score_row(task: _Task, *, settings: FileScoring, folder: Path) -> Result:
    row, uuid = task
    problem = row.problem
    if problem is None:
        try:
            return labelled(row.entry, score_entry(row.entry, settings, folder=folder, uuid=uuid))
        except TutorError as error:
            if isinstance(error, DamagedError) or not isinstance(error, InputError):
                raise  # Such as a full disk, which is no fault of this row's.
            problem = str(error)
        except Exception as error:  # A fault of ours on one row must not cost the others.
            problem = f"The tutor failed on it: {error!r}"
    place = f"Row {row.number} of {row.sheet}" if row.sheet else f"Row {row.number}"
    return labelled(row.entry, Assessment(status="error", message=f"{place}: {problem}"))


def _in_processes(
    start: Callable[[], None],
    score: Callable[[_Task], Result],
    rows: Iterable[_Task],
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
