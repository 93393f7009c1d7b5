"""What the progress page shows, and the takes that it plays."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.core.recording import Recording
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.records import Learner, Records
from tutor.records.figures.progress import Mark, TakeScores
from tutor.reports.progress import (
    LEVEL_FROM_TAKES,
    ScoreHistory,
    first_and_latest,
    progress_of,
    scorer_of,
)
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.practice.model_voice import in_turn, piece_of
from tutor.workflows.scoring.takes import recording_of
from tutor.workflows.study.habits import ShownHabit, shown_habits

__all__ = ["LEVEL_FROM_TAKES", "scorer_of"]


@dataclass(frozen=True, slots=True)
class Overview:
    progress: ScoreHistory
    languages: list[str]
    """Every language that the learner has a scored take or talk in."""
    repeats: list[tuple[Mark, Mark]]
    """The first and the latest take of texts that were said more than once."""
    habits: list[ShownHabit]
    """The mended ones too."""


def overview_of(
    records: Records,
    learner: Learner,
    language: str | None = None,
    interface: str = DEFAULT_INTERFACE,
) -> Overview:
    """In the language asked for, else the one being learnt, else any that has been practised."""
    languages = TakeScores(records.database).languages(learner, with_talks=True)
    learning = profile_of(records, learner).language
    chosen = next((each for each in (language, learning, *languages) if each in languages), None)
    progress = progress_of(records, learner, chosen or learning)
    habits = shown_habits(records, learner, progress.language, interface, with_mended=True)
    return Overview(progress, languages, first_and_latest(progress.marks), habits)


def in_turn_of(records: Records, marks: Sequence[Mark]) -> Recording:
    """The speech of these takes, one after another."""
    takes = [records.takes.get(mark.id) for mark in marks]
    return in_turn(*(piece_of(recording_of(records, t), t.assessment, None) for t in takes))
