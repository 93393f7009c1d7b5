"""Where the pitch of each Japanese accent phrase falls, heard with the phrases around it."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from tutor.core.prompt import Word
from tutor.core.units import Flags, Floats
from tutor.engine.attempt import Attempt
from tutor.engine.checks.prominence import Prominence, melody
from tutor.engine.networks import Network
from tutor.engine.search.alignment import Slot
from tutor.languages.phonology import Phonology

FILE = "accent.onnx"
OPENS_PHRASE = 0
"""The column of `tune` that marks a phrase's first mora."""

_WITHIN_MORA = (np.arange(5) + 0.5) / 5
_AROUND_ITS_END = np.arange(-16, 25, 4)  # Frames. These stay true where a mora is misaligned.
_USUAL_MORA, _LONGEST_PAUSE = 11, 30  # Frames.
_OCTAVE = 12.0
# The tracker's slips: a stretch of voice that starts and ends with a leap, in semitones, and is
# either a blip, or brief and far above its surroundings, as hiss and creak are.
_LEAP, _FAR_ABOVE = 2.0, 5.0
_BLIP, _BRIEF, _SURROUNDINGS, _SMOOTHED_OVER = 2, 12, 41, 5  # Voiced frames.


def find_falls(attempt: Attempt, network: Network, of_words: Network) -> list[Prominence]:
    """From the voice alone: what the text expects plays no part.

    A phrase on its own is also heard by the network `of_words`, which errs in other places.
    """
    slots, pitch, levels = attempt.alignment.slots, attempt.pitch, attempt.hearing.frames.levels
    groups = phrases(slots, attempt.prompt.words)
    logits = network(tune(slots, groups, pitch, levels, attempt.phonology))[0]
    if len(groups) == 1:
        logits = (logits + of_words(melody(slots, pitch, levels, attempt.phonology))[0]) / 2
    odds = [np.exp(logits[group] - logits[group].max()) for group in groups]
    return [Prominence(group, each / each.sum()) for group, each in zip(groups, odds, strict=True)]


def phrases(slots: Sequence[Slot], words: Sequence[Word]) -> list[range]:
    """The slots of each accent phrase."""
    runs = groupby(range(len(slots)), lambda at: words[slots[at].word].phrase)
    return [range(run[0], run[-1] + 1) for run in (list(run) for _, run in runs)]


def passing_falls(said: Sequence[Slot], words: Sequence[Word]) -> list[int]:
    """The morae of a phrase after which it may fall. No fall sounds like one after the last."""
    falls = {at for at, slot in enumerate(said) if slot.unit.beat + 1 in words[slot.word].accents}
    if all(0 in words[slot.word].accents for slot in said):
        falls.add(len(said) - 1)
    return sorted(falls)


def taught_fall(said: Sequence[Slot], words: Sequence[Word]) -> int:
    falls = (
        at for at, slot in enumerate(said) if words[slot.word].accents[:1] == (slot.unit.beat + 1,)
    )
    return next(falls, len(said) - 1)


def is_certain(said: Sequence[Slot], words: Sequence[Word]) -> bool:
    return bool(passing_falls(said, words)) and all(words[s.word].accents_certain for s in said)


def tune(
    slots: Sequence[Slot],
    groups: Sequence[range],
    pitch: Floats,
    levels: Floats,
    phonology: Phonology,
) -> Floats:
    """Each mora's place in its phrase, its length, and the pitch, voicing and power around it.

    A fall often shows only on the next phrase, which then starts lower. Nothing names the words,
    so the answer cannot come from a dictionary. The divisors bring each column to about ±1.
    """
    starts, ends = np.array([(slot.start, slot.reach) for slot in slots]).T
    within = (starts[:, None] + (ends - starts)[:, None] * _WITHIN_MORA).astype(int)
    around = (ends[:, None] + _AROUND_ITS_END).clip(0, len(pitch) - 1)
    tones, voiced = _semitones(pitch)
    contour, firsts = tones[within], [group.start for group in groups]
    weights = voiced[within] + 1e-3
    sums, counts = (np.add.reduceat(x.sum(axis=1), firsts) for x in (contour * weights, weights))
    register = np.repeat(sums / counts, [len(group) for group in groups])
    opens = np.isin(np.arange(len(slots)), firsts)
    pauses = np.append(starts[1:] - ends[:-1], _LONGEST_PAUSE).clip(0, _LONGEST_PAUSE)
    lengths = np.log((ends - starts) / _USUAL_MORA)
    columns: list[ArrayLike] = [
        opens,
        np.roll(opens, -1),
        np.full(len(slots), len(groups) == 1),
        [slot.unit.label in phonology.timed_labels for slot in slots],
        np.sqrt(pauses / _LONGEST_PAUSE),
        lengths,
        lengths - lengths.mean(),
        register / 4,
        (contour - register[:, None]) / 3,
        np.diff(contour.ravel(), prepend=contour[0, 0]).reshape(contour.shape).clip(-3, 3),
        voiced[within],
        np.maximum(levels[within] - levels[within].max(), -45) / 15 + 1,
        (tones[around] - contour[:, -2:].mean(axis=1, keepdims=True)) / 3,
        voiced[around],
    ]
    return np.column_stack(columns).astype(np.float32)


def _semitones(pitch: Floats) -> tuple[Floats, Flags]:
    """Each frame's distance from the take's median, drawn through the frames not to be trusted."""
    frames, trusted = np.flatnonzero(pitch), np.zeros(len(pitch), bool)
    if len(frames):
        tones = _OCTAVE * np.log2(pitch[frames])
        breaks = (np.abs(np.diff(tones)) > _LEAP) | (np.diff(frames) > 1)
        stretch = np.concatenate([[0], np.cumsum(breaks)])
        sizes = np.bincount(stretch)
        heights = np.bincount(stretch, tones - _running_median(tones, _SURROUNDINGS)) / sizes
        trusted[frames] = ((sizes > _BLIP) & ((heights < _FAR_ABOVE) | (sizes > _BRIEF)))[stretch]
    if not trusted.any():
        return np.zeros(len(pitch)), trusted
    smooth = _running_median(_OCTAVE * np.log2(pitch[trusted]), _SMOOTHED_OVER)
    smooth = (smooth - np.median(smooth)).clip(-_OCTAVE, _OCTAVE)
    return np.interp(np.arange(len(pitch)), np.flatnonzero(trusted), smooth), trusted


def _running_median(values: Floats, width: int) -> Floats:
    windows = sliding_window_view(np.pad(values, width // 2, mode="symmetric"), width)
    return np.sort(windows)[:, width // 2]
