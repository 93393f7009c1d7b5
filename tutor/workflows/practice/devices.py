"""The computer's microphone and loudspeaker, used together."""

import time
from contextlib import suppress
from functools import partial

from tutor.audio import devices
from tutor.audio.capture import PRE_ROLL, Capture
from tutor.audio.device_thread import STARTING, STOPPING, DeviceThread
from tutor.audio.microphone import Microphone
from tutor.audio.playback import PADDING, Player
from tutor.core.recording import Recording
from tutor.core.units import Seconds

__all__ = ["PADDING", "PRE_ROLL", "Capture", "Microphone", "SoundDevices"]

# A Bluetooth headset is mute while it leaves telephone mode. This and the padding make a second.
_CHANGE_OF_MODE: Seconds = 0.7


class SoundDevices:
    """Every method but `hurry` may block, though not for good. Call them from one thread."""

    def __init__(self) -> None:
        self._thread = DeviceThread()
        self._player = Player()
        self._microphone: Microphone | None = None
        self._audible_from = 0.0

    def rescan(self) -> list[str]:
        """Close everything, and name the microphones that are connected now."""
        self.close_microphone()
        self.stop_playing()
        self._thread.call(devices.rescan, STARTING)
        return list(self._thread.call(devices.input_devices, STARTING))

    def open_microphone(self, name: str | None) -> Microphone:
        def open_and_keep() -> Microphone:
            self._microphone = Microphone(name)
            return self._microphone

        self.close_microphone()
        return self._thread.call(open_and_keep, STARTING)

    def close_microphone(self) -> None:
        microphone, self._microphone = self._microphone, None
        if microphone:
            self._thread.call(microphone.close, STOPPING)
            if microphone.wireless:
                self._audible_from = time.monotonic() + _CHANGE_OF_MODE

    def play(self, recording: Recording) -> None:
        """Returns as the sound starts."""
        self.stop_playing()
        time.sleep(max(0.0, self._audible_from - time.monotonic()))
        self._thread.call(partial(self._player.play, recording), STARTING)

    def stop_playing(self) -> None:
        if self._player.used:
            self._thread.call(self._player.stop, STOPPING)

    def hurry(self) -> None:
        """The app is quitting, so wait for no device. Any thread may call this."""
        self._thread.hurry()

    def close(self) -> None:
        with suppress(devices.DeviceError):
            self.close_microphone()
            self.stop_playing()
        self._thread.close()
