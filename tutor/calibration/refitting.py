"""Fitting a teacher's marks: ridge regression, pulled towards the engine's own score.

There are thousands of features and hundreds of marks, so it is solved over the takes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from tutor.calibration.inputs import TakeInputs
from tutor.calibration.model import (
    LIKE_ACCEPTED,
    LIKE_MODEL,
    Exemplar,
    TeacherModel,
    standard_rows,
    table_of,
)
from tutor.core.units import Floats, Ints, Score

# The engine's score is scaled by one band, not by the class's spread, so it is never clipped.
_BAND: Score = 25.0
_LEAST_SPREAD = 1e-6
_LOWEST_PERCENTILE = 2
_LIKENESSES = (LIKE_ACCEPTED, LIKE_MODEL, "mean_likeness")
_LEAST_VOICES = 3  # Fewer learners' takes of an item would be one learner's voice, not a norm.
_REJECTED_WEIGHT = 0.2  # In an item's norm, beside 1 more for a right. All may have been wrong.
_INNER_FOLDS = 25
# One learner's marks share their errors, so a gain in likelihood is worth about half its face.
_EVIDENCE = 0.5


class Freedom(NamedTuple):
    """Each kind of weight's prior variance over the marks' noise: 1 / its ridge penalty."""

    measures: float
    likeness: float
    item: float
    sound: float


_LINE_FREEDOM = 1.0
_PLAIN = Freedom(0, 0, 0, 0)
# The ranges in which speechocean762's experts were best predicted on single words.
_FREEDOMS = (
    _PLAIN,
    *(Freedom(measures, 0.05, 0.15, sound) for measures, sound in product((0.001, 0.02), (0, 0.3))),
    *(Freedom(0.003, 0.05, 0.15, sound) for sound in (1.0, 3.0)),
)


@dataclass(frozen=True, slots=True, eq=False)
class MarkedTake:
    heard: TakeInputs
    learner: str
    mark: float
    """From 0 for wrong, or a rating of 1, to 1 for right, or a rating of 5."""
    passed: bool
    """Whether the tutor would suggest "right" without a calibration."""


ModelSounds = Mapping[str, Floats]
"""The views of the teacher's own recording of each item that has one."""


def fit(takes: Sequence[MarkedTake], models: ModelSounds) -> TeacherModel:
    """The mean of fits with more and less freedom, weighted by how held-out learners fared."""
    return _fit(takes, models, _FREEDOMS)


def fit_line(takes: Sequence[MarkedTake]) -> TeacherModel:
    """The engine's own score on the teacher's scale, and nothing more."""
    bare = [
        replace(
            take,
            heard=replace(take.heard, values={"overall": take.heard.values["overall"]}, views=None),
        )
        for take in takes
    ]
    return _fit(bare, {}, (_PLAIN,))


def folds_of(takes: Sequence[MarkedTake], most: int) -> Ints:
    """Each take's fold. A learner is in one alone."""
    return np.unique([take.learner for take in takes], return_inverse=True)[1] % most


