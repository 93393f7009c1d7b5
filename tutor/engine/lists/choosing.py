"""Which of the places where an item might have been said are tries at it.

Most readers keep to the list's order, and say each item about once. Both tell apart what the sound
cannot, as when a learner says both words of a minimal pair alike.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tutor.core.units import Floats
from tutor.engine.lists.spotting import Spots


class Spot(NamedTuple):
    item: int
    first: int
    stop: int
    """The sounds from `first` up to `stop`."""
    gain: float
    is_number: bool = False
    """Whether it is the item's number, read out."""


class _Moves(NamedTuple):
    """What it costs to say an item, by what was said before it."""

    next: float
    announced: float
    again: float
    skip: float
    jump: float


# In the units of a spot's gain; chosen on lists joined from the `train` speakers.
_IN_ORDER = _Moves(next=-6.0, announced=-22.0, again=8.0, skip=4.0, jump=26.0)
_ANY_ORDER = _Moves(next=2.0, announced=-6.0, again=2.0, skip=4.0, jump=4.0)
_STRAY_NUMBER = 20.0
"""For a number that its item does not follow."""
_SPARE_TRY, _SECOND_LOOK = 20.0, 10.0
_LEAST_GAIN = -20.0
_LEAST_SHARE_IN_ORDER, _LEAST_SHARE_NUMBERED = 0.3, 0.25


def choose(spots: Spots, items: int) -> list[Spot]:
    """In the order said. The phrases are the items, and then the numbers of the first of them."""
    chosen = _best_path(spots, items, _ANY_ORDER)
    said = [spot.item for spot in chosen if not spot.is_number]
    steps = [after - before for before, after in pairwise(said) if after != before]
    announced = sum(a.is_number > b.is_number and a.item == b.item for a, b in pairwise(chosen))
    if announced < _LEAST_SHARE_NUMBERED * len(set(said)):
        spots = Spots(spots.gains[:, :items], spots.starts[:, :items])
    in_order = steps.count(1) > _LEAST_SHARE_IN_ORDER * len(steps)
    chosen = _best_path(spots, items, _IN_ORDER if in_order else _ANY_ORDER)
    while offer := max(_offers(spots, items, chosen), default=None):
        spot = offer[1]
        chosen = [*(each for each in chosen if not _overlap(each, spot)), spot]
        chosen.sort(key=lambda each: each.first)
    return chosen


def _best_path(spots: Spots, items: int, moves: _Moves) -> list[Spot]:
    """A state is the start, an item just said, or an item whose number was just said."""
    cuts, phrases = spots.gains.shape
    costs = _costs(items, phrases - items, moves)
    totals = np.full((cuts, phrases + 1), -np.inf, np.float32)
    totals[0, -1] = 0
    came_from = np.full(totals.shape, -1, np.int32)
    for cut in range(1, cuts):
        totals[cut] = totals[cut - 1]
        likely = np.flatnonzero((spots.gains[cut] > _LEAST_GAIN) & (spots.starts[cut] < cut))
        entries = totals[spots.starts[cut, likely]] - costs[likely]
        offers = entries.max(axis=1) + spots.gains[cut, likely]
        better = offers > totals[cut, likely]
        totals[cut, likely[better]] = offers[better]
        came_from[cut, likely[better]] = entries.argmax(axis=1)[better]
    totals[-1, items:-1] -= _STRAY_NUMBER
    chosen, cut, state = [], cuts - 1, int(totals[-1].argmax())
    while cut:
        if came_from[cut, state] < 0:
            cut -= 1
            continue
        chosen.append(_spot_at(spots, items, cut, state))
        cut, state = chosen[-1].first, int(came_from[cut, state])
    return chosen[::-1]


def _costs(items: int, numbers: int, moves: _Moves) -> Floats:
    """Of each phrase after each state, shape (phrases, states)."""
    places = np.r_[np.arange(items), np.arange(numbers), -1]
    is_number = np.r_[np.zeros(items, bool), np.ones(numbers, bool), False]
    step = places[:-1, None] - places
    costs = np.select(
        [(step == 0) & is_number & ~is_number[:-1, None], step == 0, step == 1, step == 2],
        [moves.announced, moves.again, moves.next, moves.skip],
        moves.jump,
    )
    return (costs + _STRAY_NUMBER * (is_number & (step != 0))).astype(np.float32)


def _offers(spots: Spots, items: int, chosen: list[Spot]) -> Iterator[tuple[float, Spot]]:
    """A second look for each missing item, in speech that is unclaimed or is a spare try."""
    tries = Counter(spot.item for spot in chosen if not spot.is_number)
    missing = np.array([item for item in range(items) if item not in tries], np.intp)
    owner = np.full(len(spots.gains), -1)
    for at, spot in enumerate(chosen):
        owner[spot.first : spot.stop] = at
    for cut, place in np.argwhere(spots.gains[:, missing] > _LEAST_GAIN).tolist():
        spot = _spot_at(spots, items, cut, int(missing[place]))
        displaced = [chosen[at] for at in set(owner[spot.first : spot.stop].tolist()) - {-1}]
        lost = Counter(each.item for each in displaced if not each.is_number)
        if spot.first == spot.stop or any(tries[item] == count for item, count in lost.items()):
            continue
        rest = sum(each.gain - (0 if each.is_number else _SPARE_TRY) for each in displaced)
        worth = spot.gain - max(rest, 0) - _SECOND_LOOK
        if worth > 0:
            yield worth, spot


def _spot_at(spots: Spots, items: int, cut: int, phrase: int) -> Spot:
    start, gain = int(spots.starts[cut, phrase]), float(spots.gains[cut, phrase])
    return Spot(phrase % items, start, cut, gain, phrase >= items)


def _overlap(one: Spot, other: Spot) -> bool:
    return one.first < other.stop and other.first < one.stop
