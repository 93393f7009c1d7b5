"""PortAudio and its list of devices. It is not thread-safe: call it from one thread."""

import sys
from itertools import chain, count
from typing import Any

from tutor.core.errors import TutorError


class DeviceError(TutorError):
    """A microphone or loudspeaker that cannot be used."""


def portaudio() -> Any:
    """The sounddevice module, imported late because that fails where PortAudio is missing."""
    try:
        import sounddevice
    except Exception as error:  # OSError, or the module's own error if PortAudio cannot start.
        raise DeviceError(
            "Recording and playback need the PortAudio library (libportaudio2 on Debian and "
            "Ubuntu). Audio files can be scored without it."
        ) from error
    return sounddevice


def rescan() -> None:
    """Notice devices plugged in or out. Every stream must be closed first."""
    if "sounddevice" in sys.modules:
        # PortAudio lists devices only as it starts, and sounddevice has no public way to restart.
        portaudio()._terminate()
        portaudio()._initialize()


def input_devices() -> dict[str, dict[str, Any]]:
    """PortAudio's facts about each microphone, by name. The second of a name is "NAME (2)"."""
    sound = portaudio()
    found: dict[str, dict[str, Any]] = {}
    for device in sound.query_devices():
        # Windows lists every device once for each of its audio systems.
        if device["max_input_channels"] and device["hostapi"] == sound.default.hostapi:
            names = chain([device["name"]], (f"{device['name']} ({n})" for n in count(2)))
            found[next(name for name in names if name not in found)] = device
    return found
