"""Fitting a calibration to teachers' ratings, testing it on held-out speakers, and undoing it."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import fmean
from typing import Literal

import numpy as np

from tutor.calibration import refitting
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.errors import InputError
from tutor.core.progress import Progress, unwatched
from tutor.records import Records
from tutor.records.calibrations import Calibration, Calibrations
from tutor.reports.agreement import Agreements, Pair, agreements
from tutor.workflows.rating.agreement import rated_takes
from tutor.workflows.scoring.rescale import in_force, uncalibrated, under, version_under

Verdict = Literal["better", "no_gain", "worse_order"]

LEAST_SPEAKERS, LEAST_TAKES = 8, 40
_LEAST_GAIN = 0.03  # Of a band. A smaller one is not worth starting every trend afresh.
_STANDARD_ERRORS = 2.0  # By which speakers must gain on average.
_CORRELATION_SLACK = 0.05  # About what refitting the slope without each of ten speakers costs.
_TAKES_A_WRITE = 50


@dataclass(frozen=True, slots=True, eq=False)
class Proposal:
    calibration: Calibration
    before: Agreements
    """The engine's own band beside the teachers' mean."""
    after: Agreements
    """The same for the calibration, refitted without each speaker in turn."""
    verdict: Verdict

    @property
    def offered(self) -> bool:
        return self.verdict == "better"


def propose(
    records: Records, language: str, engine_version: str, progress: Progress = unwatched
) -> Proposal:
    """Fit and test a calibration. Nothing changes until it is adopted."""
    rated = rated_takes(records, language)
    takes = [take for take in rated if take.assessment.model_version == engine_version]
    speakers = sorted({take.speaker for take in takes})
    if len(speakers) < LEAST_SPEAKERS or len(takes) < LEAST_TAKES:
        raise InputError(
            "Calibrating needs {0} rated takes from {1} learners; there are {2} from {3}.",
            LEAST_TAKES,
            LEAST_SPEAKERS,
            len(takes),
            len(speakers),
        )
    inputs = [refitting.inputs_of(take.assessment) for take in takes]
    sample = refitting.rated_takes(
        inputs, [take.mean_rating for take in takes], [take.speaker for take in takes]
    )
    held_out = np.zeros(len(takes))
    for done, speaker in enumerate(speakers, 1):
        held_out[sample.speakers == speaker] = refitting.open_bands(sample, speaker)
        progress(done, len(speakers))
    before, after = (
        [
            Pair(take.speaker, band, take.mean_rating)
            for take, band in zip(takes, bands, strict=True)
        ]
        for bands in ([take.band for take in takes], held_out.tolist())
    )
    regression = refitting.refit(sample)
    calibration = Calibration(
        id=secrets.token_hex(4),
        language=language,
        engine_version=engine_version,
        time=datetime.now(UTC),
        takes=len(takes),
        speakers=len(speakers),
        inputs=regression.inputs,
        centre=tuple(regression.centre.tolist()),
        spread=tuple(regression.spread.tolist()),
        weights=tuple(regression.weights[0].tolist()),
        bias=float(regression.biases[0]),
    )
    return Proposal(calibration, agreements(before), agreements(after), _judge(before, after))


def adopt(records: Records, proposal: Proposal) -> None:
    """New takes are calibrated from now on. `restate` brings the earlier ones into line."""
    if not proposal.offered:
        raise InputError("This calibration is no better than the engine's own score.")
    Calibrations(records.database).add(proposal.calibration)


def undo(records: Records, calibration: Calibration) -> None:
    """Go back to the calibration before this one, or to the engine's own score."""
    Calibrations(records.database).remove(calibration)


def out_of_line(records: Records, language: str, engine_version: str) -> list[int]:
    """This engine's takes that are not on the scale in force."""
    calibration = in_force(records, language, engine_version)
    version = version_under(calibration) if calibration else engine_version
    return Calibrations(records.database).takes_not_at(language, engine_version, version)


def restate(
    records: Records, language: str, engine_version: str, progress: Progress = unwatched
) -> None:
    """Put earlier takes on the scale in force, without scoring them again. Safe to interrupt."""
    calibration = in_force(records, language, engine_version)
    ids = out_of_line(records, language, engine_version)
    for start in range(0, len(ids), _TAKES_A_WRITE):
        progress(start, len(ids))
        takes = map(records.takes.get, ids[start : start + _TAKES_A_WRITE])
        results = {take.id: _restated(take.assessment, calibration) for take in takes}
        with records.database.transaction():
            for take_id, result in results.items():
                options = records.takes.options_of(take_id) or ScoringOptions()
                records.takes.set_assessment(take_id, result, options)


def _restated(assessment: Assessment, calibration: Calibration | None) -> Assessment:
    own = uncalibrated(assessment)
    return under(calibration, own) if calibration else own


def _judge(before: Sequence[Pair], after: Sequence[Pair]) -> Verdict:
    """One speaker's takes share their errors, so the test of noise counts speakers."""
    speakers = np.array([pair.speaker for pair in before])
    old, new = (np.square([a - b for _, a, b in pairs]) for pairs in (before, after))
    gains = np.array([(old - new)[speakers == speaker].mean() for speaker in set(speakers)])
    noise = gains.std(ddof=1) / math.sqrt(len(gains))
    gain = math.sqrt(old.mean()) - math.sqrt(new.mean())
    if gains.mean() <= _STANDARD_ERRORS * noise or gain < _LEAST_GAIN:
        return "no_gain"
    # Giving everyone the teachers' average would lower the error too, so the order must hold.
    was, now = (agreements(pairs)[1].correlation or 0.0 for pairs in (_shifted(before), after))
    return "better" if now > max(0.0, was - _CORRELATION_SLACK) else "worse_order"


def _shifted(pairs: Sequence[Pair]) -> list[Pair]:
    """The engine's bands, each moved by the other speakers' mean error.

    Holding a speaker out moves any fit away from them, which lowers r even for a plain shift.
    This is therefore the fair r to hold a calibration to.
    """
    shifts = {
        speaker: fmean(pair.second - pair.first for pair in pairs if pair.speaker != speaker)
        for speaker in {pair.speaker for pair in pairs}
    }
    return [pair._replace(first=pair.first + shifts[pair.speaker]) for pair in pairs]
