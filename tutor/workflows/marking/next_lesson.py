"""What to teach next: a homework's hardest items, and the class's habits."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.core.progress import Progress
from tutor.records import Assignment, Records
from tutor.reports.habits import SharedHabit
from tutor.workflows.marking.standings import Standing
from tutor.workflows.study.homework import lesson_of
from tutor.workflows.teaching.glances import all_glances, habits_in_class

_MOST_ITEMS, _MOST_HABITS = 5, 5
_HARD_FROM = 0.25
"""The share of a class that must get an item wrong for it to be worth the class's time."""


class HardItem(NamedTuple):
    text: str
    wrong: int
    of: int


def hardest_items(assignment: Assignment, found: Sequence[Standing]) -> list[HardItem]:
    items = []
    for place, item in enumerate(lesson_of(assignment).items):
        outcomes = [each.answers[place].outcome for each in found]
        wrong = outcomes.count("wrong")
        items.append(HardItem(item.text, wrong, wrong + outcomes.count("right")))
    hard = [each for each in items if each.wrong and each.wrong >= _HARD_FROM * each.of]
    # One made-up right answer keeps an item that few have said from heading the list.
    return sorted(hard, key=lambda each: -each.wrong / (each.of + 1))[:_MOST_ITEMS]


def class_habits(
    records: Records, assignment: Assignment, found: Sequence[Standing], progress: Progress
) -> tuple[SharedHabit, ...]:
    learners = [each.learner for each in found if each.takes]
    glances = all_glances(records, learners, lesson_of(assignment).language, progress)
    return habits_in_class(glances)[:_MOST_HABITS]
