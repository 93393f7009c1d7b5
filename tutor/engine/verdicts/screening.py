"""Takes that get a message in place of a score."""

from typing import NamedTuple

from tutor.audio.speech import Speech, treble_loss
from tutor.core.assessment import Status
from tutor.core.units import Decibels, Score

_FAINTEST: Decibels = -72.0  # Eight steps of a 16-bit sample.
_STEADY: Decibels = 5.0  # Speech always rises further than this over its own pauses.
_NOISY: Decibels = 11.0  # The models were trained on nothing noisier.
_MOST_CLIPPED = 0.15
_TELEPHONE: Decibels = 42.0  # Training speech loses at most 35, and at 8 kHz about 60.
_FRAGMENT = 0.6  # Of the words; whole readings by weak learners seldom lose more than one.
_MUCH_STRAY = 0.4
_POOR_FIT: Score = 55.0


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


def is_silent(speech: Speech) -> bool:
    return speech.level < _FAINTEST or _under(speech.contrast, _STEADY)


def matches_by_chance(said: list[Score], words: int, stray: float) -> bool:
    """Other speech often fits a few words of a prompt. Part of a reading fits well, and alone.

    `said` has the scores of the words found; `stray` is other speech as a share of their length.
    """
    if len(said) > _FRAGMENT * words:
        return False
    return not said or stray > _MUCH_STRAY or sum(said) / len(said) < _POOR_FIT


def off_script(speech: Speech) -> Refusal:
    """Where noise may be to blame, the learner is not."""
    return _DROWNED if _under(speech.contrast, _NOISY) else _OFF_SCRIPT


def signal_fault(speech: Speech, *, needs_treble: bool) -> Refusal | None:
    if _under(speech.contrast, _NOISY):
        return _TOO_NOISY
    if speech.clipped > _MOST_CLIPPED:
        return _CLIPPED
    return _MUFFLED if needs_treble and treble_loss(speech) > _TELEPHONE else None


def _under(contrast: Decibels | None, limit: Decibels) -> bool:
    return contrast is not None and contrast < limit
