"""Forced alignment of a prompt, through pauses, variants and slips; and free recognition."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tutor.core.prompt import Prompt, Pronunciation, Unit
from tutor.core.units import Floats, Ints
from tutor.engine.states import SILENCE, Inventory
from tutor.engine.viterbi import Graph, Path

_GAP = (SILENCE,) * 3
_BREAK_IN_WORD = (SILENCE,) * 10  # Longer than a stop's closure.
_SHORTEST_FILLER = 12  # Frames; a clipped "uh".
_FRAMES_FOR_A_TRY = 4  # For each unit: stray speech this long may be a try at a missing word.


class Role(Enum):
    UNIT = auto()
    ADDED = auto()
    """A sound added inside a word or at its end."""
    SILENCE = auto()
    FILLER = auto()
    """Speech between the prompt's words."""


class Place(NamedTuple):
    role: Role
    sound: str = ""
    word: int = -1
    unit: Unit | None = None
    position: int = -1


class Segment(NamedTuple):
    role: Role
    sound: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class SearchCosts:
    """What each departure from the prompt costs, in nats of the acoustic model."""

    unit: float
    """Each unit of free recognition."""
    filler_frame: float
    """Each frame of stray speech, beside that frame's best state."""
    filler: float
    omission: float
    """Each run of omitted words; every word of it adds a quarter of this."""
    added: float
    break_in_word: float


@dataclass(frozen=True, slots=True)
class Slot:
    """A unit of the prompt and the frames in which it was said."""

    word: int
    unit: Unit
    position: int
    """The unit's place in its pronunciation."""
    sound: str
    segment: int
    start: int
    end: int
    added: Segment | None
    """A sound that followed it and is not in the prompt."""
    reach: int
    """Where the word's next unit starts, or the word ends."""


@dataclass(frozen=True, slots=True, eq=False)
class Alignment:
    segments: list[Segment]
    states: Ints
    slots: list[Slot]
    words: dict[int, range]
    """The slots of each word that was said."""

    def units(self, word: int) -> list[Unit]:
        return [self.slots[index].unit for index in self.words[word]]

    def pause_after(self, slot: Slot) -> int:
        """The frames between a word's end and the next word, or the end of the speech."""
        following = self.words[slot.word].stop
        if slot is not self.slots[following - 1]:
            return 0
        end = self.slots[following].start if following < len(self.slots) else len(self.states)
        return end - slot.reach


def with_filler(scores: Floats, costs: SearchCosts) -> Floats:
    """The scores with a last column for stray speech."""
    return np.column_stack([scores, scores[:, SILENCE + 1 :].max(axis=1) - costs.filler_frame])


def align(scores: Floats, prompt: Prompt, inventory: Inventory, costs: SearchCosts) -> Alignment:
    """Align log scores of shape (frames, states). Words may be omitted, so this cannot fail."""
    # A wrong sound should cost little more than stray speech, or weak learners lose whole words.
    knee = scores.max(axis=1, keepdims=True) - 1.25 * costs.filler_frame
    softened = with_filler(np.maximum(scores, 0.75 * knee + 0.25 * scores), costs)
    free = _decode(softened, prompt, inventory, costs, required=set())
    assert free is not None
    tried = _words_tried(free, prompt)
    forced = _decode(softened, prompt, inventory, costs, required=tried) if tried else None
    return forced or free


def align_exactly(scores: Floats, prompt: Prompt, inventory: Inventory) -> Alignment | None:
    """Align speech that is known to follow the prompt; None if it is too short to."""
    graph: Graph[Place] = Graph()
    at = 0
    graph.hmm(at, at, _GAP, Place(Role.SILENCE))
    for index, word in enumerate(prompt.words):
        ends = [_add_word(graph, at, index, units, inventory) for units in word.pronunciations]
        at = _join(graph, ends)
        graph.hmm(at, at, _GAP, Place(Role.SILENCE))
    path = graph.best_path(scores, end=at)
    return _read(path) if path else None


def recognise(scores: Floats, inventory: Inventory, costs: SearchCosts) -> Path[str]:
    """The best free sequence of sounds, with no language model. Silence has the tag ""."""
    path = _sound_loop(inventory, costs.unit).best_path(scores, end=0)
    assert path is not None
    return path


