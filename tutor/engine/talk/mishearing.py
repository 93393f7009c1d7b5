"""Keeping a garbled transcript from flattering a talk.

Speech fits the words that it sounded like, so the engine cannot tell that they are the wrong ones.
The transcriber's doubt can, and it is the nearest thing that we have to a listener's.
"""

import re
from dataclasses import replace

import numpy as np
from rapidfuzz.fuzz import partial_ratio

from tutor.assets.transcriber import transcriber_installed
from tutor.audio.files import resample
from tutor.audio.speech import RATE
from tutor.core.assessment import Assessment, Scores, band_of
from tutor.core.recording import Recording
from tutor.core.units import Floats
from tutor.engine.talk.constants import (
    FLATTERY,
    HARMLESS_MISHEARD,
    MISHEARD,
    MISHEARD_PER_NAT,
    MOST_MISHEARD,
    SURE_LOG_PROBABILITY,
)
from tutor.engine.talk.transcription import Transcript, Whisper, sample_of, windows_of, write_down
from tutor.languages import RECOGNISED_LANGUAGE

_WORD = re.compile(r"[\w']+")


class _WatchedWhisper(Whisper):
    def __init__(self) -> None:
        super().__init__()
        self.drafts: list[Transcript] = []

    def draft(self, samples: Floats) -> Transcript:
        self.drafts.append(super().draft(samples))
        return self.drafts[-1]


def allowing_for_mishearing(result: Assessment, recording: Recording) -> Assessment:
    """A talk with a script stays as it is, and so does one whose words were typed or corrected."""
    talk = result.talk
    transcribed = talk and talk.transcribed and result.language == RECOGNISED_LANGUAGE
    if not (result.scores and talk and transcribed and transcriber_installed()):
        return result
    misheard = _misheard(resample(recording, RATE), talk.text)
    sentences = (
        replace(each, scores=each.scores and _lowered(each.scores, misheard))
        for each in talk.sentences
    )
    return replace(
        result,
        scores=_lowered(result.scores, misheard),
        measures=result.measures | {MISHEARD: misheard},
        talk=replace(talk, sentences=tuple(sentences)),
    )


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def _misheard(recording: Recording, text: str) -> float:
    """Whisper writes the same again, so each of its words that the text lacks was corrected."""
    whisper, words = _WatchedWhisper(), words_in(text)
    texts = (write_down(whisper, recording, each) for each in sample_of(windows_of(recording)))
    written = [*filter(None, map(words_in, texts))]
    # Whisper is very sure of a loop.
    drafts = [each for each in whisper.drafts if not each.loops]
    if not (written and drafts):
        return 0.0
    mean = np.average([d.log_probability for d in drafts], weights=[d.seconds for d in drafts])
    doubted = min(MISHEARD_PER_NAT * (SURE_LOG_PROBABILITY - mean), MOST_MISHEARD)
    likeness = [partial_ratio(each, words) / 100 for each in written]
    corrected = 1 - np.average(likeness, weights=[*map(len, written)])
    return float(max(doubted - corrected, 0))


def _lowered(scores: Scores, misheard: float) -> Scores:
    kept = 1 - FLATTERY * max(misheard - HARMLESS_MISHEARD, 0)
    understood = scores.intelligibility and min(scores.intelligibility, 100 * (1 - misheard))
    overall = scores.overall * kept
    return replace(
        scores,
        overall=overall,
        accuracy=scores.accuracy * kept,
        intelligibility=understood,
        band=band_of(overall),
    )
