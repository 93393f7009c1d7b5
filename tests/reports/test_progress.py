from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from scipy.stats import t

from tests.history import say
from tutor.core.assessment import band_of
from tutor.records.figures.progress import Mark
from tutor.reports import progress
from tutor.reports.progress import (
    first_and_latest,
    level_of,
    progress_of,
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
        assert progress.student_95(degrees) == pytest.approx(t.ppf(0.975, degrees), abs=0.01)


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


def test_a_teachers_score_replaces_the_engines(records, learner):
    take = say(records, learner, "red", 30)
    records.takes.set_feedback(take.id, comment="", score=80, rulings=())
    assert progress_of(records, learner, "en").marks[0].overall == 80


def test_first_and_latest_are_of_one_text():
    cat, once = marks([10, 20, 30], text="cat"), marks([50], first=3)
    assert first_and_latest(cat + once) == [(cat[0], cat[2])]
