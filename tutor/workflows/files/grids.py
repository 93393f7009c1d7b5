"""The cells of a workbook or of separated text, before any header is looked for."""

import csv
import io
import re
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from datetime import datetime, time
from pathlib import Path
from zipfile import ZipFile

from tutor.core.errors import InputError
from tutor.workflows.files.disk import MAX_TABLE_BYTES, parsing, reading, unpacked_bytes

Lines = Iterator[tuple[int, list[str]]]
"""Each row's number, as a spreadsheet shows it, and its cells."""

FORMULA = re.compile(r"'*\s*[=+\-@]")
"""Excel takes text that starts like this for a formula, unless an apostrophe comes first."""

# Excel's own last row, and more than its fullest sheet of ours unpacks to.
_LAST_ROW, _MOST_UNPACKED_BYTES = 1_048_576, 5 * MAX_TABLE_BYTES


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def split(text: str, separator: str, name: str) -> Lines:
    """`name` is the file's, for messages."""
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
            "{0}, row {1}: a quotation mark is unclosed or out of place.", name, number + 1
        ) from error


def sheets_of(path: Path) -> Generator[tuple[str, Lines], None, None]:
    """The name and the rows of each visible sheet."""
    from openpyxl import load_workbook

    spoilt = InputError("{0} is not an Excel workbook, or is damaged or has a password.", path.name)
    with reading(path), path.open("rb") as file:
        with parsing(spoilt), warnings.catch_warnings(action="ignore"):
            if unpacked_bytes(ZipFile(file)) > _MOST_UNPACKED_BYTES:
                raise spoilt
            book = load_workbook(file, read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs state a size of one cell.
                yield sheet.title, _sheet_lines(sheet.values, spoilt)


def shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time.min:
        value = value.date()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _sheet_lines(rows: Iterable[Sequence[object]], spoilt: InputError) -> Lines:
    with parsing(spoilt):
        for number, values in enumerate(rows, 1):
            if number > _LAST_ROW:  # A spoilt row number stands for endless empty rows.
                raise spoilt
            yield number, [shown(value) for value in values]


def _restored(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell
