"""Fitting the pair SVMs, and the models of native lengths and of the room."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.svm import LinearSVC

from tutor.core.assessment import EngineName
from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.checks import lengths
from tutor.engine.checks.lengths import LengthModel
from tutor.engine.checks.pairs import (
    LENGTH_FEATURES,
    PairChecker,
    find_sites,
    kernel_map,
    site_features,
)
from tutor.engine.checks.room import RoomModel, room_features
from tutor.engine.storage import save_model
from tutor.training.data.corpora import FOLDS
from tutor.training.data.takes import TrainingTake
from tutor.training.fit.held_out import HeldOutModels
from tutor.training.stages.workshop import Workshop

_MOST_A_SIDE, _LANDMARKS, _COMPONENTS = 3000, 1200, 400
_TAKES = 7000
_QUIET_ROOM = -15.0, -30.0  # A `Room` any better is no better to hear in.
_SVM_C = 0.03
_LENGTH_GAIN = 10.0  # Frees three columns from a penalty that is sized for hundreds.
_DRAWL = 0.9  # Log ratio. Further from its usual length, a beat is a sigh or a laugh.
_WELL_SAID = 0.9
_WELL_ALIGNED = 0.6  # Share of frames. Misalignments would widen the native range of lengths.


class PairExample(NamedTuple):
    features: Floats
    side: int
    fold: int


class Collector:
    """Gathers what the two models need from attempts, one at a time."""

    def __init__(self, pairs: tuple[str, ...]) -> None:
        self._pairs = pairs
        self.examples: dict[tuple[str, int], list[PairExample]] = defaultdict(list)
        self.beats: list[tuple[Floats, Floats]] = []

    def add(self, take: TrainingTake, attempt: Attempt) -> None:
        alignment = attempt.alignment
        if len(alignment.words) < len(take.said) or take.marks.planted:
            return

        def well_said(index: int) -> bool:
            slot = alignment.slots[index]
            return take.marks.words[slot.word].unit_mark(slot.position) >= _WELL_SAID

        sites = [
            site
            for site in find_sites(attempt, self._pairs)
            if all(map(well_said, site.slots))
            and len(self.examples[site.contrast.pair, site.contrast.side]) < _MOST_A_SIDE
        ]
        for site, row in zip(sites, site_features(attempt, sites) if sites else [], strict=True):
            side = site.contrast.side
            self.examples[site.contrast.pair, side].append(PairExample(row, side, take.fold))
        if take.kind == "native" and np.mean(alignment.states == take.states) > _WELL_ALIGNED:
            beats = lengths.beat_spans(alignment)
            contexts = lengths.beat_contexts(alignment, beats, attempt.inventory)
            self.beats.append((contexts, lengths.log_lengths(beats)))


def fit_checks(
    work: Workshop, language: str, engine: EngineName
) -> tuple[list[PairChecker], LengthModel]:
    """Ships all three, and gives the SVMs without each fold."""
    models = HeldOutModels(work, language, engine)
    phonology = models.inventory.phonology
    pairs = phonology.classic_pairs if engine == "classic" else phonology.pairs
    collector, rooms, takes = Collector(pairs), [], models.store.takes
    takes = [t for t in takes if t.kind == "native" or (t.kind == "learner" and t.untouched)]
    for take in random.Random(0).sample(takes, min(len(takes), _TAKES)):
        hearing = models.hear(take)
        collector.add(take, models.attempt(take, hearing, take.marks))
        if not take.untouched:
            rooms.append((room_features(hearing), np.maximum(take.room, _QUIET_ROOM)))
    checker, by_fold = fit_pairs(collector, pairs, kernel=engine == "classic")
    length_model = fit_lengths(collector.beats)
    room = Ridge(alpha=30).fit(*map(np.array, zip(*rooms, strict=True)))
    save_model(work.shipped(language, engine, "pairs.npz"), checker)
    save_model(work.shipped(language, engine, "lengths.npz"), length_model)
    save_model(work.shipped(language, engine, "room.npz"), RoomModel(room.coef_, room.intercept_))
    return by_fold, length_model


def fit_pairs(
    collector: Collector, pairs: tuple[str, ...], *, kernel: bool
) -> tuple[PairChecker, list[PairChecker]]:
    """The mean of the folds' SVMs, and each fold's own. A kernel is by Nyström's method."""
    rng = np.random.default_rng(0)
    everything = [e.features for examples in collector.examples.values() for e in examples]
    sample = np.array([everything[at] for at in rng.permutation(len(everything))[:12000]])
    landmarks = sample[: _LANDMARKS * kernel, :-LENGTH_FEATURES]
    projection, centre = _projection(kernel_map(sample, landmarks), whiten=0.8 if kernel else 0.5)
    weights = []
    # An SVM needs both members, whichever fold is left out.
    spread = {key: {e.fold for e in examples} for key, examples in collector.examples.items()}
    pairs = tuple(p for p in pairs if all(len(spread.get((p, side), ())) > 1 for side in (0, 1)))
    for pair in pairs:
        examples = collector.examples[pair, 0] + collector.examples[pair, 1]
        rows, sides, folds = map(np.array, zip(*examples, strict=True))
        planes = _planes((kernel_map(rows, landmarks) - centre) @ projection, sides, folds)
        slopes = planes[:, :-1] @ projection.T
        weights.append(np.column_stack([slopes, planes[:, -1] - slopes @ centre]))
    by_fold = np.array(weights, np.float32).swapaxes(0, 1)
    checker = PairChecker(pairs, landmarks, by_fold.mean(axis=0))
    return checker, [replace(checker, weights=planes) for planes in by_fold]


