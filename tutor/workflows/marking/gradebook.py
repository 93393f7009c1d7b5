"""The tables of marks, for a school's records."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tutor.core.assessment import band_of
from tutor.core.errors import InputError
from tutor.records import Assignment, Learner, Records
from tutor.records.learners import in_roll_order
from tutor.reports.take_rows import SheetRows
from tutor.workflows.files.tables import Cell, write_table, write_workbook
from tutor.workflows.marking.standings import NOT_FOUND, Answer, Standing, standings
from tutor.workflows.study.homework import lesson_of

_Marked = Sequence[tuple[str, Sequence[Standing]]]
"""Each assignment's heading, with its learners."""

_WHO = ("Student number", "Name", "Email")
_SCORES = ("overall", "accuracy", "fluency", "prosody", "rhythm", "accent", "completeness", "band")


def write_gradebook(records: Records, assignments: Sequence[Assignment], path: Path) -> None:
    """One row a learner and one column an assignment. A workbook has a sheet of details too."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError("A gradebook's name must end in .xlsx or .csv: {0}", path.name)
    in_order = sorted(assignments, key=lambda each: each.due)
    titles = [lesson_of(each).title for each in in_order]
    marked = [
        (f"{title} ({each.due})" if titles.count(title) > 1 else title, standings(records, each))
        for title, each in zip(titles, in_order, strict=True)
    ]
    marks = _marks(marked)
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, {"Marks": marks, "Details": _details(marked)})
    else:
        write_table(path, list(map(str, next(marks))), marks)


def write_items(records: Records, assignment: Assignment, path: Path) -> None:
    """A row for each learner who handed in and each item, for a teacher's own scripts."""
    header = (
        *("learner", "item", "item_number", "status", *_SCORES, "verdict", "points", "doubtful"),
        *("flagged", "message", "file", "start", "end", "student_number", "email"),
    )
    items = lesson_of(assignment).items
    rows = (
        (
            *(each.learner.name, item.text, number, *_item_cells(records, each, answer)),
            *(each.learner.number, each.learner.email),
        )
        for each in standings(records, assignment)
        for number, (item, answer) in enumerate(zip(items, each.answers, strict=True), 1)
        if each.handed_in
    )
    write_table(path, header, rows)


def _marks(marked: _Marked) -> SheetRows:
    yield (*_WHO, *(heading for heading, _ in marked))
    marks: dict[Learner, dict[int, Cell]] = defaultdict(dict)
    for column, (_, found) in enumerate(marked):
        for each in found:
            marks[each.learner][column] = _rounded(each.mark)
    for learner in in_roll_order(marks):
        yield (*_who(learner), *map(marks[learner].get, range(len(marked))))


def _details(marked: _Marked) -> SheetRows:
    yield (
        *(*_WHO, "Assignment", "Status", "Handed in", "Mark (0-100)", "Level (1-5)", "Mark from"),
        *("Items right", "Items wrong", "Items not done", "Items not found or not scored"),
        *("Sounds right (%)", "Takes from a file", "Comment"),
    )
    for heading, found in marked:
        for each in found:
            opening = *_who(each.learner), heading, each.state.capitalize()
            if each.handed_in is None and not each.confirmed:
                yield opening
                continue
            mark, day = each.mark, each.handed_in and each.handed_in.astimezone().date()
            source = "The teacher" if each.confirmed else "The tutor's suggestion"
            yield (
                *(*opening, day),
                *(
                    (None,) * 3
                    if mark is None
                    else (_rounded(mark), _rounded(band_of(mark)), source)
                ),
                *(each.count("right"), each.count("wrong"), each.count("not done")),
                *(each.count("not found", "not scored"), _rounded(each.sounds_right)),
                *(each.from_files, each.comment),
            )


def _item_cells(records: Records, standing: Standing, answer: Answer) -> Sequence[Cell]:
    verdict = answer.outcome, _rounded(answer.points)
    if answer.take is None:
        unread = [file.problem for file in standing.files if file.problem and not file.has_audio]
        status, message = ("error", unread[-1]) if unread else ("not_found", NOT_FOUND)
        return status, *(None,) * len(_SCORES), *verdict, None, None, message, None, None, None
    result, origin = records.takes.get(answer.take.id).ruled, answer.origin
    flagged = " ".join(unit.label for word in result.words for unit in word.units if unit.flagged)
    name = next(
        (file.name for file in standing.files if origin and file.id == origin.file_id), None
    )
    times = (origin.start, origin.start + answer.take.seconds) if origin else (None, None)
    return (
        result.status,
        *(_rounded(getattr(result.scores, each, None), 2) for each in _SCORES),
        *(*verdict, "yes" if origin and origin.doubtful else "no", flagged, result.message, name),
        *(_rounded(time, 2) for time in times),
    )


def _who(learner: Learner) -> tuple[str, str, str]:
    return learner.number, learner.name, learner.email


def _rounded(value: float | None, places: int = 1) -> float | None:
    return None if value is None else round(value, places)
