"""Tokyo pitch accent and timing, drawn onto speech whose phoneme times are known."""

from collections.abc import Sequence

from tutor.core.recording import Recording
from tutor.core.units import Floats, Hertz, Seconds
from tutor.voice.overlap_add import reshaped
from tutor.voice.prosody import POINTS
from tutor.voice.timing import Phoneme, mora_spans

_EDGE: Seconds = 1e-4


def with_accents(
    recording: Recording,
    pitches: Floats,
    spoken: Sequence[Phoneme],
    wanted: Sequence[Phoneme],
    *,
    own_range: tuple[Hertz, Hertz],
) -> Recording:
    """The recording with each mora's `pitches`, and `wanted` times for its `spoken` ones.

    The recording's present pitch is looked for within `own_range`.
    """
    pitch = [
        (start + share * (end - start), target)
        for (start, end), targets in zip(mora_spans(spoken), pitches.tolist(), strict=True)
        for share, target in zip(POINTS, targets, strict=True)
    ]
    stretch = [
        (time, new.seconds / old.seconds)
        for old, new in zip(spoken, wanted, strict=True)
        for time in (old.start + _EDGE, old.end - _EDGE)
        if wanted != spoken
    ]
    return reshaped(recording, pitch=pitch, stretch=stretch, own_range=own_range)
