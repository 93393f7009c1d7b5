"""Cutting a long recording at its pauses, and leaving out its silences."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from tutor.audio.speech import (
    FRAME,
    HOP,
    RATE,
    frame_levels,
    quietest,
    runs,
    smoothed,
    spoken_frames,
)
from tutor.core.assessment import Stretch
from tutor.core.errors import InputError
from tutor.core.recording import MAX_TALK, Recording
from tutor.core.units import Flags, Floats
from tutor.engine.talk.constants import (
    DIP_FRAMES,
    LONGEST_FRAMES,
    MARGIN_FRAMES,
    OVERRUN,
    PAUSE_FRAMES,
    SHORTEST_FRAMES,
    THRESHOLD_FRAMES,
)


def check_length(recording: Recording) -> None:
    if recording.seconds > MAX_TALK + OVERRUN:
        raise InputError("The talk is longer than the limit of {0:g} minutes.", MAX_TALK / 60)


def find_pieces(recording: Recording) -> list[Stretch]:
    """Stretches of sound in a recording at `RATE`, of 14 s at most, with some silence around."""
    if len(recording.samples) < RATE // 10:
        return []
    levels, active = _activity(recording.samples)
    spans = runs(active)
    parted = spans[1:, 0] - spans[:-1, 1] >= PAUSE_FRAMES
    starts, ends = spans[np.r_[True, parted], 0], spans[np.r_[parted, True], 1]
    middles = (starts[1:] + ends[:-1]) // 2
    starts = np.maximum(starts - MARGIN_FRAMES, np.r_[0, middles])
    ends = np.minimum(ends + MARGIN_FRAMES, np.r_[middles, len(levels)])
    return [
        Stretch(first * FRAME, last * FRAME)
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
        for first, last in _shortened(levels, start, end)
    ]


def _activity(samples: Floats) -> tuple[Floats, Flags]:
    frames = len(samples) // HOP
    edges = np.linspace(0, frames, -(-frames // THRESHOLD_FRAMES) + 1).astype(int)
    levels, active = np.empty(frames, np.float32), np.zeros(frames, np.bool_)
    for start, end in pairwise(edges):
        levels[start:end] = smoothed(frame_levels(samples[start * HOP : end * HOP]))
        active[start + spoken_frames(levels[start:end])] = True
    return levels, active


def _shortened(levels: Floats, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_FRAMES:
        first, last = start + SHORTEST_FRAMES, min(start + LONGEST_FRAMES, end - SHORTEST_FRAMES)
        cut = first + quietest(levels[first:last], DIP_FRAMES)
        yield start, cut
        start = cut
    yield start, end
