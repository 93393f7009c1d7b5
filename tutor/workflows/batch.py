"""Scoring recordings that are already in files: one, or a whole manifest on every core."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.audio.files import read_audio
from tutor.core.assessment import Assessment, EngineName, ScoringOptions
from tutor.core.errors import InputError, TutorError
from tutor.records import has_records, open_records
from tutor.workflows.calibration import calibrated
from tutor.workflows.learners import find_or_create
from tutor.workflows.manifest import Entry, ManifestRow, read_manifest
from tutor.workflows.results import Result, result_of
from tutor.workflows.takes import score_and_store

if TYPE_CHECKING:
    from concurrent.futures import Future

    from tutor.engine import Engine

# A worker takes about as long to start as this many sentences take to score.
_ROWS_A_WORKER = 30
# Each worker holds its own models and dictionaries.
_MOST_WORKERS = 8
# Enough that one long recording does not leave the other workers idle.
_QUEUED_A_WORKER = 8


@dataclass(frozen=True, slots=True)
class Settings:
    engine: EngineName | None = None
    options: ScoringOptions = field(default_factory=ScoringOptions)
    language: str | None = None
    """For entries that name none."""
    learner: str | None = None
    """Whose history gets the takes, if anyone's."""


def score_entry(entry: Entry, settings: Settings, *, folder: Path = Path()) -> Assessment:
    """`folder` is where a relative audio path starts."""
    prompt = entry.prompt(settings.language)
    recording = read_audio(_audio_path(folder, entry.audio))
    engine = _engine(settings.engine)
    if settings.learner is None:
        assessment = engine.assess(recording, prompt, settings.options)
        if not has_records():
            return assessment
        with open_records() as records:
            return calibrated(records, assessment, recording, prompt)

    with open_records() as records:
        learner = find_or_create(records, settings.learner)
        take = score_and_store(
            records, engine, learner, recording, prompt, settings.options, source="file"
        )
    return take.assessment


def labelled(entry: Entry, assessment: Assessment) -> Result:
    """The result, with what tells a reader which recording it is of."""
    name = Path(entry.audio).stem or None if entry.id is None else entry.id
    source = {"id": name, "audio": entry.audio, "speaker": entry.speaker, "text": entry.text}
    return source | result_of(assessment) | source


class Batch:
    """A manifest that is ready to score: what would fail every row fails here, at once."""

    def __init__(self, manifest: Path, settings: Settings) -> None:
        self.manifest = manifest
        self.settings = settings
        self.size = sum(1 for _ in read_manifest(manifest))
        if not self.size:
            raise InputError(f"{manifest.name} lists no recordings.")

    def results(self, *, jobs: int | None = None) -> Generator[Result, None, None]:
        """One for each row, in order. `jobs` is the number of processes, by default a core each."""
        _engine(self.settings.engine)
        if self.settings.learner is not None:
            _add_learner(self.settings.learner)
            jobs = 1  # So that the history is in the manifest's order.
        jobs = min(jobs or min(_cores(), _MOST_WORKERS, self.size // _ROWS_A_WORKER), self.size)
        score = partial(_score_row, settings=self.settings, folder=self.manifest.parent)
        rows = read_manifest(self.manifest)
        yield from _in_processes(score, rows, jobs) if jobs > 1 else map(score, rows)


def _score_row(row: ManifestRow, *, settings: Settings, folder: Path) -> Result:
    problem = row.problem
    if problem is None:
        try:
            return labelled(row.entry, score_entry(row.entry, settings, folder=folder))
        except TutorError as error:
            problem = str(error)
        except Exception as error:  # A fault of ours on one row must not cost the others.
            problem = f"The tutor failed on it: {error!r}"
    return labelled(row.entry, Assessment(status="error", message=f"Row {row.number}: {problem}"))


def _audio_path(folder: Path, audio: str) -> Path:
    # A manifest made on Windows has its backslashes.
    path = folder / audio
    return path if "\\" not in audio or path.exists() else folder / audio.replace("\\", "/")


@cache
def _engine(name: EngineName | None) -> "Engine":
    from tutor.engine import load_engine

    return load_engine(name)


def _add_learner(name: str) -> None:
    with open_records() as records:
        find_or_create(records, name)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _in_processes(
    score: Callable[[ManifestRow], Result], rows: Iterable[ManifestRow], jobs: int
) -> Generator[Result, None, None]:
    """Like the pool's own `map`, which would queue the whole manifest at once."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is unsafe once onnxruntime or Qt has started threads.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker)
    queued: deque[Future[Result]] = deque()
    try:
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
