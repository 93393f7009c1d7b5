"""Where the stress of an English word, or the pitch fall of a Japanese phrase, was heard."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.constants import PITCH_LEAP, PITCH_SPAN, SPURIOUS_RISE
from tutor.engine.networks import Network
from tutor.engine.search.alignment import Slot
from tutor.languages.phonology import Phonology

_POINTS = (np.arange(5) + 0.5) / 5


@dataclass(frozen=True, slots=True, eq=False)
class Prominence:
    slots: range
    probabilities: Floats
    """For each slot. A fall after a phrase's last mora is how a flat phrase sounds."""


def groups(attempt: Attempt) -> list[range]:
    """The slots of each word that can carry stress, or of each accent phrase."""
    words, phonology = attempt.alignment.words, attempt.phonology
    if phonology.prominence == "stress":
        return [
            slots
            for word, slots in words.items()
            if sum(map(phonology.carries_beat, attempt.alignment.units(word))) > 1
        ]
    phrases = [list(run) for _, run in groupby(words, lambda at: attempt.prompt.words[at].phrase)]
    return [range(words[phrase[0]].start, words[phrase[-1]].stop) for phrase in phrases]


def find_prominence(attempt: Attempt, network: Network) -> list[Prominence]:
    found = []
    for group in groups(attempt):
        slots = attempt.alignment.slots[group.start : group.stop]
        rows = melody(slots, attempt.pitch, attempt.hearing.frames.levels, attempt.phonology)
        logits = network(rows)[0]
        odds = np.exp(logits - logits.max())
        found.append(Prominence(group, odds / odds.sum()))
    return found


def melody(slots: list[Slot], pitch: Floats, levels: Floats, phonology: Phonology) -> Floats:
    """Each unit's pitch, voicing, power and length. The first column marks possible carriers.

    It holds nothing that names the word, so the answer cannot come from a dictionary.
    """
    starts, ends = np.array([(slot.start, slot.reach) for slot in slots]).T
    points = (starts[:, None] + (ends - starts)[:, None] * _POINTS).astype(int)
    voiced = _trusted(pitch, starts[0] + np.flatnonzero(pitch[starts[0] : ends[-1]]))
    contour = np.zeros(points.shape)
    if len(voiced):
        tones = 12 * np.log2(pitch[voiced])
        tones = (tones - np.median(tones)).clip(-PITCH_SPAN, PITCH_SPAN)
        contour = np.interp(points, voiced, tones)
    lengths = np.log(ends - starts)
    columns = [
        [phonology.carries_beat(slot.unit) for slot in slots],
        [slot.unit.label in phonology.timed_labels for slot in slots],
        lengths - lengths.mean(),
        contour / 4,
        np.diff(contour.ravel(), prepend=contour[0, 0]).reshape(points.shape).clip(-3, 3),
        np.isin(points, voiced),
        np.maximum(levels[points] - levels[points].max(), -40) / 15 + 1,
    ]
    return np.column_stack(columns).astype(np.float32)


def _trusted(pitch: Floats, voiced: Ints) -> Ints:
    """The voiced frames, less the blips and the high stretches that hiss and creak give."""
    if not len(voiced):
        return voiced
    tones = 12 * np.log2(pitch[voiced] / np.median(pitch[voiced]))
    breaks = (np.abs(np.diff(tones)) > PITCH_LEAP) | (np.diff(voiced) > 1)
    stretch = np.concatenate([[0], np.cumsum(breaks)])
    frames = np.bincount(stretch)
    sound = (frames > 2) & (np.bincount(stretch, tones) / frames < SPURIOUS_RISE)
    return voiced[sound[stretch]]
