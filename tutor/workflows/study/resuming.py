"""The lesson that a learner was in the middle of, for the tutor to open on."""

from datetime import date

from tutor.lessons import Lesson
from tutor.records import Learner, Records, TakeSummary
from tutor.workflows.study.daily import DAILY, begun_set
from tutor.workflows.study.homework import homework_for, lesson_of
from tutor.workflows.study.lessons import lesson_by_id


def lesson_in_hand(
    records: Records, learner: Learner, daily_title: str
) -> tuple[Lesson, int] | None:
    """That of the learner's last take, if it was made today, and the item to go on from."""
    last = next(iter(records.takes.latest(learner, limit=1, with_talks=False)), None)
    if not (last and last.lesson and _is_todays(last)):
        return None
    if last.lesson == DAILY:
        lesson: Lesson | None = begun_set(records, learner, last.language, daily_title)
    else:
        homework = (each for each in homework_for(records, learner) if each.uuid == last.lesson)
        lesson = next(map(lesson_of, homework), None) or lesson_by_id(records, last.lesson)
    texts = [item.text for item in lesson.items] if lesson else []
    if not lesson or last.text not in texts:
        return None
    takes = records.takes.of_lesson(last.lesson, learner)
    said = {take.text for take in takes if take.score is not None and _is_todays(take)}
    to_do = (at for at in range(texts.index(last.text), len(texts)) if texts[at] not in said)
    return next(((lesson, at) for at in to_do), None)


def _is_todays(take: TakeSummary) -> bool:
    return take.time.astimezone().date() == date.today()
