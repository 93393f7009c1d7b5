"""Following a speaker through a script: which of its sounds each sound that was heard is.

A Viterbi search over the script's sounds, with one step for each sound heard. It may wait at any
word while the speaker improvises, and jump to any word. Scores are log-likelihood ratios against
speech that follows no script.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit

from tutor.core.prompt import Word
from tutor.core.units import Flags, Floats, Ints
from tutor.engine.search.states import Inventory
from tutor.engine.talk.constants import (
    ASIDE,
    BLOCK,
    DOUBT,
    EXTRA_SOUND,
    FAR_JUMP,
    FULL_PAUSE,
    LONG_PAUSE,
    LOST_SOUND,
    MID_LINE,
    NEAR_JUMP,
    NO_PAUSE,
    PER_WORD,
    TRUST,
)

OFF_SCRIPT = -1

_NEVER = -1e30


@dataclass(frozen=True, slots=True, eq=False)
class Trail:
    """The sounds of a script, end to end."""

    kinds: Ints
    """Each sound's row of `accepted`."""
    accepted: Floats
    """1 for each sound of the language that is right there, shape (kinds, sounds)."""
    firsts: Ints
    """Each word's first sound, and last the number of sounds."""
    opens_line: Flags
    """For each word, and for the end."""

    def words_at(self, sounds: Ints) -> Ints:
        """OFF_SCRIPT stays as it is."""
        return np.searchsorted(self.firsts, sounds, side="right") - 1

    def part(self, words: range) -> "Trail":
        """Of these words alone."""
        firsts = self.firsts[words.start : words.stop + 1]
        opens_line = np.r_[True, self.opens_line[words.start + 1 : words.stop], True]
        return Trail(
            self.kinds[firsts[0] : firsts[-1]], self.accepted, firsts - firsts[0], opens_line
        )


def trail_of(lines: Sequence[Sequence[Word]], inventory: Inventory) -> Trail:
    numbers: dict[tuple[str, ...], int] = {}
    kinds: list[int] = []
    firsts, opens_line = [], []
    for line in lines:
        for at, word in enumerate(line):
            firsts.append(len(kinds))
            opens_line.append(at == 0)
            units = word.pronunciations[0]
            shown = [unit for unit in units if unit.label] or units
            kinds += (numbers.setdefault(unit.sounds, len(numbers)) for unit in shown)
    accepted = np.zeros((len(numbers), len(inventory.sounds)), np.float32)
    for sounds, kind in numbers.items():
        accepted[kind, inventory.numbers(sounds)] = 1
    return Trail(
        np.array(kinds, np.int32),
        accepted,
        np.array([*firsts, len(kinds)], np.int32),
        np.array([*opens_line, True]),
    )


def evidence_for(trail: Trail, chances: Floats) -> Floats:
    """How far each sound heard speaks for each kind of sound, shape (sounds heard, kinds)."""
    # A short talk says little about how common a sound is, so each starts with a count of one.
    usual = (chances.sum(axis=0) + 1) / sum(chances.shape)
    ratios = (chances @ trail.accepted.T) / (usual @ trail.accepted.T)
    return (np.log(TRUST * ratios + 1 - TRUST) - DOUBT).astype(np.float32)


def follow(trail: Trail, evidence: Floats, pauses: Floats) -> Ints:
    """For each sound heard, its place on the trail or OFF_SCRIPT. `pauses` come before each."""
    sounds = len(trail.kinds)
    breaks = np.interp(pauses, [0, FULL_PAUSE / 3, FULL_PAUSE], [NO_PAUSE, 0, LONG_PAUSE])
    edges = np.where(trail.opens_line, 0, MID_LINE).astype(np.float32)
    # How far into its line each sound is: only `_ready` leads from one line to the next.
    openings = trail.firsts[trail.opens_line]
    depths = np.arange(sounds) - np.repeat(openings[:-1], np.diff(openings))
    steps = np.array([np.where(depths > lost, lost * LOST_SOUND, -_NEVER) for lost in range(3)])
    script = trail.kinds, trail.firsts, edges, steps.astype(np.float32)
    row = np.full(sounds + len(edges), _NEVER, np.float32)
    row[sounds] = 0
    came_from = np.empty((2 * BLOCK, len(row)), np.int32)
    path = np.empty(len(evidence), np.int32)
    for start in range(0, len(path), BLOCK):
        end = min(start + BLOCK, len(path))
        block = came_from[start % len(came_from) :]
        row = _advance(row, evidence[start:end], breaks[start:end], *script, block)
        ready, origins = _ready(row, trail.firsts, edges)
        state = origins[ready.argmax()]
        for step in reversed(range(max(start - BLOCK, 0), end)):
            path[step], state = state, came_from[step % len(came_from), state]
    return np.where(path < sounds, path, OFF_SCRIPT)


