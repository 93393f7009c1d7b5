"""The computer's microphone and loudspeaker, used together."""

from tutor.audio import devices
from tutor.audio.capture import PRE_ROLL, Capture
from tutor.audio.microphone import Microphone
from tutor.audio.playback import PADDING, Player

__all__ = ["PADDING", "PRE_ROLL", "Capture", "Microphone", "SoundDevices"]


class SoundDevices:
    """Every method may block, and all must be called from one thread."""

    def __init__(self) -> None:
        self.player = Player()
        self._microphone: Microphone | None = None

    def rescan(self) -> list[str]:
        """Close everything, and name the microphones that are connected now."""
        self.close()
        devices.rescan()
        return list(devices.input_devices())

    def open_microphone(self, name: str | None) -> Microphone:
        self.close_microphone()
        self._microphone = Microphone(name)
        return self._microphone

    def close_microphone(self) -> None:
        if self._microphone:
            self._microphone.close()
            self._microphone = None

    def close(self) -> None:
        self.close_microphone()
        self.player.stop()
