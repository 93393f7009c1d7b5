"""Keyword spotting: for each phrase and each place at which it might end, its best start.

A phrase earns, frame by frame, what it fits better than speech that follows no text. Memory does
not grow with the frames times the phrases' length, as that of forced alignment would.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit

from tutor.core.prompt import Prompt, Pronunciation
from tutor.core.units import Floats, Ints
from tutor.engine.lists.timeline import HeardList
from tutor.engine.search.states import SILENCE, Inventory

# In the units of `HeardList.misfits`; chosen on lists joined from the `train` speakers.
OTHER_SPEECH = 0.9
"""What a frame of speech costs where no phrase claims it."""
_STRAY_FRAME, _PAUSE_IN_WORD, _PAUSE_BETWEEN_WORDS = 0.4, 0.12, 0.03
_ADDED_SOUND, _LOST_SOUND, _LOST_WORD = 2.0, 10.0, 8.0
_PAUSES, _CUT_COSTS = [0.0, 0.05, 0.15, 0.3], [18.0, 12.0, 4.0, 0.0]
_MOST_PRONUNCIATIONS = 4
_NEVER = -1e30
_JUNCTION = -1  # In place of a column, for a node that takes no time.


@dataclass(frozen=True, slots=True, eq=False)
class Spots:
    """Each has the shape (cuts, phrases). A cut lies before each sound, and after the last."""

    gains: Floats
    """Of the phrase, if it ends at this cut, less what its two cuts cost."""
    starts: Ints
    """The cut at which it then starts."""


class Spotter:
    def __init__(
        self, items: Sequence[Prompt], numbers: Sequence[Sequence[Prompt]], inventory: Inventory
    ) -> None:
        """The phrases are the items, and then the numbers, each with the ways to say it."""
        self._inventory = inventory
        self._stray, self._in_word, self._between = range(inventory.size, inventory.size + 3)
        self._columns: list[int] = []
        self._arcs: list[list[tuple[int, float]]] = []
        ends = [self._phrase([item], halting=True) for item in items]
        # With a pause in it, a long way to say a number could swallow the item before it.
        ends += (self._phrase(ways, halting=False) for ways in numbers)
        arcs = [arc for into in self._arcs for arc in into]
        self._network = (
            np.array(self._columns, np.int32),
            np.cumsum([0, *map(len, self._arcs)], dtype=np.int32),
            np.array([source for source, _ in arcs], np.int32),
            np.array([cost for _, cost in arcs], np.float32),
            np.array(ends, np.int32),
        )

    def spot(self, timeline: HeardList) -> Spots:
        misfits = timeline.misfits
        unclaimed = np.minimum(misfits[:, SILENCE], OTHER_SPEECH)[:, None]
        silence = unclaimed - misfits[:, [SILENCE]]
        stray = unclaimed - OTHER_SPEECH - _STRAY_FRAME
        pauses = [
            np.maximum(silence - cost, stray) for cost in (_PAUSE_IN_WORD, _PAUSE_BETWEEN_WORDS)
        ]
        gains = np.hstack([unclaimed - misfits, stray, *pauses], dtype=np.float32)
        costs = np.interp(timeline.pauses(), _PAUSES, _CUT_COSTS).astype(np.float32)
        return Spots(*_spot(gains, timeline.cuts(), costs, *self._network))

    def _node(self, column: int, *arcs: tuple[int, float]) -> int:
        self._columns.append(column)
        self._arcs.append(list(arcs))
        return len(self._columns) - 1

    def _optional(self, at: int, column: int, cost: float = 0.0) -> int:
        return self._node(_JUNCTION, (at, 0), (self._node(column, (at, cost)), 0))

    def _phrase(self, ways: Sequence[Prompt], *, halting: bool) -> tuple[int, int]:
        """Its first node and its last."""
        first = self._node(_JUNCTION)
        opening = self._optional(first, SILENCE)
        said = self._node(_JUNCTION, *[(self._words(opening, way, halting), 0) for way in ways])
        return first, self._optional(self._optional(said, self._stray, _ADDED_SOUND), SILENCE)

    def _words(self, at: int, prompt: Prompt, halting: bool) -> int:
        for place, word in enumerate(prompt.words):
            at = self._optional(at, self._between) if place and halting else at
            ends = [
                (self._units(at, way, halting), 0.0)
                for way in word.pronunciations[:_MOST_PRONUNCIATIONS]
            ]
            lost = [(at, _LOST_WORD + len(word.pronunciations[0]))] if len(prompt.words) > 2 else []
            at = self._node(_JUNCTION, *ends, *lost)
        return at

    def _units(self, at: int, units: Pronunciation, halting: bool) -> int:
        for place, unit in enumerate(units):
            source = self._optional(at, self._in_word, _ADDED_SOUND) if place and halting else at
            ends = []
            for sound in unit.sounds:
                node = source
                for state in self._inventory.chains[sound]:
                    node = self._node(state, (node, 0))
                ends.append((node, 0.0))
            at = self._node(_JUNCTION, *ends, (at, 0 if unit.optional else _LOST_SOUND))
        return at


def load_kernels() -> None:
    """Compile the search, or load it from numba's cache, ahead of the first recording."""
    ints, floats = np.zeros(0, np.int32), np.zeros(0, np.float32)
    _spot(floats.reshape(0, 0), ints, floats, ints, ints, ints, floats, ints.reshape(0, 2))


@njit(cache=True, nogil=True)
def _spot(
    gains: Floats,
    cuts: Ints,
    cut_costs: Floats,
    columns: Ints,
    offsets: Ints,
    sources: Ints,
    costs: Floats,
    ends: Ints,
) -> tuple[Floats, Ints]:
    """Token passing. Each node's arcs come from earlier nodes, and a token carries its start."""
    found = np.full((len(cuts), len(ends)), _NEVER, np.float32)
    starts = np.zeros((len(cuts), len(ends)), np.int32)
    best, origin = np.full(len(columns), _NEVER, np.float32), np.zeros(len(columns), np.int32)
    for cut in range(len(cuts) - 1):
        for frame in range(cuts[cut], cuts[cut + 1] + 1):
            if frame == cuts[cut]:
                best[ends[:, 0]], origin[ends[:, 0]] = -cut_costs[cut], cut
            else:
                for node in range(len(columns) - 1, -1, -1):
                    if columns[node] == _JUNCTION:
                        best[node] = _NEVER
                        continue
                    arc = offsets[node]
                    if best[sources[arc]] - costs[arc] > best[node]:
                        best[node] = best[sources[arc]] - costs[arc]
                        origin[node] = origin[sources[arc]]
                    best[node] += gains[frame - 1, columns[node]]
            for node in range(len(columns)):
                if columns[node] == _JUNCTION:
                    for arc in range(offsets[node], offsets[node + 1]):
                        if best[sources[arc]] - costs[arc] > best[node]:
                            best[node] = best[sources[arc]] - costs[arc]
                            origin[node] = origin[sources[arc]]
        found[cut + 1], starts[cut + 1] = best[ends[:, 1]] - cut_costs[cut + 1], origin[ends[:, 1]]
    return found, starts
