"""Forced alignment of a prompt, through pauses, variants and slips; and free recognition."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tutor.core.prompt import Prompt, Unit
from tutor.core.units import Floats, Ints
from tutor.engine.constants import (
    FALSE_START_FRAMES,
    FRAMES_FOR_A_TRY,
    PHRASE_PAUSE_FRAMES,
    SLOPE_IN_FAMILY,
    SLOPE_OUTSIDE,
    STRETCHED_FRAMES,
    SearchCosts,
)
from tutor.engine.search.graphs import (
    Place,
    Role,
    exact_graph,
    forgiving_graph,
    sound_loop,
)
from tutor.engine.search.states import SILENCE, Inventory
from tutor.engine.search.viterbi import Path


class Segment(NamedTuple):
    role: Role
    sound: str
    start: int
    end: int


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

    def closes_phrase(self, slot: Slot) -> bool:
        return slot is self.slots[-1] or self.pause_after(slot) >= PHRASE_PAUSE_FRAMES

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


def forgiving(scores: Floats, inventory: Inventory, costs: SearchCosts) -> Floats:
    """Scores under which a wrong sound still fits its unit better than it fits the neighbours."""
    softened = _softened(scores, costs)
    for states in inventory.states_by_family:
        own = scores[:, states]
        floor = own.max(axis=1, keepdims=True) - costs.wrong_frame
        lifted = floor + SLOPE_IN_FAMILY * np.minimum(own - floor, 0)
        softened[:, states] = np.maximum(softened[:, states], lifted)
    return with_filler(softened, costs)


def _softened(scores: Floats, costs: SearchCosts) -> Floats:
    floor = scores.max(axis=1, keepdims=True) - 1.25 * costs.filler_frame
    return np.maximum(scores, floor + SLOPE_OUTSIDE * (scores - floor))


def align(scores: Floats, prompt: Prompt, inventory: Inventory, costs: SearchCosts) -> Alignment:
    """Align log scores of shape (frames, states). Words may be omitted, so this cannot fail."""
    found = _with_tried_words(forgiving(scores, inventory, costs), prompt, inventory, costs)
    if any(s.added and s.added.end - s.added.start >= STRETCHED_FRAMES for s in found.slots):
        # Such forgiveness also lets a word stretch over a false start beside it.
        stricter = with_filler(_softened(scores, costs), costs)
        other = _with_tried_words(stricter, prompt, inventory, costs)
        strays = [each.states == inventory.filler for each in (found, other)]
        said = np.flatnonzero(~strays[1] & (other.states != SILENCE))
        more = strays[1].sum() - strays[0].sum() >= FALSE_START_FRAMES
        if more and other.words.keys() == found.words.keys():
            behind = scores[said].max(axis=1) - stricter[said, other.states[said]]
            return other if behind.mean() < 2 * costs.clear_frame else found
    return found


def _with_tried_words(
    scores: Floats, prompt: Prompt, inventory: Inventory, costs: SearchCosts
) -> Alignment:
    free = _decode(scores, prompt, inventory, costs, required=set())
    assert free is not None
    tried = _words_tried(free, prompt)
    forced = _decode(scores, prompt, inventory, costs, required=tried) if tried else None
    return forced or free


def align_exactly(scores: Floats, prompt: Prompt, inventory: Inventory) -> Alignment | None:
    """Align speech that is known to follow the prompt; None if it is too short to."""
    graph, end = exact_graph(prompt, inventory)
    path = graph.best_path(scores, end=end)
    return _read(path) if path else None


def recognise(scores: Floats, inventory: Inventory, costs: SearchCosts) -> Path[str]:
    """The best free sequence of sounds, with no language model. Silence has the tag ""."""
    path = sound_loop(inventory, costs.unit).best_path(scores, end=0)
    assert path is not None
    return path


def _decode(
    scores: Floats, prompt: Prompt, inventory: Inventory, costs: SearchCosts, *, required: set[int]
) -> Alignment | None:
    def search(*, repeats: bool) -> Path[Place] | None:
        graph, end = forgiving_graph(prompt, inventory, costs, required=required, repeats=repeats)
        return graph.best_path(scores, end=end)

    path = search(repeats=True)
    if path and not _repeats_end_well(path, scores, costs):
        path = search(repeats=False)
    if path is None:
        return None
    for place, start, end in path.steps:
        if place.role is Role.FILLER:
            path.states[start:end] = inventory.filler
    return _read(path)


def _repeats_end_well(path: Path[Place], scores: Floats, costs: SearchCosts) -> bool:
    """Or else what passed for a last try may be other speech, or one part of a halting word."""

    def is_clear(word: int) -> bool:
        steps = (step for step in path.steps if (step[0].role, step[0].word) == (Role.UNIT, word))
        frames = [frame for _, start, end in steps for frame in range(start, end)]
        behind = scores[frames].max(axis=1) - scores[frames, path.states[frames]]
        return bool(frames) and behind.mean() < costs.clear_frame

    repeated = {place.word for place, _, _ in path.steps if place.role is Role.FILLER} - {-1}
    return all(map(is_clear, repeated))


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
        if stray >= FRAMES_FOR_A_TRY * units:
            tried.update(run)
    return tried
