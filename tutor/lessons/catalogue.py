"""The lessons in resources/lessons. Loading them makes no prompts and opens no dictionary."""

import re
from collections.abc import Iterator
from functools import cache
from typing import get_args

from tutor.core.paths import RESOURCES
from tutor.core.prompt import Correction
from tutor.languages import LANGUAGE_FACTS
from tutor.lessons.lesson import Item, Kind, Lesson

_MARKED_WORD = re.compile(r"\{([^{}]*)\}")


@cache
def catalogue(language: str) -> tuple[Lesson, ...]:
    """Easiest first; within a level, words, then sentences, then drills."""
    lessons: list[Lesson] = []
    for kind in get_args(Kind):
        source = (RESOURCES / "lessons" / language / f"{kind}.txt").read_text(encoding="utf-8")
        lessons += parse_lessons(source, language, kind)
    return tuple(sorted(lessons, key=lambda lesson: lesson.level))


def find_lesson(lesson_id: str) -> Lesson | None:
    language = lesson_id.partition("-")[0]
    lessons = catalogue(language) if language in LANGUAGE_FACTS else ()
    return next((lesson for lesson in lessons if lesson.id == lesson_id), None)


def drill_for(language: str, topic: str | None) -> Lesson | None:
    """The easiest drill of a pair or a skill."""
    return next((each for each in catalogue(language) if topic and each.topic == topic), None)


def parse_lessons(source: str, language: str, kind: Kind) -> Iterator[Lesson]:
    for block in re.split(r"^= ", source, flags=re.MULTILINE)[1:]:
        heading, *lines = (line for line in block.splitlines() if line and line[0] != "#")
        name, level, title, japanese_title, topic = _fields(heading, 5)
        yield Lesson(
            id=f"{language}-{name}",
            language=language,
            title=title,
            items=tuple(parse_item(part, language) for line in lines for part in line.split(" ~ ")),
            kind=kind,
            level=int(level),
            pair=topic if "/" in topic else None,
            skill=topic if topic and "/" not in topic else None,
            titles={"ja": japanese_title},
        )


def parse_item(line: str, language: str) -> Item:
    """`text | meaning | definition`, where the text may mark words as {word:reading:accents}."""
    marked, meaning, definition = _fields(line, 3)
    text, corrections = "", []
    for index, piece in enumerate(_MARKED_WORD.split(marked)):
        if index % 2:
            piece, reading, falls = _fields(piece, 3, ":")
            accents = tuple(int(fall) for fall in falls.split(",") if fall)
            corrections.append(Correction((len(text), len(text) + len(piece)), reading, accents))
        text += piece
    return Item(text, language, meaning, definition, corrections=tuple(corrections))


def _fields(line: str, count: int, separator: str = "|") -> list[str]:
    fields = [field.strip() for field in line.split(separator)]
    return fields + [""] * (count - len(fields))
