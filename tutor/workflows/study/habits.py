"""A learner's habits with the words that show them, and the sound of those words."""

from dataclasses import dataclass

from tutor.core.errors import InputError
from tutor.habits import Habit
from tutor.languages import LANGUAGE_FACTS, language_named
from tutor.records import Learner, Records
from tutor.records.progress import TakeScores
from tutor.reports.habits import example_words, habits_of


@dataclass(frozen=True, slots=True)
class ShownHabit:
    habit: Habit
    words: tuple[str, ...]
    """One for each of its examples."""


def shown_habits(
    records: Records, learner: Learner, language: str, *, with_mended: bool = False
) -> list[ShownHabit]:
    habits = habits_of(records, learner, language, with_mended=with_mended)
    return [ShownHabit(habit, example_words(records, habit)) for habit in habits]


def habits_in_any_language(
    records: Records, learner: Learner, language: str | None
) -> list[ShownHabit]:
    """In the one that is named, or else in each, the one practised last first."""
    codes = TakeScores(records.database).languages(learner, with_talks=True)
    if language:
        if (code := language_named(language)) not in LANGUAGE_FACTS:
            known = " or ".join(LANGUAGE_FACTS)
            raise InputError("Unknown language {0!r}: use {1}.", language, known)
        codes = [code]
    return [each for code in codes for each in shown_habits(records, learner, code)]
