"""The step after the engine: its overall score, put on the scale of this computer's teachers.

A calibrated result's `model_version` is the engine's, a "+" and the calibration's id.
Talks keep the engine's scale: a calibration is fitted and tested on single takes' measures.
"""

import unicodedata
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.core.assessment import Assessment, band_of
from tutor.core.units import Score
from tutor.languages import LANGUAGE_FACTS
from tutor.records import Records, has_records, open_records
from tutor.records.rating.calibrations import Calibration, Calibrations
from tutor.records.takes import engine_version_of

if TYPE_CHECKING:
    from tutor.calibration.model import TeacherModel

ENGINE_OVERALL = "engine_overall"
"""The measure that a calibration adds to a result."""
LR_CLASS = "lr_class"
"""In results and calibrations stored by 0.2. As an input that is missing, it counts as average."""

_unpacked: dict[str, dict[str, "TeacherModel"]] = {}
"""Each language's last used, by the calibration's id: a batch would read megabytes for each row."""


def calibrated(records: Records, own: Assessment, text: str, sketch: bytes | None) -> Assessment:
    """The engine's own result for this text, under the calibration in force if one covers it."""
    calibration = in_force(records, own.language, own.model_version or "")
    if calibration is None or own.scores is None or own.talk or not covers(calibration, text):
        return own
    from tutor.calibration.inputs import inputs_of

    model = _model_of(records, calibration, item_of(text))
    return replace(
        _with_overall(own, 100 * model.mark(inputs_of(item_of(text), own, sketch))),
        model_version=version_under(calibration),
        measures=own.measures | {ENGINE_OVERALL: own.scores.overall},
    )


def item_of(text: str) -> str:
    """Texts that differ only in case, width, spacing and punctuation are one item."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def covers(calibration: Calibration, text: str) -> bool:
    return bool(calibration.line) or _was_tested_on(calibration, item_of(text))


def uncalibrated(assessment: Assessment) -> Assessment:
    """Exactly what the engine returned."""
    if ENGINE_OVERALL not in assessment.measures:
        return assessment
    measures = dict(assessment.measures)
    measures.pop(LR_CLASS, None)
    return replace(
        _with_overall(assessment, measures.pop(ENGINE_OVERALL)),
        model_version=engine_version_of(assessment.model_version),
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
    return Calibrations(records.database).in_force(language, engine_version)


def calibration_ids() -> list[str]:
    """Of all in the data folder: they differ once a score may."""
    if not has_records():
        return []
    with open_records() as records:
        return Calibrations(records.database).ids()


def _was_tested_on(calibration: Calibration, item: str) -> bool:
    return calibration.items is None or item in calibration.items


def _model_of(records: Records, calibration: Calibration, item: str) -> "TeacherModel":
    from tutor.calibration.model import linear_model, unpacked

    if calibration.line and not _was_tested_on(calibration, item):
        centre, spread, weight, bias = calibration.line
        return linear_model(["overall"], [centre], [spread], [weight], bias)
    if (model := _unpacked.get(calibration.language, {}).get(calibration.id)) is None:
        numbers = calibration.centre, calibration.spread, calibration.weights, calibration.bias
        model = linear_model(calibration.inputs, *numbers)
        if arrays := Calibrations(records.database).arrays_of(calibration):
            model = unpacked(model, arrays)
            _unpacked[calibration.language] = {calibration.id: model}
    return model


def _with_overall(assessment: Assessment, overall: Score) -> Assessment:
    if assessment.scores is None:
        return assessment
    scores = replace(assessment.scores, overall=overall, band=band_of(overall))
    return replace(assessment, scores=scores)
