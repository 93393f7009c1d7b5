"""What the first bytes of an audio file promise, where FFmpeg does not say."""

import os
import struct
from typing import BinaryIO

# A program that streams a WAV cannot go back to fill in its length. It writes 0, or a number
# near 2 or 4 GiB: SoX's 0x7FFFF000, rounded down to whole frames, is the lowest of those.
_LEAST_PLACEHOLDER = 0x7FFF0000
# Some writers count the header, or a last odd byte, as data.
_SLACK_BYTES = 128
_MOST_CHUNKS = 100
# The side information before an MP3's table of contents takes at most 32 bytes.
_MP3_TAG_REACH = 48


def is_wav(file: BinaryIO) -> bool:
    head = _bytes_at(file, 0, 12)
    return head[:4] == b"RIFF" and head[8:] == b"WAVE"


def wav_is_cut(file: BinaryIO) -> bool:
    """Whether a WAV file ends before its data does. FFmpeg reads such a file without a word."""
    size, position = os.fstat(file.fileno()).st_size, 12
    for _ in range(_MOST_CHUNKS):
        if position + 8 > size:
            break
        name, length = struct.unpack("<4sI", _bytes_at(file, position, 8))
        position += 8
        if name == b"data":
            return size - position + _SLACK_BYTES < length < _LEAST_PLACEHOLDER
        position += length + length % 2
    return False


def mp3_states_length(file: BinaryIO) -> bool:
    """Without such a tag FFmpeg guesses the length from the first bit rate, often wrongly."""
    head, start = _bytes_at(file, 0, 10), 0
    if head[:3] == b"ID3":
        start = 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(head[6:])))
    first_frame = _bytes_at(file, start, _MP3_TAG_REACH)
    return any(tag in first_frame for tag in (b"Xing", b"Info", b"VBRI"))


def _bytes_at(file: BinaryIO, position: int, count: int) -> bytes:
    """Leaves the file where it was."""
    before = file.tell()
    file.seek(position)
    found = file.read(count)
    file.seek(before)
    return found
