from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.workflows.files.tables import Column, read_table, write_table, write_workbook

COLUMNS = (Column("name", ("氏名",), required=True), Column("class"))
CLEAN = "name,class\n山田 花子,1年\n髙橋,\n"


def cells(path):
    return [tuple(row.cells.values()) for row in read_table(path, COLUMNS)]


def saved(tmp_path, text, encoding="utf-8"):
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    return tmp_path / "t.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        f"Spring term, by class\n\n{CLEAN},\n\nname,class\n",
        '" Class ";note;氏名\n"1年";"a, b";"山田 花子"\n;;"髙橋"\n',
        "ＮＡＭＥ, CLASS\n山田 花子, 1年\n髙橋",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert cells(saved(tmp_path, text, encoding)) == [("山田 花子", "1年"), ("髙橋", "")]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("José", "Lee’s café—it’s open", "Müller")),
        ("Roë Sîgâ-Riçlôsô", "utf-8"),
        *((name, "cp932") for name in ("水", "学校", "です", "今日は", "林 花子", "森 健太")),
        *((name, "cp932") for name in ("箸", "雨", "病院", "花", "危機", "急ぐ", "林 翔太")),
    ],
)
def test_a_short_file_in_a_local_code_page(tmp_path, name, encoding):
    assert cells(saved(tmp_path, f"name,class\r\n{name},A\r\n", encoding)) == [(name, "A")]


@pytest.mark.parametrize("rows", [0, 30, 30_000])
@pytest.mark.parametrize(("name", "encoding"), [("don’t", "cp1252"), ("学校", "cp932")])
def test_one_telling_row_at_the_end_of_any_length(tmp_path, rows, name, encoding):
    path = saved(tmp_path, "name,class\r\n" + "Ann Lee,B\r\n" * rows + f"{name},A", encoding)
    assert cells(path)[-1] == (name, "A")


def test_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path):
    rows = list(read_table(saved(tmp_path, 'Title\nname\n\n"two\nlines"\nLee, Ann\n'), COLUMNS))
    assert [row.number for row in rows] == [4, 5]
    assert rows[0].problem is None and "more cells" in rows[1].problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", 'names "name"'),
        ("class\nA\n", 'names "name"'),
        ("name,Name\na,b\n", "two columns"),
        ('name\nAnn\n"Bo\nCy\n', "row 3: a quotation mark"),
        ("\0\1\2\3\0\0\0", "not text"),
    ],
)
def test_an_unusable_table_names_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        cells(saved(tmp_path, text))


def test_a_workbook_with_a_cover_sheet_a_title_and_typed_cells(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in (["Roster"], [], [None, "Name", "Class"], [None, 7.0, datetime(2024, 4, 1)]):
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert cells(tmp_path / "t.xlsx") == [("7", "2024-04-01")]


def test_a_file_that_is_no_workbook(tmp_path):
    with pytest.raises(InputError, match="not an Excel workbook"):
        cells(saved(tmp_path, CLEAN).rename(tmp_path / "t.xlsx"))


def test_text_stays_text_and_numbers_stay_numbers(tmp_path):
    row = ["=1+1", "-x", "007", "#N/A", "学校", -1.5]
    write_table(tmp_path / "t.csv", list("abcdef"), [row])
    assert (tmp_path / "t.csv").read_bytes().decode() == (
        "\ufeffa,b,c,d,e,f\r\n'=1+1,'-x,007,#N/A,学校,-1.5\r\n"
    )
    write_workbook(tmp_path / "t.xlsx", {"a/b": [list("abcdefg"), [*row, "bell\a"]]})
    written = openpyxl.load_workbook(tmp_path / "t.xlsx")["a b"][2]
    assert [cell.value for cell in written] == [*row, "bell\ufffd"]
    assert [cell.data_type for cell in written] == list("sssssns")


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_a_failure_leaves_the_earlier_file(tmp_path, name):
    def rows():
        yield from [["x"]] * 150
        raise KeyboardInterrupt

    (tmp_path / name).write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_table(tmp_path / name, ["name"], rows())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


TEXT = st.text("ab=+-@'\",;\t\n é学", max_size=8).map(str.strip)


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
@settings(derandomize=True, max_examples=30, deadline=None)
@given(rows=st.lists(st.tuples(TEXT.filter(bool), TEXT), max_size=4))
def test_what_is_written_reads_back(tmp_path_factory, name, rows):
    path = tmp_path_factory.getbasetemp() / name
    write_table(path, ["name", "class"], rows)
    assert cells(path) == rows
