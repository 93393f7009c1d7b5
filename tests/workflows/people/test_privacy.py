import os
from zipfile import ZipFile

import pytest

from tests.computers import computer, everything, record
from tutor.core.errors import InputError
from tutor.core.paths import private_folder
from tutor.lessons import lesson_from_text
from tutor.records.profiles import Profile, Profiles
from tutor.workflows.people import access
from tutor.workflows.people.learners import delete_learner, merge_learners
from tutor.workflows.study.lessons import keep_lesson, kept_lessons
from tutor.workflows.study.spaced_review import record_review
from tutor.workflows.upkeep.backup import back_up, restore


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(access, "_COST", (16, 8, 1))


def busy_learner(records, name, language="en"):
    learner = records.learners.add(name)
    record_review(records, learner, record(records, learner))
    Profiles(records.database).keep(learner, Profile(language))
    keep_lesson(records, lesson_from_text(name, "Hello."), learner)
    return learner


def test_a_pin_opens_one_learner_and_the_password_all(records, learner, home):
    other = records.learners.add("Other")
    with pytest.raises(InputError, match="password first"):
        access.set_pin(records, learner, "1234")
    access.set_password(records, "chalk and talk")
    for each in (learner, other):
        access.set_pin(records, each, "1234")
    assert records.locks.hash_of(learner) != records.locks.hash_of(other)
    tries = {"1234": True, "１２３４": True, "chalk and talk": True, "": False, "1235": False}
    assert {typed: access.may_open(records, learner, typed) for typed in tries} == tries
    assert access.may_teach(records, "chalk and talk") and not access.may_teach(records, "1234")
    assert not any(b"chalk" in file.read_bytes() for file in home.glob("records*"))


def test_deleting_a_learner_leaves_no_trace(records, home):
    busy_learner(records, "Stays")
    before = everything(records)
    delete_learner(records, busy_learner(records, "Zebulon"))
    assert everything(records) == before
    assert not any(b"Zebulon" in file.read_bytes() for file in home.glob("records*"))


def test_merging_moves_everything_and_the_keeper_keeps_their_own(records):
    keeper, twin = busy_learner(records, "Keeper", "ja"), busy_learner(records, "Twin")
    merge_learners(records, [keeper, twin], into=keeper)
    assert records.learners.all() == [keeper] == [records.learners.known_as(twin.uuid)]
    assert len(records.takes.latest(keeper)) == len(kept_lessons(records, keeper)) == 2
    assert Profiles(records.database).of(keeper).language == "ja"


def test_every_table_that_cites_a_learner_or_take_is_deleted_with_it(records):
    keys = records.database.execute(
        "SELECT on_delete FROM sqlite_master t, pragma_foreign_key_list(t.name) k"
        " WHERE k.\"table\" IN ('learners', 'takes')"
    )
    assert {action for (action,) in keys} == {"CASCADE"}


def test_a_restore_puts_back_exactly_what_was_backed_up(records, tmp_path):
    first = busy_learner(records, "First")
    hmms = private_folder("calibrations") / "1f2e-0.npz"
    hmms.write_bytes(b"weights")
    before = everything(records)
    back_up(records, tmp_path / "backup.zip")
    delete_learner(records, first)
    hmms.unlink()
    busy_learner(records, "Later")
    restore(records, tmp_path / "backup.zip")
    assert (everything(records), hmms.read_bytes()) == (before, b"weights")


@pytest.mark.parametrize(
    "members",
    [
        {},
        {"records.sqlite": ""},
        {"records.sqlite": "text" * 99},
        {"records.sqlite": "", "../x": ""},
    ],
)
def test_a_bad_backup_changes_nothing(records, tmp_path, members):
    busy_learner(records, "First")
    before = everything(records)
    with ZipFile(tmp_path / "bad.zip", "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    with pytest.raises(InputError, match=r"bad\.zip"):
        restore(records, tmp_path / "bad.zip")
    assert everything(records) == before


@pytest.mark.skipif(os.name != "posix", reason="Windows guards the user's folder itself.")
def test_a_folder_that_the_user_made_becomes_private(tmp_path):
    (tmp_path / "made").mkdir(mode=0o755)
    with computer(tmp_path / "made") as records:
        modes = [path.stat().st_mode & 0o077 for path in (tmp_path / "made", records.database.path)]
    assert modes == [0, 0]
