"""Where in the catalogue a learner starts, by their latest check."""

from datetime import timedelta
from statistics import fmean

from tutor.core.units import Score
from tutor.lessons import Lesson, catalogue
from tutor.lessons.check import check_id
from tutor.records import Learner, Records, TakeSummary
from tutor.reports.progress import LEVEL_FROM_TAKES

# Our judgement, not fitted to data: 3 and 3.8 on the teachers' scale.
_LEVELS_FROM: tuple[Score, ...] = (50.0, 70.0)
_ONE_SITTING = timedelta(minutes=30)


def check_takes(records: Records, learner: Learner, language: str) -> list[TakeSummary]:
    """The last scored try at each sentence of the latest check that was long enough."""
    takes = records.takes.of_lesson(check_id(language), learner)
    scored = [take for take in takes if take.score is not None]
    # A check that was given up does not replace a finished one.
    for last in reversed(scored):
        sitting = {t.text: t for t in scored if timedelta() <= last.time - t.time < _ONE_SITTING}
        if len(sitting) >= LEVEL_FROM_TAKES:
            return list(sitting.values())
    return []


def starting_level(records: Records, learner: Learner, language: str) -> int | None:
    """A `Lesson.level`. None until enough of a check has been read."""
    scores = [take.score or 0.0 for take in check_takes(records, learner, language)]
    if not scores:
        return None
    return 1 + sum(fmean(scores) >= least for least in _LEVELS_FROM)


def course_from(language: str, level: int) -> list[Lesson]:
    """The words and sentences in order. Past the first level, sentences come first."""
    lessons = [lesson for lesson in catalogue(language) if not lesson.topic]
    if level == 1:
        return lessons
    return sorted(
        lessons,
        key=lambda each: (each.level < level, abs(each.level - level), each.kind == "words"),
    )
