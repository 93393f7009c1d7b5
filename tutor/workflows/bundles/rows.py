"""Checking the rows of other tables that an export carries, before any is kept.

SQLite takes any text, and the window would fail on a bad one every time that it opened.
"""

import math
from datetime import date
from typing import Annotated
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS
from tutor.languages import LANGUAGE_FACTS
from tutor.lessons import FIRST_LANGUAGES
from tutor.records.material.lessons import StoredItem
from tutor.records.upkeep.belongings import Rows
from tutor.workflows.bundles.soundness import YEARS
from tutor.workflows.marking.overruling import MAX_COMMENT_CHARACTERS
from tutor.workflows.people.learners import clean_title
from tutor.workflows.study.daily import Pick

Text = Annotated[str, Meta(max_length=MAX_PROMPT_CHARACTERS)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class _Profile(Struct):
    language: str
    first_language: str

    def __post_init__(self) -> None:
        _check_language(self.language)
        if self.first_language not in FIRST_LANGUAGES:
            raise ValueError


class _Lesson(Struct):
    language: str
    id: str
    title: str
    items: str

    def __post_init__(self) -> None:
        _check_language(self.language)
        items = msgspec.json.decode(self.items, type=tuple[StoredItem, ...])
        if {item.language for item in items} != {self.language}:
            raise ValueError


class _DailySet(Struct):
    language: str
    day: date
    picks: str

    def __post_init__(self) -> None:
        picks = msgspec.json.decode(self.picks, type=tuple[Pick, ...])
        for language in {self.language, *(pick.item.language for pick in picks)}:
            _check_language(language)


class _Card(Struct):
    language: str
    text: Text
    reviewed: date
    due: date
    memory: str

    def __post_init__(self) -> None:
        import fsrs

        _check_language(self.language)
        try:
            card = fsrs.Card.from_json(self.memory)
        except (KeyError, OverflowError, RecursionError) as error:
            raise ValueError from error
        last = card.last_review
        if not (
            card.state == fsrs.State.Review
            and all(0 < (each or 0) < math.inf for each in (card.stability, card.difficulty))
            and last
            and last.tzinfo
            and last.year in YEARS
        ):
            raise ValueError


class _Quiz(Struct):
    correct: Count
    asked: Count


class _Rating(Struct):
    rater_id: str

    def __post_init__(self) -> None:
        clean_title(self.rater_id)


class _Transcript(_Rating):
    text: Text


class _Mark(Struct):
    assignment: UUID
    title: str
    due: date
    comment: Annotated[str, Meta(max_length=MAX_COMMENT_CHARACTERS)]

    def __post_init__(self) -> None:
        clean_title(self.title)


class _Member(Struct):
    class_id: str

    def __post_init__(self) -> None:
        clean_title(self.class_id)


_SHAPES: dict[str, type[Struct]] = {
    "profiles": _Profile,
    "lessons": _Lesson,
    "daily_sets": _DailySet,
    "cards": _Card,
    "quizzes": _Quiz,
    "transcripts": _Transcript,
    "ratings": _Rating,
    "class_members": _Member,
    "marks": _Mark,
}


def check_rows(rows: Rows) -> None:
    for table, shape in _SHAPES.items():
        try:
            for row in rows.get(table, ()):
                msgspec.convert(row, shape)
        except (msgspec.MsgspecError, RecursionError) as error:
            raise InputError("One of its {0} rows has a value of the wrong kind.", table) from error


def _check_language(language: str) -> None:
    if language not in LANGUAGE_FACTS:
        raise InputError("It names a language that this tutor does not have.")
