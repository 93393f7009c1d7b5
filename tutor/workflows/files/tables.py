"""Reading CSV, TSV and xlsx tables as users save them, and writing ones that Excel opens."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import chain, islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from tutor.core.durable import replacing
from tutor.core.errors import InputError, Message

Cell = str | float | date | None
Lines = Iterator[tuple[int, list[str]]]
"""Each row's number, as a spreadsheet shows it, and its cells."""

MAX_TABLE_BYTES = 200_000_000
# Excel's own last row, and more than its fullest sheet of ours unpacks to.
_LAST_ROW, _MOST_UNPACKED_BYTES = 1_048_576, 5 * MAX_TABLE_BYTES
_HEADER_WITHIN_ROWS = 30
_SEPARATORS = ",\t;|"
# What Excel and Notepad write in Japan and the West, each with a handicap on charset-normalizer's
# "chaos". Unaided it takes some short UTF-8 files for CP932, and short CP932 ones for CP1252.
_ENCODINGS = {"utf_8": -1.0, "utf_16": 0.0, "cp932": 0.0, "cp1252": 0.07}
# Excel takes text that starts like this for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_SHEET_NAME = re.compile(r"[\\/?*:\[\]']")
_LONGEST_SHEET_NAME = 31
_ROWS_FOR_WIDTHS = 100
_WIDEST_COLUMN = 50


@dataclass(frozen=True, slots=True)
class Column:
    """A heading matches the name or an alias, whatever its case, spacing or character width."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet shows it, for messages."""
    cells: Mapping[str, str]
    """Trimmed text for every `Column.name` asked for; "" where the table has none."""
    problem: str | None = None
    """Why the cells cannot be trusted, if they cannot."""


