"""Reading a list of learners, showing what it would change, and then changing it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Literal

from tutor.core.errors import InputError
from tutor.records import Learner, Records, SchoolClass
from tutor.workflows.files.tables import Column, MissingHeaderError, Row, read_table
from tutor.workflows.people.learners import (
    clean_name,
    clean_number,
    clean_title,
    comparable,
    find_class,
    name_class,
    same_name,
    same_number,
)

MAX_ROSTER_ROWS = 2000

_NUMBER = Column(
    "student number",
    (
        *("student id", "student no", "student num", "id number", "学籍番号", "学生番号"),
        *(
            "生徒番号",
            "学生ID",
            "IDナンバー",
            "학번",
            "學號",
            "学号",
            "id",
            "出席番号",
            "number",
            "no",
            "番号",
            "番",
            "번호",
            "座號",
        ),
    ),
)
_CLASS = Column(
    "class",
    ("class name", "group", "section", "form", "クラス", "学級", "組", "반", "班級", "班级"),
)
_GROUPS = Column("groups", ("グループ",))
_YEAR = Column("year", ("year group", "grade", "学年", "年", "학년", "年級", "年级"))
_EMAIL = Column("email", ("email address", "mail", "メールアドレス", "メール", "Eメール"))
_LOGIN = Column("username", ("login", "login id", "SIS login id", "ユーザ名", "ユーザー名"))
_OPTIONAL = (_NUMBER, _CLASS, _GROUPS, _YEAR, _EMAIL, _LOGIN)
_NAME = Column(
    "name",
    (
        *("full name", "student name", "student's name", "learner name", "氏名", "生徒氏名"),
        *("学生氏名", "名前", "生徒名", "学生名", "姓名", "이름", "성명", "student", "learner"),
        *("pupil name", "pupil", "your name", "names", "name of student", "お名前", "児童名"),
        *("児童氏名", "氏名（漢字）", "漢字氏名"),
    ),
    required=True,
)
_FAMILY = Column("family name", ("last name", "surname", "姓", "名字", "苗字"), required=True)
_GIVEN = Column("given name", ("first name", "forename", "名", "名前", "name"), required=True)
_TOTAL = re.compile(
    r"(?:(?:grand |class )?total(?: \w+)?|count|(?:number of )?students|number of \w+"
    # Google Classroom and Canvas put these rows above the learners of a gradebook.
    r"|(?:class )?average|points(?: possible)?|平均点?|以上|合計|総計|計|合?計?人数"
    r"|在籍数?|男子|女子|합계)(?:[\s:=(]*\d.*|:)?"
    r"|\d+ ?(?:students|pupils|learners|in total|名|人)"
)
_NO_GROUP = frozenset({"no groups", "no group", "グループなし"})
_SCHOOL_YEAR = re.compile(
    r"(?:year |grade |第)?(1[0-3]|[1-9])(?:\.0)? ?(?:年生?|学年|학년|年[級级])?"
)
_CLASS_IN_YEAR = re.compile(r"(\d{1,2}|[^\W\d])(?:\.0)? ?[組반班]?")
_CLASS_IN_TITLE = re.compile(
    r"(?:\d ?年 ?)?\w{1,2} ?組|\b[Cc]lass:? (?:\d[\w-]*|[A-Z]\d?)\b|\b\d{1,2}(?:-\w|[A-Z])\b"
)
_ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_FAMILY_NAME_FIRST = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


@dataclass(frozen=True, slots=True)
class RosterLine:
    row: int
    name: str
    number: str
    class_name: str
    problem: str = ""
    """Why it will be left out."""
    known: Learner | None = None
    email: str = ""
    place: int | None = field(default=None, compare=False)
    """Among the file's rows, of which two sheets may number two alike."""

    @property
    def action(self) -> Literal["skip", "keep", "add"]:
        return "skip" if self.problem else "keep" if self.known else "add"


def read_roster(path: Path) -> list[RosterLine]:
    rows = _rows(path)
    if not rows:
        raise InputError("{0} lists no learners.", path.name)
    if len(rows) > MAX_ROSTER_ROWS:
        raise InputError("{0} has over {1:,} rows. Split it by class.", path.name, MAX_ROSTER_ROWS)
    sections = [_section(row) for row in rows]
    if len(set(sections)) == 1:
        sections = [row.sheet for row in rows]
    if len(set(sections)) == 1:
        sections = [""] * len(rows)
    return [
        replace(_line(row, class_name), place=place)
        for place, (row, section) in enumerate(zip(rows, sections, strict=True))
        for class_name in _classes(row, section)
    ]


def preview(records: Records, lines: Sequence[RosterLine], class_name: str) -> list[RosterLine]:
    """`class_name` is for lines that name no class. Nothing is changed."""
    return list(
        _matched(records, [replace(n, class_name=n.class_name or class_name) for n in lines])
    )


def likely_class(records: Records, lines: Sequence[RosterLine], shown: SchoolClass | None) -> str:
    """The class on screen, unless it has learners and the roster lists none of them."""
    if shown is None:
        return ""
    members = records.classes.members(shown)
    listed = any(line.known in members for line in preview(records, lines, shown.name))
    return shown.name if listed or not members else ""


