"""The one decoder: sparse Viterbi search through left-to-right HMMs joined at junctions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Generic, TypeVar

import numpy as np
from numba import njit

from tutor.core.units import Floats, Ints

Tag = TypeVar("Tag")
IMPOSSIBLE = -1e30


@dataclass(frozen=True, slots=True, eq=False)
class Path(Generic[Tag]):
    steps: list[tuple[Tag, int, int]]
    """The tag, first frame and end frame of each HMM passed."""
    states: Ints
    """Each frame's column of the scores."""


class Graph(Generic[Tag]):
    """Paths start at junction 0. A state loops or advances at no cost; entering an HMM may cost."""

    def __init__(self) -> None:
        self._junctions = 1
        self._links: list[tuple[int, int, float, Sequence[int]]] = []
        self._tags: list[Tag] = []
        self._jumps: list[tuple[int, int, float]] = []

    def junction(self) -> int:
        self._junctions += 1
        return self._junctions - 1

    def hmm(
        self, source: int, target: int, states: Sequence[int], tag: Tag, *, cost: float = 0.0
    ) -> None:
        self._links.append((source, target, cost, states))
        self._tags.append(tag)

    def jump(self, source: int, target: int, *, cost: float = 0.0) -> None:
        """An arc that takes no time. It must lead to a later junction."""
        self._jumps.append((source, target, cost))

    def best_path(self, scores: Floats, *, end: int) -> Path[Tag] | None:
        """The likeliest way to junction `end`, given log scores of shape (frames, states)."""
        links, states = _search(np.ascontiguousarray(scores, np.float32), end, *self._arrays)
        if states[0] < 0:
            return None
        starts = np.flatnonzero(links >= 0).tolist()
        ends = [*starts[1:], len(scores)]
        steps = [(self._tags[links[a]], a, b) for a, b in zip(starts, ends, strict=True)]
        return Path(steps, states)

    @cached_property
    def _arrays(self) -> tuple[int, Ints, Floats, Ints, Ints]:
        arcs = np.array([link[:3] for link in self._links] + sorted(self._jumps), np.float64)
        chains = [link[3] for link in self._links]
        offsets = np.cumsum([0, *map(len, chains)], dtype=np.int32)
        columns = np.fromiter(chain.from_iterable(chains), np.int32)
        return self._junctions, arcs[:, :2].astype(np.int32), arcs[:, 2].copy(), offsets, columns


def load_kernels() -> None:
    """Compile the search, or load it from numba's cache, ahead of the first take."""
    scores, states = np.zeros((1, 1), np.float32), np.zeros(1, np.int32)
    graph: Graph[None] = Graph()
    graph.hmm(0, 0, [0], None)
    graph.best_path(scores, end=0)
    score_between(scores, states, states[None], states)


@njit(cache=True, nogil=True)
def _search(
    scores: Floats,
    end: int,
    junctions: int,
    ends: Ints,
    costs: Floats,
    offsets: Ints,
    columns: Ints,
) -> tuple[Ints, Ints]:
    """For each frame, the HMM that starts there or -1, and the column. Jumps follow the HMMs."""
    frames, hmms = len(scores), len(offsets) - 1
    best = np.full(len(columns), IMPOSSIBLE)
    advanced = np.empty((frames, len(columns)), np.bool_)
    arrival = np.empty((frames + 1, junctions), np.int32)
    reached = np.full(junctions, IMPOSSIBLE)
    reached[0] = 0.0
    for frame in range(frames + 1):
        for arc in range(hmms, len(costs)):
            if reached[ends[arc, 0]] - costs[arc] > reached[ends[arc, 1]]:
                reached[ends[arc, 1]] = reached[ends[arc, 0]] - costs[arc]
                arrival[frame, ends[arc, 1]] = arc
        if frame == frames:
            break
        entries, reached = reached, np.full(junctions, IMPOSSIBLE)
        for arc in range(hmms):
            coming = entries[ends[arc, 0]] - costs[arc]
            for node in range(offsets[arc], offsets[arc + 1]):
                staying = best[node]
                advanced[frame, node] = coming > staying
                best[node] = max(coming, staying) + scores[frame, columns[node]]
                coming = staying
            if best[offsets[arc + 1] - 1] > reached[ends[arc, 1]]:
                reached[ends[arc, 1]] = best[offsets[arc + 1] - 1]
                arrival[frame + 1, ends[arc, 1]] = arc

    starts, states = np.full(frames, -1, np.int32), np.full(frames, -1, np.int32)
    frame, junction = frames if reached[end] > IMPOSSIBLE / 2 else 0, end
    while frame > 0:
        arc = arrival[frame, junction]
        if arc < hmms:
            node = offsets[arc + 1] - 1
            while node >= offsets[arc]:
                frame -= 1
                states[frame] = columns[node]
                node -= advanced[frame, node]
            starts[frame] = arc
        junction = ends[arc, 0]
    return starts, states


@njit(cache=True, nogil=True)
def _advance(scores: Floats, entering: Floats, states: Ints) -> Floats:
    """The best score of having passed through `states`, at each boundary between frames."""
    leaving = entering.copy()
    for state in states:
        best = IMPOSSIBLE
        for frame in range(len(scores)):
            coming, leaving[frame] = leaving[frame], best
            best = max(best, coming) + scores[frame, state]
        leaving[len(scores)] = best
    return leaving


@njit(cache=True, nogil=True)
def score_between(scores: Floats, before: Ints, candidates: Ints, after: Ints) -> Floats:
    """The Viterbi score of `before`, a candidate, `after`, for each candidate and last for none."""
    start = np.full(len(scores) + 1, IMPOSSIBLE)
    start[0] = 0.0
    entering = _advance(scores, start, before)
    remaining = _advance(scores[::-1].copy(), start, after[::-1].copy())[::-1]
    totals = np.empty(len(candidates) + 1)
    for index in range(len(candidates)):
        totals[index] = (_advance(scores, entering, candidates[index]) + remaining).max()
    totals[-1] = (entering + remaining).max()
    return totals
