"""The reference voice: it says the pronunciation, stress and accent that the engine expects."""

from importlib import import_module

from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.languages import LANGUAGE_FACTS


def speak(prompt: Prompt, *, speed: float = 1.0) -> Recording:
    """The first pronunciation of each word, the same every time. `speed` is from 0.5 to 2."""
    from tutor.audio.tempo import check_speed

    check_speed(speed)
    voice = import_module(f"{__name__}.{LANGUAGE_FACTS[prompt.language].package}")
    recording: Recording = voice.speak(prompt, speed=speed)
    return recording
