"""Fitting the classic engine's Gaussian-mixture HMMs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from hmmlearn.base import BaseHMM
from scipy.special import softmax

from tutor.core.prompt import Prompt
from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.gaussians import Mixtures, component_scores, state_scores
from tutor.engine.constants import HOLD_SHARE
from tutor.engine.search.alignment import Alignment, Segment, align_exactly
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE, Inventory

_MIXTURES = 4
_SPLIT_AT_PASSES, _PASSES = (5, 8), 11
_PRIOR_FRAMES = 80  # Twice the dimensions: what a covariance needs before it is trusted.
_VARIANCE_FLOOR = 0.1  # Of standardised features; the best of three on held-out Japanese voices.
_MOST_FRAMES_A_STATE, _MOST_SEGMENTS_A_SOUND = 8000, 2000
_QUIET = -1.0  # Standardised log energy under which a frame starts out as silence.


@dataclass(frozen=True, slots=True, eq=False)
class Occupancy:
    """How much each row of `features` belongs to the state beside it."""

    features: Floats
    states: Ints
    weights: Floats
    sources: Ints
    """The utterance that each row comes from."""

    def of(self, sources: Sequence[int]) -> "Occupancy":
        kept = np.isin(self.sources, sources)
        return Occupancy(
            self.features[kept], self.states[kept], self.weights[kept], self.sources[kept]
        )


class _ScoredHMM(BaseHMM):
    """A left-to-right HMM whose observations are its states' log-likelihoods, already scored."""

    def __init__(self, n_components: int) -> None:
        super().__init__(n_components)
        self.startprob_ = np.eye(n_components)[0]
        self.transmat_ = (np.eye(n_components) + np.eye(n_components, k=1)) / 2
        self.transmat_[-1, -1] = 1

    def _compute_log_likelihood(self, scores: Floats) -> Floats:
        return scores


def flat_start(
    features: Sequence[Floats], prompts: Sequence[Prompt], inventory: Inventory
) -> Mixtures:
    """Train from nothing: spread each prompt evenly, then re-estimate and realign in turn."""
    states = [_spread_evenly(*pair, inventory) for pair in zip(features, prompts, strict=True)]
    dimensions = features[0].shape[1]
    model = Mixtures(
        np.ones((1, inventory.size)),
        np.zeros((1, inventory.size, dimensions)),
        np.tile(np.eye(dimensions), (1, inventory.size, 1, 1)),
    )
    for number in range(_PASSES):
        if number in _SPLIT_AT_PASSES:
            model = _split(model)
        model = reestimate(model, _hard_occupancy(features, states))
        states = realign(model, features, prompts, inventory)
    assert len(model.weights) == _MIXTURES
    return model


def adapt(
    native: Mixtures, features: Sequence[Floats], prompts: Sequence[Prompt], inventory: Inventory
) -> Mixtures:
    """MAP adaptation to speech that has yet to be aligned."""
    model = native
    for _ in range(3):
        states = realign(model, features, prompts, inventory)
        model = reestimate(model, _hard_occupancy(features, states), prior=native)
    return model


def realign(
    model: Mixtures, features: Sequence[Floats], prompts: Sequence[Prompt], inventory: Inventory
) -> list[Ints]:
    """Each frame's state, or -1 throughout an utterance that is too short for its prompt."""
    states = []
    for rows, prompt in zip(features, prompts, strict=True):
        alignment = align_exactly(state_scores(model.polynomials, rows), prompt, inventory)
        states.append(targets(alignment, inventory)[1] if alignment else np.full(len(rows), -1))
    return states


def targets(alignment: Alignment, inventory: Inventory) -> tuple[list[Segment], Ints]:
    """The segments and states to learn from: those aligned, with each long vowel split alike."""
    segments, states = list(alignment.segments), alignment.states.copy()
    for index, (short, hold) in enumerate(pairwise(alignment.segments)):
        chain = inventory.chains.get(hold.sound, ())
        if hold.sound not in inventory.phonology.long_vowels or short.role is not Role.UNIT:
            continue
        vowel = inventory.chains[short.sound][-1]
        vowel_start = short.start + int(np.argmax(states[short.start : short.end] == vowel))
        even = hold.end - round(HOLD_SHARE * (hold.end - short.start))
        boundary = min(max(even, vowel_start + 1), hold.end - len(chain))
        states[vowel_start:boundary] = vowel
        states[boundary : hold.end] = _stretch(chain, hold.end - boundary)
        segments[index] = segments[index]._replace(end=boundary)
        segments[index + 1] = hold._replace(start=boundary)
    return segments, states


