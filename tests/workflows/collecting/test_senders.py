from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

import pytest

from tutor.lessons import Item, Lesson
from tutor.records import Learner
from tutor.workflows.collecting.delivery import DeliveredFile
from tutor.workflows.collecting.senders import submissions_of

LESSON = Lesson("", "en", "Week 1", tuple(Item(n, "en") for n in ("right", "Turn right.", "cap")))
ROSTER = [("Hana Sato", "S014"), ("山田 太郎", "2"), ("Ken", ""), ("Ken", ""), ("Hana", "")]


def matched(*names, roster=()):
    files = [DeliveredFile(PurePosixPath(name), datetime.now(UTC), Path()) for name in names]
    learners = [Learner(at, str(at), *each) for at, each in enumerate(roster)]
    return submissions_of(files, LESSON, learners)


@pytest.mark.parametrize(
    ("name", "who", "item"),
    [
        ("S014_2.m4a", "Hana Sato", 1),
        ("Sato Hana/New Recording 3.M4A", "Hana Sato", None),
        ("Sato Hana/Voice 001.m4a", "Hana Sato", None),
        ("Sato Hana/3.m4a", "Hana Sato", 2),
        ("hanasato - turn right (2).mp3", "Hana Sato", 1),
        ("山田太郎_１.wav", "山田 太郎", 0),
        ("2-1.wav", "山田 太郎", 0),
        ("Recording 2.m4a", None, None),
        ("Ken/1.wav", None, 0),
        ("S014_20270102_0930.m4a", "Hana Sato", None),
        ("太郎 山田_77_assignsubmission_file/新規録音 2.m4a", "山田 太郎", None),
        ("Hana Sato_2_assignsubmission_file_cap.m4a", "Hana Sato", 2),
        ("Hana Mori_78_assignsubmission_file_/homework.m4a", None, None),
    ],
)
def test_a_recording_is_matched_to_the_roster_by_its_path(name, who, item):
    (found,) = matched(name, roster=ROSTER)
    assert (found.learner and found.learner.name, found.item) == (who, item)


@pytest.mark.parametrize(
    ("names", "senders"),
    [
        (["HW/Ann Lee/New Recording 3.m4a", "HW/Bo/Voice Memos/a.m4a"], ["Ann Lee", "Bo"]),
        (["2B/Ann Lee.m4a", "2B/Bo.mp3"], ["Ann Lee", "Bo"]),
        (["Voice 001 - Ann Lee.m4a", "Main St 4 - Bo Li.m4a"], ["Ann Lee", "Bo Li"]),
        (["Ann Lee - Animals.m4a", "Bo - Animals.m4a"], ["Ann Lee", "Bo"]),
        (["Ann_1.wav", "Ann_2.wav", "Bo_1.wav", "Bo_cap.wav"], ["Ann", "Ann", "Bo", "Bo"]),
        (["Ann.m4a", "Ann (1).m4a", "Ann (Jan 4, 2027 at 10_15).m4a"], ["Ann"] * 3),
        (["Ann - Main St 4.m4a", "Bo - Oak Road.m4a", "Bo - Oak Road 2.m4a"], ["Ann", "Bo", "Bo"]),
        (["Ann_Voice 001.m4a", "Ann part2.m4a", "HW3 Ann.m4a", "Ann 11-20.m4a"], ["Ann"] * 4),
        (["佐藤_宿題.m4a", "佐藤録音2.m4a", "Takeshi.m4a"], ["佐藤", "佐藤", "Takeshi"]),
        (["Ann/Animals/Voice.m4a", "Bo/Animals/Version 2/Voice.m4a"], ["Ann", "Bo"]),
        (["07/Voice 1.m4a", "07/Voice 2.m4a", "Cap/Voice 1.m4a"], ["07", "07", "Cap"]),
        (["student_01.wav", "student_02.wav"], ["student_01", "student_02"]),
        (["spk_01.wav", "spk_02.wav"], ["spk_01", "spk_02"]),
        (["F_01.wav", "F_02.wav", "M_01.wav"], ["F_01", "F_02", "M_01"]),
        (["New Recording 3.m4a", "Voice 001.m4a", "homework.m4a"], ["", "", ""]),
        (["Animals/1.m4a", "Animals/Voice 001.m4a"], ["", ""]),
    ],
)
def test_with_no_roster_the_senders_are_named_by_what_differs(names, senders):
    assert [each.name for each in matched(*names)] == senders


def test_moodles_namesakes_are_not_taken_for_one_learner():
    names = (f"Hana Sato_{number}_assignsubmission_file/a.m4a" for number in (1, 2))
    found = [(each.learner, each.name) for each in matched(*names, roster=ROSTER)]
    assert found == [(None, "Hana Sato (1)"), (None, "Hana Sato (2)")]


def test_another_kind_of_file_counts_only_where_no_recording_came_with_it():
    folders = "Ann_1_assignsubmission_file/", "Bo_2_assignsubmission_file/"
    found = matched(folders[0] + "a.m4a", folders[0] + "a.docx", folders[1] + "b.docx", "notes.txt")
    assert [each.file.name.name for each in found] == ["a.m4a", "b.docx"]


@pytest.mark.parametrize("form", ["HW/{}/Voice 1.{}", "HW/{} - Voice 1.{}"])
def test_a_student_who_sent_no_recording_is_not_passed_over(form):
    sent = [("Ann", "m4a"), ("Ann", "jpg"), ("Bo", "mpeg"), ("Cy", "docx")]
    found = matched(*(form.format(*each) for each in sent), "HW/Instructions.pdf")
    assert [each.name for each in found] == ["Ann", "Bo", "Cy"]
