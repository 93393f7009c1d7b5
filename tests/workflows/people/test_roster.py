import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.computers import everything
from tutor.core.errors import InputError
from tutor.workflows.files.tables import write_table, write_workbook
from tutor.workflows.people.roster import import_roster, preview, read_roster
from tutor.workflows.teaching.authoring import (
    LessonLine,
    item_of,
    line_of,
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


def listed(path):
    return [(n.class_name, n.number, n.name) for n in read_roster(path) if not n.problem]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("김민수 이영희 박지훈", "cp949"),
        ("陳大文 林美玲 黃志偉", "big5"),
        ("陈大文 张雅婷 黄志伟", "gbk"),
    ],
)
def test_a_roster_in_a_neighbours_code_page(saved, names, encoding):
    lines = read_roster(saved("\r\n".join(["name", *names.split()]), encoding))
    assert [line.name for line in lines] == names.split()


def test_each_sheet_is_a_class(tmp_path):
    sheets = {
        "Read me": [["Spring term"]],
        "1A": [["No", "Name"], [1, "Aya"]],
        "1B": [["No", "Last name", "First name"], [1, "Ito", "Bo"]],
        "2年": [["組", "番号", "氏名"], ["1組", 1, "林"]],
    }
    write_workbook(tmp_path / "all.xlsx", sheets)
    assert sorted(listed(tmp_path / "all.xlsx")) == [
        ("1A", "1", "Aya"),
        ("1B", "1", "Bo Ito"),
        ("2-1", "1", "林"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("番号,氏名,,番号,氏名\n1,林,,3,森\n2,原,,,", ",1,林 ,2,原 ,3,森"),
        ("1組,,2組,\n番号,氏名,番号,氏名\n1,林,1,森", "1組,1,林 2組,1,森"),
        ("1年1組 名簿\n番号,氏名\n1,林\n\n1年2組 名簿\n番号,氏名\n1,森", "1年1組,1,林 1年2組,1,森"),
        ("name\nAya\n\nBo\n\nCy", ",,Aya ,,Bo ,,Cy"),
        ("学年,組,番号,氏名\n1,1,1,林\n２年,1組,1,森", "1-1,1,林 2-1,1,森"),
        ("name,class,grade\nAya,A,85\nBo,7B,7", "A,,Aya 7B,,Bo"),
        (
            "name\nTotale\nTotal: 28\n合計 28名\n計２８人\n28 students\nTotal students 28",
            ",,Totale",
        ),
    ],
)
def test_the_layouts_that_schools_use(saved, text, expected):
    assert " ".join(map(",".join, listed(saved(text)))) == expected


def test_moodles_participants(records, saved):
    lines = read_roster(
        saved(
            "First name,Last name,Email address,Groups\n"
            'Aya,Ito,aya@example.com,"2A, Choir"\nBo,Li,bo@example.com,No groups\n'
        )
    )
    assert [(n.class_name, n.email) for n in lines] == [
        ("2A", "aya@example.com"),
        ("Choir", "aya@example.com"),
        ("", "bo@example.com"),
    ]
    for _ in range(2):
        import_roster(records, lines, "Rest")
        assert [each.name for each in records.learners.all()] == ["Aya Ito", "Bo Li"]


@pytest.mark.parametrize(
    "text",
    [
        "Last Name,First Name,Email Address,Week 1\nPoints,,,100\nClass average,,,80\nLee,Ann,,80",
        "Student,Section\n    Points Possible,\nAnn Lee,",
        "Pupil\nAnn Lee\nNumber of learners: 1",
        "番,氏名（漢字）,氏名（カナ）\n,Ann Lee,アン\n,以上,",
    ],
)
def test_a_gradebook_or_a_school_list_serves_as_a_roster(saved, text):
    assert listed(saved(text)) == [("", "", "Ann Lee")]
