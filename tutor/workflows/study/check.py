"""The three-minute check, and what it finds: a level, the main habits and a plan."""

from dataclasses import dataclass

from tutor.habits import Habit
from tutor.lessons import Lesson
from tutor.lessons.check import check_for
from tutor.records import Learner, Records
from tutor.records.figures.progress import TakeScores
from tutor.records.profiles import Profile
from tutor.reports.progress import Level, level_of
from tutor.workflows.study.drills import drill_for_habit, ordered_drills
from tutor.workflows.study.habits import ShownHabit, shown_habits
from tutor.workflows.study.placement import check_takes, course_from, starting_level

MAIN_HABITS = 3
_LEAST_DRILLS = 1


@dataclass(frozen=True, slots=True)
class PlanStep:
    lesson: Lesson
    habit: Habit | None = None
    """What a drill is for. None for a usual difficulty, and for the lesson to go on with."""


@dataclass(frozen=True, slots=True)
class CheckOutcome:
    level: Level | None
    """None where too few sentences were scored."""
    habits: list[ShownHabit]
    plan: list[PlanStep]
    """Drills, and last a lesson at the learner's level."""


def check_lesson(profile: Profile) -> Lesson:
    return check_for(profile.language, profile.first_language)


def outcome_of(
    records: Records, learner: Learner, profile: Profile, interface: str
) -> CheckOutcome:
    """The level is the check's own. The habits also draw on whatever was said before it."""
    language = profile.language
    checked = {take.id for take in check_takes(records, learner, language)}
    marks = [m for m in TakeScores(records.database).of(learner, language) if m.id in checked]
    habits = shown_habits(records, learner, language, interface)[:MAIN_HABITS]
    drills: dict[str, PlanStep] = {}
    for habit in (each.habit for each in habits):
        if drill := drill_for_habit(habit, profile.first_language):
            drills.setdefault(drill.id, PlanStep(drill, habit))
    usual = ordered_drills(language, profile.first_language)[: max(0, _LEAST_DRILLS - len(drills))]
    lesson = course_from(language, starting_level(records, learner, language) or 1)[0]
    plan = [*drills.values(), *map(PlanStep, usual), PlanStep(lesson)]
    return CheckOutcome(level_of(marks), habits, plan)
