"""How well two sources of marks agree, over sets of 1, 5 and 10 takes as in the papers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

SET_SIZES = (1, 5, 10)
LEAST_SETS = 5
"""A correlation over fewer is too much a matter of luck to show."""


class Pair(NamedTuple):
    """Two marks for one take."""

    speaker: int
    first: float
    second: float


@dataclass(frozen=True, slots=True)
class Agreement:
    points: tuple[tuple[float, float], ...]
    """The two mean marks of each set."""
    correlation: float | None
    """Pearson's r. None with too few sets, or where one side never varies."""
    error: float | None
    """The root of the mean squared difference."""


Agreements = dict[int, Agreement]
"""By the number of takes in a set."""


def agreements(pairs: Iterable[Pair]) -> Agreements:
    """A set is a run of one speaker's takes. Those left over from the last full set are unused."""
    by_speaker: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for speaker, first, second in pairs:
        by_speaker[speaker].append((first, second))
    return {size: _agreement(by_speaker.values(), size) for size in SET_SIZES}


def mean_correlation(each: Iterable[Agreements], size: int) -> float | None:
    """The Japanese paper's average over pairs of raters."""
    known = [r for one in each if (r := one[size].correlation) is not None]
    return fmean(known) if known else None


def _agreement(speakers: Iterable[list[tuple[float, float]]], size: int) -> Agreement:
    sets = [np.reshape(marks[: len(marks) // size * size], (-1, size, 2)) for marks in speakers]
    means = np.concatenate([np.empty((0, size, 2)), *sets]).mean(axis=1)
    if not len(means):
        return Agreement((), None, None)
    first, second = means.T
    telling = len(means) >= LEAST_SETS and np.ptp(means, axis=0).min() > 1e-9
    return Agreement(
        tuple(zip(first.tolist(), second.tolist(), strict=True)),
        float(np.corrcoef(first, second)[0, 1]) if telling else None,
        float(np.sqrt(np.square(first - second).mean())),
    )
