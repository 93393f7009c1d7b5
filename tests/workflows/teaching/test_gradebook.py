import csv
import os
from datetime import date, timedelta

import pytest

from tests.computers import everything, marking, record
from tests.ui.builders import tone
from tutor.audio.files import write_wav
from tutor.core.assessment import ScoringOptions
from tutor.workflows.bundles import hand_in
from tutor.workflows.study.homework import lesson_of, set_homework
from tutor.workflows.teaching.authoring import LessonLine, save_lesson
from tutor.workflows.teaching.gradebook import standings, write_gradebook
from tutor.workflows.teaching.phone_recordings import recordings_in, score_recordings


def assign(records, *lines, days=1, **terms):
    lesson = save_lesson(
        records,
        "Week 1",
        [LessonLine(*n) if isinstance(n, tuple) else LessonLine(n) for n in lines],
    )
    return set_homework(records, lesson, due=date.today() + timedelta(days=days), **terms)


def gradebook(records, work, folder):
    write_gradebook(records, [work], folder / "marks.csv")
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return [{k.split(": ")[-1]: v for k, v in row.items()} for row in csv.DictReader(file)]


@pytest.mark.parametrize(("counts", "mark"), [("first", 25), ("best", 45), ("last", 35)])
def test_the_chosen_take_counts_and_an_item_not_done_is_nought(records, learner, counts, mark):
    work = assign(records, "right", "light", counts=counts)
    for score in (50.0, 90.0, 70.0):
        record(records, learner, "right", score, lesson=work.uuid)
    record(records, learner, "light", 100.0)
    hand_in(records, work, learner, None)
    record(records, learner, "light", 100.0, lesson=work.uuid)
    assert [each.score for each in standings(records, work)] == [mark]


def test_the_gradebook_has_one_row_a_learner_by_number(records, tmp_path):
    work = assign(records, "right", days=-1)
    ten, _ = records.learners.add("=Ann", number="A10"), records.learners.add("Zed", number="A2")
    record(records, ten, "right", 75.0, lesson=work.uuid, source="file", flag=True)
    hand_in(records, work, ten, None)
    zed, ann = gradebook(records, work, tmp_path)
    assert (zed["Name"], zed["Status"], zed["Score (0-100)"]) == ("Zed", "not handed in", "")
    assert (ann["Name"], ann["Status"], ann["Takes from a file"]) == ("'=Ann", "late", "1")
    assert (ann["Score (0-100)"], ann["Level (1-5)"], ann["Sounds right (%)"]) == (
        "75.0",
        "4.0",
        "66.7",
    )
    assert "intelligib" not in str(ann).lower()


@pytest.mark.parametrize(("version", "has_level"), [("test", False), ("test+fitted", True)])
def test_japanese_has_a_level_only_once_calibrated(records, learner, tmp_path, version, has_level):
    work = assign(records, "学校")
    record(records, learner, "学校", lesson=work.uuid, version=version)
    hand_in(records, work, learner, None)
    (row,) = gradebook(records, work, tmp_path)
    assert ("Level (1-5)" in row, "Score (0-100)" in row) == (has_level, has_level)
    assert row["Sounds right (%)"] == "100.0"


def test_two_items_with_one_text_are_told_apart_by_accent(records, learner):
    work = assign(records, ("はし", "", "1"), ("はし", "", "2"))
    take = record(records, learner, lesson_of(work).items[1].prompt(), lesson=work.uuid)
    hand_in(records, work, learner, None)
    assert [each and each.id for each in standings(records, work)[0].counted] == [None, take.id]


@pytest.mark.parametrize(
    ("name", "who", "item"),
    [
        ("S014_2.m4a", "Hana Sato", 1),
        ("Sato Hana/New Recording 1.M4A", "Hana Sato", 0),
        ("hanasato - turn right (2).mp3", "Hana Sato", 1),
        ("山田太郎_１.wav", "山田 太郎", 0),
        ("2-1.wav", "山田 太郎", 0),
        ("Recording 2.m4a", None, 1),
        ("Ken/1.wav", None, 0),
        ("S014_20270102_0930.m4a", "Hana Sato", None),
    ],
)
def test_a_recording_is_matched_by_its_path(records, tmp_path, name, who, item):
    for person, number in (("Hana Sato", "S014"), ("山田 太郎", "2"), ("Ken", ""), ("Ken", "")):
        records.learners.add(person, number=number)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    lesson = lesson_of(assign(records, "right", "Turn right."))
    (found,) = recordings_in(tmp_path, lesson, records.learners.all())
    assert (found.learner and found.learner.name, found.item) == (who, item)


def test_a_folder_is_scored_once_and_a_bad_file_stops_nothing(records, learner, tmp_path):
    work = assign(records, "right", "light")
    (tmp_path / "Learner 1.wav").write_text("no sound")
    write_wav(tmp_path / "Learner 2.wav", tone(0.3))
    os.utime(tmp_path / "Learner 2.wav", (1e9, 1e9))
    lesson = lesson_of(work)
    terms = marking(80.0), lesson, recordings_in(tmp_path, lesson, [learner]), ScoringOptions()
    outcome = score_recordings(records, *terms)
    assert outcome.scored == 1 and "Learner 1.wav" in outcome.problems[0]
    assert [(s.state, s.score, s.from_files) for s in standings(records, work)] == [
        ("handed in", 40, 1)
    ]
    before = everything(records)
    assert score_recordings(records, *terms).scored == 0 and everything(records) == before
