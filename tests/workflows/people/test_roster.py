import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.computers import everything
from tutor.core.errors import InputError
from tutor.workflows.files.tables import write_table
from tutor.workflows.people.roster import import_roster, preview, read_roster
from tutor.workflows.teaching.authoring import (
    LessonLine,
    item_of,
    line_of,
    read_lesson,
    save_lesson,
)


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8", name="file.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        ("Student No.;Full name\r\n007;Hana  Sato\r\n", "utf-8-sig", "Hana Sato"),
        ("Class,2A\n\nID,Last name,First name\n007,Sato,Hana\n", "utf-8", "Hana Sato"),
        ("2年A組 名簿\n学籍番号,氏名\n００７,佐藤　花\n", "cp932", "佐藤 花"),
        ("No\t学籍番号\t名字\t名前\n1\t007\t佐藤\t花\n", "utf-16", "佐藤 花"),
    ],
)
def test_a_roster_is_read_as_excel_saves_it(saved, text, encoding, name):
    (line,) = read_roster(saved(text, encoding))
    assert (line.name, line.number, line.problem) == (name, "007", "")


def test_namesakes_stay_two_and_a_second_import_changes_nothing(records, tmp_path):
    rows = [
        ["Ken", None, None],
        ["Ken", None, None],
        ["Aya", 1, "2A"],
        ["Aya", 1, "2B"],
        ["Bo", 1, "2C"],
    ]
    write_table(tmp_path / "all.xlsx", ["Name", "No", "Class"], rows)
    lines = read_roster(tmp_path / "all.xlsx")
    assert {line.action for line in preview(records, lines, "2A")} == {"add"}
    assert records.learners.all() == []
    import_roster(records, lines, "2A")
    assert [each.name for each in records.learners.all()] == ["Aya", "Bo", "Ken", "Ken"]
    assert [len(records.classes.members(each)) for each in records.classes.all()] == [3, 1, 1]
    before = everything(records)
    import_roster(records, lines, "2a")
    assert everything(records) == before


def test_the_preview_says_why_a_row_is_left_out(records, saved):
    import_roster(records, read_roster(saved("name,id\nAya,1")), "2A")
    lines = read_roster(saved("name,id\nBo,01\n,2\nCy,3\nDi,3\nEd,2.02401E+11\nFay, Jr,5\n6,合計"))
    causes = ["Aya's", "needs a name", "", "Row 4", "Excel", "more cells", "total"]
    problems = [line.problem for line in preview(records, lines, "2A")]
    assert all(map(str.__contains__, problems, causes)) and problems[2] == ""


def test_a_lesson_is_read_from_text_or_a_table(saved):
    lines = read_lesson(
        saved("1. right\n\n- light\nHello. I {read:R EH1 D} it.\nHi! Bye.", name="a.txt")
    )
    assert [n.text for n in lines] == [
        "right",
        "light",
        "Hello. I {read:R EH1 D} it.",
        "Hi!",
        "Bye.",
    ]
    lines = read_lesson(saved("単語,読み,アクセント,意味\n箸,はし,1,chopsticks\n", "cp932"))
    assert lines == [LessonLine("箸", "はし", "1", "chopsticks")]


@pytest.mark.parametrize(
    ("line", "language", "reading"),
    [
        (LessonLine("箸", "ハシ", "1", "chopsticks"), "ja", "ハシ"),
        (LessonLine("{今日:コンニチ:1}は晴れ"), "ja", "コンニチ"),
        (LessonLine("{read:R EH1 D} it"), "en", "R EH1 D"),
    ],
)
def test_a_reading_is_used_and_survives_editing(line, language, reading):
    item = item_of(line, language)
    assert item.prompt().words[0].reading == reading
    assert item_of(line_of(item), language) == item


def test_a_bad_item_is_named_and_nothing_is_saved(records):
    with pytest.raises(InputError, match="Item 3: "):
        save_lesson(records, "Week 1", [LessonLine("right"), LessonLine(), LessonLine("!!!")])
    assert everything(records)["lessons"] == []


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.sampled_from([*"{}:|,1 ", "read", "{read:R EH1 D}", "{it::1}"]), max_size=6))
def test_any_marks_give_an_item_or_a_message(pieces):
    try:
        item = item_of(LessonLine("".join(pieces)), "en")
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert item.prompt().words
