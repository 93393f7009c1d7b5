"""Fitting the chance that a word is understood, on the scorer's opinions of held-out speakers."""

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from tutor.core.units import Flags, Floats
from tutor.engine.marks.intelligibility import (
    OWN_MARKS,
    BoostedTrees,
    word_inputs,
    word_starts,
)
from tutor.engine.marks.regression import TAKE_OUTPUTS, UNIT_OUTPUTS
from tutor.training.data.marks import UNDERSTOOD
from tutor.training.fit.examples import Example, is_rated
from tutor.training.fit.thresholds import Opinions

# These and the trees' shape were chosen on the three folds of speechocean762's train split.
_AS_RECORDED, _VARIED, _NATIVE, _PLANTED = 3.0, 1.0, 0.5, 0.15
"""The weights of a learner's take and its varied copies, and of the two stand-ins."""
_EVERY_NTH_STAND_IN = 3
_FEWEST_WORDS = 4  # A take's weight is shared among its words, but a lone word is no sentence.
_DEPTH = 4


def fit_intelligibility(opinions: Opinions) -> BoostedTrees:
    rows, understood, weights = [], [], []
    for at, e in enumerate(filter(_is_known, opinions)):
        if is_rated(e) or at % _EVERY_NTH_STAND_IN == 0:
            marks = e.of_slots[word_starts(e.words), UNIT_OUTPUTS.index("word")]
            rows.append(word_inputs(e.words, opinions[e], e.measures))
            understood.append(marks >= np.float32(UNDERSTOOD))
            weights.append(np.full(len(marks), _weight(e) / max(len(marks), _FEWEST_WORDS)))
    return trees_of(fit_booster(*map(np.concatenate, (rows, understood, weights))))


def fit_booster(rows: Floats, understood: Flags, weights: Floats) -> HistGradientBoostingClassifier:
    """A better mark for a word's own sounds never lowers its chance."""
    return HistGradientBoostingClassifier(
        learning_rate=0.05,
        max_iter=150,
        max_depth=_DEPTH,
        min_samples_leaf=100,
        max_features=0.3,
        max_bins=127,
        monotonic_cst=(np.arange(rows.shape[1]) < OWN_MARKS).astype(int),
        early_stopping=False,
        random_state=0,
    ).fit(rows, understood, weights / weights.mean())


def trees_of(booster: HistGradientBoostingClassifier) -> BoostedTrees:
    """scikit-learn has no public view of these trees, so a test compares the two's answers."""
    trees = [tree.nodes for [tree] in booster._predictors]
    nodes, sizes = np.concatenate(trees), [len(tree) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    below = np.column_stack([nodes["left"], nodes["right"]]) + np.repeat(roots, sizes)[:, None]
    children = np.where(nodes["is_leaf"][:, None], np.arange(len(nodes))[:, None], below)
    splits, bias = (nodes["feature_idx"], nodes["num_threshold"]), booster._baseline_prediction
    return BoostedTrees(roots, *splits, children, nodes["value"], _DEPTH, bias.item())


def _is_known(example: Example) -> bool:
    marks = dict(zip(TAKE_OUTPUTS, example.of_take, strict=True))
    return bool(marks["on_script"] == 1 and not np.isnan(marks["intelligibility"]))


def _weight(example: Example) -> float:
    if is_rated(example):
        return _AS_RECORDED if example.untouched else _VARIED
    return _PLANTED if example.planted else _NATIVE
