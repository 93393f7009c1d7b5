"""New pitch and lengths for a recording, by Praat's overlap-add.

Praat holds up every thread while it works, so it is given a few seconds at a time.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import parselmouth
from parselmouth.praat import call, run

from tutor.audio.speech import FRAME, frame_levels, quietest
from tutor.core.recording import Recording
from tutor.core.units import Floats, Hertz, Seconds

Tier = Sequence[tuple[Seconds, float]]
"""Points in order of time, which straight lines join."""

_SHORTEST_PIECE_FRAMES, _LONGEST_PIECE_FRAMES, _CUT_FRAMES = 100, 400, 4
_MOST_GROWTH = 2.5  # Praat's result is at most three times as long as what it is given.
# Praat cuts voiceless sounds at random places when it changes lengths.
_RESYNTHESIS = """random_initializeWithSeedUnsafelyButPredictably (1)
Get resynthesis (overlap-add)"""


def reshaped(
    recording: Recording, *, pitch: Tier, stretch: Tier, own_range: tuple[Hertz, Hertz]
) -> Recording:
    """An empty tier changes nothing. The present pitch is looked for within `own_range`."""
    parts = []
    for start, end in pairwise(_cuts(recording)):
        tiers = _between(pitch, start, end), _between(stretch, start, end)
        parts.append(_piece(recording.between(start, end), *tiers, own_range))
    return Recording(np.concatenate(parts).astype(np.float32), recording.rate)


def _cuts(recording: Recording) -> Iterator[Seconds]:
    """Both ends, and the quietest moments between."""
    hop = round(recording.rate * FRAME)
    levels, at = frame_levels(recording.samples, hop=hop), 0
    yield 0.0
    while len(levels) - at > _LONGEST_PIECE_FRAMES:
        first = at + _SHORTEST_PIECE_FRAMES
        last = min(at + _LONGEST_PIECE_FRAMES, len(levels) - _SHORTEST_PIECE_FRAMES)
        at = first + quietest(levels[first:last], _CUT_FRAMES)
        yield at * hop / recording.rate
    yield recording.seconds


def _between(tier: Tier, start: Seconds, end: Seconds) -> Tier:
    """Timed from `start`, and with a point at each end."""
    if not tier:
        return ()
    times, values = np.transpose(tier)
    kept = np.concatenate([[start], times[(times > start) & (times < end)], [end]])
    return list(zip((kept - start).tolist(), np.interp(kept, times, values).tolist(), strict=True))


def _piece(piece: Recording, pitch: Tier, stretch: Tier, own_range: tuple[Hertz, Hertz]) -> Floats:
    seconds = np.trapezoid(*np.transpose(stretch)[::-1]) if stretch else piece.seconds
    length = round(float(seconds) * piece.rate)
    room = max(0, round(length / _MOST_GROWTH) - len(piece.samples))
    sound = parselmouth.Sound(np.pad(piece.samples, (0, room)), piece.rate)
    manipulation = call(sound, "To Manipulation", 0.01, *own_range)
    for kind, points in (("Pitch", pitch), ("Duration", stretch)):
        if points:
            tier = call(f"Create {kind}Tier", "target", 0, sound.duration)
            for point in points:
                call(tier, "Add point", *point)
            call([manipulation, tier], f"Replace {kind.lower()} tier")
    [result] = run(manipulation, _RESYNTHESIS)
    samples = result.values[0, :length]
    return np.pad(samples, (0, length - len(samples)))
