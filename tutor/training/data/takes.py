"""Training takes: each corpus cut, varied, analysed and cached once."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import nan
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tutor.assets.encoder import encoder_path
from tutor.assets.encoder_shape import FEATURES
from tutor.audio.speech import FRAME, HOP, RATE, find_speech
from tutor.audio.tempo import slowed
from tutor.core.prompt import Prompt, Pronunciation
from tutor.core.recording import Recording
from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.encoder import Encoder, LayerScale
from tutor.engine.acoustic.frames import Frames, analyse
from tutor.engine.constants import FEATURE_CEILING
from tutor.engine.search.alignment import Segment
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE
from tutor.engine.storage import load_model, save_model
from tutor.training.data import pieces
from tutor.training.data.aligner import Aligner
from tutor.training.data.augmentation import Room, Rooms, hummed, retimed, revoiced
from tutor.training.data.corpora import FOLDS, Clip, Corpus, Kind, read_clips, speaker_folds
from tutor.training.data.marks import UNRATED, MarkedWord, Marks, TakeRatings, expert_marks
from tutor.training.data.pieces import Piece
from tutor.training.data.prompts import prompted_clips
from tutor.training.stages.workshop import Workshop

LAYER_STEP = np.float32(FEATURE_CEILING / 127)
"""The encoder's features are cached as bytes of this size."""

_LAYERS_FILE = "layers"
_CLIPS_FOR_SCALE = 20  # Of each real corpus.
_NOISE_TAKES, _HUMS = 40, 120  # For each corpus of real native speech.
_OTHER_VOICES = 150
_ROOM_FRAMES = 50  # The most that is added at each end, for echoes and other voices.
_SLOW = 0.75  # Of the speaker's own pace.
_RETIMED_SHARE, _UNEVEN_SHARE = 0.35, 0.08  # Where length tells words apart.


@dataclass(frozen=True, slots=True, eq=False)
class TrainingTake:
    corpus: str
    clip: str
    speaker: str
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
    room: Room
    first_row: int = 0
    """Of its encoder features in its corpus's file."""


