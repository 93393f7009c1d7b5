"""The classic engine's non-native HMMs, adapted to one class, and the papers' LR under them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from tutor.audio.speech import find_speech
from tutor.core.paths import MODELS
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Floats
from tutor.engine.acoustic.frames import analyse, cepstra_of, hmm_features
from tutor.engine.acoustic.gaussians import Mixtures
from tutor.engine.acoustic.models import ClassicModel
from tutor.engine.attempt import Attempt
from tutor.engine.checks.measures import likelihoods
from tutor.engine.search.states import inventory_of
from tutor.engine.storage import load_model
from tutor.languages import LANGUAGES

FOLDS = 3
_PASSES = 2


@lru_cache(maxsize=FOLDS)
def load_hmms(path: Path) -> ClassicModel:
    return load_model(path, ClassicModel)


def class_lr(model: ClassicModel, recording: Recording, prompt: Prompt) -> float:
    """LR: LL_native less LL_non-native. NaN where these HMMs find none of the words."""
    phonology = LANGUAGES[prompt.language].phonology
    hearing = model.hear(analyse(find_speech(recording).samples, phonology))
    attempt = Attempt(prompt, hearing, model, inventory_of(phonology))
    return likelihoods(attempt)["lr"] if attempt.spoken.any() else math.nan


def adapt_to_class(
    language: str, takes: Iterable[tuple[int, Recording, Prompt]]
) -> Iterator[ClassicModel]:
    """For each fold in turn, HMMs that are MAP-adapted to the takes of the other folds.

    Each take comes with its speaker's fold. Every set starts from the shipped HMMs, which also
    align the takes, so nothing of a held-out speaker reaches the set that scores them.
    """
    from tutor.training.fit import hmms

    shipped = load_model(MODELS / language / "classic" / "hmms.npz", ClassicModel)
    prior = mixtures_of(shipped.adapted, len(shipped.centre))
    inventory = inventory_of(LANGUAGES[language].phonology)
    columns = []
    for fold, recording, prompt in takes:
        cepstra = cepstra_of(find_speech(recording).samples)
        features = (hmm_features(cepstra) - shipped.centre) / shipped.spread
        (states,) = hmms.realign(prior, [features], [prompt], inventory)
        columns.append((features, states, np.ones(len(states)), np.full(len(states), fold)))
    if not columns:
        return
    frames = hmms.Occupancy(*map(np.concatenate, zip(*columns, strict=True)))
    for held_out in range(FOLDS):
        others, model = frames.of([fold for fold in range(FOLDS) if fold != held_out]), prior
        for _ in range(_PASSES):
            model = hmms.reestimate(model, others, prior=prior)
        yield replace(shipped, adapted=model.polynomials)


def mixtures_of(polynomials: Floats, dimensions: int) -> Mixtures:
    """The inverse of `Mixtures.polynomials`."""
    terms = polynomials.astype(np.float64)
    constant, linear = terms[..., 0], terms[..., 1 : dimensions + 1]
    rows, columns = np.triu_indices(dimensions)
    upper = terms[..., dimensions + 1 :] * np.where(rows == columns, -2.0, -1.0)
    precisions = np.zeros((*terms.shape[:2], dimensions, dimensions))
    precisions[..., rows, columns] = precisions[..., columns, rows] = upper
    covariances = np.linalg.inv(precisions)
    means = np.einsum("msij,msj->msi", covariances, linear)
    volume = np.linalg.slogdet(2 * np.pi * covariances)[1]
    weights = np.exp(constant + (volume + (linear * means).sum(axis=-1)) / 2)
    return Mixtures(weights / weights.sum(axis=0), means, covariances)
