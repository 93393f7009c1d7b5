"""Whether a calibration helps: each learner is scored by a fit that never heard them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor.calibration.refitting import MarkedTake, ModelSounds, fit, fit_line, folds_of
from tutor.core.progress import Progress, unwatched
from tutor.core.trial import MOST_MARKS, Accord, Trial
from tutor.core.units import Flags, Floats, Ints

PASS_MARK = 0.5
_FOLDS = 10
_HALF_A_POINT = 0.125 + 1e-9
# In standard errors. A fit that follows noise loses to the plain line on held-out learners, so a
# small lead shows a better order. With 420 noisy marks, one refused half the real gains of .03.
_BETTER_ORDER, _BETTER_SCALE, _ABOVE_CHANCE = 0.25, 2.0, 2.0
_LEAST_SCALE_GAIN = 0.03 / 4  # A smaller one is not worth changing everyone's scores for.
_ORDER_SLACK = 0.02  # About what refitting without each of ten learners costs.
_MARKS_ROUNDED_TO = 10


class Predictions(NamedTuple):
    learnt: Floats
    line: Floats
    """By the engine's score alone, on the teacher's scale."""
    shifted: Floats
    """By the engine's score plus the others' mean error: holding out costs even that some order."""
    new_item: Flags
    """Whether no one else's take of that text was marked."""


def predictions(
    takes: Sequence[MarkedTake], models: ModelSounds, progress: Progress = unwatched
) -> Predictions:
    folds, (own, marks) = folds_of(takes, _FOLDS), _own_and_marks(takes)
    found = Predictions(own.copy(), own.copy(), own.copy(), np.zeros(len(takes), bool))
    for fold in range(folds.max() + 1):
        progress(fold, folds.max() + 1)
        held = folds == fold
        rest = [take for take, out in zip(takes, held, strict=True) if not out]
        full, line = fit(rest, models), fit_line(rest)
        found.shifted[held] = own[held] + (marks - own)[~held].mean()
        for at in np.flatnonzero(held).tolist():
            heard = takes[at].heard
            found.learnt[at], found.line[at] = full.mark(heard), line.mark(heard)
            found.new_item[at] = heard.item not in full.ease
    return found


def trial_of(
    takes: Sequence[MarkedTake], held_out: Predictions, *, graded: bool, in_use: bool = False
) -> Trial:
    """One that is `in_use` stays while it gains at all, so that scores do not swing to and fro."""
    own, marks = _own_and_marks(takes)
    learners = folds_of(takes, len(takes))
    passed = own >= PASS_MARK if graded else np.array([take.passed for take in takes])
    verdicts = held_out.learnt >= PASS_MARK
    before = _accord(own, passed, marks, graded=graded)
    after = _accord(held_out.learnt, verdicts, marks, graded=graded)
    strictness = 0 if in_use else 1

    errors = np.square(held_out.learnt - marks)
    order_gain = _standard_errors(np.square(held_out.line - marks) - errors, learners)
    better_order = order_gain > strictness * _BETTER_ORDER and after.order > before.order

    right = marks >= PASS_MARK
    old, new = (np.square(own - marks), errors) if graded else (passed != right, verdicts != right)
    better_scale = (
        _standard_errors(old.astype(float) - new, learners) > strictness * _BETTER_SCALE
        and math.sqrt(old.mean()) - math.sqrt(new.mean()) > strictness * _LEAST_SCALE_GAIN
        and after.order > concordance(held_out.shifted, marks) - _ORDER_SLACK
    )
    # Giving everyone the teacher's average would lower the error too.
    helps = (better_order or better_scale) and _tells_apart(held_out.learnt, marks)
    more = 0 if helps else _more_marks(len(takes), order_gain)
    return Trial(len(takes), int(learners.max()) + 1, graded, before, after, bool(helps), more)


def concordance(scores: Floats, marks: Floats) -> float:
    """The share of pairs with different marks that the scores put in order; a tie is half."""
    signs = np.sign(np.subtract.outer(scores, scores))[np.greater.outer(marks, marks)]
    return float(1 + signs.mean()) / 2 if signs.size else 0.5


def _own_and_marks(takes: Sequence[MarkedTake]) -> Floats:
    return np.array([(t.heard.values["overall"] * t.heard.share / 100, t.mark) for t in takes]).T


def _accord(scores: Floats, passed: Flags, marks: Floats, *, graded: bool) -> Accord:
    wrong = marks < PASS_MARK
    agreed = np.abs(scores - marks) <= _HALF_A_POINT if graded else passed != wrong
    caught = float(np.mean(~passed[wrong])) if wrong.any() else None
    return Accord(float(agreed.mean()), caught, concordance(scores, marks))


def _standard_errors(gains: Floats, learners: Ints) -> float:
    """The total gain over its noise. One learner's takes share their errors, so learners count."""
    totals = np.bincount(learners, gains - gains.mean())
    noise = math.sqrt(np.square(totals).sum() * len(totals) / (len(totals) - 1))
    return float(gains.sum()) / max(noise, 1e-9)


def _tells_apart(scores: Floats, marks: Floats) -> bool:
    if min(np.ptp(scores), np.ptp(marks)) == 0:
        return False
    return bool(np.corrcoef(scores, marks)[0, 1] * math.sqrt(len(marks)) > _ABOVE_CHANCE)


def _more_marks(given: int, gain: float) -> int:
    """As many as would make today's gain enough, from a quarter more to twice as many."""
    factor = min(max((_BETTER_ORDER / gain) ** 2 - 1, 0.25), 1.0) if gain > 0 else 1.0
    more = min(given * factor, MOST_MARKS - given)
    return max(0, math.ceil(more / _MARKS_ROUNDED_TO) * _MARKS_ROUNDED_TO)
