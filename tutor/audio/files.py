"""Reading any audio or video file, and writing WAV."""

import wave
from collections.abc import Callable, Iterator
from io import BufferedReader
from pathlib import Path

import av
import numpy as np
import soxr
from av.container import InputContainer

from tutor.audio import headers
from tutor.core.errors import InputError
from tutor.core.recording import MAX_TAKE, MAX_TALK, TALK_RATE, Recording, to_pcm
from tutor.core.units import Floats, Seconds

# Mixing channels is safe unless it loses most of the louder one: a dead or inverted channel.
_LEAST_MIX_POWER = 0.5
# Codecs pad and trim each end, so a header's length is only this near the decoded one.
_LENGTH_SLACK: Seconds = 0.25
# FFmpeg's names for the formats whose header always gives a true length, if it gives one.
_EXACT_FORMATS = frozenset({"flac", "mp4", "ogg", "wav", "webm"})
# Each hand-over from FFmpeg costs as much as decoding a packet, so take samples in bulk.
_BLOCK_SAMPLES = 1 << 16

_Block = tuple[Floats, int]
"""Samples of shape (channels, samples), and their rate."""


def read_audio(path: Path, *, longest: Seconds = MAX_TAKE) -> Recording:
    """The file's first sound track, as mono at its own rate."""
    return _read(path, longest, _joined)


def read_talk(path: Path) -> Recording:
    """As mono at 16 kHz. Half an hour as a phone records it would take 700 MB."""
    return _read(path, MAX_TALK, _joined_at_talk_rate)


def _joined(blocks: Iterator[_Block]) -> Recording:
    channels, rates = zip(*blocks, strict=True)
    return Recording(to_mono(np.hstack(channels)), rates[-1])


def _joined_at_talk_rate(blocks: Iterator[_Block]) -> Recording:
    channels, rate = next(blocks)
    stream = soxr.ResampleStream(rate, TALK_RATE, 1)
    samples = bytearray(stream.resample_chunk(to_mono(channels)))
    for channels, _ in blocks:
        samples += stream.resample_chunk(to_mono(channels)).tobytes()
    samples += stream.resample_chunk(np.zeros(0, np.float32), last=True).tobytes()
    return Recording(np.frombuffer(samples, np.float32), TALK_RATE)


def _read(path: Path, longest: Seconds, join: Callable[[Iterator[_Block]], Recording]) -> Recording:
    try:
        with path.open("rb") as file:
            return join(_blocks(file, path.name, longest))
    except (av.FFmpegError, ValueError) as error:
        raise InputError(
            "{0} is not an audio file, or is cut short or damaged.", path.name
        ) from error
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", path, error.strerror) from error


def _too_long(name: str, longest: Seconds) -> InputError:
    if longest > MAX_TAKE:
        return InputError("{0} is longer than the limit of {1:g} minutes.", name, longest / 60)
    return InputError(
        "{0} is longer than the limit of {1:.0f} s. Score a talk under Presentations, "
        "or with --text-file.",
        name,
        longest,
    )


def _blocks(file: BufferedReader, name: str, longest: Seconds) -> Iterator[_Block]:
    too_long = _too_long(name, longest)
    cut_short = InputError("{0} is cut short: its end is missing. Copy or record it again.", name)
    if not file.peek(1):
        raise InputError("{0} is empty.", name)
    # Given a file object and no protocols, FFmpeg cannot follow a playlist to the network.
    options = {"protocol_whitelist": ""}
    if headers.is_wav(file):
        if headers.wav_is_cut(file):
            raise cut_short
        # FFmpeg would spend longer than the decoding takes in searching the samples for DTS.
        options["max_probe_packets"] = "1"
    # Windows recorders write tags in the local code page.
    with av.open(file, "r", options=options, metadata_errors="ignore") as media:
        if not media.streams.audio:
            raise InputError("{0} has no sound track.", name)
        stated = _stated_length(media, file)
        if stated > longest + _LENGTH_SLACK:
            raise too_long
        seconds = 0.0
        for block in _decode(media):
            seconds += block.samples / block.sample_rate
            if seconds > longest + _LENGTH_SLACK:
                raise too_long
            samples = block.to_ndarray()
            yield np.where(np.isfinite(samples), samples, np.float32(0)), block.sample_rate
    if seconds < stated - _LENGTH_SLACK:
        raise cut_short
    if not seconds:
        raise InputError("{0} holds no sound.", name)


def _stated_length(media: InputContainer, file: BufferedReader) -> Seconds:
    """The sound's length by the header, or 0 where there is only a guess."""
    formats = media.format.name.split(",")
    if _EXACT_FORMATS.isdisjoint(formats) and not headers.mp3_states_length(file):
        return 0
    track = media.streams.audio[0]
    # Ogg and Matroska state when they end, and one cut from a broadcast does not start at 0.
    start = max(media.start_time or 0, 0) / av.time_base
    if track.duration and track.time_base:
        return float(track.duration * track.time_base) - start
    # A video's picture may outlast its sound.
    return (media.duration or 0) / av.time_base - start if len(media.streams) == 1 else 0


def _decode(media: InputContainer) -> Iterator[av.AudioFrame]:
    to_float = av.AudioResampler(format="fltp")
    waiting = av.AudioFifo()
    for packed in media.decode(audio=0):
        for frame in to_float.resample(packed):
            frame.pts = None  # The queue refuses the gaps in time that live recordings have.
            waiting.write(frame)
        if waiting.samples >= _BLOCK_SAMPLES and (block := waiting.read()):
            yield block
    if block := waiting.read():
        yield block


def to_mono(channels: Floats) -> Floats:
    """One channel from an array of shape (channels, samples)."""
    if len(channels) == 1:
        return channels[0]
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
        wav.writeframes(to_pcm(recording.samples))
