"""The pitch and length that Tokyo speakers give each mora: a sum of effects learnt from them."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

import numpy as np

from tutor.core.paths import MODELS
from tutor.core.prompt import Prompt, Unit, Word
from tutor.core.units import Floats, Seconds
from tutor.languages.japanese.morae import PARTS, PHONOLOGY
from tutor.voice.punctuation import clauses

FILE = "voice.json"
POINTS = (0.2, 0.5, 0.8)
"""The shares of a mora at which its pitch is given."""
Effects = dict[str, list[float]]
"""By clue: semitones at each of the `POINTS`, or log seconds."""
_FURTHEST = 9.0  # Semitones from the mean; a voice redrawn further turns rough.
_LEAST_FALL = 3.5  # Semitones, from the later half of an accented mora to that of the next.
_QUESTION_RISE = (0.0, 2.0, 6.0)  # Semitones, at the points of a question's last mora.


def is_alone(prompt: Prompt) -> bool:
    """Whether the prompt is one word, or one with its particles."""
    return len({word.phrase for word in prompt.words}) == len(list(clauses(prompt))) == 1


def native_tones(prompt: Prompt) -> Floats:
    """Semitones from the prompt's mean pitch, shape (morae, points)."""
    tones = _summed(prompt, "tones", tone_clues(prompt))
    tones = _FURTHEST * np.tanh((tones - tones.mean()) / _FURTHEST)
    end = 0
    for words, mark in clauses(prompt):
        for phrase in _phrases(words):
            start, end = end, end + len(_units(phrase))
            if fall := _fall_of(phrase):
                _deepen(tones[start + fall - 1 : end])
        if mark == "?":
            tones[end - 1] = tones[end - 1, 0] + np.array(_QUESTION_RISE)
    return tones


def native_lengths(prompt: Prompt) -> list[Seconds]:
    return [*np.exp(_summed(prompt, "lengths", length_clues(prompt))[:, 0]).tolist()]


def tone_clues(prompt: Prompt) -> Iterator[list[str]]:
    """For each mora, what its pitch depends on."""
    for words, mark in clauses(prompt):
        left, falls, fell = len(_units(words)), 0, False
        for number, phrase in enumerate(_phrases(words)):
            labels = [unit.label for unit in _units(phrase)]
            fall = _fall_of(phrase)
            heavy = len(labels) > 1 and labels[1] in "ーン"
            for at in range(len(labels)):
                left -= 1
                after = str(np.clip(at + 1 - fall, -3, 3)) if fall else "flat"
                fallen = 0 < fall <= at
                yield [
                    f"from the fall {after}",
                    f"mora {min(at, 6)} fallen {fallen}",
                    f"mora {min(at, 2)} from the fall {after}",
                    f"mora {min(at, 2)} heavy start {heavy}",
                    f"mora {min(at, 2)} phrase {min(number, 1)} after a fall {fell}",
                    f"phrase {min(number, 3)} fallen {fallen}",
                    f"earlier falls {min(falls, 3)} fallen {fallen}",
                    f"left {min(left, 3)} from the fall {after}",
                    f"left {min(left, 2)} before {mark}",
                ]
            falls, fell = falls + bool(fall), bool(fall)


def length_clues(prompt: Prompt) -> Iterator[list[str]]:
    """For each mora, what its length depends on."""
    for words, mark in clauses(prompt):
        units = _units(words)
        kinds = [unit.label if unit.label in PHONOLOGY.timed_labels else "full" for unit in units]
        for at, unit in enumerate(units):
            consonant, vowel = PARTS.get(unit.label, (unit.label, unit.label))
            is_last = at == len(units) - 1
            yield [
                "any",
                f"morae {min(len(units), 7)}",
                f"vowel {vowel}",
                f"consonant {consonant} first {not at}",
                f"{kinds[at]} before {mark if is_last else kinds[at + 1]}",
                f"{kinds[at]} after {kinds[at - 1] if at else 'nothing'}",
                f"whispered {unit.label in PARTS and unit.sounds[0] != unit.label} last {is_last}",
            ]


def _phrases(words: Sequence[Word]) -> list[list[Word]]:
    return [list(run) for _, run in groupby(words, key=lambda word: word.phrase)]


def _units(words: Sequence[Word]) -> list[Unit]:
    return [unit for word in words for unit in word.pronunciations[0]]


def _deepen(tones: Floats) -> None:
    """Of an accented mora and those after it. Natives often slur a fall; a model may not."""
    lacking = max(_LEAST_FALL - (tones[0, 1:] - tones[1, 1:]).mean(), 0)
    tones[1:] -= lacking
    tones[1, 0] += lacking / 2


def _fall_of(phrase: Sequence[Word]) -> int:
    """The mora, from 1, after which the pitch falls within the phrase, or 0."""
    highs = [high for word in PHONOLOGY.pitch_pattern(phrase) for high in word]
    return next((at for at in range(1, len(highs)) if highs[at - 1] and not highs[at]), 0)


def _summed(prompt: Prompt, name: str, morae: Iterator[list[str]]) -> Floats:
    effects = _effects()["word" if is_alone(prompt) else "sentence"][name]
    return np.array(
        [np.sum([effects[clue] for clue in clues if clue in effects], axis=0) for clues in morae]
    )


@cache
def _effects() -> dict[str, dict[str, Effects]]:
    return dict(json.loads((MODELS / "ja" / FILE).read_bytes()))
