"""What the progress page shows, and the takes that it plays."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.core.recording import Recording
from tutor.lessons import Lesson
from tutor.records import Learner, Records
from tutor.records.progress import Mark
from tutor.reports.progress import (
    LEVEL_FROM_TAKES,
    SOUND_FROM_TIMES,
    SOUND_TAKES,
    Progress,
    first_and_latest,
    languages_of,
    progress_of,
    scorer_of,
)
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.practice.model_voice import in_turn, piece_of
from tutor.workflows.scoring.takes import recording_of
from tutor.workflows.study.drills import drill_for_sound

__all__ = ["LEVEL_FROM_TAKES", "SOUND_FROM_TIMES", "SOUND_TAKES", "scorer_of"]


@dataclass(frozen=True, slots=True)
class Overview:
    progress: Progress
    languages: list[str]
    """Every language that the learner has a scored take in."""
    repeats: list[tuple[Mark, Mark]]
    """The first and the latest take of texts that were said more than once."""


def overview_of(records: Records, learner: Learner, language: str | None = None) -> Overview:
    """In the language asked for, else the one being learnt, else any that has been practised."""
    languages, learning = languages_of(records, learner), profile_of(records, learner).language
    chosen = next((each for each in (language, learning, *languages) if each in languages), None)
    progress = progress_of(records, learner, chosen or learning)
    return Overview(progress, languages, first_and_latest(progress.marks))


def sound_drill(
    records: Records, learner: Learner, progress: Progress, label: str
) -> Lesson | None:
    texts = dict.fromkeys(mark.text for mark in reversed(progress.marks[-SOUND_TAKES:]))
    first_language = profile_of(records, learner).first_language
    return drill_for_sound(progress.language, label, first_language, texts)


def in_turn_of(records: Records, marks: Sequence[Mark]) -> Recording:
    """The speech of these takes, one after another."""
    takes = [records.takes.get(mark.id) for mark in marks]
    return in_turn(*(piece_of(recording_of(records, t), t.assessment, None) for t in takes))
