"""A learner's habits with the words that show them, their advice and their drills."""

from dataclasses import dataclass

from tutor.core.errors import InputError
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.habits import Habit
from tutor.languages import LANGUAGE_FACTS, language_named
from tutor.lessons import Lesson
from tutor.records import Learner, Records
from tutor.records.figures.progress import TakeScores
from tutor.reports.habits import habits_of, words_of_examples
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.study.drills import advice_for_habit, drill_for_habit


@dataclass(frozen=True, slots=True)
class ShownHabit:
    habit: Habit
    words: tuple[str, ...]
    """One for each of its examples."""
    advice: str


def shown_habits(
    records: Records,
    learner: Learner,
    language: str,
    interface: str = DEFAULT_INTERFACE,
    *,
    with_mended: bool = False,
) -> list[ShownHabit]:
    habits = habits_of(records, learner, language, with_mended=with_mended)
    return [
        ShownHabit(habit, words, advice_for_habit(habit, interface).text)
        for habit, words in zip(habits, words_of_examples(records, habits), strict=True)
    ]


def habits_in_any_language(
    records: Records, learner: Learner, language: str | None
) -> list[ShownHabit]:
    """In the one that is named, or else in each, the one practised last first."""
    codes = TakeScores(records.database).languages(learner, with_talks=True)
    if language:
        if (code := language_named(language) or "") not in LANGUAGE_FACTS:
            known = " or ".join(LANGUAGE_FACTS)
            raise InputError("Unknown language {0!r}: use {1}.", language, known)
        codes = [code]
    return [each for code in codes for each in shown_habits(records, learner, code)]


def habit_drill(records: Records, learner: Learner, shown: ShownHabit) -> Lesson | None:
    """For a sound that no lesson has, the learner's own words."""
    return drill_for_habit(shown.habit, profile_of(records, learner).first_language, shown.words)
