"""The regression behind intelligibility: the odds that a listener would get each word."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.marks.regression import UNIT_OUTPUTS, Opinion

FILE = "intelligibility.npz"
OWN_MARKS = 2 * len(UNIT_OUTPUTS) + 1
"""How many columns, at the start of a word's row, are marks for its own sounds."""
_MEASURES = (
    *("lr", "lr_posterior", "lr_adapted", "substitution_rate", "deletion_rate", "insertion_rate"),
    *("rate_of_speech", "mora_length_sd", "power_sd", "pitch_sd", "pair_score", "rhythm"),
)


@dataclass(frozen=True, slots=True, eq=False)
class BoostedTrees:
    """A logistic regression on regression trees. All their nodes are numbered together."""

    roots: Ints
    columns: Ints
    thresholds: Floats
    children: Ints
    """Shape (nodes, 2): where to go up to the threshold, and above it. A leaf leads to itself."""
    values: Floats
    depth: int
    bias: float

    def log_odds(self, rows: Floats) -> Floats:
        nodes, each = self.roots[None], np.arange(len(rows))[:, None]
        for _ in range(self.depth):
            above = rows[each, self.columns[nodes]] > self.thresholds[nodes]
            nodes = self.children[nodes, above.astype(np.intp)]
        return self.values[nodes].sum(axis=1) + self.bias


def word_starts(words: Ints) -> Ints:
    """The first slot of each word that was said, given each slot's word."""
    return np.flatnonzero(np.diff(words, prepend=-1))


def word_inputs(words: Ints, opinion: Opinion, measures: Mapping[str, float]) -> Floats:
    """A row for each word that was said: its own marks, its neighbours', and the whole take's."""
    starts = word_starts(words)
    sizes = np.diff(starts, append=len(words))
    means = np.add.reduceat(opinion.of_slots, starts) / sizes[:, None]
    own = means[:, UNIT_OUTPUTS.index("word")]
    around = np.concatenate([own[:1], own, own[-1:]])
    whole = [*opinion.of_take, own.mean(), own.min(), len(own), *(measures[m] for m in _MEASURES)]
    return np.column_stack(
        [
            means,
            np.minimum.reduceat(opinion.of_slots, starts),
            np.maximum.reduceat(opinion.slots("unit"), starts),
            sizes,
            around[:-2],
            around[2:],
            np.tile(whole, (len(own), 1)),
        ]
    )
