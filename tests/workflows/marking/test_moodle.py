import csv

import pytest

from tests.computers import assign
from tutor.core.errors import InputError
from tutor.workflows.marking.deciding import set_mark
from tutor.workflows.marking.moodle import read_worksheet, write_worksheet
from tutor.workflows.marking.standings import standings

ENGLISH = (
    'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",'
    '"Last modified (submission)","Last modified (grade)","Feedback comments"\n'
    '"Participant 7","Hana Sato",h@example.org,"Submitted for grading",,20.00,Yes,-,-,\n'
    '"Participant 8","Ken Ito",k1@example.org,"No submission",5.00,20.00,Yes,-,-,"See me"\n'
    '"Participant 9","Ken Ito",k2@example.org,"Submitted for grading",,20.00,Yes,-,-,\n'
)
JAPANESE = "ID,氏名,評点,最大評点,フィードバックコメント\n参加者7,Sato Hana,,10.00,\n"


def filled(records, folder, text, encoding="utf-8-sig"):
    work = assign(records, "right")
    hana = records.learners.add("Hana Sato")
    records.learners.add("Ken Ito", email="k1@example.org")
    ken = records.learners.add("Ken Ito", email="K2@example.org")
    set_mark(records, work, hana, 85, '=Good <b>r</b>,\n"really"')
    set_mark(records, work, ken, 50, "")
    (folder / "in.csv").write_text(text, encoding=encoding)
    write_worksheet(read_worksheet(folder / "in.csv"), standings(records, work), folder / "out.csv")
    with (folder / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("separator", [",", ";"])
def test_marks_go_in_on_moodles_scale_and_nothing_else_changes(records, tmp_path, separator):
    wanted = list(csv.reader(ENGLISH.splitlines()))
    wanted[1][4], wanted[3][4] = "17.00", "10.00"
    wanted[1][9] = '&#61;Good &lt;b&gt;r&lt;/b&gt;,<br>"really"'
    assert filled(records, tmp_path, ENGLISH.replace(",", separator)) == wanted


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932"])
def test_a_japanese_moodles_worksheet_is_filled(records, tmp_path, encoding):
    assert filled(records, tmp_path, JAPANESE, encoding)[1][:3] == ["参加者7", "Sato Hana", "8.50"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Grade\nAnn,3\n", "not Moodle's"),
        ("Identifier\n", "not Moodle's"),
        (ENGLISH.replace('"Maximum Grade"', "Scale"), "on a scale"),
    ],
)
def test_another_table_is_refused(tmp_path, text, cause):
    (tmp_path / "in.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_worksheet(tmp_path / "in.csv")
