"""HMM training on made-up features whose true states are known."""

import numpy as np
import pytest

from tutor.engine.acoustic.gaussians import state_scores
from tutor.engine.search.alignment import align_exactly
from tutor.engine.search.states import SILENCE, inventory_of
from tutor.languages import LANGUAGES, prompt_from_phones
from tutor.training.fit import hmms

INVENTORY = inventory_of(LANGUAGES["en"].phonology)
PHONES = ["S", "IY", "M", "AA"]
CENTRES = np.random.default_rng(0).normal(0, 3, (INVENTORY.size, 5))
CENTRES[:, 0], CENTRES[SILENCE, 0] = 2, -4  # The first feature is energy.


def utterances(count, shift=0.0):
    rng = np.random.default_rng(1)
    features, prompts, truths = [], [], []
    for _ in range(count):
        phones = rng.permutation(PHONES)[:3].tolist()
        chain = [
            SILENCE,
            *(state for phone in phones for state in INVENTORY.chains[phone]),
            SILENCE,
        ]
        truths.append(np.repeat(chain, rng.integers(3, 7, len(chain))))
        features.append(CENTRES[truths[-1]] + shift + rng.normal(0, 0.5, (len(truths[-1]), 5)))
        prompts.append(prompt_from_phones([("word", phones)]))
    return features, prompts, truths


@pytest.fixture(scope="module")
def model():
    return hmms.flat_start(*utterances(60)[:2], INVENTORY)


def test_a_flat_start_finds_the_true_states(model):
    features, prompts, truths = utterances(60)
    found = hmms.realign(model, features, prompts, INVENTORY)
    assert np.mean(np.concatenate(found) == np.concatenate(truths)) > 0.9


def test_baum_welch_gives_each_frame_to_its_state(model):
    features, prompts, _ = utterances(20)
    segments = [
        align_exactly(state_scores(model.polynomials, rows), prompt, INVENTORY).segments
        for rows, prompt in zip(features, prompts, strict=True)
    ]
    seen = hmms.occupancy(model, features, segments, INVENTORY)
    assert seen.weights.sum() == pytest.approx(sum(map(len, features)), rel=0.02)
    assert np.median(np.abs(seen.features - CENTRES[seen.states])) < 0.45


def test_adaptation_fits_a_shifted_voice_better(model):
    features, prompts, _ = utterances(60, shift=0.8)
    adapted, rows = hmms.adapt(model, features, prompts, INVENTORY), np.concatenate(features)
    before, after = (state_scores(m.polynomials, rows).max(axis=1).mean() for m in (model, adapted))
    assert after > before + 0.5
