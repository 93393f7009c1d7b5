import json
from dataclasses import replace

import pytest

from tests.reports.builders import harsh, rated_class, result_of
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.errors import InputError
from tutor.workflows.rating import fit_calibration
from tutor.workflows.scoring.rescale import calibrated, checked_against_teachers, uncalibrated


def calibrate(records, language="en"):
    proposal = fit_calibration.propose(records, language, "test")
    fit_calibration.adopt(records, proposal)
    fit_calibration.restate(records, language, "test")
    return proposal


def test_harsh_teachers_lower_the_score_and_nothing_else(records):
    rated_class(records, harsh)
    proposal = calibrate(records)
    assert proposal.after[1].error < proposal.before[1].error / 2
    own = result_of("right", 75.0)
    result = calibrated(records, own)
    assert result.scores.band == pytest.approx(own.scores.band - 0.8, abs=0.2)
    assert result.model_version == f"test+{proposal.calibration.id}"
    assert uncalibrated(result) == own
    assert calibrated(records, result) == result


def test_a_measure_that_the_teachers_care_about_is_found(records):
    rated_class(records, lambda band, measures: band + 0.6 * measures["rate_of_speech"], takes=10)
    proposal = calibrate(records)
    assert proposal.after[1].correlation > proposal.before[1].correlation + 0.15


def test_a_take_far_below_the_class_or_half_said_is_not_praised(records):
    rated_class(records, lambda band, _: band + 0.7)
    calibrate(records)
    assert calibrated(records, result_of("right", 5.0)).scores.overall < 40
    whole, half = result_of("right", 80.0), result_of("right", 40.0)
    half = replace(half, scores=replace(half.scores, completeness=50.0))
    assert calibrated(records, half).scores.overall == calibrated(records, whole).scores.overall / 2


@pytest.mark.parametrize(
    ("teacher", "verdict"),
    [
        (lambda band, _: band, "no_gain"),
        (lambda band, _: 2, "worse_order"),
    ],
)
def test_it_is_not_offered_unless_held_out_speakers_gain(records, teacher, verdict):
    rated_class(records, teacher)
    proposal = fit_calibration.propose(records, "en", "test")
    assert proposal.verdict == verdict
    with pytest.raises(InputError, match="no better"):
        fit_calibration.adopt(records, proposal)


def test_too_few_speakers_are_refused(records):
    rated_class(records, harsh, speakers=4, takes=12)
    with pytest.raises(InputError, match="48 from 4"):
        fit_calibration.propose(records, "en", "test")


def test_other_languages_engines_and_refused_takes_are_left_alone(records):
    rated_class(records, harsh)
    calibrate(records)
    refused = Assessment(status="no_speech", language="en", model_version="test")
    for result in (result_of("学校"), result_of("right", model_version="test2"), refused):
        assert calibrated(records, result) == result


def test_recalibrating_and_undoing_are_exact(records):
    def stored():
        return [records.takes.get(take.id) for take in takes]

    takes = rated_class(records, harsh)
    first = calibrate(records).calibration
    once = stored()
    assert all(new.overall < old.overall for new, old in zip(once, takes, strict=True))
    second = calibrate(records).calibration
    assert second.weights == first.weights
    assert [take.overall for take in stored()] == [take.overall for take in once]
    for calibration, expected in ((second, once), (first, takes)):
        fit_calibration.undo(records, calibration)
        assert len(fit_calibration.out_of_line(records, "en", "test")) == len(takes)
        fit_calibration.restate(records, "en", "test")
        assert stored() == expected


def test_japanese_counts_as_checked_once_it_is_calibrated(records):
    take = rated_class(records, harsh, text="学校")[0]
    assert not checked_against_teachers("ja", take.model_version)
    calibrate(records, "ja")
    assert checked_against_teachers("ja", records.takes.get(take.id).model_version)


def test_a_calibration_stored_with_class_hmms_still_applies_and_is_undone(records):
    take = rated_class(records, harsh)[0]
    calibration = calibrate(records).calibration
    own = result_of("right", 75.0)
    expected = calibrated(records, own)
    stored = json.loads(records.database.execute("SELECT calibration FROM calibrations")[0][0])
    for name, value in {"inputs": "lr_class", "centre": 2, "spread": 3, "weights": 0.1}.items():
        stored[name].append(value)
    stored["folds"] = {take.learner_id: 1}
    records.database.execute("UPDATE calibrations SET calibration = ?", json.dumps(stored))
    old = records.takes.get(take.id).assessment
    old = replace(old, measures=old.measures | {"lr_class": 1.5})
    records.takes.set_assessment(take.id, old, ScoringOptions())

    assert calibrated(records, own).scores.overall == pytest.approx(expected.scores.overall)
    fit_calibration.undo(records, calibration)
    fit_calibration.restate(records, "en", "test")
    assert records.takes.get(take.id) == take
