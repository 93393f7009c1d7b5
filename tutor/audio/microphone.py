"""An open microphone, and the capture of one take from it."""

import logging
import time
from typing import Any

import numpy as np

from tutor.audio.devices import DeviceError, input_devices, portaudio
from tutor.audio.endpoint import Endpoint
from tutor.audio.files import to_mono
from tutor.core.prompt import Prompt
from tutor.core.recording import MAX_TAKE, Recording
from tutor.core.units import Floats, Seconds

# People start to speak as the key goes down and press Stop on their last sound; wireless
# headsets add up to 0.3 s of delay.
PRE_ROLL: Seconds = 0.4
TAIL: Seconds = 0.5
# Far longer than the window is ever too busy to drain it.
_RING: Seconds = 15.0
# Some systems end the stream of an unplugged device; others just stop calling back.
_LONGEST_STALL: Seconds = 2.0
_SLOWEST_START: Seconds = 5.0
# -60 dB of full scale, peak to peak. The quietest usable speech is ten times that.
_FAINTEST_SOUND = 0.002
_SILENCE_BEFORE_WARNING: Seconds = 2.0

_log = logging.getLogger(__name__)


class Microphone:
    """Keeps the last few seconds of sound, in memory only, from opening until `close`."""

    def __init__(self, name: str | None = None) -> None:
        sound = portaudio()
        device = _find(name)
        self.rate = round(device["default_samplerate"])
        self.position = 0
        """How many samples have arrived."""
        self.overflows = 0
        # Two, because an audio interface may carry the voice on either.
        channels = min(2, device["max_input_channels"])
        self._ring = np.zeros((round(_RING * self.rate), channels), np.float32)
        self._deadline = time.monotonic() + _SLOWEST_START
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

    @property
    def lost(self) -> bool:
        return self._ended or time.monotonic() > self._deadline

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
        self._deadline = time.monotonic() + _LONGEST_STALL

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
    raise DeviceError(f"{name} is not connected. Plug it in, or choose another in Settings.")


class Capture:
    """One take. Call `drain` many times a second until it is `finished`."""

    def __init__(self, microphone: Microphone, *, pre_roll: Seconds = PRE_ROLL) -> None:
        self._microphone = microphone
        self._start = max(0, microphone.position - self._samples(pre_roll))
        self._end = self._start + self._samples(MAX_TAKE)
        self._position = self._last_sound = self._start
        self._blocks = [microphone.between(0, 0)]
        self._endpoint: Endpoint | None = None

    @property
    def seconds(self) -> Seconds:
        return (self._position - self._start) / self._microphone.rate

    @property
    def silent(self) -> bool:
        """Whether nothing has been heard for a while, as when muted or denied permission."""
        return self._position - self._last_sound > self._samples(_SILENCE_BEFORE_WARNING)

    @property
    def finished(self) -> bool:
        return self._position >= self._end or self._microphone.lost

    def stop_after(self, prompt: Prompt) -> None:
        """Finish by itself once this has been said."""
        self._endpoint = Endpoint(prompt, self._microphone.rate)
        self._endpoint.hear(to_mono(np.concatenate(self._blocks).T))

    def drain(self) -> None:
        end = min(self._microphone.position, self._end)
        block = self._microphone.between(self._position, end)
        self._position = end
        if len(block):
            self._blocks.append(block)
            if np.ptp(block, axis=0).max() > _FAINTEST_SOUND:
                self._last_sound = end
            if self._endpoint:
                self._endpoint.hear(to_mono(block.T))
                if self._endpoint.reached:
                    self._end = end

    def stop(self) -> None:
        """Finish once the tail has arrived."""
        self._end = min(self._end, self._microphone.position + self._samples(TAIL))

    def recording(self) -> Recording:
        self.drain()
        return Recording(to_mono(np.concatenate(self._blocks).T), self._microphone.rate)

    def _samples(self, seconds: Seconds) -> int:
        return round(seconds * self._microphone.rate)
