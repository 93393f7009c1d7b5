"""Aligned stretches of speech: whole clips, phrases and words cut from them, and retimed copies."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import nan

import numpy as np

from tutor.audio.speech import FRAME, HOP, RATE, find_speech
from tutor.core.prompt import Pronunciation
from tutor.core.recording import Recording
from tutor.core.units import Floats, Ints
from tutor.engine.search.alignment import Segment
from tutor.engine.search.graphs import Role
from tutor.languages.phonology import Phonology
from tutor.training.data.aligner import Aligner
from tutor.training.data.augmentation import Stretch, retimed
from tutor.training.data.marks import Marks, TakeRatings
from tutor.training.fit.hmms import targets

_LONGEST_PHRASE, _SHORTEST_PHRASE, _PAUSE, _SHORTEST_WORD = 600, 120, 8, 26  # Frames.
# A stand-in: a teacher is taken to dock two points in ten where lengths are off by a third.
_UNEVENNESS_COST = 0.7


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    samples: Floats
    marks: Marks
    said: tuple[Pronunciation, ...]
    """The pronunciation heard for each word."""
    spans: list[list[tuple[int, int]]]
    """The frames of each unit of `said`."""
    segments: list[Segment]
    states: Ints
    quality: Floats
    """Each frame's unit's mark."""
    misfit: Floats
    """How far each frame's state is behind its best."""

    @property
    def spoken(self) -> tuple[int, int]:
        return self.spans[0][0][0], self.spans[-1][-1][1]

    def words(self, first: int, stop: int) -> "Piece":
        """These words alone, with the silence around them."""
        start = self.spans[first - 1][-1][1] if first else 0
        end = self.spans[stop][0][0] if stop < len(self.spans) else len(self.states)
        return Piece(
            self.samples[start * HOP : end * HOP],
            replace(self.marks, words=self.marks.words[first:stop]),
            self.said[first:stop],
            [[(a - start, b - start) for a, b in word] for word in self.spans[first:stop]],
            [
                part._replace(start=part.start - start, end=part.end - start)
                for part in self.segments
                if start <= part.start < end
            ],
            self.states[start:end],
            self.quality[start:end],
            self.misfit[start:end],
        )


def aligned(recording: Recording, marks: Marks, aligner: Aligner, *, native: bool) -> Piece | None:
    speech, inventory = find_speech(recording, faint=True), aligner.inventory
    found = aligner.align(speech, marks.prompt(inventory.phonology.code), adapted=not native)
    if found is None or len(found[0].words) < len(marks.words):
        return None
    alignment, misfit = found
    segments, states = targets(alignment, inventory)
    quality = marks.of_frames(alignment.slots, segments)
    said, spans = [], []
    for word in alignment.words.values():
        slots = [alignment.slots[index] for index in word]
        said.append(tuple(slot.unit for slot in slots))
        spans.append([(segments[slot.segment].start, segments[slot.segment].end) for slot in slots])
    return Piece(speech.samples, marks, tuple(said), spans, segments, states, quality, misfit)


def phrases(piece: Piece) -> Iterator[Piece]:
    """Cut long speech at its pauses, into lengths that learners record."""
    if len(piece.states) <= _LONGEST_PHRASE:
        yield piece
        return
    first, spans = 0, piece.spans
    for word in range(1, len(spans)):
        long_enough = spans[word - 1][-1][1] - spans[first][0][0] >= _SHORTEST_PHRASE
        if long_enough and spans[word][0][0] - spans[word - 1][-1][1] >= _PAUSE:
            yield piece.words(first, word)
            first = word
    yield piece.words(first, len(spans))


def single_word(piece: Piece, rng: np.random.Generator) -> Piece | None:
    """One unhurried word of a sentence, by preference one that stands beside a pause."""
    lengths = np.array([word[-1][1] - word[0][0] for word in piece.spans])
    units = np.array([len(word) for word in piece.spans])
    silences = [part for part in piece.segments if part.role is Role.SILENCE]
    edges = {edge for part in silences for edge in (part.start, part.end)}
    pauses = np.array([(word[0][0] in edges) + (word[-1][1] in edges) for word in piece.spans])
    odds = (lengths >= np.maximum(_SHORTEST_WORD, 7 * units)) * 6.0**pauses
    if len(odds) < 2 or not odds.any():
        return None
    chosen = int(rng.choice(len(odds), p=odds / odds.sum()))
    word = piece.words(chosen, chosen + 1)
    mark = word.marks.words[0].accuracy
    if piece.marks.ratings == TakeRatings():
        return word
    # A sentence's ratings seldom reach its best word's, so the word's own mark is capped by them.
    mark = min(mark, (mark + piece.marks.ratings.total) / 2)
    return replace(word, marks=replace(word.marks, ratings=TakeRatings(mark, nan, nan, mark)))


def uneven(piece: Piece, rng: np.random.Generator) -> tuple[Recording, Marks]:
    """Every unit stretched or squeezed at random. Which of them are now wrong is unknown."""
    spans = [span for word in piece.spans for span in word]
    logs = rng.normal(0, rng.uniform(0.25, 0.55), len(spans)).clip(-0.7, 0.9)
    stretches = [
        (a * FRAME, b * FRAME, float(np.exp(x))) for (a, b), x in zip(spans, logs, strict=True)
    ]
    mark = 1 - _UNEVENNESS_COST * float(logs.std())
    words = tuple(replace(word, accuracy=nan) for word in piece.marks.words)
    marks = Marks(words, TakeRatings(nan, mark, mark, mark), planted=True)
    return Recording(retimed(piece.samples, stretches), RATE), marks


def length_changed(
    piece: Piece, phonology: Phonology, rng: np.random.Generator
) -> tuple[Recording, Marks] | None:
    """One hold cut out of the audio or stretched into it, marked as the word that now is said."""
    word = int(rng.integers(len(piece.said)))
    units, spans = piece.said[word], piece.spans[word]
    labels = [unit.label for unit in units]
    beat = float(np.median([end - start for start, end in spans])) * FRAME
    options: list[tuple[list[str], Stretch]] = []
    for index, (unit, (start, end)) in enumerate(zip(units, np.array(spans) * FRAME, strict=True)):
        before, after = labels[: index + 1], labels[index + 1 :]
        if unit.sounds[0] in phonology.holds and index:
            # Long vowels and double consonants are rarer than places to add one.
            options += [(labels[:index] + after, (start, end, rng.uniform(0.05, 0.2)))] * 4
        if not _voiced(piece, round(end / FRAME) - 1, phonology):
            continue
        for hold in phonology.intruders(units, index):
            if hold in phonology.long_vowels:
                region = (start + end) / 2, end - FRAME
            else:
                region = end + FRAME, end + 4 * FRAME
            factor = 1 + beat * rng.uniform(0.8, 1.3) / (region[1] - region[0])
            options.append(([*before, phonology.label(hold), *after], (*region, factor)))
    if not options:
        return None
    changed, stretch = options[rng.integers(len(options))]
    words = list(piece.marks.words)
    respelt = replace(words[word].word, pronunciations=(phonology.pronounce(changed),), accents=())
    words[word] = replace(words[word], word=respelt)
    recording = Recording(retimed(piece.samples, [stretch]), RATE)
    return recording, replace(piece.marks, words=tuple(words))


def _voiced(piece: Piece, frame: int, phonology: Phonology) -> bool:
    sound = next(part.sound for part in piece.segments if part.start <= frame < part.end)
    return phonology.label(sound) == sound