def load_kernels() -> None:
    """Compile the search, or load it from numba's cache, ahead of the first talk."""
    one = np.ones((1, 1), np.float32)
    trail = Trail(np.zeros(1, np.int32), one, np.arange(2, dtype=np.int32), np.ones(2, np.bool_))
    follow(trail, one, np.zeros(2))


@njit(cache=True, nogil=True)
def _ready(row: Floats, firsts: Ints, edges: Floats) -> tuple[Floats, Ints]:
    """The best score of standing before each word, and the state that gives it.

    A row has a state for each sound, then one for improvising before each word.
    """
    sounds = firsts[-1]
    ready = row[sounds:].copy()
    origins = np.arange(sounds, len(row)).astype(np.int32)
    for word in range(1, len(firsts)):
        for lost in range(min(2, firsts[word] - firsts[word - 1])):
            score = row[firsts[word] - 1 - lost] - edges[word] - lost * LOST_SOUND
            if score > ready[word]:
                ready[word], origins[word] = score, firsts[word] - 1 - lost
    return ready, origins


@njit(cache=True, nogil=True)
def _with_jumps(ready: Floats, origins: Ints) -> tuple[Floats, Ints]:
    reached, sources = ready.copy(), origins.copy()
    best = ready.argmax()
    for first, last, way in ((0, len(ready), 1), (len(ready) - 1, -1, -1)):
        carried, source = _NEVER, 0
        for word in range(first, last, way):
            carried -= PER_WORD
            if carried < ready[best] - FAR_JUMP:
                carried, source = ready[best] - FAR_JUMP, origins[best]
            if carried > reached[word]:
                reached[word], sources[word] = carried, source
            if ready[word] - NEAR_JUMP > carried:
                carried, source = ready[word] - NEAR_JUMP, origins[word]
    return reached, sources


@njit(cache=True, nogil=True)
def _offer(row: Floats, costs: Floats, fits: Floats, new: Floats, back: Ints) -> None:
    """Move on from each sound where that is better. In this form it compiles to vector code."""
    for at in range(len(fits)):
        score = row[at] - costs[at] + fits[at]
        back[at] = np.int32(at) if score > new[at] else back[at]
        new[at] = max(score, new[at])


@njit(cache=True, nogil=True)
def _advance(
    row: Floats,
    evidence: Floats,
    breaks: Floats,
    kinds: Ints,
    firsts: Ints,
    edges: Floats,
    steps: Floats,
    came_from: Ints,
) -> Floats:
    """The row after these sounds. Fills `came_from` with each state's predecessor at each step."""
    sounds = len(kinds)
    fits = np.empty(sounds, np.float32)
    for step in range(len(evidence)):
        fit, back, new = evidence[step], came_from[step], np.empty_like(row)
        for at in range(sounds):
            fits[at] = fit[np.uint32(kinds[at])]
            new[at], back[at] = row[at] - np.float32(EXTRA_SOUND), at
        for gone in range(1, min(len(steps) + 1, sounds)):
            _offer(row, steps[gone - 1, gone:], fits[gone:], new[gone:], back[gone:])
        ready, origins = _ready(row, firsts, edges)
        reached, sources = _with_jumps(ready, origins)
        for word in range(len(firsts)):
            waiting, leaving = row[sounds + word], ready[word] - ASIDE - breaks[step]
            new[sounds + word] = max(waiting, leaving)
            back[sounds + word] = origins[word] if leaving > waiting else sounds + word
        for word in range(len(firsts) - 1):
            for lost in range(min(2, firsts[word + 1] - firsts[word])):
                at = firsts[word] + lost
                score = reached[word] - edges[word] - breaks[step] - lost * LOST_SOUND
                if score + fits[at] > new[at]:
                    new[at], back[at] = score + fits[at], sources[word]
        row = new
    return row
