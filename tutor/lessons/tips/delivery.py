"""Measures of how the words were delivered. Each grows as the take strays from natives' way."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from statistics import fmean

import numpy as np

from tutor.core.assessment import Assessment, WordResult
from tutor.core.melody import Melody, melody_of
from tutor.core.paths import MODELS
from tutor.core.units import Seconds
from tutor.languages import LANGUAGES
from tutor.languages.phrasing import bond
from tutor.languages.sentence_stress import (
    carries_stress,
    ending_of,
    is_vowel,
    spoils_rhythm,
    takes_weak_form,
)
from tutor.lessons.faults import DeliveryKind, Fault

NORMS_FILE = "delivery.json"
_LEAST_WORDS = 3
"""Fewer have no pace and no tune of a sentence."""
_LEAST_VOICED_FRAMES = 6
_AUDIBLE_SEMITONES = 1.0
_SENTENCE_ENDS = frozenset(".?!。？！")
# A pause is as odd as one this many times longer between an article and its noun.
_TIGHTNESS = {"tight": 1.0, "loose": 0.6, "none": 0.3}
_SHORTEST_PAUSE: Seconds = 0.2


@dataclass(frozen=True, slots=True)
class Norm:
    """What a measure reaches at its worst place in natives' takes. training/fit/delivery.py."""

    unusual: float
    rare: float
    """Past this a take that scores low is told so."""
    unheard: float
    """Past this any take is."""


@dataclass(frozen=True, slots=True)
class Deviation:
    value: float
    fault: Fault


@dataclass(frozen=True)
class Delivered:
    """A scored take, as the measures read it."""

    assessment: Assessment

    @property
    def language(self) -> str:
        return self.assessment.language or ""

    @property
    def words(self) -> tuple[WordResult, ...]:
        return self.assessment.words

    @cached_property
    def said(self) -> list[int]:
        """A guessed reading may have another number of sounds, so its times mean nothing."""
        return [at for at, word in enumerate(self.words) if _seconds(word) and not word.guessed]

    @cached_property
    def stressed(self) -> list[int]:
        language, words = self.language, self.words
        return [
            at for at in self.said if carries_stress(language, words[at], last=at + 1 == len(words))
        ]

    @cached_property
    def melody(self) -> Melody:
        return melody_of(self.assessment)

    @cached_property
    def sentences(self) -> list[range]:
        """Those with a tune, in a language where pitch does not belong to the word."""
        if LANGUAGES[self.language].phonology.prominence != "stress":
            return []
        marks = (_SENTENCE_ENDS.intersection(word.punctuation) for word in self.words[:-1])
        ends = [0, *(at + 1 for at, mark in enumerate(marks) if mark), len(self.words)]
        return [range(*each) for each in pairwise(ends) if each[1] - each[0] >= _LEAST_WORDS]

    def key_word(self, among: range | None = None) -> int | None:
        """The last word of meaning, which takes a sentence's main stress by default."""
        choices = ([at for at in each if not among or at in among] for each in self._candidates)
        return next((each[-1] for each in choices if each), None)

    def peak(self, index: int) -> float | None:
        pitch = self.melody.between(self.words[index].start, self.words[index].end)
        return float(np.percentile(pitch, 80)) if len(pitch) >= _LEAST_VOICED_FRAMES else None

    @property
    def _candidates(self) -> tuple[list[int], list[int]]:
        return self.stressed, self.said


def pauses(take: Delivered) -> Iterator[Deviation]:
    """Seconds of silence inside a phrase or a word, by how tightly its two sides belong."""
    for index, (first, second) in enumerate(pairwise(take.words)):
        if first.end is None or second.start is None or first.punctuation:
            continue
        if (seconds := second.start - first.end) >= _SHORTEST_PAUSE:
            tightness = _TIGHTNESS[bond(take.language, first.text, second.text, same_phrase=False)]
            fault = _fault("pause", "pause", index, other=index + 1, amount=seconds)
            yield Deviation(seconds * tightness, fault)
    for index in take.said:
        seconds = max((beat.paused for beat in take.words[index].beats), default=0)
        if seconds >= _SHORTEST_PAUSE:
            yield Deviation(seconds, _fault("pause", "broken-word", index, amount=seconds))


def slowness(take: Delivered) -> Iterator[Deviation]:
    """Log seconds a sound, pauses apart. It names the word that lost the most time."""
    if len(take.said) >= _LEAST_WORDS:
        words = {at: take.words[at] for at in take.said}
        each = sum(map(_seconds, words.values())) / sum(len(word.units) for word in words.values())
        slowest = max(words, key=lambda at: _seconds(words[at]) - each * len(words[at].units) / 2)
        yield Deviation(math.log(each), _fault("pace", "slow", slowest))


def full_forms(take: Delivered) -> Iterator[Deviation]:
    """A weak word's log seconds a sound, over that of the words of meaning."""
    if len(take.said) < _LEAST_WORDS or not take.stressed:
        return
    usual = fmean(_log_pace(take.words[at]) for at in take.stressed)
    for index in take.said[:-1]:
        excess = _log_pace(take.words[index]) - usual
        if excess > 0 and takes_weak_form(take.language, take.words[index]):
            yield Deviation(excess, _fault("rhythm", "full-form", index))


