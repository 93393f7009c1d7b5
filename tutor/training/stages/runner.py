"""Running the stages that are out of date, on every core."""

import multiprocessing
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.training.stages.fingerprints import Source, digest, files_digest
from tutor.training.stages.workshop import Workshop

if TYPE_CHECKING:
    from multiprocessing.context import ForkServerContext, SpawnContext

_DONE = "digest"
_SLOW_IMPORTS = ["tutor.training.stages.plan", "torch._dynamo", "onnxruntime.quantization"]
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


@dataclass(frozen=True)
class StageSpec:
    name: str
    make: Callable[..., object]
    """Called with a `Workshop` and the arguments."""
    arguments: tuple[object, ...] = ()
    needs: Sequence[str] = ()
    files: Sequence[Path] = ()
    """The files and folders that it reads outside the cache."""
    code: Sequence[Callable[..., object]] = ()
    """What it calls without naming it, such as a language's classes."""


def with_needs(plan: Sequence[StageSpec], wanted: Iterable[str]) -> list[StageSpec]:
    """These stages and all that they need. In a plan, each comes after its needs."""
    kept = set(wanted)
    for stage in reversed(plan):
        if stage.name in kept:
            kept.update(stage.needs)
    return [stage for stage in plan if stage.name in kept]


class Runner:
    def __init__(self, corpora: Path, cache_folder: Path, source: Source) -> None:
        self._corpora, self._cache, self._source = corpora, cache_folder, source
        self._files = cache(files_digest)
        self.folders: dict[str, Path] = {}
        self.ran: list[str] = []

    def run(self, plan: Sequence[StageSpec], *, workers: int) -> None:
        """Of the stages that are ready, the earliest in the plan goes first."""
        stages = {stage.name: stage for stage in plan}
        code = {s.name: self._source.digest([s.make, *s.code]) for s in plan}
        order = TopologicalSorter({stage.name: stage.needs for stage in plan})
        order.prepare()
        os.environ.update(_ONE_THREAD)
        stale: list[str] = []
        running: dict[str, BaseProcess] = {}
        try:
            while order.is_active():
                while ready := order.get_ready():
                    for name in ready:
                        self.folders[name] = self._folder(stages[name], code[name])
                        if (self.folders[name] / _DONE).is_file():
                            order.done(name)
                        else:
                            stale.append(name)
                stale.sort(key=list(stages).index)
                while stale and len(running) < workers:
                    name = stale.pop(0)
                    running[name] = self._start(stages[name])
                if running:
                    order.done(self._next_to_end(running))
        finally:
            for process in running.values():
                process.kill()

    def _folder(self, stage: StageSpec, code: str) -> Path:
        """Named for all that the result depends on. An input that came out the same is the same."""
        inputs = [(self.folders[name] / _DONE).read_text() for name in stage.needs]
        arguments = tuple(getattr(each, "__name__", each) for each in stage.arguments)
        key = digest([code, arguments, inputs, [*map(self._files, stage.files)]])
        return self._cache / "stages" / stage.name.replace(":", ".") / key

    def _start(self, stage: StageSpec) -> BaseProcess:
        folder = self.folders[stage.name]
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in set(folder.parent.iterdir()) - {folder}:
            shutil.rmtree(outdated)
        inputs = {name: self.folders[name] for name in stage.needs}
        work = Workshop(self._corpora, self._cache / "downloads", folder, inputs)
        process = _processes().Process(target=_make, args=(stage, work, dict(os.environ)))
        process.start()
        return process

    def _next_to_end(self, running: dict[str, BaseProcess]) -> str:
        ended = wait([process.sentinel for process in running.values()])
        name = next(name for name, process in running.items() if process.sentinel in ended)
        running.pop(name).join()
        if not (self.folders[name] / _DONE).is_file():
            raise TutorError("The stage {0} failed, for the reason above.", name)
        self.ran.append(name)
        return name


def _processes() -> "SpawnContext | ForkServerContext":
    """Where it is safe, stages share one import of the libraries, which takes seconds."""
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_SLOW_IMPORTS)
    return context


def _make(stage: StageSpec, work: Workshop, environment: dict[str, str]) -> None:
    os.environ.update(environment)  # A fork server has the one that it started with.
    work.keep(stage.make(work, *stage.arguments))
    made = files_digest(work.folder)
    with replacing(work.folder / _DONE) as draft:
        draft.write_text(made)
    print(f"{stage.name}: {time.process_time():.0f} s of one core", file=sys.stderr)
