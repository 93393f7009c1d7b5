"""Gathering natives' own units, and how far from them other natives' lie."""

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.decomposition import PCA
from sklearn.metrics import roc_auc_score

from tutor.core.units import Flags, Floats, Ints
from tutor.engine.checks.likeness import BYTE, FILE, NativeBank, halves
from tutor.engine.storage import save_model
from tutor.training.data.corpora import FOLDS, TRAINING_CORPORA
from tutor.training.data.takes import TrainingTake
from tutor.training.fit.held_out import HeldOutModels
from tutor.training.fit.thresholds import FAULTY
from tutor.training.stages.workshop import Workshop

_TAKES_A_CORPUS, _EXAMPLES_A_SOUND = 1200, 260
_AXES, _VOICE_AXES = 192, 20
_LEAST_UNITS = 10  # For a take's mean to show its voice and room, and not its words.
_PRIOR_UNITS = 15  # What all sounds' nearness is worth beside a rare one's own.
_PLAIN_ROOM = -8.0, -20.0


class HeardUnits(NamedTuple):
    rows: Floats
    sounds: Ints
    takes: Ints
    folds: Ints
    plain: Flags
    """Whether the room was an ordinary one."""
    marks: Floats


def fit_likeness(work: Workshop, language: str) -> None:
    """Ships the bank. Where experts rated learners, it prints the method's check against them."""
    models, takes = HeldOutModels(work, language, "neural"), []
    for corpus in TRAINING_CORPORA:
        if corpus.kind == "native" and not corpus.synthetic:
            own = [t for t in models.store.takes if t.corpus == corpus.name and not t.marks.planted]
            takes += random.Random(0).sample(own, min(len(own), _TAKES_A_CORPUS))
    natives, sounds = heard_units(models, takes), len(models.inventory.sounds)
    bank = fit_bank(natives, sounds, _VOICE_AXES)
    rated = [take for take in models.store.takes if take.kind == "learner" and take.untouched]
    if not rated:
        save_model(work.shipped(language, "neural", FILE), bank)
        return
    learners = heard_units(models, rated[:: len(rated) // _TAKES_A_CORPUS + 1])
    nearness = bank.nearness(bank.project(learners.rows), learners.sounds)
    remoteness = (bank.usual[learners.sounds] - nearness) / bank.spread[learners.sounds]
    known = ~np.isnan(remoteness + learners.marks)
    area = roc_auc_score(learners.marks[known] < FAULTY, remoteness[known])
    print(f"{language}: remoteness from natives finds the experts' faulty phones, AUC {area:.3f}")


def heard_units(models: HeldOutModels, takes: Iterable[TrainingTake]) -> HeardUnits:
    parts = []
    for number, take in enumerate(takes):
        attempt = models.attempt(take, models.hear(take), take.marks)
        if slots := attempt.alignment.slots:
            sounds = attempt.inventory.numbers([slot.sound for slot in slots])
            shared = number, take.fold, all(np.less(take.room, _PLAIN_ROOM))
            marks = [take.marks.words[slot.word].unit_mark(slot.position) for slot in slots]
            parts.append((halves(attempt), sounds, *([x] * len(slots) for x in shared), marks))
    return HeardUnits(*map(np.concatenate, zip(*parts, strict=True)))


def fit_bank(units: HeardUnits, sounds: int, voice_axes: int) -> NativeBank:
    """The axes along which whole takes differ, once their sounds are allowed for, are dropped."""
    centre, residuals = units.rows.mean(axis=0), units.rows.copy()
    for sound in np.unique(units.sounds):
        residuals[units.sounds == sound] -= units.rows[units.sounds == sound].mean(axis=0)
    _, starts, sizes = np.unique(units.takes, return_index=True, return_counts=True)
    of_takes = (np.add.reduceat(residuals, starts) / sizes[:, None])[sizes >= _LEAST_UNITS]
    voices = np.linalg.svd(of_takes, full_matrices=False)[2][:voice_axes]
    keep = (np.eye(len(centre)) - voices.T @ voices).astype(np.float32)
    axes = PCA(_AXES, random_state=0).fit((units.rows[::3] - centre) @ keep).components_
    nothing = np.zeros(0)
    bank = NativeBank(centre, keep @ axes.T, *(nothing,) * 4)  # type: ignore[arg-type]
    projected, order = (
        bank.project(units.rows),
        np.random.default_rng(0).permutation(len(residuals)),
    )

    def with_examples(allowed: Flags) -> NativeBank:
        drawn = order[allowed[order]]
        chosen = [drawn[units.sounds[drawn] == n][:_EXAMPLES_A_SOUND] for n in range(sounds)]
        examples = np.round(BYTE * projected[np.concatenate(chosen)]).astype(np.int8)
        return replace(bank, examples=examples, bounds=np.cumsum([0, *map(len, chosen)]))

    nearness = np.full(len(projected), np.nan)
    for fold in range(FOLDS):
        own = (units.folds == fold) & units.plain
        others = with_examples(units.folds != fold)
        nearness[own] = others.nearness(projected[own], units.sounds[own])
    known = ~np.isnan(nearness)
    which, nearness = units.sounds[known], nearness[known]

    def by_sound(values: Floats) -> Floats:
        totals = np.bincount(which, values, sounds) + _PRIOR_UNITS * values.mean()
        return totals / (np.bincount(which, minlength=sounds) + _PRIOR_UNITS)

    usual = by_sound(nearness)
    spread = np.sqrt(by_sound(np.square(nearness - usual[which])))
    # A sound too rare to have been measured on other natives has no examples.
    measured = np.bincount(which, minlength=sounds)[units.sounds] >= _PRIOR_UNITS
    return replace(with_examples(measured), usual=usual, spread=spread)