def misplaced_peaks(take: Delivered) -> Iterator[Deviation]:
    """Semitones by which a weak word stands over every word of meaning in its sentence."""
    for sentence in take.sentences:
        peaks = {at: peak for at in sentence if (peak := take.peak(at)) is not None}
        strong = [peak for at, peak in peaks.items() if at in take.stressed]
        # A sentence may well open high.
        for index in sentence[1:-1] if strong else ():
            over = peaks.get(index, -math.inf) - max(strong)
            if over >= _AUDIBLE_SEMITONES and takes_weak_form(take.language, take.words[index]):
                fault = _fault("rhythm", "stressed-weak", index, other=take.key_word(sentence))
                yield Deviation(over, fault)


def long_beats(take: Delivered) -> Iterator[Deviation]:
    return _beats(take, "long-beat", 1)


def short_beats(take: Delivered) -> Iterator[Deviation]:
    return _beats(take, "short-beat", -1)


def flatness(take: Delivered) -> Iterator[Deviation]:
    """The narrowness of a sentence's pitch range, as its negative log in semitones."""
    for sentence in take.sentences:
        said = [take.words[at] for at in sentence if take.words[at].start is not None]
        pitch = take.melody.between(said[0].start, said[-1].end) if said else ()
        key = take.key_word(sentence)
        if key is not None and len(pitch) >= _LEAST_WORDS * 2 * _LEAST_VOICED_FRAMES:
            low, high = np.percentile(pitch, [5, 95])
            yield Deviation(-math.log(high - low + 0.1), _fault("intonation", "flat", key))


def rises(take: Delivered) -> Iterator[Deviation]:
    """Semitones up at the end of a statement."""
    for index, change in _endings(take, "fall"):
        if change >= _AUDIBLE_SEMITONES:
            yield Deviation(change, _fault("intonation", "rising-end", index))


def falls(take: Delivered) -> Iterator[Deviation]:
    """Semitones down at the end of a question that yes or no would answer."""
    for index, change in _endings(take, "rise"):
        if change <= -_AUDIBLE_SEMITONES:
            yield Deviation(-change, _fault("intonation", "falling-end", index))


MEASURES: dict[str, Callable[[Delivered], Iterator[Deviation]]] = {
    measure.__name__: measure
    for measure in (
        *(pauses, slowness, full_forms, misplaced_peaks),
        *(long_beats, short_beats, flatness, rises, falls),
    )
}


@cache
def norms_of(language: str) -> dict[str, Norm]:
    """By measure. One that the language lacks has none."""
    fitted = json.loads((MODELS / language / NORMS_FILE).read_bytes())
    return {name: Norm(**norm) for name, norm in fitted.items()}


def _beats(take: Delivered, key: str, sign: int) -> Iterator[Deviation]:
    """How far out each beat is, the edge of its band being 1. Natives draw out the last."""
    last = next((word.beats[-1] for word in reversed(take.words) if word.beats), None)
    for index in take.said:
        word = take.words[index]
        for number, beat in enumerate(word.beats if word.grade != "wrong" else ()):
            if beat is not last and beat.seconds > 0 and beat.longest > beat.expected > 0:
                out = math.log(beat.seconds / beat.expected) / math.log(
                    beat.longest / beat.expected
                )
                if sign * out > 1 and spoils_rhythm(take.language, word, number, long=sign > 0):
                    yield Deviation(sign * out, _fault("rhythm", key, index, amount=number))


def _endings(take: Delivered, wanted: str) -> Iterator[tuple[int, float]]:
    """The last word, and how far the end of its voice lies above the start of the final tune."""
    for sentence in take.sentences:
        words: Sequence[WordResult] = take.words[sentence.start : sentence.stop]
        if ending_of(take.language, words) != wanted or sentence[-1] not in take.said:
            continue
        # A word's first consonant may still carry the pitch of the word before.
        vowels = (unit.start for unit in words[-1].units if is_vowel(take.language, unit.label))
        last = take.melody.between(next(vowels, None) or words[-1].start, words[-1].end)
        tune = take.melody.between(words[-2].start or words[-1].start, words[-1].end)
        if len(last) >= 2 * _LEAST_VOICED_FRAMES:
            end = np.median(last[-_LEAST_VOICED_FRAMES:])
            # Both, since a voice that comes back out of creak has not risen.
            changes = end - np.median(last[: len(last) // 2]), end - np.median(tune)
            yield sentence[-1], float(min(changes, key=abs) if np.prod(changes) > 0 else 0)


def _seconds(word: WordResult) -> Seconds:
    if word.start is None or word.end is None or not word.units:
        return 0.0
    return max(0.0, word.end - word.start - sum(beat.paused for beat in word.beats))


def _log_pace(word: WordResult) -> float:
    return math.log(_seconds(word) / len(word.units))


def _fault(
    kind: DeliveryKind, key: str, word: int, *, other: int | None = None, amount: float = 0.0
) -> Fault:
    return Fault(kind, key, word, flagged=False, other=other, amount=amount)