def read_table(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    """The rows under the header, without empty ones, titles above it or repeats of it."""
    is_workbook = _is_workbook(path)
    with closing(_sheets(path) if is_workbook else _splittings(path)) as readings:
        number, header, lines = _find_header(path, readings, columns)
        places = _places(header, columns)
        for column in columns:
            if sum(_key(cell) == _key(column.name) for cell in header) > 1:
                raise InputError(
                    "{0}, row {1}: two columns are named {2}.", path.name, number, column.name
                )
        for number, cells in lines:
            if not any(cells) or cells == header:
                continue
            found = {name: cells[place] for name, place in places.items() if place < len(cells)}
            problem = None
            if not is_workbook and any(cells[len(header) :]):
                problem = Message(
                    "It has more cells than the header. Put text with a comma in quotes."
                )
            yield Row(number, {each.name: found.get(each.name, "") for each in columns}, problem)


def read_text(path: Path) -> str:
    """A text file in any of the usual encodings."""
    from charset_normalizer import from_bytes

    with reading(path):
        matches = from_bytes(path.read_bytes(), cp_isolation=list(_ENCODINGS), threshold=1)
    match = min(matches, key=lambda one: one.chaos + _ENCODINGS[one.encoding], default=None)
    if match is None or "\0" in str(match):
        raise InputError("{0} is not text. Save it as CSV (UTF-8) or .xlsx.", path.name)
    return str(match)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Refuse a file that is too big, and say in one line why one cannot be read."""
    try:
        if path.stat().st_size > MAX_TABLE_BYTES:
            raise InputError(
                "{0} is over the limit of {1} MB.", path.name, MAX_TABLE_BYTES // 10**6
            )
        yield
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", path, error.strerror) from error


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """Yield a draft that replaces `path` once it is whole. A failure leaves `path` as it was."""
    try:
        if path.exists():
            # Excel locks what it shows. Find that out before the work, not after.
            path.open("ab").close()
        with replacing(path) as draft:
            draft.touch()
            yield draft
    except OSError as error:
        raise InputError("Cannot write {0}: {1}.", path, error.strerror) from error


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Write .xlsx or .csv, by the path's ending, one row at a time."""
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, {"Sheet1": chain([header], rows)})
        return
    # Without the byte order mark, Excel reads the file in the local code page.
    with (
        writing(path) as draft,
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        csv.writer(file).writerows(map(_defused, row) for row in chain([header], rows))


def write_workbook(path: Path, sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> None:
    """Write named sheets, each with its header as the first row."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell_of(value: Cell, *, bold: bool) -> object:
        if isinstance(value, datetime) and value.tzinfo:
            return value.astimezone().replace(tzinfo=None)  # Excel has no time zones.
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", value))
        cell.data_type = "s"  # Never a formula or an error code.
        if bold:
            cell.font = Font(bold=True)
        return cell

    with writing(path) as draft:
        book = Workbook(write_only=True)
        for name, table in sheets.items():
            rows = iter(table)
            first = list(islice(rows, _ROWS_FOR_WIDTHS))
            sheet = book.create_sheet(_NOT_IN_SHEET_NAME.sub(" ", name)[:_LONGEST_SHEET_NAME])
            sheet.freeze_panes = "A2"
            for place, cells in enumerate(zip(*first, strict=False), 1):
                sheet.column_dimensions[get_column_letter(place)].width = _width(cells)
            with closing(sheet):
                for number, row in enumerate(chain(first, rows)):
                    sheet.append([cell_of(value, bold=number == 0) for value in row])
        book.save(draft)


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def _find_header(
    path: Path, readings: Iterable[Lines], columns: Sequence[Column]
) -> tuple[int, list[str], Lines]:
    """The first row that names every required column, in any one reading of the file."""
    required = [column.name for column in columns if column.required]
    lacking = required or [columns[0].name]
    for lines in readings:
        # Quotes make no sense under the wrong separator.
        with nullcontext() if _is_workbook(path) else suppress(InputError):
            for number, cells in islice(lines, _HEADER_WITHIN_ROWS):
                if places := _places(cells, columns):
                    missing = [name for name in required if name not in places]
                    if not missing:
                        return number, cells, lines
                    lacking = min(lacking, missing, key=len)
    names = " and ".join(f'"{name}"' for name in lacking)
    raise InputError("{0} needs a header row that names {1}.", path.name, names)


def _places(header: Sequence[str], columns: Sequence[Column]) -> dict[str, int]:
    keys = [_key(cell) for cell in header]
    return {
        column.name: keys.index(key)
        for column in columns
        # Later entries win, so the name itself comes last.
        for key in map(_key, reversed((column.name, *column.aliases)))
        if key in keys
    }


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def _splittings(path: Path) -> Generator[Lines, None, None]:
    """The file as cut at each of the usual separators."""
    text = read_text(path)
    for separator in _SEPARATORS:
        yield _split(path, text, separator)


def _split(path: Path, text: str, separator: str) -> Lines:
    # Strict, because an unclosed quote would silently swallow the rows after it.
    rows = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            yield number, [_restored(cell).strip() for cell in cells]
    except csv.Error as error:
        raise InputError(
            "{0}, row {1}: a quotation mark is unclosed or out of place.", path.name, number + 1
        ) from error


def _sheets(path: Path) -> Generator[Lines, None, None]:
    """The sheet that was in front when the workbook was saved, then the other visible ones."""
    from openpyxl import load_workbook

    with reading(path), path.open("rb") as file:
        with _as_workbook(path), warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in ZipFile(file).infolist()) > _MOST_UNPACKED_BYTES:
                raise BadZipFile
            book = load_workbook(file, read_only=True, data_only=True)
        for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs state a size of one cell.
                yield _sheet_lines(path, sheet.values)


def _sheet_lines(path: Path, rows: Iterable[Sequence[object]]) -> Lines:
    with _as_workbook(path):
        for number, values in enumerate(rows, 1):
            if number > _LAST_ROW:  # A spoilt row number stands for endless empty rows.
                raise BadZipFile
            yield number, [_shown(value) for value in values]


@contextmanager
def _as_workbook(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl passes on whatever a spoilt part happens to cause.
        raise InputError(
            "{0} is not an Excel workbook, or is damaged or has a password.", path.name
        ) from error


def _shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time.min:
        value = value.date()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _defused(value: Cell) -> Cell:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _restored(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _width(cells: Iterable[Cell]) -> int:
    """In digits' widths. A kanji takes two of them, and two bytes in CP932."""
    widest = max(len(_shown(cell).encode("cp932", "replace")) for cell in cells)
    return min(widest + 3, _WIDEST_COLUMN)
