"""Tokyo pitch accent and timing, drawn onto speech whose phoneme times are known."""

from collections.abc import Sequence

import numpy as np
import parselmouth
from parselmouth.praat import call, run

from tutor.core.recording import Recording
from tutor.core.units import Floats, Hertz, Seconds
from tutor.voice.prosody import POINTS
from tutor.voice.timing import Phoneme, mora_spans

_EDGE: Seconds = 1e-4
# Praat cuts voiceless sounds at random places when it changes lengths.
_RESYNTHESIS = """random_initializeWithSeedUnsafelyButPredictably (1)
Get resynthesis (overlap-add)"""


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
    sound = parselmouth.Sound(recording.samples, recording.rate)
    tier = call("Create PitchTier", "accents", 0, recording.seconds)
    for (start, end), targets in zip(mora_spans(spoken), pitches.tolist(), strict=True):
        for share, pitch in zip(POINTS, targets, strict=True):
            call(tier, "Add point", start + share * (end - start), pitch)
    manipulation = call(sound, "To Manipulation", 0.01, *own_range)
    call([manipulation, tier], "Replace pitch tier")
    if wanted != spoken:
        call([manipulation, _stretches(spoken, wanted)], "Replace duration tier")
    [result] = run(manipulation, _RESYNTHESIS)
    return Recording(result.values[0].astype(np.float32), recording.rate)


def _stretches(spoken: Sequence[Phoneme], wanted: Sequence[Phoneme]) -> parselmouth.Data:
    tier = call("Create DurationTier", "lengths", 0, spoken[-1].end)
    for old, new in zip(spoken, wanted, strict=True):
        for time in (old.start + _EDGE, old.end - _EDGE):
            call(tier, "Add point", time, new.seconds / old.seconds)
    return tier
