"""Tokyo pitch accent and timing, drawn onto speech whose phoneme times are known."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import parselmouth
from parselmouth.praat import call, run

from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Hertz, Seconds
from tutor.languages import LANGUAGES
from tutor.voice.punctuation import clauses
from tutor.voice.timing import Phoneme, mora_spans

# In semitones from the opening pitch.
_OPENING, _HIGH, _FALLEN = 0.0, 5.0, -2.0
_DRIFT = 0.2
"""Down with each mora of a phrase, to at most `_MOST_DRIFT`."""
_MOST_DRIFT = 1.5
_DOWNSTEP = 1.0
"""Down with each phrase of a clause, to at most `_MOST_DOWNSTEP`."""
_MOST_DOWNSTEP = 2.0
_QUESTION_RISE = 6.0
_HELD = (0.5, 0.85)
"""The part of a mora that is at its target; the pitch glides in between."""
_EDGE: Seconds = 1e-4
# Praat cuts voiceless sounds at random places when it changes lengths.
_RESYNTHESIS = """random_initializeWithSeedUnsafelyButPredictably (1)
Get resynthesis (overlap-add)"""


def with_accents(
    recording: Recording,
    prompt: Prompt,
    spoken: Sequence[Phoneme],
    wanted: Sequence[Phoneme],
    *,
    opening: Hertz,
    own_range: tuple[Hertz, Hertz],
) -> Recording:
    """The recording with the prompt's highs and lows, and `wanted` times for its `spoken` ones.

    The recording's present pitch is looked for within `own_range`.
    """
    sound = parselmouth.Sound(recording.samples, recording.rate)
    tier = call("Create PitchTier", "accents", 0, recording.seconds)
    for (start, end), targets in zip(mora_spans(spoken), _targets(prompt), strict=True):
        for share, semitones in zip(_HELD, targets, strict=True):
            pitch = opening * 2 ** (semitones / 12)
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


def _targets(prompt: Prompt) -> Iterator[tuple[float, float]]:
    """For each mora, its pitch at the start and at the end of the held part."""
    phonology = LANGUAGES[prompt.language].phonology
    for words, mark in clauses(prompt):
        levels: list[float] = []
        for number, (_, phrase) in enumerate(groupby(words, key=lambda word: word.phrase)):
            highs = [high for word in phonology.pitch_pattern(list(phrase)) for high in word]
            for index, high in enumerate(highs):
                level = _HIGH if high else _FALLEN if index else _OPENING
                drop = min(_DRIFT * index, _MOST_DRIFT) + min(_DOWNSTEP * number, _MOST_DOWNSTEP)
                levels.append(level - drop)
        yield from ((level, level) for level in levels[:-1])
        yield levels[-1], levels[-1] + _QUESTION_RISE * (mark == "?")
