"""Setting homework, and which of a learner's takes answer it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from uuid import uuid4

import msgspec

from tutor.core.assessment import Strictness
from tutor.core.errors import InputError
from tutor.core.prompt import Correction
from tutor.lessons import Item, Lesson
from tutor.records import Assignment, Learner, Records, SchoolClass, TakeSummary
from tutor.records.database import to_json
from tutor.records.homework.assignments import Counts
from tutor.workflows.people.learners import roll_of

MAX_INSTRUCTION_CHARACTERS = 2000


def set_homework(
    records: Records,
    lesson: Lesson,
    *,
    due: date,
    strictness: Strictness = "standard",
    counts: Counts = "best",
    school_class: SchoolClass | None = None,
    instructions: str = "",
) -> Assignment:
    uuid = str(uuid4())
    copy = replace(lesson, id=uuid, items=tuple(map(_as_recorded, lesson.items)))
    class_id = school_class.id if school_class else None
    assignment = Assignment(uuid, to_json(copy), due, strictness, counts, True, class_id)
    assignment = replace(assignment, instructions=check_instructions(instructions))
    records.assignments.add(assignment)
    return assignment


def give_instructions(records: Records, assignment: Assignment, instructions: str) -> None:
    records.assignments.change(replace(assignment, instructions=check_instructions(instructions)))


def delete_homework(records: Records, assignment: Assignment) -> None:
    """Its takes stay."""
    records.assignments.delete(assignment)


def lesson_of(assignment: Assignment) -> Lesson:
    return msgspec.json.decode(assignment.lesson, type=Lesson)


def class_of(records: Records, assignment: Assignment) -> SchoolClass | None:
    return next((each for each in records.classes.all() if each.id == assignment.class_id), None)


def expected_of(records: Records, assignment: Assignment) -> list[Learner]:
    """Its class, or everyone on this computer if it has none."""
    return roll_of(records, class_of(records, assignment))


def homework_for(records: Records, learner: Learner) -> list[Assignment]:
    present = (each for each in records.assignments.all() if not each.term)
    return [each for each in present if learner.id in {n.id for n in expected_of(records, each)}]


def takes_for(records: Records, assignment: Assignment, learner: Learner) -> list[TakeSummary]:
    """Oldest first."""
    return records.takes.of_lesson(assignment.uuid, learner)


def item_place(items: Sequence[Item], text: str, corrections: Sequence[Correction]) -> int | None:
    """Which item a take answers. The reading tells apart two items with one text."""
    places = [place for place, item in enumerate(items) if item.text == text]
    exact = (place for place in places if items[place].corrections == tuple(corrections))
    return next(exact, places[0] if places else None)


def answers(
    records: Records, items: Sequence[Item], takes: Sequence[TakeSummary]
) -> list[list[TakeSummary]]:
    """The takes of each item. An item that a lesson repeats has the same takes both times."""
    counts = Counter(item.text for item in items)
    only = {item.text: place for place, item in enumerate(items) if counts[item.text] == 1}
    found: list[list[TakeSummary]] = [[] for _ in items]
    for take in takes:
        place = only.get(take.text)
        if counts[take.text] > 1:
            place = item_place(items, take.text, records.takes.get(take.id).corrections)
        if place is not None:
            found[place].append(take)
    return [
        found[place if item.text in only else item_place(items, item.text, item.corrections) or 0]
        for place, item in enumerate(items)
    ]


def items_done(records: Records, assignment: Assignment, learner: Learner) -> list[bool]:
    takes = [take for take in takes_for(records, assignment, learner) if take.score is not None]
    return [bool(its) for its in answers(records, lesson_of(assignment).items, takes)]


def check_instructions(instructions: str) -> str:
    if len(instructions) > MAX_INSTRUCTION_CHARACTERS:
        raise InputError(
            "The instructions can have at most {0:,} characters.", MAX_INSTRUCTION_CHARACTERS
        )
    return instructions.strip()


def _as_recorded(item: Item) -> Item:
    """With its reading in the form that a take keeps, so that the two can be compared."""
    return replace(item, reading="", corrections=item.prompt().corrections)