def _fit(
    takes: Sequence[MarkedTake], models: ModelSounds, freedoms: Sequence[Freedom]
) -> TeacherModel:
    values, exemplars = _with_likenesses(takes, models)
    inputs = ("overall", *sorted({name for each in values for name in each} - {"overall"}))
    table = table_of(values, inputs)
    centre, spread = np.nanmean(table, axis=0), np.nanstd(table, axis=0)
    spread[spread < _LEAST_SPREAD] = 1
    spread[0] = _BAND
    rows = standard_rows(table, centre, spread)
    items, places = np.unique([take.heard.item for take in takes], return_inverse=True)
    mean_sound, sounds = _centred_sounds(takes)
    shares = np.array([take.heard.share for take in takes])
    left_over = np.array([take.mark for take in takes]) - shares * table[:, 0] / 100

    same_item, alike = places[:, None] == places, (sounds @ sounds.T).astype(float)
    scale = 1 / max(float(alike.diagonal().mean()), _LEAST_SPREAD)
    folds, duals, errors = folds_of(takes, _INNER_FOLDS), [], []
    for freedom in freedoms:
        kernel = _LINE_FREEDOM + (rows * _of_inputs(freedom, inputs)) @ rows.T
        kernel += freedom.item * same_item + freedom.sound * scale * alike
        dual, error = _solved(kernel * np.outer(shares, shares), left_over, folds)
        duals.append(dual * shares)
        errors.append(error)
    trust = (min(errors) / np.array(errors)) ** (_EVIDENCE * len(takes) / 2)
    weighted = np.array(duals) * (trust / trust.sum())[:, None]

    weights = sum(
        _of_inputs(freedom, inputs) * (dual @ rows)
        for freedom, dual in zip(freedoms, weighted, strict=True)
    )
    _, _, of_items, of_sounds = np.array(freedoms).T @ weighted
    sound_weights = np.array([mean_sound, scale * of_sounds @ sounds], np.float32)
    return TeacherModel(
        inputs,
        centre,
        spread,
        weights=weights + np.eye(len(inputs))[0] * _BAND / 100,
        bias=float(centre[0] / 100 + _LINE_FREEDOM * weighted.sum()),
        lowest=float(np.percentile(table[:, 0], _LOWEST_PERCENTILE)) if len(freedoms) > 1 else 0,
        ease=dict(zip(items.tolist(), np.bincount(places, of_items).tolist(), strict=True)),
        exemplars=exemplars,
        sound_weights=sound_weights if sounds.size else None,
    )


def _of_inputs(freedom: Freedom, inputs: Sequence[str]) -> Floats:
    others = (freedom.likeness if name in _LIKENESSES else freedom.measures for name in inputs[1:])
    return np.array([_LINE_FREEDOM, *others])


def _solved(kernel: Floats, targets: Floats, folds: Ints) -> tuple[Floats, float]:
    """The dual weights, and the squared error of leaving each fold out, which needs no refit."""
    inverse = np.linalg.inv(kernel + np.eye(len(kernel)))
    dual, error = inverse @ targets, _LEAST_SPREAD
    for fold in np.unique(folds):
        held = np.flatnonzero(folds == fold)
        error += np.square(np.linalg.solve(inverse[np.ix_(held, held)], dual[held])).sum()
    return dual, error


def _centred_sounds(takes: Sequence[MarkedTake]) -> tuple[Floats, Floats]:
    """The mean sketch, and each take's departure from it. One that was lost is average."""
    known = {at: t.heard.views.ravel() for at, t in enumerate(takes) if t.heard.views is not None}
    mean = np.mean(list(known.values()), axis=0) if known else np.zeros(0, np.float32)
    return mean, np.array([known.get(at, mean) - mean for at in range(len(takes))])


def _with_likenesses(
    takes: Sequence[MarkedTake], models: ModelSounds
) -> tuple[list[dict[str, float]], dict[str, dict[str, Exemplar]]]:
    """Each take's values, with its likeness to the model and to other learners' accepted takes."""
    values = [dict(take.heard.values) for take in takes]
    by_item: dict[str, dict[int, Floats]] = defaultdict(dict)
    for at, take in enumerate(takes):
        if take.heard.views is not None:
            by_item[take.heard.item][at] = take.heard.views[0]
    exemplars: dict[str, dict[str, Exemplar]] = defaultdict(dict)

    def note(name: str, item: str, sound: Floats, cosines: Floats) -> None:
        exemplars[name][item] = Exemplar(sound, float(cosines.mean()))
        for at, cosine in zip(by_item[item], cosines - cosines.mean(), strict=True):
            values[at][name] = cosine

    for item, heard in by_item.items():
        sounds, learners = np.array(list(heard.values())), [takes[at].learner for at in heard]
        if item in models:
            note(LIKE_MODEL, item, models[item][0], sounds @ models[item][0])
        if len(set(learners)) >= _LEAST_VOICES:
            weights = np.array([takes[at].mark + _REJECTED_WEIGHT for at in heard])
            others = weights * np.not_equal.outer(learners, learners)
            cosines = (sounds @ sounds.T * others).sum(axis=1) / others.sum(axis=1)
            note(LIKE_ACCEPTED, item, np.average(sounds, axis=0, weights=weights), cosines)
    return values, dict(exemplars)
