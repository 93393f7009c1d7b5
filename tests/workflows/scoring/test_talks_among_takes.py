"""What the rest of the tutor does when a history has talks in it."""

import csv
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook
from praatio.textgrid import openTextgrid

from tests.computers import computer, everything, marking, record
from tests.reports.builders import add_take, harsh, rated_class
from tests.reports.talks import SCRIPT, add_talk, talk_of
from tests.speech import say
from tests.ui.builders import tone
from tests.workflows.bundles.test_bundles import rewritten, take_in
from tutor.core.assessment import ScoringOptions
from tutor.engine import load_engine
from tutor.records import Ruling, open_records
from tutor.records.material.study import Study
from tutor.records.schema import MIGRATIONS
from tutor.workflows import bundles
from tutor.workflows.marking.overruling import overrule, remark
from tutor.workflows.people.learners import delete_learner
from tutor.workflows.practice.model_voice import in_turn
from tutor.workflows.practice.praat import export_textgrid
from tutor.workflows.practice.rehearsals import open_talk, rehearsals
from tutor.workflows.rating import learning, ratings
from tutor.workflows.scoring import talks
from tutor.workflows.scoring.on_request import rescore
from tutor.workflows.study.progress import overview_of
from tutor.workflows.study.spaced_review import record_review
from tutor.workflows.teaching.glances import glance_at
from tutor.workflows.teaching.reports import write_report
from tutor.workflows.upkeep.backup import back_up, restore

VERSION_1 = Path(__file__).parent.parent.parent / "records" / "version-1.sql"