def import_roster(records: Records, lines: Sequence[RosterLine], class_name: str) -> None:
    """Importing it again changes nothing."""
    with records.database.transaction():
        added: list[tuple[RosterLine, Learner]] = []
        for line in preview(records, lines, class_name):
            if line.problem:
                continue
            # A learner who is in two of the roster's classes is on two of its lines.
            again = (each for first, each in added if _is_them(line, each) or _one_row(line, first))
            learner = line.known or next(again, None)
            if learner is None:
                learner = records.learners.add(line.name, number=line.number, email=line.email)
                added.append((line, learner))
            elif line.number and not learner.number:
                records.learners.change(learner, name=learner.name, number=line.number)
            if line.email and line.email != learner.email:
                records.learners.set_email(learner, line.email)
            school_class = find_class(records, line.class_name)
            records.classes.enrol(school_class or name_class(records, line.class_name), learner)


def _rows(path: Path) -> list[Row]:
    def read(*names: Column) -> list[Row]:
        return list(islice(read_table(path, (*names, *_OPTIONAL)), MAX_ROSTER_ROWS + 1))

    def attempt(*names: Column) -> list[Row]:
        with suppress(MissingHeaderError):
            return read(*names)
        return []

    # Most rosters have the name in one column, and a workbook's sheets may differ.
    if not (in_two := attempt(_FAMILY, _GIVEN)):
        return read(_NAME)
    sheets = {row.sheet for row in in_two}
    return in_two + [row for row in attempt(_NAME) if row.sheet not in sheets]


def _section(row: Row) -> str:
    """The class that a table's title names, or else its sheet."""
    named = _CLASS_IN_TITLE.search(unicodedata.normalize("NFKC", row.title))
    return named[0] if named else row.sheet


def _classes(row: Row, section: str) -> list[str]:
    """Moodle lists all of a learner's groups in one cell."""
    if given := row.cells[_CLASS.name]:
        on_sheet = "" if row.sheet.isdigit() else row.sheet
        year = _SCHOOL_YEAR.fullmatch(comparable(row.cells[_YEAR.name] or on_sheet))
        within = _CLASS_IN_YEAR.fullmatch(unicodedata.normalize("NFKC", given))
        return [f"{year[1]}-{within[1]}" if year and within else given]
    groups = (group.strip() for group in re.split("[,;]", row.cells[_GROUPS.name]))
    return [each for each in groups if each and comparable(each) not in _NO_GROUP] or [section]


def _line(row: Row, class_name: str) -> RosterLine:
    cells = row.cells
    family, given = cells.get(_FAMILY.name, ""), cells.get(_GIVEN.name, "")
    both = f"{family} {given}" if _FAMILY_NAME_FIRST.search(family) else f"{given} {family}"
    line = RosterLine(
        row.number,
        cells.get(_NAME.name, both),
        cells[_NUMBER.name] or cells[_LOGIN.name],
        class_name,
        email=cells[_EMAIL.name],
    )
    if row.problem:
        return replace(line, problem=row.problem)
    if any(_TOTAL.fullmatch(comparable(cell)) for cell in (line.name, line.number)):
        return _left_out(line, InputError("It is a total, not a learner."))
    if _ROUNDED_BY_EXCEL.fullmatch(line.number):
        return _left_out(
            line, InputError("Excel has rounded this number. Save the roster as .xlsx.")
        )
    try:
        return replace(
            line,
            name=clean_name(line.name),
            # Spreadsheets and pandas add ".0" to whole numbers.
            number=re.sub(r"^(\d+)[.,]0+$", r"\1", clean_number(line.number)),
            class_name=line.class_name and clean_title(line.class_name),
        )
    except InputError as error:
        return _left_out(line, error)


def _matched(records: Records, lines: Sequence[RosterLine]) -> Iterator[RosterLine]:
    everyone = records.learners.all()
    unclaimed = {comparable(c.name): records.classes.members(c) for c in records.classes.all()}
    numbered: dict[tuple[str, str], RosterLine] = {}
    for line in lines:
        class_key = comparable(line.class_name)
        members = unclaimed.get(class_key, [])
        first = numbered.setdefault((class_key, comparable(line.number)), line)
        holder = next((each for each in members if same_number(each.number, line.number)), None)
        if line.problem:
            yield line
        elif not class_key:
            yield _left_out(line, InputError("It needs a class."))
        elif line.number and first is not line:
            yield _left_out(line, InputError("Row {0} has the same student number.", first.row))
        elif holder and not same_name(holder.name, line.name):
            yield _left_out(line, InputError("In this class that number is {0}'s.", holder.name))
        else:
            known = holder or _known(line, everyone, members)
            if known in members:
                members.remove(known)
            yield replace(line, known=known)


def _known(line: RosterLine, everyone: Sequence[Learner], members: list[Learner]) -> Learner | None:
    """A name alone is trusted only within the class, and each member answers to one line."""
    by_number = (each for each in everyone if _is_them(line, each))
    by_name = (
        m for m in members if not (m.number and line.number) and same_name(m.name, line.name)
    )
    return next(by_number, None) or next(by_name, None)


def _is_them(line: RosterLine, learner: Learner) -> bool:
    same_address = bool(line.email) and comparable(line.email) == comparable(learner.email)
    return (same_address or same_number(learner.number, line.number)) and same_name(
        learner.name, line.name
    )


def _one_row(line: RosterLine, other: RosterLine) -> bool:
    """A row with two of Moodle's groups makes two lines."""
    return line.place is not None and line.place == other.place


def _left_out(line: RosterLine, reason: InputError) -> RosterLine:
    return replace(line, problem=reason.message)
