"""What Moodle's assignment activity takes back: feedback files, and its grading worksheet.

docs/moodle.md gives the rules, and where in Moodle's source they are.
"""

import csv
import html
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.core.errors import InputError
from tutor.records import Learner, Records
from tutor.workflows.files.disk import read_text, writing
from tutor.workflows.files.grids import is_workbook
from tutor.workflows.marking.standings import Standing
from tutor.workflows.people.learners import comparable, same_name
from tutor.workflows.upkeep.archives import packing

_HEADINGS = {
    "identifier": ("identifier", "id"),
    "name": ("full name", "氏名", "フルネーム"),
    "email": ("email address", "メールアドレス"),
    "grade": ("grade", "評点", "評定"),
    "most": ("maximum grade", "最大評点"),
    "scale": ("scale", "評価尺度"),
    "comment": ("feedback comments", "フィードバックコメント"),
}
_PARTICIPANT = re.compile(r"\D+(\d+)")
_NOT_IN_FOLDER_NAME = re.compile(r'[_/\\:*?"<>|]+')


@dataclass(frozen=True, slots=True)
class Worksheet:
    """As Moodle wrote it."""

    header: list[str]
    rows: list[list[str]]

    def column(self, name: str) -> int | None:
        found = (at for at, each in enumerate(self.header) if comparable(each) in _HEADINGS[name])
        return next(found, None)

    def cell(self, row: Sequence[str], name: str) -> str:
        column = self.column(name)
        return "" if column is None else row[column].strip()


def read_worksheet(path: Path) -> Worksheet:
    text = "" if is_workbook(path) else read_text(path)
    separator = max(",;\t", key=text.partition("\n")[0].count)
    try:
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        header, *rows = (line for line in lines if "".join(line).strip())
    except (csv.Error, ValueError):
        header, rows = [], []
    sheet = Worksheet(header, [row + [""] * (len(header) - len(row)) for row in rows])
    if sheet.column("scale") is not None:
        raise InputError(
            "{0} is graded on a scale. Set the assignment's grade to points.", path.name
        )
    whole = all(_participant(sheet, row) and _most(sheet, row) for row in sheet.rows)
    if not (rows and whole) or sheet.column("grade") is None:
        raise InputError(
            "{0} is not Moodle's grading worksheet, in English or Japanese.", path.name
        )
    return sheet


def blank_worksheet(found: Sequence[Standing]) -> Worksheet:
    """The least that a Moodle in English takes, for an assignment that is graded out of 100."""
    header = ["Identifier", "Grade", "Maximum Grade", "Last modified (grade)"]
    rows = [
        [f"Participant {each.participant}", "", "100", "-"] for each in found if each.participant
    ]
    return Worksheet(header, rows)


def rows_of(sheet: Worksheet, found: Sequence[Standing]) -> dict[Learner, list[str]]:
    """By Moodle's number, else by the email, else by a name that only one of them has."""
    by_number = {_participant(sheet, row): row for row in sheet.rows}
    taken = {each.participant for each in found}
    free = [row for row in sheet.rows if _participant(sheet, row) not in taken]
    rows = {}
    for each in found:
        name, email = each.learner.name, comparable(each.learner.email)
        alone = sum(same_name(other.learner.name, name) for other in found) == 1
        own = [row for row in free if email and comparable(sheet.cell(row, "email")) == email]
        own = own or [row for row in free if alone and same_name(sheet.cell(row, "name"), name)]
        if each.participant in by_number:
            rows[each.learner] = by_number[each.participant]
        elif len(own) == 1 and not each.participant:
            rows[each.learner] = own[0]
    return rows


def learn_emails(records: Records, sheet: Worksheet, found: Sequence[Standing]) -> None:
    with records.database.transaction():
        for learner, row in rows_of(sheet, found).items():
            if not learner.email and (email := sheet.cell(row, "email")):
                records.learners.set_email(learner, email)


def participants(sheet: Worksheet, found: Sequence[Standing]) -> dict[Learner, str]:
    listed = {learner: _participant(sheet, row) for learner, row in rows_of(sheet, found).items()}
    return listed | {each.learner: each.participant for each in found if each.participant}


def write_worksheet(sheet: Worksheet, found: Sequence[Standing], path: Path) -> None:
    """Every other cell stays as it was, so Moodle changes nothing else."""
    sheet = replace(sheet, rows=[list(row) for row in sheet.rows])
    rows, grade, comment = rows_of(sheet, found), sheet.column("grade"), sheet.column("comment")
    for each in found:
        if (row := rows.get(each.learner)) is None:
            continue
        if each.mark is not None and grade is not None:
            figure = f"{each.mark * _most(sheet, row) / 100:.2f}"
            row[grade] = figure.replace(".", ",") if "," in sheet.cell(row, "most") else figure
        if each.comment and comment is not None:
            row[comment] = _as_html(each.comment)
    with writing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([sheet.header, *sheet.rows])


def write_feedback_zip(
    files: Mapping[Learner, Path], numbers: Mapping[Learner, str], name: str, path: Path
) -> None:
    """Moodle gives each file, as `name`, to the participant whose number its folder has."""
    with packing(path) as archive:
        for learner in (each for each in files if each in numbers):
            owner = _NOT_IN_FOLDER_NAME.sub(" ", learner.name).strip(". ~") or "Participant"
            folder = f"{owner}_{numbers[learner]}_assignsubmission_file_"
            archive.write(files[learner], f"{folder}/{name}")


def _participant(sheet: Worksheet, row: Sequence[str]) -> str:
    found = _PARTICIPANT.fullmatch(row[sheet.column("identifier") or 0].strip())
    return found[1] if found else ""


def _most(sheet: Worksheet, row: Sequence[str]) -> float:
    typed = sheet.cell(row, "most").replace(",", ".")
    return float(typed) if re.fullmatch(r"\d{1,6}(\.\d+)?", typed) else 0.0


def _as_html(text: str) -> str:
    """Moodle shows a comment as HTML. An entity also keeps Excel from seeing a formula."""
    escaped = html.escape(text, quote=False).replace("\n", "<br>")
    return re.sub(r"^[=+\-@]", lambda sign: f"&#{ord(sign[0])};", escaped)
