"""The model that a learner copies, and the parts of it that match parts of a take."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import cycle
from random import Random

import numpy as np

from tutor import voice
from tutor.audio.files import resample
from tutor.audio.playback import faded
from tutor.audio.speech import find_speech
from tutor.core.assessment import Assessment, ScoringOptions, UnitResult, WordResult
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.core.voices import VoiceName

SLOW = 0.65
"""Slow enough to follow each sound. Much under it, stretched speech warbles."""
ALIGNING = ScoringOptions("lenient", judge_accent=False)
"""For the model, of which only the times are wanted."""

# Boundaries are good to a frame or two, and a piece cut exactly sounds clipped.
_MARGIN: Seconds = 0.02
# A consonant is recognised by how it runs into its neighbours, so a short one is played with them.
_SHORTEST_PIECE: Seconds = 0.2
_GAP: Seconds = 0.5
_PEAK, _MOST_GAIN = 0.7, 20.0
_HEIGHTS = (0.93, 1.0, 1.07)
"""About as far as the throats of one sex differ."""


@dataclass(frozen=True, slots=True)
class ModelPlace:
    """A word of a result, or one unit of that word."""

    word: int
    unit: int | None = None


@dataclass(frozen=True, slots=True)
class Speaker:
    """A reference voice, as it is or as that of a smaller or a larger person."""

    voice: VoiceName = "woman"
    height: float = 1.0
    """What its pitch and its formants are multiplied by."""


def can_speak(prompt: Prompt) -> bool:
    return bool(voice.voices_of(prompt.language))


def speak(prompt: Prompt, speaker: Speaker) -> Recording:
    """In the other voice, where only that one has been downloaded."""
    there = voice.voices_of(prompt.language)
    name = speaker.voice if speaker.voice in there or not there else there[0]
    speech = voice.speak(prompt, voice=name)
    return resample(Recording(speech.samples, round(speech.rate * speaker.height)), speech.rate)


def quiz_speakers(language: str, questions: int, *, seed: int) -> list[Speaker]:
    """One for each question. Those of one voice come together, as changing it takes a second."""
    random, voices = Random(seed), voice.voices_of(language) or [Speaker().voice]
    random.shuffle(voices)
    heights = cycle(random.sample(_HEIGHTS, len(_HEIGHTS)))
    return [
        Speaker(voices[at * len(voices) // questions], next(heights)) for at in range(questions)
    ]


def at_speed(recording: Recording, speed: float) -> Recording:
    from tutor.audio.tempo import slowed

    return slowed(recording, speed)


def same_place(place: ModelPlace, mine: Assessment, model: Assessment) -> ModelPlace | None:
    """The whole word where the model said it in another valid way, which lacks that unit."""
    word = mine.words[place.word]
    found = [index for index, other in enumerate(model.words) if other.span == word.span]
    if not found:
        return None
    said, modelled = ([unit.label for unit in each.units] for each in (word, model.words[found[0]]))
    for _, start, end, other_start, other_end in SequenceMatcher(
        None, said, modelled
    ).get_opcodes():
        matched = end - start == other_end - other_start
        if matched and place.unit is not None and start <= place.unit < end:
            return ModelPlace(found[0], other_start + place.unit - start)
    return ModelPlace(found[0])


def piece_of(
    recording: Recording, result: Assessment, place: ModelPlace | None
) -> Recording | None:
    """None for a word that was not said. A unit that was left out is heard in its word."""
    if place is None:
        speech = find_speech(recording)
        return recording.between(speech.time_of(0), speech.time_of(speech.frames))
    word = result.words[place.word]
    timed: WordResult | UnitResult = word
    if place.unit is not None and word.units[place.unit].start is not None:
        timed = word.units[place.unit]
    if timed.start is None or timed.end is None:
        return None
    margin = max(_MARGIN, (_SHORTEST_PIECE - (timed.end - timed.start)) / 2)
    return recording.between(timed.start - margin, timed.end + margin)


def in_turn(*pieces: Recording | None) -> Recording:
    """One after another and equally loud, so that only the pronunciation differs."""
    heard = [piece for piece in pieces if piece and piece.seconds]
    rate = max(piece.rate for piece in heard)
    parts = []
    for piece in heard:
        samples = faded(resample(piece, rate)).samples
        gain = _PEAK / max(np.abs(samples).max(), _PEAK / _MOST_GAIN)
        parts += [samples * gain, np.zeros(round(_GAP * rate))]
    return Recording(np.concatenate(parts[:-1]).astype(np.float32), rate)
