"""An open microphone."""

import logging
import math
import re
import time
from typing import Any

import numpy as np

from tutor.audio.devices import DeviceError, input_devices, portaudio
from tutor.core.units import Floats, Seconds

# Far longer than the window is ever too busy to drain it.
_RING: Seconds = 15.0
# Some systems end the stream of an unplugged device; others just stop calling back.
_LONGEST_STALL: Seconds = 2.0
# A stream may open at once and send nothing until the user has answered a request for permission.
_SLOWEST_START: Seconds = 120.0
_TELEPHONE_RATE = 32_000
_WIRELESS = re.compile("hands-?free|bluetooth|bluez|airpods|buds", re.IGNORECASE)

_log = logging.getLogger(__name__)


class Microphone:
    """Keeps the last few seconds of sound, in memory only, from opening until `close`."""

    def __init__(self, name: str | None = None) -> None:
        sound = portaudio()
        device = _find(name)
        self.rate = round(device["default_samplerate"])
        self.wireless = self.rate <= _TELEPHONE_RATE or bool(_WIRELESS.search(device["name"]))
        """A guess, since PortAudio does not say."""
        self.position = 0
        """How many samples have arrived."""
        self.overflows = 0
        # Two, because an audio interface may carry the voice on either.
        channels = min(2, device["max_input_channels"])
        self._ring = np.zeros((round(_RING * self.rate), channels), np.float32)
        self._opened = self._last_block = math.inf
        self._ended = False
        self._stream = None
        try:
            self._stream = sound.InputStream(
                device=device["index"],
                samplerate=self.rate,
                channels=channels,
                dtype="float32",
                callback=self._receive,
                finished_callback=self._end,
            )
            self._stream.start()
        except sound.PortAudioError as error:
            self.close()
            raise DeviceError(
                "The microphone cannot be opened. Allow this app to use it in the system's privacy "
                "settings, close other apps that use it, or choose another in Settings."
            ) from error
        self._opened = time.monotonic()

    @property
    def lost(self) -> bool:
        if self.position:
            return self._ended or time.monotonic() > self._last_block + _LONGEST_STALL
        return self._ended or time.monotonic() > self._opened + _SLOWEST_START

    @property
    def overdue(self) -> bool:
        """Whether its first sound should have arrived by now."""
        return not self.position and time.monotonic() > self._opened + _LONGEST_STALL

    def between(self, start: int, end: int) -> Floats:
        """Samples by position, of shape (samples, channels), as far back as they are kept."""
        start = max(start, self.position - len(self._ring), 0)
        return self._ring.take(np.arange(start, end) % len(self._ring), axis=0)

    def peak(self, seconds: Seconds) -> float:
        """The loudest of the latest samples."""
        end = self.position
        return float(np.abs(self.between(end - round(seconds * self.rate), end)).max(initial=0))

    def close(self) -> None:
        self._end()
        if self._stream is not None:
            self._stream.close(ignore_errors=True)
            self._stream = None
        if self.overflows:
            _log.warning("The microphone dropped sound %d times", self.overflows)

    def _receive(self, block: Floats, count: int, _: object, status: Any) -> None:
        """PortAudio's callback, which takes no lock and makes no buffer."""
        start = self.position % len(self._ring)
        fitting = min(count, len(self._ring) - start)
        self._ring[start : start + fitting] = block[:fitting]
        self._ring[: count - fitting] = block[fitting:]
        self.position += count
        self.overflows += status.input_overflow
        self._last_block = time.monotonic()

    def _end(self) -> None:
        self._ended = True


def _find(name: str | None) -> dict[str, Any]:
    if name is None:
        try:
            return portaudio().query_devices(kind="input")
        except portaudio().PortAudioError as error:
            raise DeviceError(
                "No microphone was found. Plug one in and press Record, or open an audio file."
            ) from error
    if device := input_devices().get(name):
        return device
    raise DeviceError("{0} is not connected. Plug it in, or choose another in Settings.", name)
