"""What a teacher decides on homework: right or wrong, missing items, marks and comments."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tutor.core.errors import InputError, Message
from tutor.core.recording import Recording
from tutor.core.units import Score
from tutor.languages.spacing import space_after
from tutor.records import Assignment, Learner, Records, Ruling, Take
from tutor.records.homework.imports import SentFile
from tutor.records.homework.marks import GivenMark
from tutor.workflows.marking.overruling import check_remark, verdicts_of
from tutor.workflows.marking.standings import NOT_FOUND, Answer, Standing
from tutor.workflows.rating.marks import give_mark, marks_of
from tutor.workflows.scoring.takes import recording_of
from tutor.workflows.study.homework import lesson_of

_WORTH_CHECKING = 0.5
"""The doubt from which a take that seems right is queued too."""


@dataclass(frozen=True, slots=True)
class LooseEnd:
    """A file or an item that could not be matched or scored."""

    problem: str
    learner: Learner | None = None
    file: SentFile | None = None
    item: int | None = None
    take_id: int | None = None


def marking_queue(found: Iterable[Standing]) -> list[int]:
    """The ids of the doubtful and the flagged takes that are yet to be judged, by their doubt."""
    waiting = [answer for each in found for answer in each.answers if _is_queued(answer)]
    waiting.sort(key=lambda answer: -answer.doubt)
    return list(dict.fromkeys(answer.take.id for answer in waiting if answer.take))


def judge(records: Records, take: Take, *, right: bool | None) -> Take:
    """Right also lifts every flag, and taking that back restores the engine's."""
    rulings: Sequence[Ruling] = take.rulings
    if right:
        flagged = (each for each in verdicts_of(take.assessment) if each.flagged)
        rulings = [replace(each, flagged=False) for each in flagged]
    elif marks_of(records, [take]).get(take.id):
        rulings = [each for each in rulings if each.flagged]
    with records.database.transaction():
        give_mark(records, take.id, right=right)
        return records.takes.set_rulings(take, rulings)


def loose_ends(
    records: Records, assignment: Assignment, found: Sequence[Standing]
) -> list[LooseEnd]:
    """Whole files first, and then single items."""
    learners = {each.learner.id: each.learner for each in found}
    unknown = Message("The file's name does not say whose it is.")
    ends = [
        LooseEnd(file.problem or unknown, learners.get(file.learner_id or 0), file)
        for file in records.imports.files(assignment.uuid)
        if (file.problem or file.learner_id is None) and not file.dismissed
    ]
    for each in found:
        if each.state == "needs attention" and each.takes:
            ends += (
                _loose_item(records, each, place, answer)
                for place, answer in enumerate(each.answers)
                if answer.needs_attention
            )
    return ends


def sound_of(records: Records, take_id: int) -> Recording:
    return recording_of(records, records.takes.get(take_id))


def audio_of(records: Records, end: LooseEnd) -> Recording | None:
    if end.take_id:
        return sound_of(records, end.take_id)
    return records.imports.audio(end.file) if end.file else None


def settle(records: Records, assignment: Assignment, end: LooseEnd, *, excused: bool) -> None:
    """An item is left out of the mark if it is `excused`, or else counts as 0. A file is let go."""
    if end.learner and end.item is not None:
        records.marks.rule_on_missing(assignment.uuid, end.learner, end.item, excused=excused)
    elif end.file:
        records.imports.dismiss(end.file)


def set_mark(
    records: Records, assignment: Assignment, learner: Learner, mark: Score | None, comment: str
) -> None:
    """With no `mark`, the tutor's suggestion stands."""
    check_remark(comment, mark)
    title = lesson_of(assignment).title
    given = GivenMark(assignment.uuid, learner.id, title, assignment.due, mark, comment.strip())
    records.marks.keep(given)


def confirm_marks(records: Records, assignment: Assignment, found: Iterable[Standing]) -> None:
    """The suggestions become the teacher's own, and no longer move."""
    with records.database.transaction():
        for each in found:
            if not each.confirmed and each.mark is not None:
                set_mark(records, assignment, each.learner, each.mark, each.comment)


def save_phrase(records: Records, text: str) -> None:
    check_remark(text, None)
    if not text.strip():
        raise InputError("Type or select the words to save first.")
    records.marks.keep_phrase(text.strip())


def phrase_after(typed: str, phrase: str) -> str:
    return space_after(typed) + phrase


def forget_phrase(records: Records, text: str) -> None:
    records.marks.forget_phrase(text)


def _is_queued(answer: Answer) -> bool:
    unsure = answer.outcome != "right" or answer.doubt >= _WORTH_CHECKING
    return answer.take is not None and unsure and not answer.judged


def _loose_item(records: Records, standing: Standing, place: int, answer: Answer) -> LooseEnd:
    if take := answer.take:
        unlike = Message("It did not sound like this item.")
        message = records.takes.get(take.id).assessment.message or ""
        problem = unlike if take.status == "off_script" else message
        return LooseEnd(problem, standing.learner, item=place, take_id=take.id)
    file = next((each for each in reversed(standing.files) if each.has_audio), None)
    return LooseEnd(NOT_FOUND, standing.learner, file, place)
