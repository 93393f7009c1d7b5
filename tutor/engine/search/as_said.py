"""Aligning a take again as it was said, so that wrong and added sounds keep their time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.core.units import Floats
from tutor.engine.search.alignment import Alignment, Segment
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE, Inventory
from tutor.engine.search.viterbi import Graph


class Saying(NamedTuple):
    """The sounds that were said for one slot, where they are not its own."""

    instead: str | None = None
    after: str | None = None
    before: str | None = None


def realigned(
    alignment: Alignment, sayings: Sequence[Saying], scores: Floats, inventory: Inventory
) -> Alignment:
    """The same slots in new frames. `scores` are `forgiving` ones."""
    of_segment = {
        slot.segment: saying for slot, saying in zip(alignment.slots, sayings, strict=True)
    }
    graph: Graph[tuple[int, Role, str]] = Graph()
    at = 0
    for number, (role, sound, _, _) in enumerate(alignment.segments):
        saying = of_segment.get(number, Saying())
        if role is Role.ADDED and of_segment[number - 1].after:
            continue
        parts = (
            (Role.ADDED, saying.before),
            (role, saying.instead or sound),
            (Role.ADDED, saying.after),
        )
        for part_role, said in parts:
            if said is not None:
                soundless = (SILENCE if role is Role.SILENCE else inventory.filler,)
                source, at = at, graph.junction()
                graph.hmm(
                    source, at, inventory.chains.get(said, soundless), (number, part_role, said)
                )
    path = graph.best_path(scores, end=at)
    if path is None:
        return alignment
    segments = [Segment(role, sound, start, end) for (_, role, sound), start, end in path.steps]
    places = [at for at, segment in enumerate(segments) if segment.role is Role.UNIT]
    slots = []
    for index, (slot, saying, at) in enumerate(zip(alignment.slots, sayings, places, strict=True)):
        _, _, start, end = segments[at]
        added = segments[at + 1] if saying.after or slot.added else None
        last = index == alignment.words[slot.word][-1]
        reach = (added or segments[at]).end if last else segments[places[index + 1]].start
        slots.append(replace(slot, segment=at, start=start, end=end, added=added, reach=reach))
    return Alignment(segments, path.states, slots, alignment.words)
