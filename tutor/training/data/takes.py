"""Training takes: each corpus cut, varied, analysed and cached once."""

import pickle
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import nan
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tutor.audio.speech import FRAME, HOP, RATE, find_speech
from tutor.core.prompt import Pronunciation
from tutor.core.recording import Recording
from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.encoder import FEATURE_CEILING, WIDTH, Encoder, LayerScale
from tutor.engine.acoustic.frames import Frames, analyse
from tutor.engine.search.alignment import Segment
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE
from tutor.training.data import pieces
from tutor.training.data.aligner import Aligner
from tutor.training.data.augmentation import Rooms, retimed, revoiced
from tutor.training.data.corpora import FOLDS, Clip, Corpus, Kind, speaker_folds
from tutor.training.data.marks import UNRATED, MarkedWord, Marks, TakeRatings, expert_marks
from tutor.training.data.pieces import Piece

LAYER_STEP = np.float32(FEATURE_CEILING / 127)
"""The encoder's features are cached as bytes of this size."""

_NOISE_TAKES = 60  # For each corpus of real native speech.
_RETIMED_SHARE, _UNEVEN_SHARE = 0.35, 0.08  # Where length tells words apart.


@dataclass(frozen=True, slots=True, eq=False)
class TrainingTake:
    corpus: str
    clip: str
    kind: Kind
    fold: int
    untouched: bool
    """Whether it is a whole clip or phrase as it was recorded."""
    marks: Marks
    said: tuple[Pronunciation, ...]
    frames: Frames
    segments: list[Segment]
    states: Ints
    quality: Floats
    first_row: int
    """Of its encoder features in its corpus's file."""


