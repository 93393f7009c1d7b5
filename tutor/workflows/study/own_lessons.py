"""A learner's own lesson: drafted from a text, a list or a file, checked, and then kept."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from uuid import uuid4

from tutor.core.errors import InputError
from tutor.core.progress import Progress, unwatched
from tutor.core.recording import Recording
from tutor.languages import LANGUAGES, detect_language, make_prompt
from tutor.lessons import Item, Lesson, lesson_from_text
from tutor.lessons.lesson import MAX_LESSON_CHARACTERS
from tutor.records import Learner, Records
from tutor.records.material.clips import Clips
from tutor.workflows.files import anki
from tutor.workflows.files.disk import read_text, reading
from tutor.workflows.files.documents import MAX_TEXT_FILE_BYTES
from tutor.workflows.files.grids import is_workbook, sheets_of
from tutor.workflows.files.list_marks import bare_items
from tutor.workflows.files.lists import Grid, ListRow, cells_in, grid_in, rows_of
from tutor.workflows.files.scripts import SCRIPT_ENDINGS, read_script, spoken_part
from tutor.workflows.study.lessons import keep_lesson
from tutor.workflows.teaching.authoring import MAX_ITEMS, LessonLine, item_of, listed_reading

MAX_LIST_ITEMS = 6000
LESSON_ENDINGS = (".apkg", ".xlsx", ".csv", ".tsv", *SCRIPT_ENDINGS)
LONGEST_TITLE = 80
_ITEMS_A_PART = 100
_SEPARATORS = {".csv": "\t;,|", ".tsv": "\t", ".txt": "\t"}


@dataclass(frozen=True, slots=True)
class DraftRow:
    text: str = ""
    reading: str = ""
    accent: str = ""
    meaning: str = ""
    clip: Recording | None = None
    """The speaker who is shadowed, saying it."""
    problem: str = ""
    """Why it cannot be practised, once that has been checked."""


@dataclass(frozen=True, slots=True)
class LessonDraft:
    title: str
    language: str
    rows: tuple[DraftRow, ...]
    lesson_id: str | None = None
    """Of the lesson that it changes."""
    grids: tuple[Grid, ...] = ()
    """The cells of a list, whose other side may be the one to learn."""
    left_out: int = 0
    """Sentences of a text that were not found in its recording."""


def draft_from_text(text: str, language: str, *, title: str = "") -> LessonDraft:
    """A pasted list, or else one item a sentence. `language` is the learner's."""
    _check_size(text)
    if anki.is_export(text):
        return _from_grids(title, anki.export_grids(text, title), language)
    if grid := grid_in(text):
        return _from_grids(title, [grid], language)
    return _from_prose(title, text, language)


def draft_from_file(path: Path, language: str) -> LessonDraft:
    ending, title = path.suffix.lower(), path.stem
    if ending in (".apkg", ".colpkg"):
        return _from_grids(title, anki.deck_grids(path, most=MAX_LIST_ITEMS + 1), language)
    if is_workbook(path):
        return _from_grids(title, _sheet_grids(path), language)
    if ending not in _SEPARATORS:
        return draft_from_text(read_script(path), language, title=title)
    text = read_text(path, limit=MAX_TEXT_FILE_BYTES)
    if ending == ".txt" or anki.is_export(text):
        return draft_from_text(text, language, title=title)
    _check_size(text)
    grid = grid_in(text, separators=_SEPARATORS[ending])
    return _from_grids(title, [grid or cells_in(text, "\t")], language)


def in_language(draft: LessonDraft, language: str) -> LessonDraft:
    """A list with a column in that language is turned round."""
    if draft.grids:
        draft = _from_grids(draft.title, draft.grids, language)
    return replace(draft, language=language)


def draft_of(records: Records, lesson: Lesson) -> LessonDraft:
    clips = Clips(records.database).of(lesson.id)
    rows = (replace(_row_of(item), clip=clips.get(item.text)) for item in lesson.items)
    return LessonDraft(lesson.title, lesson.language, tuple(rows), lesson.id)