def occupancy(
    model: Mixtures,
    features: Sequence[Floats],
    segments: Sequence[Sequence[Segment]],
    inventory: Inventory,
) -> Occupancy:
    """Baum-Welch's expectation step, by hmmlearn, for each sound on its own segments."""
    places = defaultdict(list)
    for source, parts in enumerate(segments):
        for part in (part for part in parts if part.role is not Role.FILLER):
            places[part.sound].append((source, features[source][part.start : part.end]))
    rng, columns = np.random.default_rng(0), []
    for sound, found in places.items():
        chain = np.array(inventory.chains.get(sound, (SILENCE,)))
        chosen = [found[at] for at in rng.permutation(len(found))[:_MOST_SEGMENTS_A_SOUND]]
        chosen = [(source, rows) for source, rows in chosen if len(rows) >= len(chain)]
        if not chosen:
            continue
        rows = np.concatenate([rows for _, rows in chosen])
        lengths = np.array([len(rows) for _, rows in chosen])
        scores = state_scores(model.polynomials, rows, chain).astype(np.float64)
        scores[lengths.cumsum() - 1, :-1] -= 1e4  # A segment ends in its last state.
        shares = _ScoredHMM(len(chain)).predict_proba(scores, lengths)
        frames, positions = np.nonzero(shares > 0.05)
        sources = np.repeat([source for source, _ in chosen], lengths)
        columns.append((rows[frames], chain[positions], shares[frames, positions], sources[frames]))
    return Occupancy(*map(np.concatenate, zip(*columns, strict=True)))


def reestimate(model: Mixtures, seen: Occupancy, *, prior: Mixtures | None = None) -> Mixtures:
    """The maximisation step, which hmmlearn cannot do for shared states.

    With a prior it is MAP adaptation; without, covariances shrink towards their diagonals.
    """
    weights, means, covariances = model.weights.copy(), model.means.copy(), model.covariances.copy()
    rng = np.random.default_rng(0)
    for state in range(weights.shape[1]):
        chosen = rng.permutation(np.flatnonzero(seen.states == state))[:_MOST_FRAMES_A_STATE]
        if len(chosen) < 2:
            continue
        rows = seen.features[chosen].astype(np.float64)
        scores = component_scores(model.polynomials[:, [state]], rows)[:, 0]
        for mixture, shares in enumerate(softmax(scores, axis=0) * seen.weights[chosen]):
            count = shares.sum() + _PRIOR_FRAMES
            if prior:
                mean = (shares @ rows + _PRIOR_FRAMES * prior.means[mixture, state]) / count
                backing = prior.covariances[mixture, state]
            else:
                mean = (shares @ rows + rows.mean(axis=0)) / (shares.sum() + 1)
                backing = np.diag(rows.var(axis=0))
            scatter = (rows - mean).T * shares @ (rows - mean)
            floor = _VARIANCE_FLOOR * np.eye(len(mean))
            covariances[mixture, state] = (scatter + _PRIOR_FRAMES * backing) / count + floor
            means[mixture, state], weights[mixture, state] = mean, count
    return Mixtures(weights / weights.sum(axis=0), means, covariances)


def _hard_occupancy(features: Sequence[Floats], states: Sequence[Ints]) -> Occupancy:
    sources = np.repeat(np.arange(len(states)), list(map(len, states)))
    weights = np.ones(len(sources))
    return Occupancy(np.concatenate(features), np.concatenate(states), weights, sources)


def _spread_evenly(features: Floats, prompt: Prompt, inventory: Inventory) -> Ints:
    units = [unit for word in prompt.words for unit in word.pronunciations[0]]
    chain = [state for unit in units for state in inventory.chains[unit.sounds[0]]]
    loud = features[:, 0] > _QUIET
    states = np.full(len(features), SILENCE)
    states[loud] = _stretch(chain, int(loud.sum()))
    return states


def _stretch(chain: Sequence[int], frames: int) -> Ints:
    return np.array(chain)[np.arange(frames) * len(chain) // max(frames, 1)]


def _split(model: Mixtures) -> Mixtures:
    """Double the mixtures, along each one's widest direction."""
    variances, directions = np.linalg.eigh(model.covariances)
    step = 0.5 * np.sqrt(variances[..., -1:]) * directions[..., -1]
    return Mixtures(
        np.concatenate([model.weights / 2] * 2),
        np.concatenate([model.means - step, model.means + step]),
        np.concatenate([model.covariances] * 2),
    )
