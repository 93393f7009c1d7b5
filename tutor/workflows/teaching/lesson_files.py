"""A teacher's lesson from any file that a learner could make one from."""

from contextlib import suppress
from pathlib import Path

from tutor.languages import DEFAULT_LANGUAGE, detect_language
from tutor.workflows.files.disk import read_text
from tutor.workflows.files.tables import MissingHeaderError
from tutor.workflows.study.own_lessons import draft_from_file, in_language
from tutor.workflows.teaching.authoring import (
    MAX_LESSON_FILE_BYTES,
    LessonLine,
    check_count,
    read_lesson,
)

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm")


def lesson_lines(path: Path) -> list[LessonLine]:
    """In a list with no headings, the first column of words has the texts."""
    ending = path.suffix.lower()
    plain = ending == ".txt" and "\t" not in read_text(path, limit=MAX_LESSON_FILE_BYTES)
    if plain or ending in _TABLES:
        with suppress(MissingHeaderError):
            return read_lesson(path)
    draft = draft_from_file(path, DEFAULT_LANGUAGE)
    last_rows = (cell for grid in draft.grids[:1] for row in grid[-1:] for cell in row)
    if first := next((cell for cell in last_rows if any(map(str.isalpha, cell))), None):
        draft = in_language(draft, detect_language(first))
    lines = [LessonLine(row.text, row.reading, row.accent, row.meaning) for row in draft.rows]
    check_count(lines)
    return lines
