"""Errors planted by changing the text under good audio. The audio then departs from the text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import nan

import numpy as np
from rapidfuzz.distance import Levenshtein

from tutor.core.prompt import Pronunciation, Unit
from tutor.languages.phonology import Change, Phonology
from tutor.training.data.marks import MarkedWord, Marks, TakeRatings, accuracy_with_one_error
from tutor.training.data.takes import TrainingTake

_WRONG = 0.0
_TRUSTED = 0.9  # The least mark of a word and its units in which an error is planted.
_OFF_SCRIPT_DISTANCE = 0.7  # Share of units; a nearer text is a badly said one.
_WORDS_AN_ERROR = 5


class Planter:
    def __init__(self, phonology: Phonology, others: Sequence[TrainingTake], seed: int) -> None:
        self._phonology, self._others = phonology, others
        self._rng = np.random.default_rng(seed)
        said = [unit.label for take in others[::5] for word in take.said for unit in word]
        labels, counts = np.unique([label for label in said if label], return_counts=True)
        self._labels, self._odds = labels.tolist(), np.sqrt(counts) / np.sqrt(counts).sum()

    def wrong_sounds(self, take: TrainingTake) -> Marks | None:
        """About one word in five gets a sound swapped, dropped or added, or its stress moved."""
        return self._in_some_words(take, self._plant)

    def added_sounds(self, take: TrainingTake) -> Marks | None:
        """The text loses sounds, so the speaker adds them: those that learners add, or any."""
        usual = self._rng.random() < 0.55
        return self._in_some_words(take, self._lose_intruder if usual else self._lose_any)

    def _in_some_words(
        self, take: TrainingTake, plant: Callable[[MarkedWord], MarkedWord | None]
    ) -> Marks | None:
        words, rng = list(take.marks.words), self._rng
        wanted = 1 + rng.poisson(
            len(words) / _WORDS_AN_ERROR * rng.choice([0.3, 1, 3], p=[0.45, 0.4, 0.15])
        )
        for index in rng.permutation(len(words))[:wanted]:
            marked, units = words[index], take.said[index]
            if min(marked.accuracy, *marked.units, 1) >= _TRUSTED and all(u.label for u in units):
                start = replace(marked, units=(1.0,) * len(units))
                changed = plant(_respelt(start, units))
                if changed and len(units) > 3 and rng.random() < 0.12:
                    again = self._swap(changed)
                    # A second swap in the same place may only undo the first.
                    in_place = again and len(again.units) == len(changed.units)
                    if (
                        in_place
                        and again
                        and again.units.count(_WRONG) > changed.units.count(_WRONG)
                    ):
                        changed = again
                words[index] = changed or marked
        return None if tuple(words) == take.marks.words else take.marks.with_words(words)

    def wrong_words(self, take: TrainingTake) -> Marks | None:
        """Words that the speaker leaves out, or says although the text lacks them."""
        words, rng = list(take.marks.words), self._rng
        if len(words) < 2:
            return None
        at = int(rng.choice([int(rng.integers(len(words))), 0, len(words)], p=[0.55, 0.15, 0.3]))
        count = int(rng.choice([1, 1, 2, 3, len(words)]))
        if rng.random() < 0.5:
            at, count = min(at, len(words) - 1), min(count, len(words) // 2)
            del words[at : at + count]
        else:
            extra = self._other(len(words)).marks.words[:count]
            words[at:at] = [MarkedWord(m.word, accuracy=0, stress=nan, omitted=True) for m in extra]
        return take.marks.with_words(words)

    def other_text(self, take: TrainingTake) -> Marks | None:
        other = self._other(len(take.said) if self._rng.random() < 0.6 else 0)
        mine, theirs = ([u.label for word in t.said for u in word] for t in (take, other))
        if Levenshtein.normalized_distance(mine, theirs) < _OFF_SCRIPT_DISTANCE:
            return None
        words = tuple(MarkedWord(m.word, accuracy=nan, stress=nan) for m in other.marks.words)
        short = max(len(mine), len(theirs)) <= 3  # Too little to tell from a poor try.
        return Marks(words, TakeRatings(0.1, nan, nan, 0.1), planted=True, off_script=not short)

    def _other(self, words: int) -> TrainingTake:
        """A take of about this many words, or of any length for 0."""
        drawn = [self._others[at] for at in self._rng.integers(len(self._others), size=40)]
        return min(drawn, key=lambda take: abs(len(take.said) - words)) if words else drawn[0]

    def _plant(self, marked: MarkedWord) -> MarkedWord | None:
        plants = [self._swap, self._drop, self._lose_any, self._lose_intruder, self._move_stress]
        for _ in range(4):
            plant = plants[self._rng.choice(len(plants), p=[0.52, 0.25, 0.1, 0.1, 0.03])]
            if changed := plant(marked):
                return changed
        return None

    def _swap(self, marked: MarkedWord) -> MarkedWord | None:
        units, rng = marked.word.pronunciations[0], self._rng
        contrasts = [
            c
            for c in self._phonology.contrasts(units)
            if c.change in (Change.SWAPPED, Change.REGROUPED)
        ]
        if contrasts and rng.random() < 0.6:
            contrast = contrasts[rng.integers(len(contrasts))]
            labels = self._phonology.split(contrast.rival)
            marks = [_WRONG] + [nan] * (len(labels) - 1)
            return self._edited(marked, contrast.first, contrast.last + 1, labels, marks)
        at = int(rng.integers(len(units)))
        for label in rng.choice(self._labels, 12, p=self._odds).tolist():
            if self._phonology.confusable(units[at], label):
                return self._edited(marked, at, at + 1, [label], [_WRONG])
        return None

    def _drop(self, marked: MarkedWord) -> MarkedWord | None:
        """The text gains a unit, so the speaker drops it."""
        units, rng = marked.word.pronunciations[0], self._rng
        at = int(rng.choice([int(rng.integers(len(units) + 1)), len(units)], p=[0.75, 0.25]))
        label = str(rng.choice(self._labels, p=self._odds))
        holds = [s for s in self._phonology.intruders(units, at - 1) if s in self._phonology.holds]
        if at and holds and rng.random() < 0.8:
            label = self._phonology.label(holds[-1] if rng.random() < 0.65 else holds[0])
        elif label in {self._phonology.label(hold) for hold in self._phonology.holds}:
            return None
        if any(unit.label == label for unit in units[max(at - 1, 0) : at + 1]):
            return None
        return self._edited(marked, at, at, [label], [_WRONG])

    def _lose_any(self, marked: MarkedWord) -> MarkedWord | None:
        """An English consonant, or any mora, that differs from its neighbours."""
        units, phonology = marked.word.pronunciations[0], self._phonology
        only_beats = all(map(phonology.carries_beat, units))
        places = [
            at
            for at, unit in enumerate(units)
            if (only_beats or not phonology.carries_beat(unit))
            and not unit.optional
            and all(other.sounds[0] not in phonology.holds for other in units[at : at + 2])
            and sum(other.label == unit.label for other in units[max(at - 1, 0) : at + 2]) == 1
        ]
        return self._lose(marked, places)

    def _lose_intruder(self, marked: MarkedWord) -> MarkedWord | None:
        units = marked.word.pronunciations[0]
        return self._lose(marked, [a for a in range(1, len(units)) if self._is_intruder(units, a)])

    def _lose(self, marked: MarkedWord, places: list[int]) -> MarkedWord | None:
        units = marked.word.pronunciations[0]
        at = int(self._rng.choice(places)) if places and len(units) > 1 else None
        if at is None or not (shorter := self._edited(marked, at, at + 1, [], [])):
            return None
        if at + 1 == len(units) and units[at].sounds[0] in self._phonology.long_vowels:
            return replace(shorter, accuracy=marked.accuracy)  # A last mora that is drawn out.
        return replace(shorter, added=frozenset({at - 1}))

    def _is_intruder(self, units: Pronunciation, at: int) -> bool:
        rest = units[:at] + units[at + 1 :]
        offered = self._phonology.intruders(rest, at - 1) if at else ()
        return units[at].sounds[0] in offered and units[at].stress != 1 and not units[at].optional

    def _move_stress(self, marked: MarkedWord) -> MarkedWord | None:
        units = marked.word.pronunciations[0]
        weak = [u for u in units if self._phonology.carries_beat(u) and not u.stress]
        if not weak or not any(unit.stress == 1 for unit in units):
            return None
        chosen = weak[self._rng.integers(len(weak))]
        moved = tuple(replace(unit, stress=int(unit is chosen)) for unit in units)
        return replace(_respelt(marked, moved), stress=0.0, accuracy=0.9)

    def _edited(
        self, marked: MarkedWord, start: int, stop: int, labels: list[str], marks: list[float]
    ) -> MarkedWord | None:
        """None where the new text is one that the audio is right for, or no word at all."""
        old = marked.word.pronunciations[0]
        kept: list[Unit | None] = [*old[:start], *[None] * len(labels), *old[stop:]]
        spelling = [*(u.label for u in old[:start]), *labels, *(u.label for u in old[stop:])]
        fresh = self._phonology.pronounce(spelling)
        if not any(map(self._phonology.carries_beat, fresh)):
            return None
        units = []
        for unit, before in zip(fresh, kept, strict=True):
            if before is None:
                states = {self._phonology.sounds[sound] for sound in unit.sounds}
                same = any(
                    self._phonology.sounds[s] in states for u in old[start:stop] for s in u.sounds
                )
                merges = (
                    start == stop
                    and len(unit.sounds) > 1
                    and unit.label not in self._phonology.timed_labels
                )
                if unit.optional or (same and stop - start == len(labels)) or merges:
                    return None
                units.append(replace(unit, stress=old[start].stress if stop > start else 0))
            elif before.sounds[0] in self._phonology.holds and unit.sounds[0] != before.sounds[0]:
                return None
            else:
                sounds = tuple(dict.fromkeys(unit.sounds + before.sounds))
                units.append(replace(before, sounds=sounds, beat=unit.beat))
        errors = 1 + sum(mark < 1 for mark in marked.units)
        return replace(
            _respelt(marked, tuple(units)),
            units=(*marked.units[:start], *marks, *marked.units[stop:]),
            accuracy=accuracy_with_one_error(len(units) // errors),
            stress=nan,
        )


def _respelt(marked: MarkedWord, units: Pronunciation) -> MarkedWord:
    return replace(marked, word=replace(marked.word, pronunciations=(units,)))
