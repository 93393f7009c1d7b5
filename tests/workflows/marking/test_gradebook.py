import csv

import pytest
from openpyxl import load_workbook

from tests.computers import assign, marking, record
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.workflows.bundles import hand_in
from tutor.workflows.marking import deciding
from tutor.workflows.marking.gradebook import write_gradebook
from tutor.workflows.marking.standings import standings
from tutor.workflows.scoring.on_request import rescore
from tutor.workflows.study.homework import lesson_of


def marks(records, work):
    return [each.mark for each in standings(records, work)]


@pytest.mark.parametrize(("counts", "mark"), [("first", 25), ("best", 45), ("last", 35)])
def test_the_chosen_take_counts_and_an_item_not_done_is_nought(records, learner, counts, mark):
    work = assign(records, "right", "light", counts=counts)
    for score in (50.0, 90.0, 70.0):
        record(records, learner, "right", score, lesson=work.uuid)
    record(records, learner, "light", 100.0)
    hand_in(records, work, learner, None)
    record(records, learner, "light", 100.0, lesson=work.uuid)
    assert marks(records, work) == [mark]


def test_the_gradebook_has_a_column_an_assignment_and_details_apart(records, tmp_path):
    work = assign(records, "right", days=-1)
    ann = records.learners.add("=Ann", number="A10", email="ann@example.org")
    records.learners.add("Zed", number="A2")
    record(records, ann, "right", 75.0, lesson=work.uuid, source="file", flag=True)
    hand_in(records, work, ann, None)
    write_gradebook(records, [work], tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [
            ["Student number", "Name", "Email", "Week 1"],
            ["A2", "Zed", "", ""],
            ["A10", "'=Ann", "ann@example.org", "75"],
        ]
    write_gradebook(records, [work], tmp_path / "marks.xlsx")
    header, absent, row = load_workbook(tmp_path / "marks.xlsx")["Details"].values
    wanted = {"Status": "Late", "Level (1-5)": 4, "Sounds right (%)": 66.7, "Takes from a file": 1}
    assert dict(zip(header, row, strict=True)).items() >= wanted.items()
    assert "Not handed in" in absent


def test_japanese_has_a_suggested_mark_that_follows_the_teachers_verdicts(records, learner):
    work = assign(records, "学校", "桜", "友達", "先生")
    takes = [
        record(records, learner, item.text, 95.0, lesson=work.uuid)
        for item in lesson_of(work).items
    ]
    hand_in(records, work, learner, None)
    assert [(each.mark, each.confirmed) for each in standings(records, work)] == [(100, False)]
    take = deciding.judge(records, takes[0], right=False)
    assert marks(records, work) == [75]
    deciding.judge(records, take, right=None)
    assert marks(records, work) == [100]


def test_the_queue_has_flagged_takes_until_they_are_judged(records, learner):
    work = assign(records, "right", "light")
    record(records, learner, "light", 99.0, lesson=work.uuid)
    flagged = record(records, learner, "right", 61.0, lesson=work.uuid, flag=True)
    hand_in(records, work, learner, None)
    assert deciding.marking_queue(standings(records, work)) == [flagged.id]
    passed = deciding.judge(records, flagged, right=True)
    assert passed.sounds_right == 100 and not deciding.marking_queue(standings(records, work))
    assert deciding.judge(records, passed, right=None) == flagged


def test_a_confirmed_mark_stays_through_a_rescoring(records, learner):
    work = assign(records, "right")
    record(records, learner, "right", 70.0, lesson=work.uuid)
    hand_in(records, work, learner, None)
    deciding.confirm_marks(records, work, standings(records, work))
    rescore(records, marking(20.0, version="new"), records.takes.latest(learner))
    assert [(each.mark, each.suggested) for each in standings(records, work)] == [(70, 20)]


def test_a_take_that_cannot_be_scored_needs_attention_and_is_no_zero(records, learner):
    work = assign(records, "right", "light")
    record(records, learner, "light", 80.0, lesson=work.uuid)
    muted = record(records, learner, "right", lesson=work.uuid)
    refusal = Assessment(status="no_speech", message="No speech was heard.")
    records.takes.set_assessment(muted.id, refusal, ScoringOptions())
    hand_in(records, work, learner, None)
    found = standings(records, work)
    (end,) = deciding.loose_ends(records, work, found)
    assert (found[0].state, found[0].mark) == ("needs attention", 80)
    assert deciding.audio_of(records, end).seconds > 0
    deciding.settle(records, work, end, excused=False)
    assert [(each.state, each.mark) for each in standings(records, work)] == [("handed in", 40)]


def test_two_items_with_one_text_are_told_apart_by_accent(records, learner):
    work = assign(records, ("はし", "", "1"), ("はし", "", "2"))
    take = record(records, learner, lesson_of(work).items[1].prompt(), lesson=work.uuid)
    hand_in(records, work, learner, None)
    answers = standings(records, work)[0].answers
    assert [each.take and each.take.id for each in answers] == [None, take.id]
