"""How the shipped models do on the `test` splits, scored just as a user's takes are."""

from collections.abc import Iterator
from pathlib import Path

from tutor.core.assessment import EngineName
from tutor.engine import load_engine
from tutor.training.evaluation import english_learners, english_natives, japanese
from tutor.training.evaluation.figures import table

SECTIONS = {
    "English learners": english_learners.figures,
    "English natives": english_natives.figures,
    "Japanese": japanese.figures,
}


def report(corpora: Path, name: EngineName | None) -> Iterator[str]:
    engine = load_engine(name)
    for title, figures in SECTIONS.items():
        rows = list(figures(engine, corpora))
        yield from (
            f"## {title}: {engine.name} engine {engine.model_version}",
            "",
            *table(rows),
            "",
        )