@cache
def _sound_loop(inventory: Inventory, cost: float) -> Graph[str]:
    graph: Graph[str] = Graph()
    graph.hmm(0, 0, _GAP, "")
    for sound, states in inventory.chains.items():
        graph.hmm(0, 0, states, sound, cost=cost)
    return graph


def _decode(
    scores: Floats, prompt: Prompt, inventory: Inventory, costs: SearchCosts, *, required: set[int]
) -> Alignment | None:
    graph: Graph[Place] = Graph()
    filler = (inventory.filler,) * _SHORTEST_FILLER

    def add_gap(at: int) -> None:
        graph.hmm(at, at, _GAP, Place(Role.SILENCE))
        graph.hmm(at, at, filler, Place(Role.FILLER), cost=costs.filler)

    at, skipping = 0, None
    add_gap(at)
    for index, word in enumerate(prompt.words):
        ends = [_add_word(graph, at, index, way, inventory, costs) for way in word.pronunciations]
        skipped = None if index in required else graph.junction()
        if skipped is not None:
            graph.jump(at, skipped, cost=1.25 * costs.omission)
            if skipping is not None:
                graph.jump(skipping, skipped, cost=0.25 * costs.omission)
            ends.append(skipped)
        at, skipping = _join(graph, ends), skipped
        add_gap(at)
    path = graph.best_path(scores, end=at)
    return _read(path) if path else None


def _join(graph: Graph[Place], ends: list[int]) -> int:
    joined = graph.junction()
    for end in ends:
        graph.jump(end, joined)
    return joined


def _add_word(
    graph: Graph[Place],
    at: int,
    word: int,
    units: Pronunciation,
    inventory: Inventory,
    slips: SearchCosts | None = None,
) -> int:
    for index, unit in enumerate(units):
        source, at = at, graph.junction()
        intruders = inventory.phonology.intruders(units, index) if slips else ()
        for sound in unit.sounds:
            place = Place(Role.UNIT, sound, word, unit, index)
            graph.hmm(source, at, inventory.chains[sound], place)
        if slips and intruders:
            said, at = at, _join(graph, [at])
            for sound in intruders:
                place = Place(Role.ADDED, sound, word)
                graph.hmm(said, at, inventory.chains[sound], place, cost=slips.added)
        if slips and index + 1 < len(units):
            graph.hmm(at, at, _BREAK_IN_WORD, Place(Role.SILENCE), cost=slips.break_in_word)
        if unit.optional:
            graph.jump(source, at)
    return at


def _read(path: Path[Place]) -> Alignment:
    segments = [Segment(place.role, place.sound, start, end) for place, start, end in path.steps]
    said = [(at, place, place.unit) for at, (place, _, _) in enumerate(path.steps) if place.unit]
    slots: list[Slot] = []
    words = {}
    for word, group in groupby(said, key=lambda item: item[1].word):
        members = list(group)
        words[word] = range(len(slots), len(slots) + len(members))
        for (at, place, unit), following in zip(members, [*members[1:], None], strict=True):
            _, sound, start, end = segments[at]
            added = next((s for s in segments[at + 1 : at + 2] if s.role is Role.ADDED), None)
            reach = segments[following[0]].start if following else (added or segments[at]).end
            slots.append(Slot(word, unit, place.position, sound, at, start, end, added, reach))
    return Alignment(segments, path.states, slots, words)


def _words_tried(alignment: Alignment, prompt: Prompt) -> set[int]:
    """Omitted words with stray speech in their place: they were said, but badly."""
    tried: set[int] = set()
    for said, group in groupby(range(len(prompt.words)), key=alignment.words.__contains__):
        if said:
            continue
        run = list(group)
        before, after = alignment.words.get(run[0] - 1), alignment.words.get(run[-1] + 1)
        first = alignment.slots[before[-1]].segment if before else 0
        last = alignment.slots[after[0]].segment if after else None
        between = alignment.segments[first:last]
        stray = sum(part.end - part.start for part in between if part.role is Role.FILLER)
        units = sum(len(prompt.words[word].pronunciations[0]) for word in run)
        if stray >= _FRAMES_FOR_A_TRY * units:
            tried.update(run)
    return tried
