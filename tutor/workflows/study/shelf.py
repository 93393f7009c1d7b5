"""Everything that a learner can practise, with how far they have got in each."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import date

from tutor.lessons import Lesson, catalogue
from tutor.records import Learner, Records
from tutor.records.figures.progress import TakeScores
from tutor.records.homework.assignments import Assignment
from tutor.records.material.clips import Clips
from tutor.records.material.study import QuizResult, Study
from tutor.records.profiles import Profile
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.study.daily import DailySet, daily_set
from tutor.workflows.study.drills import ordered_drills
from tutor.workflows.study.homework import homework_for, items_done, lesson_of
from tutor.workflows.study.lessons import kept_lessons


@dataclass(frozen=True, slots=True)
class ShelfEntry:
    lesson: Lesson
    said: tuple[bool, ...]
    """Whether each item has a scored take."""

    @property
    def done(self) -> bool:
        return all(self.said)

    @property
    def start(self) -> int:
        """The item to go on from. A finished lesson starts over."""
        return 0 if self.done else self.said.index(False)


@dataclass(frozen=True, slots=True)
class Shelf:
    learner: Learner
    profile: Profile
    daily: DailySet
    homework: list[tuple[Assignment, ShelfEntry]]
    """What is unfinished first, and then by due date."""
    course: list[ShelfEntry]
    """The catalogue's words and sentences, easiest first."""
    drills: list[ShelfEntry]
    own: list[ShelfEntry]
    quizzes: dict[str, QuizResult]
    """By the id of the drill."""
    shadowed: frozenset[str] = frozenset()
    """The ids of the lessons whose model is a speaker's recording."""


def shelf_of(records: Records, learner: Learner, *, another_set: bool = False) -> Shelf:
    profile, marks = profile_of(records, learner), TakeScores(records.database)
    language, own = profile.language, kept_lessons(records, learner)
    languages = {language, *(lesson.language for lesson in own)}
    said = {code: marks.last_said(learner, code) for code in languages}

    def entries(lessons: list[Lesson]) -> list[ShelfEntry]:
        return [_entry(lesson, said[lesson.language]) for lesson in lessons]

    return Shelf(
        learner,
        profile,
        daily_set(
            records, learner, profile, said[language], today=date.today(), another=another_set
        ),
        sorted(_homework(records, learner), key=lambda work: (work[1].done, work[0].due)),
        entries([lesson for lesson in catalogue(language) if not lesson.topic]),
        entries(ordered_drills(language, profile.first_language)),
        entries(own),
        Study(records.database).quiz_results(learner),
        frozenset(Clips(records.database).lessons()),
    )


def todays_set(records: Records, learner: Learner) -> DailySet:
    return shelf_of(records, learner).daily


def keep_quiz_result(
    records: Records, learner: Learner, drill: Lesson, correct: int, asked: int
) -> None:
    Study(records.database).keep_quiz_result(learner, drill.id, QuizResult(correct, asked))


def _entry(lesson: Lesson, said: Container[str]) -> ShelfEntry:
    return ShelfEntry(lesson, tuple(item.text in said for item in lesson.items))


def _homework(records: Records, learner: Learner) -> Iterator[tuple[Assignment, ShelfEntry]]:
    """Only takes that were made for an assignment count towards it."""
    for assignment in homework_for(records, learner):
        done = tuple(items_done(records, assignment, learner))
        yield assignment, ShelfEntry(lesson_of(assignment), done)
