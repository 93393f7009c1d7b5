"""The papers' regression, refitted to teachers' ratings and pulled towards the engine's score."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.core.assessment import Assessment
from tutor.core.units import Flags, Floats, Ints, Score
from tutor.engine.marks.regression import Regression, standardised

Inputs = Mapping[str, float]

_SCORES = ("accuracy", "fluency", "prosody", "rhythm")
# Raw likelihoods and the spectrum's change are left out: they follow the microphone.
_MEASURES = (
    *("lr", "lr_posterior", "lr_adapted", "lr_mother"),
    *("substitution_rate", "deletion_rate", "accuracy_rate"),
    *("rate_of_speech", "mora_length_sd", "power_sd", "pitch_sd", "pair_score"),
)
# The engine's score is scaled by one band, not by the class's spread, so it is never clipped.
_BAND: Score = 25.0
# Ridge penalties, in takes: about how many it needs to move a weight half way from the engine's.
_LINE_PENALTY = 1.0
_MEASURE_PENALTIES = (10_000.0, 300.0, 30.0)
_INNER_FOLDS = 5
_TOLERANCE = 0.1  # Of the least squared error. Within it, luck picks the winner: stay cautious.
_LEAST_SPREAD = 1e-6


@dataclass(frozen=True, slots=True, eq=False)
class RatedTakes:
    inputs: tuple[str, ...]
    """`overall` first."""
    values: Floats
    """Shape (takes, inputs); NaN where a take lacks one."""
    shares: Floats
    """Of the prompt's words that were said."""
    marks: Floats
    """The teachers' mean rating, from 0 to 1."""
    speakers: Ints

    def where(self, kept: Flags) -> "RatedTakes":
        return RatedTakes(
            self.inputs, self.values[kept], self.shares[kept], self.marks[kept], self.speakers[kept]
        )


def inputs_of(assessment: Assessment) -> dict[str, float]:
    """As in the engine, the regression rates what was said, and omissions are charged after it."""
    scores = assessment.scores
    assert scores
    share = scores.completeness / 100
    values = {name: getattr(scores, name) for name in _SCORES} | assessment.measures
    return {
        **{name: value for name, value in values.items() if value is not None},
        "overall": scores.overall / share if share else 0.0,
        "share": share,
    }


def rated_takes(
    takes: Sequence[Inputs], ratings: Sequence[float], speakers: Sequence[int]
) -> RatedTakes:
    """`ratings` are on the teachers' scale, from 1 to 5."""
    given = (name for name in (*_SCORES, *_MEASURES) if any(name in take for take in takes))
    inputs = ("overall", *given)
    return RatedTakes(
        inputs,
        np.array([[take.get(name, math.nan) for name in inputs] for take in takes]),
        np.array([take["share"] for take in takes]),
        (np.array(ratings) - 1) / 4,
        np.array(speakers),
    )


def regression_of(
    inputs: Sequence[str],
    centre: Sequence[float] | Floats,
    spread: Sequence[float] | Floats,
    weights: Sequence[float] | Floats,
    bias: float,
) -> Regression:
    arrays = map(np.array, (centre, spread, [weights], [bias]))
    return Regression(tuple(inputs), ("overall",), *arrays)


def calibrated_overall(regression: Regression, take: Inputs) -> Score:
    values = np.array([[take.get(name, math.nan) for name in regression.inputs]])
    return 100 * float(_predict(regression, values)[0]) * take["share"]


def refit(takes: RatedTakes) -> Regression:
    """The measures get as much freedom as helps speakers who were held out."""
    folds = np.unique(takes.speakers, return_inverse=True)[1] % _INNER_FOLDS

    def error(penalty: float) -> float:
        total = 0.0
        for fold in np.unique(folds):
            rest, held = takes.where(folds != fold), takes.where(folds == fold)
            marks = _predict(_ridge(rest, penalty), held.values) * held.shares
            total += np.square(marks - held.marks).sum()
        return total

    errors = {penalty: error(penalty) for penalty in _MEASURE_PENALTIES}
    good_enough = (1 + _TOLERANCE) * min(errors.values())
    return _ridge(takes, max(penalty for penalty in errors if errors[penalty] <= good_enough))


def open_bands(takes: RatedTakes, speaker: int) -> Floats:
    """A speaker's takes, from 1 to 5, by a refit on everyone else: the papers' open test."""
    theirs = takes.speakers == speaker
    regression = refit(takes.where(~theirs))
    return 1 + 4 * _predict(regression, takes.values[theirs]) * takes.shares[theirs]


def _ridge(takes: RatedTakes, penalty: float) -> Regression:
    known = np.isfinite(takes.values)
    counts = np.maximum(known.sum(axis=0), 1)
    centre = np.where(known, takes.values, 0).sum(axis=0) / counts
    spread = np.sqrt(np.square(np.where(known, takes.values - centre, 0)).sum(axis=0) / counts)
    spread[spread < _LEAST_SPREAD] = 1
    spread[0] = _BAND
    rows = _standard(takes.values, centre, spread)
    design = np.column_stack([np.ones(len(rows)), rows]) * takes.shares[:, None]
    engine, penalties = np.zeros(design.shape[1]), np.full(design.shape[1], penalty)
    engine[:2], penalties[:2] = (centre[0] / 100, _BAND / 100), _LINE_PENALTY
    left_over = takes.marks - design @ engine
    change = np.linalg.solve(design.T @ design + np.diag(penalties), design.T @ left_over)
    bias, *weights = engine + change
    return regression_of(takes.inputs, centre, spread, weights, bias)


def _predict(regression: Regression, values: Floats) -> Floats:
    rows = _standard(values, regression.centre, regression.spread)
    return (rows @ regression.weights[0] + regression.biases[0]).clip(0, 1)


def _standard(values: Floats, centre: Floats, spread: Floats) -> Floats:
    """A missing value counts as average."""
    return standardised(np.where(np.isfinite(values), values, centre), centre, spread)
