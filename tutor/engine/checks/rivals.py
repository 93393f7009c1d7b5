"""How much better each unit's frames fit another sound, none, or one more."""

from dataclasses import dataclass

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.constants import CONTEXT_FRAMES, WORST_ODDS
from tutor.engine.search.alignment import Segment, with_filler
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE
from tutor.engine.search.viterbi import score_between


@dataclass(frozen=True, slots=True, eq=False)
class Rivals:
    """Log odds against what the prompt expects, a row for each slot and a column for each sound."""

    instead: Floats
    """Of that sound in the unit's place, to the listener; in one more column, of nothing."""
    after: Floats
    """Of that sound added after the unit."""
    before: Floats
    """Of that sound added before a unit that follows no other sound."""
    passing: Floats
    """As `instead`, under the model of what experts let pass."""


def weigh_rivals(attempt: Attempt) -> Rivals:
    """Realign each unit between its neighbours as every other sound, as none, and with one more."""
    inventory, segments, slots = (
        attempt.inventory,
        attempt.alignment.segments,
        attempt.alignment.slots,
    )
    native, passable = (
        with_filler(scores, attempt.model.costs) / np.float32(attempt.model.temperature)
        for scores in (attempt.hearing.native, attempt.hearing.passable)
    )
    table, number = inventory.table, inventory.number
    odds = np.full((4, len(slots), len(table) + 1), WORST_ODDS, np.float32)
    instead, after, before, passing = odds
    for index, slot in enumerate(slots):
        previous = segments[slot.segment - 1] if slot.segment else None
        following = [*segments[slot.segment + 1 : slot.segment + 3], None, None]
        start, leading = _context(attempt, previous, slot.start, side=-1)
        end, trailing = _context(attempt, following[0], slot.end, side=1)
        accepted = [number[sound] for sound in slot.unit.sounds]
        for rows, scores in ((instead, native), (passing, passable)):
            fits = score_between(scores[start:end], leading, table, trailing)
            rows[index] = fits - fits[[*accepted, -1] if slot.unit.optional else accepted].max()
            rows[index, accepted] = WORST_ODDS

        own = table[number[slot.sound]]
        if previous is None or not previous.sound:
            fits = score_between(native[start:end], leading, table, np.append(own, trailing))
            before[index] = fits - fits[-1]
            before[index, accepted] = WORST_ODDS
        neighbour = following[1] if slot.added else following[0]
        end, trailing = _context(attempt, neighbour, (slot.added or slot).end, side=1)
        fits = score_between(native[start:end], np.append(leading, own), table, trailing)
        after[index] = fits - fits[-1]
        # A sound twice over only fits a longer one.
        twice = [number[neighbour.sound]] if neighbour and neighbour.sound else []
        after[index, accepted + twice] = WORST_ODDS
    np.maximum(odds, WORST_ODDS, out=odds)
    return Rivals(instead, after[:, :-1], before[:, :-1], passing)


def _context(attempt: Attempt, neighbour: Segment | None, edge: int, side: int) -> tuple[int, Ints]:
    """How far the search reaches on one side, and the states that it must pass there."""
    inventory = attempt.inventory
    if neighbour is None:
        return edge, np.zeros(0, np.int32)
    length = neighbour.end - neighbour.start
    if neighbour.sound:
        return edge + side * length, inventory.table[inventory.number[neighbour.sound]]
    state = SILENCE if neighbour.role is Role.SILENCE else inventory.filler
    return edge + side * min(length, CONTEXT_FRAMES), np.array([state], np.int32)
