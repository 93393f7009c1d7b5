"""The ways in which a prompt may be said, as graphs to search."""

from collections.abc import Container, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from tutor.core.prompt import Prompt, Pronunciation, Unit
from tutor.engine.constants import (
    BREAK_IN_WORD_FRAMES,
    DRAWL_FRAMES,
    GAP_FRAMES,
    SHORTEST_FILLER_FRAMES,
    SearchCosts,
)
from tutor.engine.search.states import SILENCE, Inventory
from tutor.engine.search.viterbi import Graph

_GAP = (SILENCE,) * GAP_FRAMES
_BREAK_IN_WORD = (SILENCE,) * BREAK_IN_WORD_FRAMES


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


@cache
def sound_loop(inventory: Inventory, cost: float) -> Graph[str]:
    graph: Graph[str] = Graph()
    graph.hmm(0, 0, _GAP, "")
    for sound, states in inventory.chains.items():
        graph.hmm(0, 0, states, sound, cost=cost)
    return graph


def exact_graph(prompt: Prompt, inventory: Inventory) -> tuple[Graph[Place], int]:
    """Every word in one of its variants, with pauses. Also gives the last junction."""
    graph: Graph[Place] = Graph()
    at = 0
    graph.hmm(at, at, _GAP, Place(Role.SILENCE))
    for index, word in enumerate(prompt.words):
        ends = [_add_word(graph, at, index, units, inventory) for units in word.pronunciations]
        at = _join(graph, ends)
        graph.hmm(at, at, _GAP, Place(Role.SILENCE))
    return graph, at


def forgiving_graph(
    prompt: Prompt,
    inventory: Inventory,
    costs: SearchCosts,
    *,
    required: Container[int],
    repeats: bool,
) -> tuple[Graph[Place], int]:
    """With slips and stray speech as well. Words that are not `required` may be omitted."""
    graph: Graph[Place] = Graph()
    filler = (inventory.filler,) * SHORTEST_FILLER_FRAMES
    hesitations = [
        _states_of(each, inventory, DRAWL_FRAMES) for each in inventory.phonology.hesitations
    ]

    def add_stumble(at: int, states: Sequence[int], word: int = -1) -> None:
        stopped = graph.junction()
        graph.hmm(at, stopped, states, Place(Role.FILLER, word=word), cost=costs.stumble)
        graph.hmm(stopped, at, _GAP, Place(Role.SILENCE))

    def add_gap(at: int) -> None:
        graph.hmm(at, at, _GAP, Place(Role.SILENCE))
        graph.hmm(at, at, filler, Place(Role.FILLER), cost=costs.filler)
        for states in hesitations:
            add_stumble(at, states)

    at, skipping = 0, None
    add_gap(at)
    for index, word in enumerate(prompt.words):
        if repeats:
            # As stray speech a whole word costs so much that its neighbours would absorb it.
            usual = _states_of([unit.sounds[0] for unit in word.pronunciations[0]], inventory)
            add_stumble(at, usual, index)
        ends = [_add_word(graph, at, index, way, inventory, costs) for way in word.pronunciations]
        skipped = None if index in required else graph.junction()
        if skipped is not None:
            graph.jump(at, skipped, cost=1.25 * costs.omission)
            if skipping is not None:
                graph.jump(skipping, skipped, cost=0.25 * costs.omission)
            ends.append(skipped)
        at, skipping = _join(graph, ends), skipped
        add_gap(at)
    return graph, at


def _states_of(sounds: Sequence[str], inventory: Inventory, frames: int = 1) -> tuple[int, ...]:
    """A chain in which each state lasts at least `frames`."""
    return tuple(s for sound in sounds for s in inventory.chains[sound] for _ in range(frames))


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
