"""The step after the engine: its overall score, put on the scale of this computer's teachers.

A calibrated result's `model_version` is the engine's, a "+" and the calibration's id.
Talks keep the engine's scale: a calibration is fitted and tested on single takes' measures.
"""

import math
from dataclasses import replace
from pathlib import Path

from tutor.core.assessment import Assessment, band_of
from tutor.core.errors import TutorError
from tutor.core.paths import data_folder
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Score
from tutor.records import Records
from tutor.records.calibrations import Calibration, Calibrations

ENGINE_OVERALL, LR_CLASS = "engine_overall", "lr_class"
"""The measures that a calibration adds to a result."""
# The languages whose shipped overall score was fitted to, and tested on, teachers' ratings.
_RATED_LANGUAGES = frozenset({"en"})


def calibrated(
    records: Records,
    assessment: Assessment,
    recording: Recording,
    prompt: Prompt,
    *,
    learner_id: int | None = None,
) -> Assessment:
    """The result under the calibration in force, if there is one.

    Give the speaker where known, so that class HMMs that have not heard them are used.
    """
    own = uncalibrated(assessment)
    calibration = in_force(records, own.language, own.model_version or "")
    if calibration is None or own.scores is None or own.talk:
        return own
    if not calibration.folds:
        return under(calibration, own)

    from tutor.calibration.class_hmms import class_lr, load_hmms

    try:
        hmms = load_hmms(hmms_path(calibration.id, calibration.folds.get(learner_id or 0, 0)))
    except TutorError:
        return own  # The take keeps its score, and its `model_version` says which that is.
    return under(calibration, own, class_lr(hmms, recording, prompt))


def under(calibration: Calibration, own: Assessment, lr_class: float = math.nan) -> Assessment:
    """An uncalibrated, scored result with `overall` and `band` from this calibration."""
    from tutor.calibration.refitting import calibrated_overall, inputs_of, regression_of

    assert own.scores
    added = {LR_CLASS: lr_class} if math.isfinite(lr_class) else {}
    regression = regression_of(
        calibration.inputs,
        calibration.centre,
        calibration.spread,
        calibration.weights,
        calibration.bias,
    )
    return replace(
        _with_overall(own, calibrated_overall(regression, inputs_of(own) | added)),
        model_version=version_under(calibration),
        measures=own.measures | added | {ENGINE_OVERALL: own.scores.overall},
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
    return language in _RATED_LANGUAGES or is_calibrated(model_version)


def version_under(calibration: Calibration) -> str:
    return f"{calibration.engine_version}+{calibration.id}"


def in_force(records: Records, language: str | None, engine_version: str) -> Calibration | None:
    return next(iter(Calibrations(records.database).history(language, engine_version)), None)


def hmms_path(calibration_id: str, fold: int) -> Path:
    return data_folder() / "calibrations" / f"{calibration_id}-{fold}.npz"


def _with_overall(assessment: Assessment, overall: Score) -> Assessment:
    if assessment.scores is None:
        return assessment
    scores = replace(assessment.scores, overall=overall, band=band_of(overall))
    return replace(assessment, scores=scores)
