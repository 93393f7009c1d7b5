"""The regression and the thresholds, fitted on the scorer's opinions of held-out speakers."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from sklearn.linear_model import Ridge

from tutor.core.assessment import EngineName
from tutor.core.units import Floats
from tutor.engine.marks.intelligibility import word_starts
from tutor.engine.marks.regression import (
    TAKE_OUTPUTS,
    UNIT_OUTPUTS,
    Opinion,
    Regression,
    Thresholds,
    standardised,
)
from tutor.training.data.corpora import TRAINING_CORPORA
from tutor.training.fit.examples import Example, is_rated

Opinions = Mapping[Example, Opinion]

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

_FAULTY = 0.75  # The experts' 1.5 of 2.
# The share of flags that must be on such phones. Held to more, the classic engine flags next to
# nothing.
_LEAST_PRECISION: dict[EngineName, float] = {"neural": 0.81, "classic": 0.67}
_MOST_NATIVE_WORDS = 0.012  # Flagged; about one stretch of ten words in nine.
_MOST_NATIVE_TAKES = 0.035  # Flagged, of words said alone.
_MOST_NATIVE_ADDED, _MOST_NATIVE_STRESS = 0.006, 0.002  # Of words.
_EVEN_ODDS = 0.5  # Learnt from planted errors alone, a mark is the chance of being right.
_MOST_REFUSED = 0.004
_ENOUGH_WORDS = 500  # To place a threshold that a few in a hundred fall under.
_HIGHEST = Thresholds(unit=0.7, nothing_added=0.7, stress=0.5, on_script=0.6)
"""Nothing is called wrong that the scorer thinks more likely right than this."""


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


def fit_thresholds(opinions: Opinions, engine: EngineName) -> Thresholds:
    """Each is the highest that keeps blame of correct speakers within its allowance."""
    genuine = [e for e in opinions if not e.planted and e.kind in ("native", "learner", "accented")]
    # Synthetic voices really do mispronounce some words.
    people = {corpus.name for corpus in TRAINING_CORPORA if not corpus.synthetic}
    natives = [e for e in genuine if e.kind == "native" and e.untouched and e.corpus in people]
    rated = [e for e in genuine if is_rated(e) and e.untouched]

    def native_quantile(name: str, examples: list[Example], share: float) -> float:
        worst = [_worst_of_words(e, opinions[e].slots(name)) for e in examples]
        return float(np.quantile(np.concatenate(worst), share))

    alone = [example for example in natives if example.words[-1] == 0]
    if rated:
        precise = _precise(rated, opinions, _LEAST_PRECISION[engine])
        unit = min(native_quantile("unit", natives, _MOST_NATIVE_WORDS), precise)
        added = _HIGHEST.nothing_added
    else:
        # Each of three voices is a fold. The models that lack the smallest are most like those
        # shipped; the others have lost most of their speech.
        sizes = Counter(example.fold for example in alone)
        _, fold = min((size, fold) for fold, size in sizes.items() if size >= _ENOUGH_WORDS)
        natives = alone = [example for example in alone if example.fold == fold]
        unit = added = _EVEN_ODDS
    on_script = np.quantile(
        [opinions[e].take("on_script") for e in rated or genuine], _MOST_REFUSED
    )
    return Thresholds(
        unit=min(unit, _HIGHEST.unit, native_quantile("unit", alone, _MOST_NATIVE_TAKES)),
        nothing_added=min(added, native_quantile("nothing_added", natives, _MOST_NATIVE_ADDED)),
        stress=min(_HIGHEST.stress, native_quantile("stress", natives, _MOST_NATIVE_STRESS)),
        on_script=min(_HIGHEST.on_script, float(on_script)),
    )


def _worst_of_words(example: Example, marks: Floats) -> Floats:
    return np.minimum.reduceat(marks, word_starts(example.words))


def _precise(rated: list[Example], opinions: Opinions, least: float) -> float:
    marks = np.concatenate([opinions[example].slots("unit") for example in rated])
    truth = np.concatenate([example.of_slots[:, UNIT_OUTPUTS.index("unit")] for example in rated])
    order = np.argsort(marks)
    order = order[~np.isnan(truth[order])]
    precision = np.cumsum(truth[order] < _FAULTY) / np.arange(1, len(order) + 1)
    return float(marks[order[np.flatnonzero(precision >= least)[-1]]])
