"""Mixtures of full-covariance Gaussians, one for each HMM state."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.core.units import Floats, Ints

_BLOCK_FRAMES = 512  # Keeps the expanded features in the processor's cache.


@dataclass(frozen=True, eq=False)
class Mixtures:
    weights: Floats
    """Shape (mixtures, states)."""
    means: Floats
    """Shape (mixtures, states, dimensions)."""
    covariances: Floats
    """Shape (mixtures, states, dimensions, dimensions)."""

    @cached_property
    def polynomials(self) -> Floats:
        """Each log density as coefficients of `_monomials`, shape (mixtures, states, terms)."""
        precisions = np.linalg.inv(self.covariances)
        linear = np.einsum("msij,msj->msi", precisions, self.means)
        volume = np.linalg.slogdet(2 * np.pi * self.covariances)[1]
        constant = np.log(self.weights) - (volume + (linear * self.means).sum(axis=-1)) / 2
        rows, columns = np.triu_indices(self.means.shape[-1])
        quadratic = precisions[..., rows, columns] * np.where(rows == columns, -0.5, -1.0)
        return np.concatenate([constant[..., None], linear, quadratic], axis=-1).astype(np.float32)


def component_scores(polynomials: Floats, features: Floats) -> Floats:
    """Weighted log densities, shape (mixtures, states, frames), by one matrix product."""
    flat = polynomials.reshape(-1, polynomials.shape[-1]) @ _monomials(features)
    return flat.reshape(*polynomials.shape[:2], -1)


def state_scores(polynomials: Floats, features: Floats, states: Ints | None = None) -> Floats:
    """Log-likelihoods of every state, or of those given, shape (frames, states)."""
    chosen = polynomials if states is None else polynomials[:, states]
    blocks = []
    for start in range(0, len(features), _BLOCK_FRAMES):
        scores = component_scores(chosen, features[start : start + _BLOCK_FRAMES])
        peak = scores.max(axis=0)
        blocks.append((peak + np.log(np.exp(np.maximum(scores - peak, -30)).sum(axis=0))).T)
    return np.concatenate(blocks)


def _monomials(features: Floats) -> Floats:
    """One, each feature, and each product of two, shape (terms, frames)."""
    rows = np.vstack([np.ones(len(features), np.float32), features.T.astype(np.float32)])
    return np.concatenate([rows[index] * rows[index:] for index in range(len(rows))])
