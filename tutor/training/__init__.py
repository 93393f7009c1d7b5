"""Corpora to models/, and the tables that say how good the models are."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.core.assessment import EngineName
from tutor.core.paths import MODELS


def train(corpora: Path, *, cache: Path, stages: Sequence[str] = (), trial: bool = False) -> Path:
    """Gives the folder that has the models. A trial's are kept in the cache."""
    from tutor.training.stages.rebuilding import rebuild

    cache = cache / "trial" if trial else cache
    models = cache / "models" if trial else MODELS
    rebuild(corpora, cache, models, stages, trial=trial)
    return models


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
