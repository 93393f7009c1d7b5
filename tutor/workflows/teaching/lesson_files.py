"""A teacher's lesson from any file or pasted text that a learner could make one from."""

from pathlib import Path

from tutor.languages import DEFAULT_LANGUAGE, LANGUAGES, detect_language
from tutor.workflows.files import anki
from tutor.workflows.files.disk import read_text
from tutor.workflows.files.documents import MAX_TEXT_FILE_BYTES
from tutor.workflows.files.list_marks import bare_items
from tutor.workflows.files.lists import grid_in
from tutor.workflows.files.unspoken import spoken_part
from tutor.workflows.study.own_lessons import (
    LessonDraft,
    draft_from_file,
    draft_from_text,
    in_language,
)
from tutor.workflows.teaching.authoring import MARKED_WORD, LessonLine, check_count


def lesson_lines(path: Path) -> list[LessonLine]:
    if path.suffix.lower() == ".txt":
        return lines_in(read_text(path, limit=MAX_TEXT_FILE_BYTES))
    return _lines_of(draft_from_file(path, DEFAULT_LANGUAGE))


def lines_in(text: str) -> list[LessonLine]:
    """A list with columns, or else one item for each line or sentence."""
    if anki.is_export(text) or grid_in(MARKED_WORD.sub("", text)):
        return _lines_of(draft_from_text(text, DEFAULT_LANGUAGE))
    typed = [line for line in bare_items(text.splitlines()) if line.strip()]
    check_count(typed)
    spoken = spoken_part("\n".join(typed))
    language = LANGUAGES[detect_language(spoken)]
    lines = [
        LessonLine(sentence)
        for line in spoken.splitlines()
        if not line.startswith("# ")
        for sentence in ([line] if MARKED_WORD.search(line) else language.sentences(line))
    ]
    check_count(lines)
    return lines


def _lines_of(draft: LessonDraft) -> list[LessonLine]:
    """In a list with no headings, the first column of words has the texts."""
    last_rows = (cell for grid in draft.grids[:1] for row in grid[-1:] for cell in row)
    if first := next((cell for cell in last_rows if any(map(str.isalpha, cell))), None):
        draft = in_language(draft, detect_language(first))
    lines = [LessonLine(row.text, row.reading, row.accent, row.meaning) for row in draft.rows]
    check_count(lines)
    return lines
