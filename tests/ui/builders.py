"""Made-up results, and an engine that returns them, for testing the window apart from scoring."""

import threading
from dataclasses import replace
from itertools import groupby
from types import SimpleNamespace

import numpy as np

from tutor.assets.encoder_shape import FEATURES
from tutor.core.assessment import (
    Accent,
    Assessment,
    Beat,
    PitchTrack,
    Scores,
    UnitResult,
    WordResult,
)
from tutor.core.recording import Recording
from tutor.languages import LANGUAGES

UNIT_SECONDS = 0.12


def tone(seconds=2.0, rate=16000):
    times = np.arange(round(seconds * rate)) / rate
    swell = 0.1 + 0.3 * np.abs(np.sin(2 * np.pi * 2 * times))
    return Recording((swell * np.sin(2 * np.pi * 220 * times)).astype(np.float32), rate)


def flawless(prompt, *, gap=0.0):
    """Every unit right, and of one length."""
    separator = LANGUAGES[prompt.language].phonology.separator
    words, time = [], 0.2
    for word in prompt.words:
        units, beats = [], []
        for _, group in groupby(word.pronunciations[0], lambda unit: unit.beat):
            start, labels = time, [unit.label for unit in group if unit.label]
            for label in labels:
                units.append(UnitResult(label, time, time + UNIT_SECONDS, 95.0, False, None))
                time += UNIT_SECONDS
            usual = (time - start) * 0.95
            beats.append(Beat(separator.join(labels), start, time, usual, usual * 0.7, usual * 1.3))
        result = WordResult(
            word.text, units[0].start, time, 94.0, None, tuple(units), word.span, tuple(beats)
        )
        words.append(replace(result, accent=_accent(word, len(units))))
        time += gap
    hertz = tuple((180 + 30 * np.sin(np.arange(round(time * 100)) / 12)).tolist())
    return Assessment(
        status="scored",
        language=prompt.language,
        engine="classic",
        model_version="test",
        scores=Scores(82.4, 80.0, 88.0, 76.0, 100.0, 91.0, 4.3),
        words=tuple(words),
        pitch=PitchTrack(0.0, 0.01, hertz),
    )


def with_word(assessment, index, **changes):
    words = list(assessment.words)
    words[index] = replace(words[index], **changes)
    return replace(assessment, words=tuple(words))


def with_flag(assessment, index, place, *, heard, length=None):
    word = assessment.words[index]
    units, beats = list(word.units), list(word.beats)
    units[place] = replace(units[place], flagged=True, score=10.0, heard=heard, length=length)
    if length:
        beats[place] = replace(beats[place], length=length)
    return with_word(
        assessment, index, units=tuple(units), beats=tuple(beats), error="mispronounced", score=41.0
    )


def with_omission(assessment, index):
    units = tuple(
        replace(unit, start=None, end=None, flagged=True, heard="")
        for unit in assessment.words[index].units
    )
    gone = {"start": None, "end": None, "beats": (), "accent": None}
    return with_word(assessment, index, units=units, error="omitted", score=0.0, **gone)


def _accent(word, morae):
    if not word.accents:
        return None
    fall = word.accents[0]
    high = tuple(n == fall or 1 < n <= (fall or morae) for n in range(1, morae + 1))
    return Accent(word.accents, fall, False, high)


class StandInEngine:
    """Stands in for BestEngine and its engine. Clear `may_answer` to hold scoring up."""

    name, model_version = "classic", "test"

    def __init__(self):
        self.answer = flawless
        self.calls = []
        self.may_answer = threading.Event()
        self.may_answer.set()

    def ready_for(self, language):
        return self

    def listen(self, recording):
        speech, layers = SimpleNamespace(offset=0.0), np.ones((1, FEATURES), np.float32)
        return SimpleNamespace(recording=recording, speech=speech, layers=layers)

    def judge(self, sound, prompt, options):
        return self.assess(sound.recording, prompt, options)

    def assess(self, recording, prompt, options):
        self.calls.append((recording, prompt, options, threading.current_thread()))
        self.may_answer.wait(10)
        return self.answer(prompt)
