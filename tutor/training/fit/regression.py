"""The papers' regression, fitted on the scorer's opinions of held-out speakers."""

import numpy as np
from sklearn.linear_model import Ridge

from tutor.engine.marks.regression import TAKE_OUTPUTS, Regression, standardised
from tutor.training.fit.examples import is_rated
from tutor.training.fit.thresholds import Opinions

# The Japanese paper's equation 3.
_EQUATION_3 = ("lr_posterior", "substitution_rate", "accuracy_rate", "mora_length_sd")
_UNRATED_INPUTS = (*_EQUATION_3, "rhythm", "scorer_total", "mean_unit", "mean_word", "worst_word")
# Raw likelihoods and the spectrum's change follow the microphone more than the speaker.
_RATED_INPUTS = (
    *_UNRATED_INPUTS,
    *("lr", "lr_adapted", "deletion_rate", "rate_of_speech", "power_sd", "pitch_sd", "pair_score"),
    *("scorer_accuracy", "scorer_fluency", "scorer_prosody", "scorer_intelligibility"),
)
# Every other input may only raise a score. Left free, inputs this alike cancel each other out.
_LOWERING = ("substitution_rate", "deletion_rate", "mora_length_sd")
_STAND_IN_WEIGHT = 0.15  # Beside a take that experts rated.


def fit_regression(opinions: Opinions) -> Regression:
    """Without experts' ratings it learns `total` and `accuracy` alone, from planted errors."""
    examples = [example for example in opinions if example.of_take[-1] == 1]
    rated = np.array([is_rated(example) for example in examples])
    inputs = _RATED_INPUTS if rated.any() else _UNRATED_INPUTS
    outputs = TAKE_OUTPUTS[:-1] if rated.any() else ("accuracy", "total")
    values = [example.measures | opinions[example].summary() for example in examples]
    rows = np.array([[value[name] for name in inputs] for value in values])
    centre, spread = rows.mean(axis=0), rows.std(axis=0)
    signs = np.where(np.isin(inputs, _LOWERING), -1, 1)
    rows = signs * standardised(rows, centre, spread)
    weights, fits = np.where(rated, 1.0, _STAND_IN_WEIGHT), []
    for name in outputs:
        marks = np.array([example.of_take[TAKE_OUTPUTS.index(name)] for example in examples])
        known = ~np.isnan(marks)
        fits.append(Ridge(alpha=20, positive=True).fit(rows[known], marks[known], weights[known]))
    slopes, biases = np.array([f.coef_ for f in fits]), np.array([f.intercept_ for f in fits])
    return Regression(inputs, outputs, centre, spread, signs * slopes, biases)