class TakeStore:
    """The takes of a stage's inputs, and their encoder features, which stay on disk."""

    def __init__(self, work: Workshop) -> None:
        self.takes: list[TrainingTake] = []
        self._layers: dict[str, Ints] = {}
        for stage in work.stages("takes"):
            self.takes += work.result(stage)
            rows = np.memmap(work.inputs[stage] / _LAYERS_FILE, np.int8, "r")
            self._layers[stage.partition(":")[2]] = np.asarray(rows).reshape(-1, FEATURES)

    def layer_bytes(self, take: TrainingTake) -> Ints:
        return self._layers[take.corpus][take.first_row :][: len(take.states) // 2]

    def layers(self, take: TrainingTake) -> Floats:
        return self.layer_bytes(take) * LAYER_STEP


def fit_layer_scale(work: Workshop, folders: Sequence[str]) -> None:
    """One for every language, so that any language's heads can hear any take."""
    encoder, corpora = Encoder(encoder_path()), (work.corpora / folder for folder in folders)
    every = (read_clips(folder, "train") for folder in corpora)
    sample = [clip for clips in every for clip in clips[:: len(clips) // _CLIPS_FOR_SCALE + 1]]
    rows = np.concatenate([encoder(find_speech(clip.recording()).samples) for clip in sample])
    save_model(work.shipped("layers.npz"), LayerScale(rows.mean(axis=0), rows.std(axis=0)))


def make_takes(work: Workshop, corpus: Corpus) -> list[TrainingTake]:
    aligner = work.result(f"aligner:{corpus.language}")
    maker = TakeMaker(corpus, prompted_clips(work, corpus), aligner, work.corpora)
    encoder, scale = Encoder(encoder_path()), load_model(work.model("layers.npz"), LayerScale)
    takes, rows = [], 0
    with (work.folder / _LAYERS_FILE).open("wb") as file:
        for take, samples in maker.takes():
            layers = scale.standardise(encoder(samples))
            file.write(np.round(layers / LAYER_STEP).astype(np.int8).tobytes())
            takes.append(replace(take, first_row=rows))
            rows += len(layers)
    return takes


class TakeMaker:
    def __init__(
        self, corpus: Corpus, prompts: Mapping[Clip, Prompt], aligner: Aligner, corpora: Path
    ) -> None:
        self._corpus, self._prompts, self._aligner = corpus, prompts, aligner
        self._rng = np.random.default_rng(zlib.crc32(corpus.name.encode()))
        others = list(prompts)[:: len(prompts) // _OTHER_VOICES + 1]
        voices = [find_speech(clip.recording()).samples for clip in others]
        self._rooms = Rooms(corpora, voices, self._rng)

    def takes(self) -> Iterator[tuple[TrainingTake, Floats]]:
        corpus, rng, folds = self._corpus, self._rng, speaker_folds(self._prompts)
        for clip, piece in tqdm(self._trusted_pieces(), corpus.name, mininterval=60):
            fold = folds[clip.speaker]
            for copy in range(corpus.copies):
                untouched = copy == 0 and (corpus.copies > 1 or rng.random() < 0.4)
                yield self._take(clip, fold, piece, untouched=untouched)
            for other in self._derived(piece):
                yield self._take(clip, fold, other, untouched=False)
            real_native = corpus.kind == "native" and not corpus.synthetic
            if real_native and rng.random() < min(_NOISE_TAKES / len(self._prompts), 0.1):
                yield self._wordless(piece, "noise", self._rooms.not_speech())
            if real_native and rng.random() < min(_HUMS / len(self._prompts), 0.3):
                frames = analyse(piece.samples, self._aligner.inventory.phonology)
                tune = hummed(frames.pitch, frames.levels, rng)
                yield self._wordless(piece, "hum", self._rooms.record(tune)[0])

    def _trusted_pieces(self) -> list[tuple[Clip, Piece]]:
        found, native = [], self._corpus.kind == "native"
        for clip in self._prompts:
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
        prompt, kind = self._prompts[clip], self._corpus.kind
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
        rng, samples, first, last = self._rng, piece.samples, 0, len(piece.states)
        lead, tail, room = 0, 0, Room()
        if not untouched:
            if rng.random() < 0.25:  # Trimmed tightly, as edited recordings are.
                first = max(0, piece.spoken[0] - int(rng.integers(4)))
                last = min(last, piece.spoken[1] + int(rng.integers(4)))
            else:
                lead, tail = rng.integers(_ROOM_FRAMES, size=2).tolist()
            samples = self._revoiced(samples[first * HOP : last * HOP])
        pace = (last - first) * HOP / len(samples)
        if not untouched:
            samples, room = self._rooms.record(np.pad(samples, (lead * HOP, tail * HOP)))
        # Any words that are trimmed away would still be in the take's text.
        start, end = (lead + (edge - first) / pace for edge in piece.spoken)
        speech = find_speech(Recording(samples, RATE))
        if speech.offset / FRAME > start + 5 or speech.offset / FRAME + speech.frames < end - 8:
            speech = find_speech(Recording(samples, RATE), faint=True)
        source = (
            first + (speech.offset / FRAME - lead + np.arange(speech.frames) + 0.5) * pace
        ) // 1
        inside = (source >= first) & (source < last)
        rows = source.clip(first, last - 1).astype(int)
        bounds = np.searchsorted(source, [(part.start, part.end) for part in piece.segments])
        take = TrainingTake(
            self._corpus.name,
            clip.row["id"],
            clip.speaker,
            self._corpus.kind,
            fold,
            untouched,
            piece.marks.unhurried() if pace < _SLOW else piece.marks,
            piece.said,
            analyse(speech.samples, self._aligner.inventory.phonology),
            [
                p._replace(start=a, end=b)
                for p, (a, b) in zip(piece.segments, bounds.tolist(), strict=True)
            ],
            np.where(inside, piece.states[rows], SILENCE).astype(np.int16),
            np.where(inside, piece.quality[rows], np.float32(1)),
            room,
        )
        return take, speech.samples

    def _revoiced(self, samples: Floats) -> Floats:
        rng = self._rng
        if self._corpus.kind == "learner":  # More would change the fluency that was rated.
            return revoiced(samples, rng.uniform(0.93, 1.07))
        voice = float(np.exp(rng.uniform(np.log(0.8), np.log(1.22))))
        if rng.random() < (0.5 if voice > 1.08 else 0.27):
            longer = max(min(voice * rng.uniform(0.9, 1.75), 2), 0.8)
            if rng.random() < 0.4:
                samples = retimed(samples, [(0, len(samples) / RATE, longer)])
            else:
                samples = slowed(Recording(samples, RATE), 1 / longer).samples
        return revoiced(samples, voice)

    def _wordless(self, piece: Piece, kind: Kind, samples: Floats) -> tuple[TrainingTake, Floats]:
        speech = find_speech(Recording(samples, RATE))
        take = TrainingTake(
            self._corpus.name,
            kind,
            kind,
            kind,
            int(self._rng.integers(FOLDS)),
            False,
            Marks(piece.marks.words, UNRATED, planted=True, off_script=True),
            piece.said,
            analyse(speech.samples, self._aligner.inventory.phonology),
            [Segment(Role.SILENCE, "", 0, speech.frames)],
            np.full(speech.frames, SILENCE, np.int16),
            np.ones(speech.frames, np.float32),
            Room(nan, nan),
        )
        return take, speech.samples
