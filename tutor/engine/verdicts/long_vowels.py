"""Where a result shows the start of ー, which sound does not mark."""

from collections.abc import Container
from dataclasses import replace
from itertools import pairwise

from tutor.engine.checks.lengths import Timing
from tutor.engine.constants import HOLD_SHARE
from tutor.engine.search.alignment import Slot
from tutor.languages.phonology import Phonology


def evenly_split(
    slots: list[Slot], timing: Timing, phonology: Phonology, *, flagged: Container[int]
) -> tuple[list[Slot], Timing]:
    """Share each long syllable, and its native length, alike between its two morae.

    The search often leaves ー its fewest frames, even from a native speaker. Only a ー whose slot
    is flagged keeps those, as it was not heard.
    """
    slots, beats = list(slots), list(timing.beats)
    expected, deviations = timing.expected.copy(), timing.deviations.copy()
    for number, (short, hold) in enumerate(pairwise(timing.beats)):
        before, at = short.slots[-1], hold.slots[0]
        if slots[at].sound not in phonology.long_vowels or slots[before].end != hold.start:
            continue
        whole = expected[number : number + 2].sum()
        expected[number : number + 2] = (1 - HOLD_SHARE) * whole, HOLD_SHARE * whole
        deviations[number + 1] = deviations[number]
        if at not in flagged:
            boundary = slots[at].end - round(HOLD_SHARE * (slots[at].end - slots[before].start))
            slots[before] = replace(slots[before], end=boundary, reach=boundary)
            slots[at] = replace(slots[at], start=boundary)
            beats[number] = beats[number]._replace(end=boundary)
            beats[number + 1] = hold._replace(start=boundary)
    return slots, Timing(beats, expected, deviations)
