import json
from dataclasses import replace

import numpy as np
import pytest

from tests.computers import marking, record
from tests.reports.builders import add_take, harsh, prompt_of, rated_class, result_of
from tests.ui.builders import tone
from tutor.core.assessment import Assessment
from tutor.workflows.people.learners import delete_learner
from tutor.workflows.rating import learning
from tutor.workflows.rating.marks import give_mark, suggestions
from tutor.workflows.scoring.rescale import calibrated, checked_against_teachers, uncalibrated

ENGINES = marking(80.0)
EASY, HARD = ("学校", "先生", "電車"), ("切手", "病院")


def calibrate(records, language="en"):
    return learning.start_learning(records, ENGINES, language)


def rescaled(records, text, overall, **changes):
    return calibrated(records, result_of(text, overall, **changes), text, None)


def mark_a_class(records, learners=10):
    """The teacher passes the easy words, whatever the engine says."""
    rng, takes = np.random.default_rng(0), []
    with records.database.transaction():
        for number in range(learners):
            learner = records.learners.add(f"Learner {number}")
            for text in (*EASY, *HARD):
                takes.append(record(records, learner, prompt_of(text), rng.uniform(75, 95)))
                give_mark(records, takes[-1].id, right=text in EASY)
    return takes


def test_harsh_teachers_lower_the_score_and_nothing_else(records):
    rated_class(records, harsh)
    state = calibrate(records)
    assert state.trial.learnt.agreed > state.trial.own.agreed + 0.3
    for text in ("right", "a text that no one has rated"):
        own, result = result_of(text, 75.0), rescaled(records, text, 75.0)
        assert result.scores.band == pytest.approx(own.scores.band - 0.8, abs=0.2)
        assert result.model_version == f"test+{state.calibration.id}"
        assert uncalibrated(result) == own


def test_a_measure_that_the_teachers_care_about_is_found(records):
    rated_class(records, lambda band, measures: band + 0.6 * measures["rate_of_speech"], takes=10)
    trial = calibrate(records).trial
    assert trial.helps and trial.learnt.order > trial.own.order + 0.08


def test_a_measure_made_only_on_request_is_never_read(records):
    takes = rated_class(records, harsh)
    for take in takes:
        result = replace(take.assessment, measures={"lr_mother": take.id})
        records.takes.set_assessment(take.id, result, records.takes.options_of(take.id))
    assert "lr_mother" not in calibrate(records).calibration.inputs


def test_a_take_far_below_the_class_is_not_praised(records):
    rated_class(records, lambda band, _: band + 0.7)
    assert calibrate(records).calibration
    assert rescaled(records, "right", 5.0).scores.overall < 20


@pytest.mark.parametrize("teacher", [lambda band, _: band, lambda band, _: 2])
def test_it_is_not_used_unless_held_out_speakers_gain(records, teacher):
    takes = rated_class(records, teacher)
    state = calibrate(records)
    assert state.calibration is None and state.more_marks > 0
    assert records.takes.get(takes[0].id) == takes[0]


def test_too_few_learners_are_not_tested(records):
    rated_class(records, harsh, speakers=4, takes=12)
    state = calibrate(records)
    assert (state.marks, state.learners, state.enough, state.trial) == (48, 4, False, None)


def test_other_languages_engines_and_refused_takes_are_left_alone(records):
    rated_class(records, harsh)
    calibrate(records)
    refused = Assessment(status="no_speech", language="en", model_version="test")
    for result in (result_of("学校"), result_of("right", model_version="test2"), refused):
        assert calibrated(records, result, "right", None) == result


def test_stopping_is_exact_and_lasts(records):
    def stored():
        return [records.takes.get(take.id) for take in takes]

    takes = rated_class(records, harsh)
    calibrate(records)
    once = [take.overall for take in stored()]
    assert all(new < old.overall for new, old in zip(once, takes, strict=True))
    calibrate(records)
    assert [take.overall for take in stored()] == once
    learning.stop_learning(records, ENGINES, "en")
    give_mark(records, takes[0].id, right=True)
    assert not learning.catch_up(records, ENGINES)
    assert stored() == takes and not records.takes.earlier_results(takes[0].id)


def test_ratings_alone_change_nothing_until_the_teacher_asks(records):
    take = rated_class(records, harsh)[0]
    learning.catch_up(records, ENGINES)
    assert records.takes.get(take.id) == take


def test_ordinary_marking_teaches_the_tutor_and_orders_the_queue(records):
    takes = mark_a_class(records)
    assert not checked_against_teachers("ja", takes[0].model_version)
    assert all(each.right and not each.learnt for each in suggestions(records, takes).values())
    assert learning.catch_up(records, ENGINES) and not learning.catch_up(records, ENGINES)
    takes = [records.takes.get(take.id) for take in takes]
    assert checked_against_teachers("ja", takes[0].model_version)
    found = suggestions(records, takes)
    assert all(found[t.id].learnt and found[t.id].right == (t.text in EASY) for t in takes)
    distances = [abs(records.takes.get(take_id).overall - 50) for take_id in found]
    assert distances == sorted(distances)


def test_right_and_wrong_leave_other_texts_to_the_engine(records, learner):
    mark_a_class(records)
    other = add_take(records, learner, "図書館", 97.0)
    learning.catch_up(records, ENGINES)
    assert records.takes.get(other.id) == other
    assert rescaled(records, "切手。", 90.0).scores.overall < 50


def test_the_teachers_own_recording_is_compared_with(records):
    mark_a_class(records)
    assert "like_model" not in calibrate(records, "ja").calibration.inputs
    records.voices.keep(EASY[0], "ja", tone(0.3))
    assert "like_model" in calibrate(records, "ja").calibration.inputs


def test_a_calibration_outlives_the_class_that_taught_it(records):
    mark_a_class(records)
    before = calibrate(records, "ja").calibration
    for learner in records.learners.all():
        delete_learner(records, learner)
    learning.catch_up(records, ENGINES)
    assert calibrate(records, "ja").calibration == before


def test_a_calibration_stored_by_the_last_release_still_applies(records):
    stored = {
        **{"id": "0a", "language": "en", "engine_version": "test", "takes": 50, "speakers": 10},
        **{"time": "2026-01-01T00:00:00Z", "folds": {"1": 1}, "bias": 0.5},
        **{"inputs": ["overall", "lr_mother", "lr_class"], "centre": [70, 1, 2]},
        **{"spread": [25, 1, 3], "weights": [0.25, 0.1, 0.1]},
    }
    row = {name: stored[name] for name in ("id", "language", "engine_version", "time")}
    records.database.insert("calibrations", **row, calibration=json.dumps(stored))
    assert rescaled(records, "right", 80.0).scores.overall == pytest.approx(60)
