import csv
import shutil
import subprocess
from datetime import date, datetime

import pytest
from openpyxl import load_workbook

from tests.computers import assign, record
from tests.reports.builders import add_take
from tests.reports.talks import add_talk, talk_of
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.errors import InputError
from tutor.records.figures.periods import Period
from tutor.workflows.bundles import file_name
from tutor.workflows.marking.deciding import set_mark
from tutor.workflows.teaching.reports import write_report


def on(day, hour=12, minute=0):
    return datetime(2026, 4, day, hour, minute).astimezone()


@pytest.fixture
def group(records):
    group = records.classes.add("2年B組")
    for number, name in (("007", "西山 健太"), ("008", "=1+1 <b>x</b>"), ("009", "Absent")):
        records.classes.enrol(group, records.learners.add(name, number=number))
    first, second, _ = records.classes.members(group)
    with records.database.transaction():
        for day in range(1, 13):
            take = add_take(records, first, "red river", 50 + day, time=on(day), faults={"R": "L"})
        records.takes.set_feedback(take.id, comment="よく頑張りました。", score=90, rulings=())
        for day in range(1, 7):
            add_take(records, second, "学校", time=on(day), model_version=f"v{day // 2}")
    return group


@pytest.fixture
def pages(qapp, records, tmp_path):
    if not shutil.which("pdftotext"):
        pytest.skip("Reading a PDF back needs poppler.")

    def pages(subject, *period, **options):
        write_report(records, subject, tmp_path / "report.pdf", *period, **options)
        text = subprocess.check_output(["pdftotext", tmp_path / "report.pdf", "-"]).decode()
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return pages


def test_a_learners_pdf_has_the_trend_sounds_time_and_comments(records, group, pages):
    (page,) = pages(records.classes.members(group)[0], note="See you in May.")
    for expected in (
        *("西山 健太", "1 Apr 2026 to 12 Apr 2026", "36 s", "A sound said as another (24)"),
        *("Words to practise red, river", "よく頑張りました。", "See you in May."),
    ):
        assert expected in page
    assert "not been checked" not in page


def test_a_class_pdf_has_overviews_and_then_pages_that_name_one_learner(group, pages):
    english, japanese, first, second, absent = pages(group)
    assert all(name in english for name in ("2年B組", "西山 健太", "=1+1 <b>x</b>", "Absent"))
    assert "Japanese pronunciation" in japanese
    assert "Absent" not in first + second and "西山" not in second + absent
    assert "not been checked against teachers" in second and "scoring changed" in second
    assert "No practice was recorded" in absent


def test_a_long_comment_runs_on_to_another_page(records, learner, pages):
    take = add_take(records, learner, "right")
    records.takes.set_feedback(take.id, comment="Good.\n" * 60 + "End", score=None, rulings=())
    found = pages(learner)
    assert len(found) == 2 and "".join(found).count("Good.") == 60 and "End" in found[1]


def test_many_comments_give_way_to_keep_one_page(records, learner, pages):
    for day in range(1, 31):
        take = add_take(records, learner, "right", time=on(day))
        records.takes.set_feedback(take.id, comment=f"Note {day}.", score=None, rulings=())
    (page,) = pages(learner)
    assert "Note 30." in page and f"The latest {page.count('Note ')} of 30" in page


def test_the_csv_has_a_row_a_take_and_opens_in_excel(records, group, tmp_path):
    assert write_report(records, group, tmp_path / "takes.CSV") == 18
    data = (tmp_path / "takes.CSV").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert len(rows) == 18 and rows[-1]["learner"] == "'=1+1 <b>x</b>"
    wanted = {"time": "2026-04-12 12:00:00", "overall": "90.0", "engine_overall": "62.0"}
    assert rows[11].items() >= (wanted | {"flagged": "R", "learner": "西山 健太"}).items()


def test_the_workbook_has_dates_numbers_and_text_as_such(records, group, tmp_path):
    write_report(records, group, tmp_path / "report.xlsx")
    book = load_workbook(tmp_path / "report.xlsx")
    header, *rows = book["Learners"].values
    first, second, absent = (dict(zip(header, row, strict=True)) for row in rows)
    assert (first["Student number"], first["Takes"]) == ("007", 12)
    assert first["Words to practise"] == "red, river"
    assert (second["Level (1-5)"], absent["Takes"]) == (None, 0)
    assert book["Learners"]["B3"].data_type == "s"
    assert [cell.value for cell in book["Weeks"][2][3:6]] == [datetime(2026, 3, 30), 5, 53]
    assert book["Takes"]["D2"].value == datetime(2026, 4, 1, 12)


def test_the_workbook_has_words_and_no_codes(records, learner, tmp_path):
    work = assign(records, "right")
    take = record(records, learner, lesson=work.uuid, version="f8d5113d2877")
    refused = Assessment(status="off_script", message="No.", model_version="f8d5113d2877")
    records.takes.set_assessment(
        record(records, learner, lesson="daily").id, refused, ScoringOptions()
    )
    write_report(records, learner, tmp_path / "report.xlsx")
    book = load_workbook(tmp_path / "report.xlsx")
    text = " ".join(str(cell) for sheet in book for row in sheet.values for cell in row)
    assert "Week 1" in text and "Today's set" in text and "Something else was said" in text
    assert not [code for code in ("_", "f8d5113d2877", work.uuid, take.uuid) if code in text]


def test_one_sitting_is_no_trend_and_homework_marks_are_shown(records, learner, pages):
    for score in (82.0,) * 10 + (96.0,) * 10:
        add_take(records, learner, "ケーキ", score)
    set_mark(records, assign(records, "ケーキ"), learner, 73, "Keep going")
    (page,) = pages(learner)
    assert "Too early for a trend" in page and "→" not in page
    assert all(each in page for each in ("Week 1", "Keep going", "73"))


def test_a_period_holds_both_its_days_whole(records, learner, tmp_path):
    for time in (on(1, 23, 59), on(2, 0, 0), on(3, 23, 59), on(4, 0, 0)):
        add_take(records, learner, "right", time=time)
    second, third = date(2026, 4, 2), date(2026, 4, 3)
    periods = (Period(second, third), Period(second), Period(last=second), Period())
    counts = [write_report(records, learner, tmp_path / "r.csv", each) for each in periods]
    assert counts == [2, 3, 2, 4]
    with pytest.raises(InputError, match="before it starts"):
        Period(third, second)


def test_a_name_cannot_steer_the_file():
    assert file_name("../西山 O'Brien:", suffix=".pdf") == "西山 O Brien.pdf"


def test_a_learners_pdf_has_their_talks(records, learner, pages):
    add_talk(records, learner, talk_of(transcribed=True), title="First try")
    add_talk(records, learner, talk_of(wrong={1: 20.0}), title="<b>Rivers</b>", time_limit=300)
    (page,) = pages(learner)
    for expected in ("* First try", "<b>Rivers</b>", "/ 5:00", "miss: river", "can hide errors"):
        assert expected in page
