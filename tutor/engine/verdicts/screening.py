"""Takes that get a message in place of a score."""

from typing import NamedTuple

import numpy as np

from tutor.audio.speech import Speech, treble_loss
from tutor.core.assessment import RoomFault, Status
from tutor.core.errors import Message
from tutor.core.units import Decibels, Score
from tutor.engine.attempt import Attempt
from tutor.engine.constants import (
    FAINTEST,
    FEWEST_VOWEL_FRAMES,
    FRAGMENT,
    HUMMED_VOWELS,
    MOST_CLIPPED,
    MUCH_STRAY,
    NOISY,
    OUTSPOKEN,
    POOR_FIT,
    STEADY,
    TELEPHONE,
)
from tutor.languages.phonology import Family


class Refusal(NamedTuple):
    status: Status
    message: str


NO_SPEECH = Refusal("no_speech", "No speech was heard. Check the microphone and try again.")
_OFF_SCRIPT = Refusal("off_script", "That did not sound like this text. Read it as it is shown.")
_DROWNED = Refusal("no_speech", "No speech stood out from the background. Try somewhere quieter.")
_TOO_NOISY = Refusal(
    "unusable_audio", "The background is too loud to score fairly. Move closer to the microphone."
)
_CLIPPED = Refusal(
    "unusable_audio", "The sound is too distorted to score fairly. Turn the microphone down."
)
_MUFFLED = Refusal(
    "unusable_audio",
    "This is telephone-quality sound. Use another microphone, or install the neural model.",
)


ROOM_MESSAGES: dict[RoomFault, str] = {
    "echo": Message(
        "The room echoes, so some errors may have been missed. Move closer to the microphone."
    ),
    "noise": Message(
        "The room is noisy, so some errors may have been missed. Move closer to the microphone."
    ),
}


def has_no_voice(attempt: Attempt) -> bool:
    vowels = attempt.inventory.families[attempt.hearing.native.argmax(axis=1), Family.VOWEL]
    return bool(vowels @ (attempt.hearing.frames.pitch > 0) < FEWEST_VOWEL_FRAMES)


def is_hummed(attempt: Attempt) -> bool:
    """With the lips closed: a voice, but hardly a vowel in it where the text has one."""
    families = attempt.inventory.families
    voiced = attempt.hearing.frames.pitch > 0
    heard = families[attempt.hearing.native[voiced].argmax(axis=1)].sum(axis=0)
    expected = families[attempt.alignment.states[attempt.spoken], Family.VOWEL].any()
    return bool(expected and heard[Family.VOWEL] < HUMMED_VOWELS * heard[Family.SONORANT])


def is_outspoken(attempt: Attempt) -> bool:
    """The text was said, but the voice at the microphone said something else."""
    return _stray_level(attempt) > OUTSPOKEN


def is_crowded(speech: Speech, attempt: Attempt) -> bool:
    """Whether a quieter voice goes on under the learner's."""
    return speech.crowded or _stray_level(attempt) < -OUTSPOKEN


def _stray_level(attempt: Attempt) -> Decibels:
    """Of other speech over the text's words, or 0 where there is little."""
    levels, spoken = attempt.hearing.frames.levels, attempt.spoken
    stray = levels[attempt.alignment.states == attempt.inventory.filler]
    if len(stray) < MUCH_STRAY * spoken.sum():
        return 0
    return float(np.percentile(stray, 80) - np.percentile(levels[spoken], 80))


def is_silent(speech: Speech) -> bool:
    return speech.level < FAINTEST or _under(speech.contrast, STEADY)


def matches_by_chance(said: list[Score], words: int, stray: float) -> bool:
    """Other speech often fits a few words of a prompt. Part of a reading fits well, and alone.

    `said` has the scores of the words found; `stray` is other speech as a share of their length.
    """
    if len(said) > FRAGMENT * words:
        return False
    return not said or stray > MUCH_STRAY or sum(said) / len(said) < POOR_FIT


def off_script(speech: Speech) -> Refusal:
    """Where noise may be to blame, the learner is not."""
    return _DROWNED if _under(speech.contrast, NOISY) else _OFF_SCRIPT


def signal_fault(speech: Speech, *, needs_treble: bool) -> Refusal | None:
    if _under(speech.contrast, NOISY):
        return _TOO_NOISY
    if speech.clipped > MOST_CLIPPED:
        return _CLIPPED
    return _MUFFLED if needs_treble and treble_loss(speech) > TELEPHONE else None


def _under(contrast: Decibels | None, limit: Decibels) -> bool:
    return contrast is not None and contrast < limit
