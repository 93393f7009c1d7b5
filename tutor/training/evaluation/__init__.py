"""How the shipped models do on the `test` splits, scored just as a user's takes are."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from tutor.core.assessment import EngineName
from tutor.core.errors import InputError
from tutor.engine import load_engine
from tutor.training.evaluation.figures import table
from tutor.training.evaluation.papers import reproduction

SECTIONS = {
    "learners": ("English learners", "english_learners"),
    "natives": ("English natives", "english_natives"),
    "japanese": ("Japanese", "japanese"),
    "hearing": ("Hearing what was said", "hearing"),
    "rooms": ("Rooms", "rooms"),
    "tips": ("Tips", "tips"),
    "habits": ("Habits", "habits"),
    "correction": ("A learner's voice, corrected", "correction"),
    "following": ("Following along", "following"),
    "accent": ("Pitch accent in sentences", "accent"),
    "voices": ("The reference voices", "voices"),
    "lone-sounds": ("Lone sounds", "lone_sounds"),
    "teacher": ("Learning from a teacher", "teacher"),
    "lists": ("Recordings of a whole list", "lists"),
    "english-text": ("Reading English", "english_text"),
    "japanese-text": ("Reading Japanese", "japanese_text"),
    "talks": ("Talks", "talks"),
    "transcripts": ("Talks with no script", "transcripts"),
}
"""Each one's title, and its module here, whose `figures(engine, corpora)` yields `Figure`s."""
PAPERS = "papers"


def report(
    corpora: Path, name: EngineName | None, chosen: Sequence[str], plots: Path | None
) -> Iterator[str]:
    """Every section, where none is chosen."""
    known = [*SECTIONS, PAPERS]
    if unknown := set(chosen) - set(known):
        raise InputError("There is no section {0!r}: use {1}.", min(unknown), ", ".join(known))
    if plots:
        _make_folder(plots, chosen)
    engine = load_engine(name)
    for section in dict.fromkeys(chosen or known):
        if section == PAPERS:
            title, lines = "The papers", list(reproduction(engine, corpora, plots))
        else:
            title, module = SECTIONS[section]
            figures = import_module(f"{__name__}.{module}").figures
            lines = list(table(list(figures(engine, corpora))))
        yield from (f"## {title}: {engine.name} engine {engine.model_version}", "", *lines, "")


def _make_folder(plots: Path, chosen: Sequence[str]) -> None:
    """Before the minutes of scoring, not after."""
    if chosen and PAPERS not in chosen:
        raise InputError("The plots belong to the section {0}: add it, or drop --plots.", PAPERS)
    try:
        plots.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("Cannot make the folder {0}: {1}.", plots, error.strerror) from error
