"""Playing sound through the system's default output."""

from contextlib import suppress

import numpy as np

from tutor.audio.devices import DeviceError, portaudio
from tutor.audio.files import resample
from tutor.core.recording import Recording
from tutor.core.units import Seconds

# Wireless headphones take about this long to wake, and drop what is buffered when a stream ends.
PADDING: Seconds = 0.3
# A piece cut from the middle of a word would click without it.
_FADE: Seconds = 0.005
_FULL_RATE = 44_100


def faded(recording: Recording, rise: Seconds = _FADE, fall: Seconds = _FADE) -> Recording:
    clock = np.arange(len(recording.samples), dtype=np.float32) / recording.rate
    gain = np.minimum(clock / rise, clock[::-1] / fall).clip(max=1)
    return Recording(recording.samples * gain, recording.rate)


def padded(recording: Recording) -> Recording:
    """The sound, faded in and out, between two silences."""
    samples = np.pad(faded(recording).samples, round(PADDING * recording.rate))
    return Recording(samples, recording.rate)


class Player:
    """Plays one sound at a time, without waiting for it to end."""

    def __init__(self) -> None:
        self.used = False

    def play(self, recording: Recording) -> None:
        sound = portaudio()
        self.used = True
        try:
            usual = round(sound.query_devices(kind="output")["default_samplerate"])
            if usual < _FULL_RATE:  # It may be a headset that was listed in telephone mode.
                with suppress(sound.PortAudioError):
                    return self._start(recording, _FULL_RATE)
            return self._start(recording, usual)
        except sound.PortAudioError as error:
            raise DeviceError("Nothing can be played. Connect speakers or headphones.") from error

    def stop(self) -> None:
        if self.used:
            portaudio().stop()

    def _start(self, recording: Recording, rate: int) -> None:
        # This closes the previous stream, so that streams never pile up.
        portaudio().play(resample(padded(recording), rate).samples, rate)
