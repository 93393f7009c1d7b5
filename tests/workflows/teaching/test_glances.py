from contextlib import closing

import pytest

from tests.history import say
from tutor.records import open_records
from tutor.records.database import Database
from tutor.workflows.teaching import glances
from tutor.workflows.teaching.glances import carry_on, glance_at, glances_at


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
