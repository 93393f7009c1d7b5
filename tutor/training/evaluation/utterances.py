"""Rated utterances in sets of 1, 5 and 10, and the papers' regressions on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

from tutor.core.units import Floats, Ints
from tutor.training.data.marks import UNDERSTOOD

SET_SIZES = (1, 5, 10)
PRONUNCIATION, INTELLIGIBILITY = TARGETS = ("pronunciation", "intelligibility")
_COLLINEAR = 1e-6  # Of the largest singular value. Some measures are sums of others.

Model = Callable[[Floats, Floats, Floats], Floats]
"""Fits rows to marks from 0 to 1, and estimates the marks of further rows."""


class Utterance(NamedTuple):
    row: Mapping[str, Any]
    """Of speechocean762."""
    measures: Mapping[str, float]
    """Empty if it was refused."""


def pronunciation_rating(row: Mapping[str, Any]) -> float:
    """The English paper's mean of accuracy and prosody, from 0 to 1. Each is the median of five."""
    return float(np.mean([np.median(row["ratings"][of]) for of in ("accuracy", "prosodic")]) / 10)


def share_understood(row: Mapping[str, Any]) -> float:
    """The stand-in for intelligibility."""
    return float(np.mean([np.median(w["accuracy"]) >= 10 * UNDERSTOOD for w in row["words"]]))


def linear(rows: Floats, marks: Floats, further: Floats) -> Floats:
    """The English paper's equation 6 and the Japanese paper's equation 2."""
    return further @ np.linalg.lstsq(rows, marks, _COLLINEAR)[0]


def logistic(rows: Floats, marks: Floats, further: Floats) -> Floats:
    """The Japanese paper's variant: the same sum through a logistic function, by least squares."""
    fit = least_squares(lambda weights: expit(rows @ weights) - marks, np.zeros(rows.shape[1]))
    return expit(further @ fit.x)


@dataclass(frozen=True, slots=True, eq=False)
class Sets:
    speakers: Ints
    values: Mapping[str, Floats]
    """Each set's mean of every measure and target."""

    def closed(self, names: Sequence[str], target: str, model: Model = linear) -> Floats:
        """Estimates by a model fitted on these very sets."""
        rows = self._rows(names)
        return model(rows, self.values[target], rows)

    def open(self, names: Sequence[str], target: str, model: Model = linear) -> Floats:
        """Each speaker's estimates by a model fitted on the other speakers."""
        rows, marks = self._rows(names), self.values[target]
        estimates = np.empty(len(marks))
        for speaker in np.unique(self.speakers):
            own = self.speakers == speaker
            estimates[own] = model(rows[~own], marks[~own], rows[own])
        return estimates

    def _rows(self, names: Sequence[str]) -> Floats:
        """Standardised for the arithmetic's sake alone: no estimate depends on the scale."""
        rows = np.column_stack([self.values[name] for name in names])
        spread = np.where(rows.std(axis=0) > 0, rows.std(axis=0), 1)
        return np.column_stack([np.ones(len(rows)), (rows - rows.mean(axis=0)) / spread])


def sets_of(utterances: Iterable[Utterance], size: int) -> Sets:
    """A set is a run of one speaker's utterances, less any that were refused."""
    by_speaker = defaultdict(list)
    for utterance in utterances:
        by_speaker[utterance.row["speaker"]].append(utterance)
    speakers, values = [], defaultdict(list)
    for speaker, own in enumerate(by_speaker.values()):
        for start in range(0, len(own) - size + 1, size):
            if members := [_values(one) for one in own[start : start + size] if one.measures]:
                speakers.append(speaker)
                for name in members[0]:
                    values[name].append(sum(member[name] for member in members) / len(members))
    return Sets(np.array(speakers), {name: np.array(means) for name, means in values.items()})


def pearson(first: Floats, second: Floats) -> float:
    return float(np.corrcoef(first, second)[0, 1])


def _values(utterance: Utterance) -> dict[str, float]:
    row, measures = utterance
    return {
        **measures,
        PRONUNCIATION: pronunciation_rating(row),
        INTELLIGIBILITY: share_understood(row),
    }