class TakeStore:
    """One pickle of takes and one array of encoder features for each corpus, in the cache."""

    def __init__(self, cache: Path) -> None:
        self.folder = cache / "takes"
        self._layers: dict[str, Ints] = {}

    def has(self, corpus: Corpus) -> bool:
        return (self.folder / f"{corpus.name}.pickle").is_file()

    def takes(self, corpus: Corpus) -> list[TrainingTake]:
        return pickle.loads((self.folder / f"{corpus.name}.pickle").read_bytes())

    def layer_bytes(self, take: TrainingTake) -> Ints:
        if take.corpus not in self._layers:
            rows = np.memmap(self.folder / f"{take.corpus}.layers", np.int8, "r")
            self._layers[take.corpus] = np.asarray(rows).reshape(-1, WIDTH)
        return self._layers[take.corpus][take.first_row :][: len(take.states) // 2]

    def layers(self, take: TrainingTake) -> Floats:
        return self.layer_bytes(take) * LAYER_STEP


class TakeMaker:
    def __init__(
        self,
        corpus: Corpus,
        clips: list[Clip],
        aligner: Aligner,
        corpora: Path,
        encoder: Encoder,
        scale: LayerScale,
    ) -> None:
        self._corpus, self._clips, self._aligner = corpus, clips, aligner
        self._encoder, self._scale = encoder, scale
        self._rng = np.random.default_rng(zlib.crc32(corpus.name.encode()))
        voices = [find_speech(clip.recording()).samples for clip in clips[:: len(clips) // 16 + 1]]
        self._rooms = Rooms(corpora, voices, self._rng)

    def save(self, store: TakeStore) -> None:
        store.folder.mkdir(parents=True, exist_ok=True)
        takes, rows = [], 0
        with (store.folder / f"{self._corpus.name}.layers").open("wb") as file:
            for take, samples in self._takes():
                layers = self._scale.standardise(self._encoder(samples))
                file.write(np.round(layers / LAYER_STEP).astype(np.int8).tobytes())
                takes.append(replace(take, first_row=rows))
                rows += len(layers)
        (store.folder / f"{self._corpus.name}.pickle").write_bytes(pickle.dumps(takes))

    def _takes(self) -> Iterator[tuple[TrainingTake, Floats]]:
        corpus, rng, folds = self._corpus, self._rng, speaker_folds(self._clips)
        for clip, piece in tqdm(self._trusted_pieces(), corpus.name, mininterval=10):
            fold = folds[clip.speaker]
            for copy in range(corpus.copies):
                untouched = copy == 0 and (corpus.copies > 1 or rng.random() < 0.4)
                yield self._take(clip, fold, piece, untouched=untouched)
            for other in self._derived(piece):
                yield self._take(clip, fold, other, untouched=False)
            real_native = corpus.kind == "native" and not corpus.synthetic
            if real_native and rng.random() < _NOISE_TAKES / len(self._clips):
                yield self._noise_take(piece)

    def _trusted_pieces(self) -> list[tuple[Clip, Piece]]:
        found, native = [], self._corpus.kind == "native"
        for clip in self._clips:
            piece = pieces.aligned(
                clip.recording(), self._marks(clip), self._aligner, native=native
            )
            parts = [] if piece is None else pieces.phrases(piece) if native else [piece]
            found += [(clip, part) for part in parts]
        if native:
            found = [item for item in found if not any(w.word.guessed for w in item[1].marks.words)]
        misfits = np.array([part.misfit[part.states != SILENCE].mean() for _, part in found])
        limit = np.quantile(misfits, 1 - self._corpus.doubtful)
        return [item for item, misfit in zip(found, misfits, strict=True) if misfit <= limit]

    def _marks(self, clip: Clip) -> Marks:
        prompt, kind = clip.prompt(), self._corpus.kind
        if kind == "learner":
            return expert_marks(clip.row, prompt)
        if kind == "accented":
            return Marks(tuple(MarkedWord(word, accuracy=nan) for word in prompt.words), UNRATED)
        return Marks(tuple(map(MarkedWord, prompt.words)), TakeRatings())

    def _derived(self, piece: Piece) -> Iterator[Piece]:
        corpus, rng, phonology = self._corpus, self._rng, self._aligner.inventory.phonology
        if corpus.kind == "accented":
            return
        if rng.random() < 0.6 and (word := pieces.single_word(piece, rng)):
            yield word
        changes = []
        if phonology.holds and rng.random() < _RETIMED_SHARE:
            changes.append(pieces.length_changed(piece, phonology, rng))
        if phonology.holds and rng.random() < _UNEVEN_SHARE and sum(map(len, piece.said)) > 2:
            changes.append(pieces.uneven(piece, rng))
        for recording, marks in filter(None, changes):
            if changed := pieces.aligned(recording, marks, self._aligner, native=True):
                yield changed

    def _take(
        self, clip: Clip, fold: int, piece: Piece, *, untouched: bool
    ) -> tuple[TrainingTake, Floats]:
        samples, first, last = piece.samples, 0, len(piece.states)
        if not untouched:
            if self._rng.random() < 0.25:  # Trimmed tightly, as edited recordings are.
                first = max(0, piece.spans[0][0][0] - int(self._rng.integers(5)))
                last = min(last, piece.spans[-1][-1][1] + int(self._rng.integers(5)))
            samples = self._varied(samples[first * HOP : last * HOP])
        speech = find_speech(Recording(samples, RATE))
        pace = (last - first) * HOP / len(samples)
        source = (first + (speech.offset / FRAME + np.arange(speech.frames) + 0.5) * pace) // 1
        inside = (source >= first) & (source < last)
        rows = source.clip(first, last - 1).astype(int)
        bounds = np.searchsorted(source, [(part.start, part.end) for part in piece.segments])
        take = TrainingTake(
            self._corpus.name,
            clip.row["id"],
            self._corpus.kind,
            fold,
            untouched,
            piece.marks,
            piece.said,
            analyse(speech.samples, self._aligner.inventory.phonology),
            [
                p._replace(start=a, end=b)
                for p, (a, b) in zip(piece.segments, bounds.tolist(), strict=True)
            ],
            np.where(inside, piece.states[rows], SILENCE).astype(np.int16),
            np.where(inside, piece.quality[rows], np.float32(1)),
            first_row=0,
        )
        return take, speech.samples

    def _varied(self, samples: Floats) -> Floats:
        rng = self._rng
        if self._corpus.kind == "learner":  # More would change the fluency that was rated.
            return self._rooms.record(revoiced(samples, rng.uniform(0.93, 1.07)))
        voice = float(np.exp(rng.uniform(np.log(0.8), np.log(1.22))))
        if rng.random() < (0.6 if voice > 1.08 else 0.15):
            samples = retimed(samples, [(0, len(samples) / RATE, voice * rng.uniform(0.9, 1.4))])
        return self._rooms.record(revoiced(samples, voice))

    def _noise_take(self, piece: Piece) -> tuple[TrainingTake, Floats]:
        speech = find_speech(Recording(self._rooms.not_speech(), RATE))
        take = TrainingTake(
            self._corpus.name,
            "noise",
            "noise",
            int(self._rng.integers(FOLDS)),
            False,
            Marks(piece.marks.words, UNRATED, planted=True, off_script=True),
            piece.said,
            analyse(speech.samples, self._aligner.inventory.phonology),
            [Segment(Role.SILENCE, "", 0, speech.frames)],
            np.full(speech.frames, SILENCE, np.int16),
            np.ones(speech.frames, np.float32),
            first_row=0,
        )
        return take, speech.samples
