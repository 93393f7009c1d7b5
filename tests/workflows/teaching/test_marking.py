from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.computers import marking, record
from tests.history import say
from tests.ui.builders import with_word
from tutor.core.assessment import ScoringOptions, Stress
from tutor.lessons import faults_in, remarks_on
from tutor.records import open_records
from tutor.records.database import Database
from tutor.records.periods import Sounds
from tutor.workflows.scoring.on_request import rescore
from tutor.workflows.teaching import glances
from tutor.workflows.teaching.glances import carry_on, glance_at, glances_at
from tutor.workflows.teaching.marking import (
    add_fault,
    addable_faults,
    is_flagged,
    overrule,
    remark,
    verdicts_of,
    verdicts_on,
)
from tutor.workflows.teaching.overview import Search, find_takes, sessions_of


def flags(records, learner):
    ids = [take.id for take in records.takes.latest(learner)]
    return {each.label: each.flagged for each in Sounds(records.database).tallies(ids)}


def test_an_overruled_flag_counts_and_the_engines_is_kept(records, learner):
    original = take = record(records, learner, "right", flag=True)
    r, _, t = verdicts_of(take.assessment)
    take = overrule(records, overrule(records, take, r, flagged=False), t, flagged=True)
    assert [unit.flagged for unit in take.ruled.words[0].units] == [False, False, True]
    assert take.assessment == original.assessment
    assert flags(records, learner) == {"R": 0, "AY": 0, "T": 1}
    take = overrule(records, overrule(records, take, r, flagged=True), t, flagged=False)
    assert take == original


def test_a_stress_flag_can_be_lifted(records, learner):
    take = record(records, learner, "hello")
    words = (replace(take.assessment.words[0], stress=Stress(1, 0, 10.0)),)
    take = records.takes.set_assessment(
        take.id, replace(take.assessment, words=words), ScoringOptions()
    )
    assert take.sounds_right == 80
    *_, stress = verdicts_of(take.assessment)
    assert overrule(records, take, stress, flagged=False).sounds_right == 100


def test_rescoring_does_old_takes_only_and_keeps_the_teachers_word(records, learner):
    old = remark(records, record(records, learner, score=40.0), comment="Better", score=65)
    record(records, learner, version="new")
    records.takes.audio_path(record(records, learner, "lost").uuid).unlink()
    outcome = rescore(records, marking(90.0, version="new"), records.takes.latest(learner))
    take = records.takes.get(old.id)
    assert outcome.scored == 1 and "lost" in outcome.problems[0]
    assert (take.overall, take.score, take.comment, take.model_version) == (90, 65, "Better", "new")


def test_a_glance_is_kept_until_the_learners_takes_change(records, learner, tmp_path, monkeypatch):
    other, read = records.learners.add("Other"), []
    monkeypatch.setattr(
        glances, "glance_at", lambda *given: read.append(given[1].name) or glance_at(*given)
    )

    def read_again():
        read.clear()
        both = [records.learners.get(each.id) for each in (learner, other)]
        both = list(filter(None, both))
        assert glances_at(records, both, "en") == [glance_at(records, n, "en") for n in both]
        return read

    takes = [say(records, learner, f"right {number}", 50.0) for number in range(6)]
    assert read_again() == [learner.name, "Other"]
    other = records.learners.change(other, name="Renamed", number="7")
    assert read_again() == []
    records.takes.set_feedback(takes[0].id, comment="", score=99.0, rulings=())
    assert read_again() == [learner.name]
    with closing(Database(tmp_path / "backup.sqlite")) as backup, open_records() as another_copy:
        records.database.copy_to(backup)
        say(another_copy, other, "right", 50.0)
        assert read_again() == ["Renamed"]
        backup.copy_to(records.database)
    assert read_again() == []
    records.database.execute("DELETE FROM takes WHERE id = ?", takes[1].id)
    assert read_again() == [learner.name]
    records.learners.merge(learner, into=other)
    assert read_again() == ["Renamed"]


