"""The verdict on a take of one sound."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from tutor.audio.speech import Speech
from tutor.core.assessment import (
    WELL_SAID,
    Assessment,
    Scores,
    Strictness,
    UnitResult,
    WordResult,
    band_of,
)
from tutor.core.prompt import Word
from tutor.core.word_score import BEST_FAULTED_WORD, word_score
from tutor.engine.acoustic.frames import Frames
from tutor.engine.checks.lone_sounds import OTHER_SPEECH, LoneListener, description_of, loudest_try

_ALIKE = ({"AA", "AO"}, {"R", "ER"})
"""Many natives have one vowel in "cot" and "caught", and a held r is the vowel of "bird"."""
_OTHER_SPEECH_FROM, _NAMED_FROM = 0.6, 0.85
"""The chances from which the take is called other speech, and another sound is named."""
_LIMIT_FACTORS: dict[Strictness, float] = {"lenient": 0.5, "standard": 1.0, "strict": 2.0}
_HOPELESS = 0.01  # Of the limit for a wrong sound, where the score reaches 0.


def chance_of(label: str, chances: Mapping[str, float]) -> float:
    return sum(chances[each] for each in next((s for s in _ALIKE if label in s), {label}))


def judge_lone_sound(
    blank: Assessment,
    word: Word,
    speech: Speech,
    frames: Frames,
    listener: LoneListener,
    strictness: Strictness,
) -> Assessment | None:
    """`blank` with its word and scores; None where the take is a word or more of other speech."""
    span, label = loudest_try(frames), word.pronunciations[0][0].label
    chances = listener.chances(description_of(frames, span))
    if chances[OTHER_SPEECH] > _OTHER_SPEECH_FROM:
        return None
    chance = chance_of(label, chances) / _LIMIT_FACTORS[strictness]
    limits = _HOPELESS * listener.wrong_under, listener.wrong_under, listener.close_under, 1
    rating = float(
        np.interp(np.log(chance), np.log(limits), (0, BEST_FAULTED_WORD, WELL_SAID, 100))
    )
    wrong, close = chance < listener.wrong_under, chance < listener.close_under
    heard = next((other for other in chances if wrong and chances[other] > _NAMED_FROM), None)
    score, error = word_score(rating, faulted=wrong, doubted=close)
    times = speech.time_of(span.start), speech.time_of(span.stop)
    unit = UnitResult(label, *times, score, wrong, heard, close=close and not wrong)
    return replace(
        blank,
        scores=Scores(score, score, None, None, 100.0, None, band_of(score)),
        words=(WordResult(word.text, *times, score, error, (unit,), word.span),),
    )
