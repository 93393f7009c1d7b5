"""Version 0.2 wrote the files in release-0.2. Never edit them.

Its classic engine scored the tests' synthetic speech, and the sound that it kept is silence.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.computers import everything
from tests.workflows.bundles.test_bundles import take_in
from tutor.records import DATABASE_NAME
from tutor.workflows.marking.standings import standings
from tutor.workflows.scoring.takes import recording_of
from tutor.workflows.study.homework import lesson_of
from tutor.workflows.study.lessons import kept_lessons
from tutor.workflows.upkeep.backup import restore

FILES = Path(__file__).with_name("release-0.2")


def test_a_backup_keeps_every_row(records, tmp_path):
    restore(records, FILES / "backup.zip")
    with ZipFile(FILES / "backup.zip") as backup:
        database = backup.extract(DATABASE_NAME, tmp_path)
    now = everything(records)
    with closing(sqlite3.connect(database)) as old:
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for name in {name for (name,) in tables} - {"sqlite_sequence"}:
            both = zip(now[name], old.execute(f"SELECT * FROM {name}"), strict=True)
            assert all(new[: len(row)] == row for new, row in both), name
    (standing,) = standings(records, *records.assignments.all())
    assert [answer.outcome for answer in standing.answers] == ["right", "wrong"]
    assert take_in(records, FILES / "hand-in.tutor").refused == []
    assert len(everything(records)["takes"]) == 4


@pytest.mark.parametrize("way", ["backup", "bundles"])
def test_a_learners_work_opens_whole(records, way):
    if way == "backup":
        restore(records, FILES / "backup.zip")
    else:
        for name in ("assignment", "export", "comments"):
            assert take_in(records, FILES / f"{name}.tutor").refused == []
    (learner,), (work,) = records.learners.all(), records.assignments.all()
    assert (learner.name, learner.number, work.strictness) == ("佐藤 花", "7", "strict")
    assert lesson_of(work).items[0].prompt().words[0].accents == (1,)
    assert records.voices.find("箸", "ja")
    assert [lesson.title for lesson in kept_lessons(records, learner)] == ["Mine"]

    takes = {take.text: take for take in map(records.takes.get, range(1, 5))}
    assert all(take.status == "scored" and recording_of(records, take) for take in takes.values())
    marked, talk = takes["学校"], takes["My talk"]
    assert (marked.comment, marked.score) == ("もう少しゆっくり", 70)
    assert marked.ruled.words[0].units[0].flagged
    assert takes["I read it."].corrections[0].reading == "R EH1 D"
    assert (talk.comment, talk.script.time_limit) == ("Good pace", 60)
    assert len(talk.assessment.talk.sentences) == 2
