"""The step after the engine: its overall score, put on the scale of this computer's teachers.

A calibrated result's `model_version` is the engine's, a "+" and the calibration's id.
Talks keep the engine's scale: a calibration is fitted and tested on single takes' measures.
"""

from dataclasses import replace

from tutor.core.assessment import Assessment, band_of
from tutor.core.units import Score
from tutor.languages import LANGUAGE_FACTS
from tutor.records import Records
from tutor.records.calibrations import Calibration, Calibrations

ENGINE_OVERALL = "engine_overall"
"""The measure that a calibration adds to a result."""
LR_CLASS = "lr_class"
"""In results and calibrations stored by 0.2. As an input that is missing, it counts as average."""


def calibrated(records: Records, assessment: Assessment) -> Assessment:
    """The result under the calibration in force, if there is one."""
    own = uncalibrated(assessment)
    calibration = in_force(records, own.language, own.model_version or "")
    if calibration is None or own.scores is None or own.talk:
        return own
    return under(calibration, own)


def under(calibration: Calibration, own: Assessment) -> Assessment:
    """An uncalibrated, scored result with `overall` and `band` from this calibration."""
    from tutor.calibration.refitting import calibrated_overall, inputs_of, regression_of

    assert own.scores
    regression = regression_of(
        calibration.inputs,
        calibration.centre,
        calibration.spread,
        calibration.weights,
        calibration.bias,
    )
    return replace(
        _with_overall(own, calibrated_overall(regression, inputs_of(own))),
        model_version=version_under(calibration),
        measures=own.measures | {ENGINE_OVERALL: own.scores.overall},
    )


def uncalibrated(assessment: Assessment) -> Assessment:
    """Exactly what the engine returned."""
    if ENGINE_OVERALL not in assessment.measures:
        return assessment
    measures = dict(assessment.measures)
    measures.pop(LR_CLASS, None)
    return replace(
        _with_overall(assessment, measures.pop(ENGINE_OVERALL)),
        model_version=(assessment.model_version or "").partition("+")[0],
        measures=measures,
    )


def is_calibrated(model_version: str | None) -> bool:
    return "+" in (model_version or "")


def checked_against_teachers(language: str, model_version: str | None) -> bool:
    facts = LANGUAGE_FACTS.get(language)
    return bool(facts and facts.rated_by_teachers) or is_calibrated(model_version)


def version_under(calibration: Calibration) -> str:
    return f"{calibration.engine_version}+{calibration.id}"


def in_force(records: Records, language: str | None, engine_version: str) -> Calibration | None:
    return next(iter(Calibrations(records.database).history(language, engine_version)), None)


def _with_overall(assessment: Assessment, overall: Score) -> Assessment:
    if assessment.scores is None:
        return assessment
    scores = replace(assessment.scores, overall=overall, band=band_of(overall))
    return replace(assessment, scores=scores)
