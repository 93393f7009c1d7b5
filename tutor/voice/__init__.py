"""The reference voices: they say the pronunciation, stress and accent that the engine expects."""

from importlib import import_module
from typing import get_args

from tutor.assets.voice import voice_installed
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.voices import VoiceName
from tutor.languages import LANGUAGE_FACTS


def voices_of(language: str) -> list[VoiceName]:
    """Those that can speak on this computer."""
    built_in = not LANGUAGE_FACTS[language].voice_is_downloaded
    return [voice for voice in get_args(VoiceName) if built_in or voice_installed(voice)]


def speak(prompt: Prompt, *, voice: VoiceName = "woman", speed: float = 1.0) -> Recording:
    """The first pronunciation of each word, the same every time. `speed` is from 0.5 to 2."""
    from tutor.audio.tempo import check_speed

    check_speed(speed)
    module = import_module(f"{__name__}.{LANGUAGE_FACTS[prompt.language].package}")
    recording: Recording = module.speak(prompt, voice, speed)
    return recording
