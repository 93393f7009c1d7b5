"""Writing down an English talk with Whisper, and keeping out what Whisper invents."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor.assets.encoder import encoder_path
from tutor.assets.transcriber import transcriber_files
from tutor.audio.files import resample
from tutor.audio.speech import RATE, find_speech
from tutor.core.assessment import Stretch
from tutor.core.errors import InputError
from tutor.core.progress import Progress, stage
from tutor.core.recording import Recording
from tutor.core.units import Floats, Seconds
from tutor.engine.acoustic.encoder import log_mel
from tutor.engine.networks import Network
from tutor.engine.talk.pieces import check_length, find_pieces
from tutor.engine.talk.text_decoder import TextDecoder
from tutor.engine.talk.workers import in_parallel
from tutor.engine.verdicts import screening

_WINDOW: Seconds = 30.0
_FILLED: Seconds = 26.0  # Whisper drops the last words of a full window.
# Whisper's own limits for a failed window (Radford et al. 2022, section 4.5).
_MOST_COMPRESSION, _LEAST_LOG_PROBABILITY, _MOST_NO_SPEECH = 2.4, -1.0, 0.6
_TOKENS_A_SECOND = 8  # Quick speech takes 5, so only a loop reaches this.
_FEWEST_WORDS_A_SECOND = 0.5  # Slower than any learner, once the pauses are out.
_GUESSWORK = -2.0  # A token's mean log probability: about -5 on noise, -1 on the weakest learners.
_LEAST_ENGLISH = 0.05  # The weakest learners get over 0.2.
_SAMPLED_WINDOWS = 4


@dataclass(frozen=True, slots=True)
class Transcript:
    """What Whisper wrote for one window."""

    text: str
    seconds: Seconds
    log_probability: float
    no_speech: float
    cut_off: bool

    @property
    def loops(self) -> bool:
        data = self.text.encode()
        return self.cut_off or len(data) > _MOST_COMPRESSION * len(zlib.compress(data))

    @property
    def invented(self) -> bool:
        least = _LEAST_LOG_PROBABILITY if self.no_speech > _MOST_NO_SPEECH else _GUESSWORK
        return self.log_probability < least

    @property
    def sparse(self) -> bool:
        return len(self.text.split()) < _FEWEST_WORDS_A_SECOND * self.seconds


class Whisper:
    def __init__(self) -> None:
        self._decoder = TextDecoder(transcriber_files())
        self._encoder = Network(encoder_path())

    def english(self, samples: Floats) -> float:
        """The probability that the speech is English."""
        return self._decoder.english(self._layers(samples))

    def draft(self, samples: Floats) -> Transcript:
        seconds = len(samples) / RATE
        found = self._decoder.write(self._layers(samples), round(_TOKENS_A_SECOND * (seconds + 1)))
        return Transcript(
            found.text, seconds, found.log_probability, found.no_speech, found.cut_off
        )

    def _layers(self, samples: Floats) -> Floats:
        padded = np.pad(samples, (0, round(_WINDOW * RATE) - len(samples)))
        return self._encoder(log_mel(padded).astype(np.float32))[0]


def transcribe(recording: Recording, *, progress: Progress | None = None) -> str:
    """The words of an English talk, or "" where there is no speech."""
    check_length(recording)
    whisper = Whisper()
    recording = resample(recording, RATE)
    windows = windows_of(recording)
    if not windows:
        return ""
    sampled = sample_of(windows)
    foreign = in_parallel(partial(_is_foreign, whisper, recording), sampled, stage(progress, 0, 2))
    if 2 * sum(foreign) > len(foreign):
        raise InputError(
            "This does not sound like English, and only English can be transcribed. "
            "A talk in Japanese needs its script."
        )
    texts = in_parallel(partial(write_down, whisper, recording), windows, stage(progress, 2, 100))
    return " ".join(filter(None, texts))


def windows_of(recording: Recording) -> list[list[Stretch]]:
    """Each holds as many pieces of speech as Whisper takes at once."""
    return list(_packed(_audible(recording)))


def sample_of(windows: Sequence[list[Stretch]]) -> Sequence[list[Stretch]]:
    return windows[:: max(-(-len(windows) // _SAMPLED_WINDOWS), 1)]


def write_down(whisper: Whisper, recording: Recording, window: Sequence[Stretch]) -> str:
    """A window that fails is tried again in halves, and a piece that fails alone is left out."""
    draft = whisper.draft(_samples(recording, window))
    if draft.invented:
        return ""
    if (draft.loops or draft.sparse) and len(window) > 1:
        halves = window[: len(window) // 2], window[len(window) // 2 :]
        return " ".join(filter(None, (write_down(whisper, recording, half) for half in halves)))
    return "" if draft.loops or not any(map(str.isalnum, draft.text)) else draft.text


def _is_foreign(whisper: Whisper, recording: Recording, window: Sequence[Stretch]) -> bool:
    samples = _samples(recording, window)
    return whisper.english(samples) < _LEAST_ENGLISH and not whisper.draft(samples).invented


def _audible(recording: Recording) -> Iterator[Stretch]:
    for piece in find_pieces(recording):
        if not screening.is_silent(find_speech(recording.between(piece.start, piece.end))):
            yield piece


def _packed(pieces: Iterator[Stretch]) -> Iterator[list[Stretch]]:
    window: list[Stretch] = []
    for piece in pieces:
        if sum(part.end - part.start for part in (*window, piece)) > _FILLED:
            yield window
            window = []
        window.append(piece)
    if window:
        yield window


def _samples(recording: Recording, window: Sequence[Stretch]) -> Floats:
    joined = np.concatenate([recording.between(part.start, part.end).samples for part in window])
    return find_speech(Recording(joined, RATE), faint=True).samples
