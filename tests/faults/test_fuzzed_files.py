"""A lesson, roster, manifest or backup, however spoilt, is read or is refused in one line."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.computers import computer, everything, record
from tests.faults.fuzzing import at_worst_one_line, edited, edits, examples, made_of
from tutor.core.errors import InputError
from tutor.workflows.batch.manifest import read_manifest
from tutor.workflows.files.tables import write_table
from tutor.workflows.people.roster import preview, read_roster
from tutor.workflows.teaching.authoring import item_of, language_of
from tutor.workflows.teaching.lesson_files import lesson_lines
from tutor.workflows.upkeep.backup import back_up, restore

HEADER = ["name", "number", "class", "audio", "text", "reading", "accent", "language"]
ROWS = [
    ["山田 花", 7, "1A", "a.wav", "学校", "がっこう", 0, "ja"],
    ["O'Brien", "A2", "1B", "b.wav", "I {read:R EH1 D} it", "", "", "en"],
]
PIECES = [
    *",,,\t;|\n\n\r\"'={}: -.\0\ufeff\u2028",
    *("花", "はな", "read", "R EH1 D", "0", "2", "1.0", "1.2E+11", "²", "9" * 5000, "ja", "total"),
]
XML = [
    b"",
    b"<",
    b">",
    b'"',
    b"-1",
    b"9" * 12,
    b"x",
    b"&",
    b"1e999",
    b' t="d"',
    b' t="s"',
    b' s="9"',
]
JSON = [b"", b"null", b"[]", b"{}", b"-1", b"9" * 30, b'""', b"\\ud800", b"\\u0000", b"\n", b","]


def read_every_way(records, path):
    with at_worst_one_line():
        lines = lesson_lines(path)
        for line in lines:
            with at_worst_one_line():
                assert item_of(line, language_of(lines)).prompt().words
    with at_worst_one_line():
        assert all(line.problem or line.name for line in preview(records, read_roster(path), "1A"))
    with at_worst_one_line():
        for row in read_manifest(path):
            with at_worst_one_line():
                assert row.problem or row.entry.prompt().words


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    for name in ("table.csv", "table.xlsx"):
        write_table(folder / name, HEADER, ROWS)
    with computer(folder / "home") as records:
        record(records, records.learners.add("Mei"))
        back_up(records, folder / "backup.zip")
    return folder


def repacked(path, place, changes):
    """The archive, sound in itself, with one of its members edited."""
    packed = io.BytesIO()
    with ZipFile(path) as old, ZipFile(packed, "w", ZIP_DEFLATED) as new:
        names = old.namelist()
        for name in names:
            chosen = name == names[place % len(names)]
            new.writestr(name, edited(old.read(name), changes * chosen))
    return packed.getvalue()


@examples(30)
@given(
    body=made_of(PIECES, 30),
    encoding=st.sampled_from(["utf-8", "utf-16", "cp932"]),
    name=st.sampled_from(["a.csv", "a.txt"]),
)
def test_any_rows_under_a_header(records, tmp_path, body, encoding, name):
    header = "text,accent,reading,name,audio,number\n"
    (tmp_path / name).write_bytes((header + body).encode(encoding, "replace"))
    read_every_way(records, tmp_path / name)


@examples(20)
@given(changes=edits(), name=st.sampled_from(["table.csv", "table.xlsx"]))
def test_a_table_with_spoilt_bytes(records, clean, tmp_path, changes, name):
    (tmp_path / name).write_bytes(edited((clean / name).read_bytes(), changes))
    read_every_way(records, tmp_path / name)


@examples(20)
@given(place=st.integers(0, 20), changes=edits(st.sampled_from(XML)))
def test_a_workbook_with_a_spoilt_part(records, clean, tmp_path, place, changes):
    (tmp_path / "a.xlsx").write_bytes(repacked(clean / "table.xlsx", place, changes))
    read_every_way(records, tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    "change", [(b'<row r="2"', b'<row r="999999999999"'), (b"summaryRight", b"unknown")]
)
def test_a_workbook_with_an_endless_or_broken_sheet(clean, tmp_path, monkeypatch, change):
    monkeypatch.setattr("tutor.workflows.files.grids._LAST_ROW", 1000)
    with ZipFile(clean / "table.xlsx") as old, ZipFile(tmp_path / "a.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(*change))
    with pytest.raises(InputError, match="damaged"):
        read_roster(tmp_path / "a.xlsx")


@examples(30)
@given(changes=edits(st.sampled_from(JSON)))
def test_spoilt_json_lines(records, tmp_path, changes):
    lines = (
        '{"audio":"a","text":"学校","accents":[0],"reading":"がっこう","id":1}\n'
        '{"audio":"b","text":"we","words":[{"text":"WE","phones":["W","IY0"]}]}'
    )
    (tmp_path / "a.jsonl").write_bytes(edited(lines.encode(), changes))
    read_every_way(records, tmp_path / "a.jsonl")


@examples(15)
@given(member=st.sampled_from([None, 0, 0]), changes=edits())
def test_a_spoilt_backup_is_restored_readable_or_changes_nothing(
    records, clean, tmp_path, member, changes
):
    good, bad = clean / "backup.zip", tmp_path / "bad.zip"
    if member is None:
        bad.write_bytes(edited(good.read_bytes(), changes))
    else:  # In place, or every page after the change would be spoilt and nothing learnt.
        in_place = [(share, len(new), new) for share, _, new in changes]
        bad.write_bytes(repacked(good, member, in_place))
    before = everything(records)
    with at_worst_one_line():
        try:
            restore(records, bad)
        except InputError:
            assert everything(records) == before
            raise
        assert records.database.is_sound()
        assert all(records.takes.get(take.id) for take in records.takes.select("TRUE"))