def keep_draft(
    records: Records, learner: Learner, draft: LessonDraft, progress: Progress = unwatched
) -> list[Lesson] | LessonDraft:
    """The lessons that were kept or, with nothing kept, the draft with its rows' problems."""
    rows = [replace(row, problem="") for row in draft.rows if row.text.strip() or row.meaning]
    if not rows:
        raise InputError("The lesson has nothing to say in it.")
    items = []
    for place, row in enumerate(rows):
        try:
            items.append(item_from(row, draft.language))
        except InputError as error:
            rows[place] = replace(row, problem=error.message)
        progress(place + 1, len(rows))
    if len(items) < len(rows):
        return replace(draft, rows=tuple(rows))
    lessons, clips = list(_lessons(draft, items)), Clips(records.database)
    sounds = {item.text: row.clip for item, row in zip(items, rows, strict=True) if row.clip}
    with records.database.transaction():
        for lesson in reversed(lessons):  # The newest is shown first.
            keep_lesson(records, lesson, learner)
            clips.forget(lesson.id)
            for text in {item.text for item in lesson.items} & sounds.keys():
                clips.keep(lesson.id, text, sounds[text])
    return lessons


def item_from(row: DraftRow | ListRow, language: str) -> Item:
    """InputError if it cannot be read aloud."""
    item = Item(row.text.strip(), language, row.meaning.strip())
    given = listed_reading(item.text, row.reading.strip(), language)
    if row.accent.strip():
        return item_of(LessonLine(item.text, given, row.accent, item.meaning), language)
    make_prompt(item.text, language=language, reading=given)
    return replace(item, reading=given)


def _row_of(item: Item) -> DraftRow:
    row = DraftRow(item.text, item.reading, meaning=item.meaning)
    language = LANGUAGES[item.language]
    if item.corrections:
        whole = item.corrections[0]
        return replace(row, reading=whole.reading, accent=",".join(map(str, whole.accents)))
    with suppress(InputError):
        if item.reading and language.labels_are_code and len(words := item.prompt().words) == 1:
            return replace(row, reading=language.respell(words[0]))
    return row


def _lessons(draft: LessonDraft, items: Sequence[Item]) -> Iterator[Lesson]:
    """A whole deck is cut into parts that can be finished."""
    title = " ".join(draft.title.split())[:LONGEST_TITLE] or items[0].text[:40]
    if draft.lesson_id or len(items) <= MAX_ITEMS:
        yield Lesson(draft.lesson_id or str(uuid4()), draft.language, title, tuple(items))
        return
    for part, start in enumerate(range(0, len(items), _ITEMS_A_PART), 1):
        some = tuple(items[start : start + _ITEMS_A_PART])
        yield Lesson(str(uuid4()), draft.language, f"{title} ({part})", some)


def _sheet_grids(path: Path) -> Iterator[Grid]:
    with reading(path, limit=MAX_TEXT_FILE_BYTES):
        for _, lines in sheets_of(path):
            yield list(islice((cells for _, cells in lines if any(cells)), 2 * MAX_LIST_ITEMS))


def _from_grids(title: str, grids: Iterable[Grid], language: str) -> LessonDraft:
    grids = [[row for row in grid if any(row)] for grid in grids]
    if sum(map(len, grids)) > MAX_LIST_ITEMS:
        raise _too_many()
    # A cover sheet has one column, beside lists with several.
    grids = [grid for grid in grids if any(sum(map(bool, row)) > 1 for row in grid)] or grids
    plain = tuple([list(map(anki.plain_field, row)) for row in grid] for grid in grids)
    rows = list(chain.from_iterable(rows_of(grid, language) for grid in plain))
    if not rows:
        raise InputError("The lesson has nothing to say in it.")
    code = detect_language("\n".join(row.text[:200] for row in rows[:100]), language)
    return LessonDraft(title, code, tuple(DraftRow(*row) for row in rows), grids=plain)


def _from_prose(title: str, text: str, language: str) -> LessonDraft:
    if len(text) <= 2 * MAX_LESSON_CHARACTERS:
        lines = spoken_part(text).split("\n")
        headings = [line[2:] for line in lines if line.startswith("# ") and "[" not in line]
        title = title or "".join(headings[:1])
        lines = [line for line in lines if not line.startswith("# ")]
        pairs = zip(lines, bare_items(lines), strict=True)
        text = "\n".join(line if bare == line else f"\n{bare}" for line, bare in pairs)
    lesson = lesson_from_text("", text, language=detect_language(text[:5000], language))
    return LessonDraft(title, lesson.language, tuple(DraftRow(item.text) for item in lesson.items))


def _check_size(text: str) -> None:
    """Roughly, before any work: a cell may have several lines."""
    if len(text) > MAX_TEXT_FILE_BYTES or text.count("\n") > 10 * MAX_LIST_ITEMS:
        raise _too_many()


def _too_many() -> InputError:
    return InputError("The list is over the limit of {0:,} rows. Export a part.", MAX_LIST_ITEMS)
