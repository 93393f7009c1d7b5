from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from scipy.stats import t

from tests.history import say
from tutor.core.assessment import band_of
from tutor.records.progress import Mark
from tutor.reports import progress
from tutor.reports.progress import (
    SoundRecord,
    first_and_latest,
    level_of,
    progress_of,
    sounds_of,
    trend_of,
)

START = datetime(2026, 3, 1, 12).astimezone(UTC)


def marks(scores, *, text=None, version="1", first=0, step=timedelta(minutes=1)):
    return [
        Mark(n, START + n * step, text or f"text {n}", score, "classic", version)
        for n, score in enumerate(scores, first)
    ]


def test_there_is_no_level_under_five_takes():
    assert level_of([]) is None
    assert level_of(marks([75] * 4)) is None
    assert level_of(marks([75] * 5)).band == 4


def test_scores_that_agree_by_luck_still_leave_a_range():
    level = level_of(marks([75] * 5))
    assert level.low < 3.8 and level.high > 4.2


def test_the_range_narrows_with_more_texts_but_not_with_repeats():
    def width(taken):
        level = level_of(taken)
        return level.high - level.low

    assert width(marks([60, 70] * 10)) < width(marks([60, 70] * 3))
    assert width(marks([60, 70] * 3)) < width(marks([60, 70] * 10, text="cat"))


def test_the_range_stays_on_the_scale():
    assert level_of(marks([100] * 5)).high == 5
    assert level_of(marks([0] * 5)).low == 1


@pytest.mark.parametrize("count", [5, 20])
def test_the_range_holds_the_true_level_about_95_times_in_100(count):
    random = Random(1)
    levels = [level_of(marks([random.gauss(60, 10) for _ in range(count)])) for _ in range(400)]
    assert sum(each.low <= band_of(60) <= each.high for each in levels) >= 0.93 * len(levels)


def test_students_t_is_close_to_scipys():
    for degrees in range(4, 25):
        assert progress._student_95(degrees) == pytest.approx(t.ppf(0.975, degrees), abs=0.01)


def test_the_level_follows_the_latest_texts():
    assert level_of(marks([25] * 50 + [75] * 20)).band == 4


def test_a_new_calibration_starts_the_level_and_a_line_afresh():
    before, after = marks([25] * 9), marks([75] * 5, version="1+class", first=9)
    assert level_of(before + after[:4]) is None
    assert level_of(before + after).band == 4
    assert [[day.mean for day in line.days] for line in trend_of(before + after)] == [[25], [75]]


def test_the_trend_has_one_mean_a_day():
    (line,) = trend_of(marks([40, 60]) + marks([90], first=1, step=timedelta(days=3)))
    assert [(day.day.day, day.mean, day.takes) for day in line.days] == [(1, 50, 2), (4, 90, 1)]


@pytest.mark.parametrize(
    ("said", "flagged", "standing"),
    [
        (2, 2, "unknown"),
        (2, 0, "unknown"),
        (5, 1, "mixed"),
        (5, 3, "weak"),
        (5, 0, "strong"),
        (100, 15, "mixed"),
        (100, 25, "weak"),
        (100, 5, "strong"),
    ],
)
def test_a_sound_is_judged_only_on_enough_evidence(said, flagged, standing):
    assert SoundRecord("R", said, flagged, 50).standing == standing


def test_sounds_run_from_weak_to_strong_with_the_rare_ones_last(records, learner):
    for _ in range(5):
        say(records, learner, "red", wrong={"R"})
    say(records, learner, "thief", wrong={"TH"})
    sounds = sounds_of(records, [learner], "en")
    assert [(each.label, each.standing) for each in sounds[:4]] == [
        ("R", "weak"),
        ("D", "strong"),
        ("EH", "strong"),
        ("TH", "unknown"),
    ]


def test_a_mended_sound_stops_being_weak(records, learner, monkeypatch):
    monkeypatch.setattr(progress, "SOUND_TAKES", 5)
    for wrong in [{"R"}] * 5 + [()] * 5:
        say(records, learner, "red", wrong=wrong)
    assert {each.standing for each in sounds_of(records, [learner], "en")} == {"strong"}


def test_learners_and_languages_are_kept_apart_unless_pooled(records, learner):
    other = records.learners.add("Other")
    for who in (learner, other):
        say(records, who, "red")
    assert not progress_of(records, learner, "ja").marks
    assert {each.said for each in sounds_of(records, [learner], "en")} == {1}
    assert {each.said for each in sounds_of(records, [learner, other], "en")} == {2}


def test_a_teachers_score_replaces_the_engines(records, learner):
    take = say(records, learner, "red", 30)
    records.takes.set_feedback(take.id, comment="", score=80, rulings=())
    assert progress_of(records, learner, "en").marks[0].overall == 80


def test_first_and_latest_are_of_one_text():
    cat, once = marks([10, 20, 30], text="cat"), marks([50], first=3)
    assert first_and_latest(cat + once) == [(cat[0], cat[2])]