def test_glances_that_take_long_are_left_pending_and_carried_on(records, learner):
    learners = [learner, records.learners.add("Other")]
    say(records, learners[1], "right", 50.0)
    first = glances_at(records, learners, "en", patience=0)
    assert [each.pending for each in first] == [False, True]
    assert carry_on(records, first, "en") == [glance_at(records, n, "en") for n in learners]


def test_a_change_of_engine_is_no_trend(records, learner):
    for day in range(20):
        scorer = {"engine": "classic" if day < 10 else "neural"}
        say(
            records,
            learner,
            "right",
            50.0 + 30 * (day >= 10) + day % 2,
            days_ago=20 - day,
            **scorer,
        )
    glance = glance_at(records, learner, "en")
    assert (glance.trend.direction, glance.trend.days, glance.other_scorers) == ("steady", 5, True)


@pytest.mark.parametrize(("step", "direction"), [(3, "up"), (-3, "down")])
def test_a_real_change_is_one(records, learner, step, direction):
    for day in range(10):
        say(records, learner, "right", 50.0 + step * day, days_ago=10 - day)
    trend = glance_at(records, learner, "en").trend
    assert (trend.direction, trend.change) == (direction, 5 * step)


@pytest.mark.parametrize(
    ("days", "direction"),
    [([0] * 6, None), ([2, 2, 1, 1, 0, 0], None), ([5, 4, 3, 2, 1, 0], "up")],
)
def test_a_trend_needs_several_days(records, learner, days, direction):
    for step, ago in enumerate(days):
        for _ in range(5):
            say(records, learner, "right", 60.0 + 30 * (step > 2), days_ago=ago)
    trend = glance_at(records, learner, "en").trend
    assert (trend and trend.direction) == direction


def test_days_that_scatter_are_no_trend_however_many_takes_they_have(records, learner):
    for ago, score in enumerate((85.0, 62.0, 70.0, 55.0)):
        for _ in range(20):
            say(records, learner, "right", score, days_ago=ago)
    assert glance_at(records, learner, "en").trend.direction == "steady"


@pytest.mark.parametrize("text", ["学校", "hello"])
def test_every_fault_that_a_teacher_can_add_is_told_and_can_be_taken_back(records, learner, text):
    take = record(records, learner, text, 95.0)
    if text == "hello":
        stressed = with_word(take.assessment, 0, stress=Stress(1, 1, 90.0))
        take = records.takes.set_assessment(take.id, stressed, ScoringOptions())
    kinds = set()
    for fault in addable_faults(take.assessment, 0):
        faulted = add_fault(records, take, fault)
        ((found,),) = faults_in(faulted.ruled)
        kinds.add(found.kind)
        assert faulted.sounds_right < 100 and remarks_on(faulted.ruled)[0].text
        assert faulted.ruled.words[0].score < take.assessment.words[0].score
        (verdict,) = (each for each in verdicts_on(faulted) if is_flagged(faulted, each))
        assert overrule(records, faulted, verdict, flagged=False) == take
    assert kinds >= {"length", "added", "stress" if text == "hello" else "accent"}


def test_history_is_filtered_and_grouped_into_sessions(records, learner):
    other, today = records.learners.add("Other"), date.today()
    old = say(records, learner, "right", 59.6, days_ago=3, wrong=["R"], lesson="drill")
    first, theirs = say(records, learner, "学校"), say(records, other, "light", engine="neural")
    second = say(records, learner, "light", 20.0, engine="neural")

    def found(**filters):
        return [take.id for take in find_takes(records, Search((learner,), **filters))]

    three_days_ago = today - timedelta(days=3)
    assert found(since=three_days_ago, until=three_days_ago) == found(lesson="drill") == [old.id]
    assert found(lowest=60, highest=60) == [old.id]
    assert found(language="ja") == [first.id]
    sessions = sessions_of(find_takes(records, Search((learner, other))))
    grouped = [[take.id for take in each.takes] for each in sessions]
    assert grouped == [[second.id, first.id], [theirs.id], [old.id]]
    assert [each.mean for each in sessions] == [None, 85, 59.6]
