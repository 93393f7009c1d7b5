"""Sound in memory."""

from dataclasses import dataclass

import numpy as np

from tutor.core.units import Floats, Seconds

SOUND_SUFFIXES = frozenset(
    """.3g2 .3ga .3gp .3gpp .aac .aif .aiff .amr .avi .caf .flac .m4a .m4b .m4r .m4v .mka .mkv .mov
    .mp3 .mp4 .mpeg .mpg .oga .ogg .opus .qta .wav .weba .webm .wma .wmv""".split()  # noqa: SIM905
)
"""The endings of the audio and video files that phones, browsers and recorders write."""
MAX_TAKE: Seconds = 120.0
"""The longest recording scored in one piece. Alignment's memory grows with length times text."""
MAX_TALK: Seconds = 1800.0
"""The longest talk, which is scored sentence by sentence."""
TALK_RATE = 16_000
"""Samples a second at which a talk is held and stored."""
_FULL_SCALE = 32768  # As FFmpeg has it, so that a stored take reads back sample for sample.


@dataclass(frozen=True, slots=True, eq=False)
class Recording:
    """Mono float32 samples, with full scale at 1."""

    samples: Floats
    rate: int

    @property
    def seconds(self) -> Seconds:
        return len(self.samples) / self.rate

    def between(self, start: Seconds, end: Seconds) -> "Recording":
        first, last = (max(0, round(time * self.rate)) for time in (start, end))
        return Recording(self.samples[first:last], self.rate)


def to_pcm(samples: Floats) -> bytes:
    """As 16-bit little-endian integers."""
    return (samples * _FULL_SCALE).round().clip(-32768, 32767).astype("<i2").tobytes()


def from_pcm(pcm: bytes | memoryview) -> Floats:
    return np.divide(np.frombuffer(pcm, "<i2"), _FULL_SCALE, dtype=np.float32)
