"""SVM checks of confusable pairs."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tutor.core.units import Floats
from tutor.engine.attempt import Attempt
from tutor.languages.phonology import Contrast

LENGTH_FEATURES = 3


class Site(NamedTuple):
    contrast: Contrast
    slot: int
    """The unit under check."""
    slots: range
    """The units listened to."""


@dataclass(frozen=True, slots=True, eq=False)
class PairChecker:
    """One SVM for each pair, with Platt's scaling folded into its weights."""

    pairs: tuple[str, ...]
    landmarks: Floats
    """The centres of a Gaussian kernel that all pairs share; empty for linear SVMs."""
    weights: Floats
    """Towards each pair's second member; the last column is the bias."""

    def log_odds(self, attempt: Attempt, sites: list[Site]) -> Floats:
        """Of the expected member at each site."""
        if not sites:
            return np.zeros(0, np.float32)
        rows = kernel_map(site_features(attempt, sites), self.landmarks)
        weights = self.weights[[self.pairs.index(site.contrast.pair) for site in sites]]
        towards_second = (rows * weights[:, :-1]).sum(axis=1) + weights[:, -1]
        return np.where([site.contrast.side for site in sites], towards_second, -towards_second)


def find_sites(attempt: Attempt, pairs: Container[str]) -> list[Site]:
    alignment = attempt.alignment
    return [
        Site(contrast, slots[contrast.unit], slots[contrast.first : contrast.last + 1])
        for word, slots in alignment.words.items()
        for contrast in attempt.phonology.contrasts(alignment.units(word))
        if contrast.pair in pairs
    ]


def site_features(attempt: Attempt, sites: list[Site]) -> Floats:
    """The acoustic model's view of each site, then its length where length tells words apart."""
    slots = attempt.alignment.slots
    starts = np.array([slots[site.slots[0]].start for site in sites])
    lasts = [slots[site.slots[-1]] for site in sites]
    ends = np.array([(last.added or last).end for last in lasts])
    lengths = np.zeros((len(sites), LENGTH_FEATURES), np.float32)
    if attempt.phonology.holds:
        others = len(slots) - np.array([len(site.slots) for site in sites])
        elsewhere = np.maximum(attempt.spoken.sum() - (ends - starts), 1) / np.maximum(others, 1)
        lengths[:, 0] = np.log((ends - starts) / 20)
        lengths[:, 1] = np.where(others > 0, np.log(elsewhere / 15), 0)
        lengths[:, 2] = [last is slots[-1] for last in lasts]
    return np.hstack([attempt.model.pair_features(attempt.hearing, starts, ends), lengths])


def kernel_map(rows: Floats, landmarks: Floats) -> Floats:
    """Similarity to each landmark, in place of all but the lengths."""
    if not len(landmarks):
        return rows
    sound, lengths = rows[:, :-LENGTH_FEATURES], rows[:, -LENGTH_FEATURES:]
    return np.hstack([gaussian_kernel(sound, landmarks), lengths])


def gaussian_kernel(rows: Floats, landmarks: Floats) -> Floats:
    norms = np.square(rows).sum(axis=1)[:, None] + np.square(landmarks).sum(axis=1)
    return np.exp((2 * rows @ landmarks.T - norms) / (2 * rows.shape[1]))
