"""Corpora to models/, and the tables that say how good the models are."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

from tutor.core.assessment import EngineName
from tutor.core.errors import TutorError
from tutor.core.paths import MODELS


def train(corpora: Path, *, cache: Path, stages: Sequence[str] = ()) -> None:
    if find_spec("torch") is None:
        raise TutorError("Training needs PyTorch: install the project's `train` extra.")
    from tutor.training.stages import run_stages

    run_stages(corpora, cache, MODELS, stages)


def evaluate(
    corpora: Path,
    *,
    engine: EngineName | None,
    sections: Sequence[str] = (),
    plots: Path | None = None,
) -> Iterator[str]:
    """Lines of Markdown."""
    from tutor.training.evaluation import report

    return report(corpora, engine, sections, plots)


def timings(corpora: Path, *, only: str | None = None) -> Iterator[str]:
    """The benchmark's lines of Markdown."""
    from tutor.training.evaluation.benchmark import report

    return report(corpora, only)