def _projection(rows: Floats, *, whiten: float) -> tuple[Floats, Floats]:
    """Onto the main axes of the sound, partly whitened; the lengths pass through."""
    components = min(_COMPONENTS, len(rows) // 2)
    axes = PCA(components, random_state=0).fit(rows[:, :-LENGTH_FEATURES])
    scales = axes.explained_variance_ ** (-whiten / 2)
    scales /= np.sqrt(np.mean(axes.explained_variance_ * scales**2))
    projection = np.zeros((rows.shape[1], components + LENGTH_FEATURES), np.float32)
    projection[:-LENGTH_FEATURES, :components] = axes.components_.T * scales / 2
    projection[-LENGTH_FEATURES:, components:] = _LENGTH_GAIN * np.eye(LENGTH_FEATURES)
    return projection, rows.mean(axis=0)


def _planes(rows: Floats, sides: Ints, folds: Ints) -> Floats:
    """For each fold, the SVM of the others, scaled to give logits on held-out speakers."""
    planes = []
    for fold in range(FOLDS):
        svm = LinearSVC(C=_SVM_C, class_weight="balanced", dual=False, tol=1e-2)
        svm.fit(rows[folds != fold], sides[folds != fold])
        planes.append(np.append(svm.coef_, svm.intercept_))
    own = np.array(planes)[folds]
    margins = (rows * own[:, :-1]).sum(axis=1) + own[:, -1]
    platt = LogisticRegression(class_weight="balanced").fit(margins[:, None], sides)
    scaled = np.array(planes) * platt.coef_[0, 0]
    scaled[:, -1] += platt.intercept_[0]
    return scaled


def fit_lengths(takes: Sequence[tuple[Floats, Floats]]) -> LengthModel:
    """Alternate between the beats' usual lengths and each take's tempo."""
    contexts = np.concatenate([rows for rows, _ in takes])
    logs = np.concatenate([values for _, values in takes])
    starts = np.cumsum([len(values) for _, values in takes])[:-1]
    tempo: Floats = np.zeros(len(logs))
    errors: Floats = np.zeros(len(logs))
    for _ in range(4):
        usual = errors < _DRAWL
        weights = _ridge(contexts[usual], (logs - tempo)[usual], penalty=3)
        ratios = np.split(logs - contexts @ weights, starts)
        tempo = np.concatenate([lengths.tempo_of_others(part) for part in ratios])
        errors = np.abs(logs - contexts @ weights - tempo)
    deviations = errors[usual] * np.sqrt(np.pi / 2)
    return LengthModel(weights, _ridge(contexts[usual], deviations, penalty=100))


def _ridge(rows: Floats, values: Floats, *, penalty: float) -> Floats:
    return Ridge(alpha=penalty, fit_intercept=False).fit(rows, values).coef_