def test_a_version_1_database_opens_whole_and_takes_talks(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "records.sqlite")) as old:
        old.executescript(VERSION_1.read_text(encoding="utf-8"))
        names = [
            name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        before = {name: old.execute(f"SELECT * FROM {name}").fetchall() for name in names}
    del before["sqlite_sequence"]
    with open_records() as records:
        assert records.database.version == len(MIGRATIONS) > 1
        for name, rows in before.items():  # Later versions add columns at the end.
            both = zip(everything(records)[name], rows, strict=True)
            assert all(new[: len(old)] == old for new, old in both)
        (learner,) = records.learners.all()
        take = records.takes.get(records.takes.latest(learner)[-1].id)
        assert (take.text, take.score, take.is_talk, take.script) == ("right", 70, False, None)
        assert take.ruled.words[0].error is None is take.assessment.talk
        talk = add_talk(records, learner)
        assert [each.id for each in rehearsals(records, learner)] == [talk.id]


def test_a_talk_is_practice_but_moves_no_level_or_review(records, learner):
    for text in ("right", "red", "rain", "road", "rice"):
        add_take(records, learner, text)
    before, progress = glance_at(records, learner, "en"), overview_of(records, learner)
    talk = add_talk(records, learner, talk_of(scores=(5.0,), wrong=dict.fromkeys(range(17), 5.0)))
    record_review(records, learner, talk)
    after = glance_at(records, learner, "en")
    assert after.practice.takes == 6 and (after.level, after.trend) == (before.level, before.trend)
    now = overview_of(records, learner)
    assert (now.progress, now.repeats) == (progress.progress, progress.repeats)
    assert Study(records.database).card(talk) is None


@pytest.mark.parametrize("task", ["ratings", "transcripts"])
def test_raters_are_not_given_talks(records, learner, task):
    take, rater = add_take(records, learner, "right"), ratings.find_or_add_rater(records, "A")
    add_talk(records, learner)
    assert ratings.next_round(records, task, rater, [learner], "en") == [take.id]


def test_a_calibration_leaves_talks_as_they_are(records, learner):
    rated_class(records, harsh)
    talk = add_talk(records, learner)
    assert learning.start_learning(records, marking(1.0), "en").calibration
    assert records.takes.get(talk.id) == talk
    assert not learning.catch_up(records, marking(1.0))
    assert rescore(records, marking(1.0), [talk]).scored == 0


def test_praat_gets_a_talk_sentence_by_sentence(records, learner, tmp_path):
    take = talks.store_talk(records, learner, tone(10), SCRIPT, source="file")
    records.takes.set_assessment(take.id, talk_of(skipped={1, 3}), ScoringOptions())
    grid, _ = export_textgrid(records, take.id, tmp_path / "talk")
    said = openTextgrid(str(grid), includeEmptyIntervals=False).getTier("prompt").entries
    assert [each.label for each in said] == ["The river is long.", "The light is red."]


def test_a_backup_keeps_a_talk_and_deleting_its_learner_leaves_nothing(records, learner, tmp_path):
    empty, talk = everything(records), add_talk(records, learner)
    back_up(records, tmp_path / "backup.zip")
    delete_learner(records, learner)
    assert everything(records) == empty | {"learners": []}
    assert b"river" not in records.database.path.read_bytes()
    restore(records, tmp_path / "backup.zip")
    assert open_talk(records, talk.id).take == talk


def test_an_export_carries_talks_and_always_has_the_current_format(records, learner, tmp_path):
    formats, path = [], tmp_path / "all.tutor"
    record(records, learner)
    bundles.export_learner(records, learner, path)
    rewritten(path, lambda index, _: formats.append(index["format"]))
    ruled = overrule(records, add_talk(records, learner), Ruling(1, 0, "R", False), flagged=True)
    long = talks.store_talk(records, learner, tone(130), None, source="file", time_limit=60)
    bundles.export_learner(records, learner, path)
    rewritten(path, lambda index, _: formats.append(index["format"]))
    with computer(tmp_path / "other") as other:
        assert take_in(other, path).takes == 3 and formats == [2, 2]
        assert [other.takes.find(take.uuid) for take in (ruled, long)] == [ruled, long]


@pytest.mark.parametrize("corrected", [False, True])
def test_rulings_reach_a_talk_only_if_its_text_is_the_same(records, learner, tmp_path, corrected):
    talk = add_talk(records, learner)
    bundles.export_learner(records, learner, tmp_path / "all.tutor")
    with computer(tmp_path / "school") as school:
        (pupil,) = take_in(school, tmp_path / "all.tutor").learners
        marked = remark(school, school.takes.find(talk.uuid), comment="Good", score=None)
        overrule(school, marked, Ruling(1, 0, "R", False), flagged=True)
        (comments,) = bundles.send_comments(school, [pupil], tmp_path)
    if corrected:
        records.takes.set_script(talk.id, talk.text, replace(talk.script, text="The red river."))
    take_in(records, comments)
    talk = records.takes.get(talk.id)
    assert (talk.comment, len(talk.rulings)) == ("Good", 0 if corrected else 1)


def test_spreadsheets_list_talks_with_the_whole_of_a_long_script(records, learner, tmp_path):
    script = "Go on 😀. " * 6000
    add_take(records, learner, "right")
    add_talk(records, learner, talk_of(wrong={1: 20.0}, transcribed=True), title="=1+1")
    take = talks.store_talk(records, learner, tone(0.1), "Go.", source="file")
    records.takes.set_script(take.id, "Long", replace(take.script, text=script))
    for name in ("all.xlsx", "all.csv"):
        assert write_report(records, learner, tmp_path / name) == 3
    header, *rows = load_workbook(tmp_path / "all.xlsx")["Talks"].values
    scored, long = (dict(zip(header, row, strict=True)) for row in rows)
    assert (scored["Title"], scored["Weak words"], scored["Score"]) == ("=1+1", "river", 80)
    assert long["Text"] + long["Text, continued"] == script and long["Pace"] is None
    assert len(long["Text"].encode("utf-16-le")) <= 2 * 32_767
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        listed = [(row["text"], row["kind"]) for row in csv.DictReader(file)]
    assert listed == [("right", "take"), ("'=1+1", "transcribed talk"), ("Long", "talk")]


def test_what_the_real_engine_makes_of_a_talk_can_be_moved(records, learner, tmp_path):
    lines = ["今日は川の話をします。", "図書館で本を読みました。", "駅の前に大きな公園があります。"]
    speech = in_turn(say(lines[0]), say(lines[0]), say(lines[2]))  # Synthetic.
    take = talks.store_talk(records, learner, speech, "".join(lines), source="file")
    take = talks.score_talk(records, load_engine("classic"), take, speech, ScoringOptions())
    delivery = open_talk(records, take.id).figures.delivery
    assert (delivery.said, delivery.skipped) == (2, 1) and 200 < delivery.pace < 600
    bundles.export_learner(records, learner, tmp_path / "all.tutor")
    with computer(tmp_path / "other") as other:
        assert not take_in(other, tmp_path / "all.tutor").refused
        assert other.takes.find(take.uuid) == take
