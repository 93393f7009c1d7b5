"""Playing sound through the system's default output."""

import numpy as np

from tutor.audio.devices import DeviceError, portaudio
from tutor.audio.files import resample
from tutor.core.recording import Recording
from tutor.core.units import Seconds

# Wireless headphones take about this long to wake, and drop what is buffered when a stream ends.
PADDING: Seconds = 0.3
# A piece cut from the middle of a word would click without it.
_FADE: Seconds = 0.005


def faded(recording: Recording) -> Recording:
    steps = np.arange(len(recording.samples), dtype=np.float32)
    gain = np.minimum(np.minimum(steps, steps[::-1]) / (_FADE * recording.rate), 1)
    return Recording(recording.samples * gain, recording.rate)


def padded(recording: Recording) -> Recording:
    """The sound, faded in and out, between two silences."""
    samples = np.pad(faded(recording).samples, round(PADDING * recording.rate))
    return Recording(samples, recording.rate)


class Player:
    """Plays one sound at a time, without waiting for it to end."""

    def __init__(self) -> None:
        self._used = False

    def play(self, recording: Recording) -> None:
        sound = portaudio()
        self._used = True
        try:
            rate = round(sound.query_devices(kind="output")["default_samplerate"])
            # This closes the previous stream, so that streams never pile up.
            sound.play(resample(padded(recording), rate).samples, rate)
        except sound.PortAudioError as error:
            raise DeviceError("Nothing can be played. Connect speakers or headphones.") from error

    def stop(self) -> None:
        if self._used:
            portaudio().stop()
