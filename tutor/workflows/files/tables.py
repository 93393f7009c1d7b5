"""Reading CSV, TSV and xlsx tables as users save them, and writing ones that Excel opens."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain, islice
from pathlib import Path

from tutor.core.errors import InputError, Message
from tutor.workflows.files.disk import read_text, writing
from tutor.workflows.files.grids import FORMULA, Lines, is_workbook, sheets_of, shown, split

Cell = str | float | date | None

_HEADER_WITHIN_ROWS = 30
_SEPARATORS = ",\t;|"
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
    sheet: str = ""
    title: str = ""
    """What stands over its header, such as the name of a class."""


@dataclass(frozen=True, slots=True)
class _Header:
    number: int
    cells: list[str]
    above: list[str]
    """The last row with anything in it."""


class MissingHeaderError(InputError):
    """No row names the required columns."""


def read_table(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    """The rows under the header, without empty ones, titles or repeats of the header.

    Every sheet with such a header is read, and so is each of several tables side by side.
    """
    if not is_workbook(path):
        yield from rows_in(read_text(path), path.name, columns)
        return
    lacking: list[list[str]] = []
    found = False
    with closing(sheets_of(path)) as sheets:
        for sheet, lines in sheets:
            if header := _find_header(lines, columns, lacking):
                found = True
                yield from _rows(path.name, header, lines, columns, sheet)
    if not found:
        raise _no_header(path.name, columns, lacking)


def rows_in(text: str, name: str, columns: Sequence[Column]) -> Iterator[Row]:
    """As `read_table`, for text that is cut at any of the usual separators."""
    lines = split(text, _separator(text, name, columns), name)
    header = _find_header(lines, columns, [])
    assert header
    return _rows(name, header, lines, columns, "")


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


def _separator(text: str, name: str, columns: Sequence[Column]) -> str:
    lacking: list[list[str]] = []
    for separator in _SEPARATORS:
        with suppress(InputError):  # Quotes make no sense under the wrong separator.
            if _find_header(split(text, separator, name), columns, lacking):
                return separator
    raise _no_header(name, columns, lacking)


def _find_header(
    lines: Lines, columns: Sequence[Column], lacking: list[list[str]]
) -> _Header | None:
    """The first row that names every required column. `lacking` gets what near misses lack."""
    above: list[str] = []
    for number, cells in islice(lines, _HEADER_WITHIN_ROWS):
        if places := places_in(cells, columns):
            missing = [each.name for each in columns if each.required and each.name not in places]
            if not missing:
                return _Header(number, cells, above)
            lacking.append(missing)
        above = cells if any(cells) else above
    return None


def _no_header(name: str, columns: Sequence[Column], lacking: list[list[str]]) -> InputError:
    required = [column.name for column in columns if column.required] or [columns[0].name]
    names = " and ".join(f'"{each}"' for each in min([required, *lacking], key=len))
    return MissingHeaderError("{0} needs a header row that names {1}.", name, names)


def _rows(
    name: str, header: _Header, lines: Lines, columns: Sequence[Column], sheet: str
) -> Iterator[Row]:
    """Of tables side by side, the first comes whole before the second."""
    blocks = _blocks(name, header, columns)
    later: dict[int, list[Row]] = defaultdict(list)
    for number, cells, above in _under_titles(header, lines, len(blocks)):
        problem = None
        if not sheet and any(cells[len(header.cells) :]):
            problem = Message("It has more cells than the header. Put text with a comma in quotes.")
        for count, (places, span) in enumerate(blocks):
            if not any(cells[span]):
                continue
            found = {each: cells[place] for each, place in places.items() if place < len(cells)}
            values = {each.name: found.get(each.name, "") for each in columns}
            title = " ".join(filter(None, above[span] if any(above[span]) else above))
            row = Row(number, values, problem, sheet, title)
            if count:
                later[count].append(row)
            else:
                yield row
    yield from chain.from_iterable(later[count] for count in sorted(later))


def _under_titles(
    header: _Header, lines: Lines, blocks: int
) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each row of data with its title: a lone cell after a gap, which the header follows."""
    above, named, last = header.above, list(filter(None, header.cells)), header.number
    held: list[tuple[int, list[str]]] = []
    for number, cells in lines:
        if not (filled := list(filter(None, cells))):
            continue
        after_gap, last = number > last + 1, number
        if filled == named:
            above = held.pop()[1] if held else above
            continue
        if held:
            yield *held.pop(), above
        if after_gap and len(filled) <= blocks:
            held.append((number, cells))
        else:
            yield number, cells, above
    if held:
        yield *held.pop(), above


def _blocks(
    name: str, header: _Header, columns: Sequence[Column]
) -> list[tuple[dict[str, int], slice]]:
    """For each table across the page, its columns' places and its share of a row."""
    places = places_in(header.cells, columns)
    count = max((len(places[each.name]) for each in columns if each.required), default=1)
    keys = Counter(filter(None, map(_key, header.cells)))
    if count == 1 or sum(times == count for times in keys.values()) < 2:
        count = 1
    for column in columns:
        doubled = len(places.get(column.name, ())) not in (0, count)
        if doubled and (column.required or keys[_key(column.name)] > 1):
            raise InputError(
                "{0}, row {1}: two columns are named {2}.", name, header.number, column.name
            )
    if count == 1:
        return [({each: found[0] for each, found in places.items()}, slice(None))]
    repeated = [key for key, times in keys.items() if times == count]
    starts = [at for at, cell in enumerate(header.cells) if _key(cell) == repeated[0]]
    return [
        ({each: found[at % len(found)] for each, found in places.items()}, slice(start, end))
        for at, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True))
    ]


def places_in(header: Sequence[str], columns: Sequence[Column]) -> dict[str, list[int]]:
    keys = [_key(cell) for cell in header]
    return {
        column.name: [place for place, each in enumerate(keys) if each == key]
        for column in columns
        # Later entries win, so the name itself comes last.
        for key in map(_key, reversed((column.name, *column.aliases)))
        if key in keys
    }


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def _defused(value: Cell) -> Cell:
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def _width(cells: Iterable[Cell]) -> int:
    """In digits' widths. A kanji takes two of them, and two bytes in CP932."""
    widest = max(len(shown(cell).encode("cp932", "replace")) for cell in cells)
    return min(widest + 3, _WIDEST_COLUMN)
