"""Reading any audio or video file, and writing WAV."""

import wave
from pathlib import Path

import av
import numpy as np
import soxr

from tutor.core.errors import InputError
from tutor.core.recording import MAX_TAKE, Recording
from tutor.core.units import Floats, Seconds

# Mixing channels is safe unless it loses most of the louder one: a dead or inverted channel.
_LEAST_MIX_POWER = 0.5


def read_audio(path: Path, *, longest: Seconds = MAX_TAKE) -> Recording:
    """The file's first sound track, as mono at its own rate."""
    try:
        # Given a file object and no protocols, FFmpeg cannot follow a playlist to the network.
        with path.open("rb") as file, av.open(file, options={"protocol_whitelist": ""}) as media:
            if not media.streams.audio:
                raise InputError(f"{path.name} has no sound track.")
            to_float = av.AudioResampler(format="fltp")
            blocks, seconds = [], 0.0
            for packed in media.decode(audio=0):
                for frame in to_float.resample(packed):
                    blocks.append(frame.to_ndarray())
                    rate = frame.sample_rate
                    seconds += frame.samples / rate
                if seconds > longest + 0.1:
                    raise InputError(f"{path.name} is longer than the limit of {longest:.0f} s.")
    except av.FFmpegError as error:
        raise InputError(f"{path.name} is not an audio file, or is damaged.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if not blocks:
        raise InputError(f"{path.name} holds no sound.")
    return Recording(to_mono(np.nan_to_num(np.hstack(blocks), posinf=0, neginf=0)), rate)


def to_mono(channels: Floats) -> Floats:
    """One channel from an array of shape (channels, samples)."""
    mix = channels.mean(axis=0)
    powers = np.square(channels).sum(axis=1)
    if np.square(mix).sum() >= _LEAST_MIX_POWER * powers.max():
        return mix
    return channels[powers.argmax()]


def resample(recording: Recording, rate: int) -> Recording:
    if recording.rate == rate:
        return recording
    return Recording(soxr.resample(recording.samples, recording.rate, rate), rate)


def write_wav(path: Path, recording: Recording) -> None:
    """Write 16-bit mono."""
    with path.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(2)
        wav.setframerate(recording.rate)
        wav.writeframes((np.clip(recording.samples, -1, 1) * 32767).round().astype("<i2").tobytes())
