"""A take with everything that is needed to show and play it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from tutor.core.assessment import Assessment, WordResult
from tutor.core.errors import InputError
from tutor.core.prompt import Prompt, Unit, Word
from tutor.core.recording import Recording
from tutor.core.units import Floats, Seconds
from tutor.languages import LANGUAGES, Language
from tutor.records import Records, Take
from tutor.workflows.practice.model_voice import ModelPlace
from tutor.workflows.practice.prompts import Caption, ShownPrompt, script_of
from tutor.workflows.scoring.rescale import checked_against_teachers
from tutor.workflows.scoring.takes import prompt_of, recording_of

_OUTLINE_STEP: Seconds = 0.004
# Quiet takes are drawn larger, but never so much that hiss looks like speech.
_LEAST_FULL_SCALE = 0.02


@dataclass(frozen=True, slots=True, eq=False)
class Curve:
    times: Floats
    values: Floats

    def highest(self, start: Seconds, end: Seconds, parts: int) -> Floats:
        """In each of so many equal parts of that stretch; NaN beyond the curve's ends."""
        if not len(self.times):
            return np.full(parts, np.nan)
        edges = np.linspace(start, end, parts + 1)
        peaks = np.interp(edges[:-1], self.times, self.values, left=np.nan, right=np.nan)
        inside = slice(*np.searchsorted(self.times, (start, end)))
        places = np.searchsorted(edges, self.times[inside], side="right") - 1
        np.fmax.at(peaks, places, self.values[inside])
        return peaks


@dataclass(frozen=True, eq=False)
class Review:
    take: Take
    recording: Recording | None
    """None if the audio file has gone."""
    script: ShownPrompt | None
    """None for a talk, or if the text can no longer be read."""
    outline: Curve
    """The waveform's peaks, from 0 to 1."""

    @cached_property
    def assessment(self) -> Assessment:
        """With the teacher's flags and score in place of the engine's."""
        return self.take.ruled

    @property
    def language(self) -> Language:
        return LANGUAGES[self.take.language]

    @property
    def checked_against_teachers(self) -> bool:
        return checked_against_teachers(self.take.language, self.take.model_version)

    def looks_like(self, other: "Review") -> bool:
        """Whether both are the same result of the very same recording."""
        return self.recording is other.recording and self.assessment == other.assessment

    def asked(self, index: int) -> Word | None:
        """The prompt's word for one of the result's, unless today's dictionary splits it."""
        return self._asked.get(self.assessment.words[index].span)

    @cached_property
    def _asked(self) -> dict[tuple[int, int], Word]:
        return {word.span: word for word in self.script.prompt.words} if self.script else {}

    def place_at(self, span: tuple[Seconds, Seconds]) -> ModelPlace | None:
        """The word or unit with these times, or else the word that holds them."""
        for index, word in enumerate(self.assessment.words):
            if word.start is None or word.end is None or not word.start < sum(span) / 2 < word.end:
                continue
            units = [(unit.start, unit.end) for unit in word.units]
            whole = span == (word.start, word.end) or span not in units
            return ModelPlace(index, None if whole else units.index(span))
        return None

    def captions(self) -> list[Caption]:
        """One for each word of the result, bare where today's dictionary splits it otherwise."""
        known = {}
        if self.script:
            spans = (word.span for word in self.script.prompt.words)
            known = dict(zip(spans, self.script.captions, strict=True))
        captions = []
        for word in self.assessment.words:
            bare = ((word.text, ""),)
            caption = known.get(word.span, Caption(bare, bare, after=" "))
            if word.accent and word.accent.expected:
                # The result's own morae, since the learner may have said another valid reading.
                morae = tuple(unit.label for unit in word.units)
                romanised = tuple(map(self.romanised, morae))
                fall = word.accent.expected[0]
                caption = replace(caption, morae=morae, romanised_morae=romanised, fall=fall)
            captions.append(caption)
        return captions

    def spell(self, labels: str) -> str:
        """Units as a learner reads them. Kana are writing already, but ARPAbet is only a code."""
        if not self.language.labels_are_code:
            return labels
        return "".join(map(self._transcribe, labels.split()))

    def romanised(self, spelt: str) -> str:
        """A mora that only holds its neighbour has no letters of its own."""
        phonology = self.language.phonology
        is_hold = spelt in map(phonology.label, phonology.holds)
        return "–" if is_hold else self.language.romanise(spelt)

    def _transcribe(self, label: str) -> str:
        """Nothing for what is not one of the language's sounds, as in a result from elsewhere."""
        with suppress(KeyError):
            return self.language.transcribe(label)
        return ""

    def spell_units(self, word: WordResult) -> list[str]:
        """Like `spell`, but agreeing with the word's caption: AH is ə in "the" and ʌ in "cut"."""
        labels = [unit.label for unit in word.units]
        asked = self._asked.get(word.span) if self.language.labels_are_code else None
        for pronunciation in asked.pronunciations if asked else ():
            units = [unit for unit in pronunciation if unit.label]
            if [unit.label for unit in units] == labels:
                return [_spelt_alone(self.take.language, unit) for unit in units]
        return [self.spell(label) for label in labels]

    def spell_beats(self, word: WordResult) -> list[str]:
        """Each beat as the units that were heard in it."""
        timed = [
            ((unit.start + unit.end) / 2, spelt)
            for unit, spelt in zip(word.units, self.spell_units(word), strict=True)
            if unit.start is not None and unit.end is not None
        ]
        return [
            "".join(spelt for time, spelt in timed if beat.start <= time < beat.end)
            or self.spell(beat.label)
            for beat in word.beats
        ]


def review_of(take: Take, recording: Recording | None, prompt: Prompt | None) -> Review:
    return Review(take, recording, script_of(prompt) if prompt else None, _outline(recording))


def open_take(records: Records, take_id: int) -> Review:
    """The result is shown even if its audio or its prompt cannot be had."""
    take = records.takes.get(take_id)
    recording = prompt = None
    with suppress(InputError):
        recording = recording_of(records, take)
    with suppress(InputError):
        if not take.is_talk:
            prompt = prompt_of(take)
    return review_of(take, recording, prompt)


@lru_cache(maxsize=4096)
def _spelt_alone(language: str, unit: Unit) -> str:
    alone = Word("", (0, 0), ((replace(unit, beat=0),),))
    return LANGUAGES[language].annotate(alone)[0][1]


def _outline(recording: Recording | None) -> Curve:
    if recording is None or not recording.seconds:
        return Curve(np.zeros(0), np.zeros(0))
    starts = np.arange(0, len(recording.samples), max(1, round(_OUTLINE_STEP * recording.rate)))
    peaks = np.maximum.reduceat(np.abs(recording.samples), starts)
    # Each peak spans three steps, a whole period of a low voice, or the outline would flicker.
    edged = np.pad(peaks, 1)
    peaks = np.max([edged[:-2], peaks, edged[2:]], axis=0)
    return Curve(starts / recording.rate, peaks / max(peaks.max(), _LEAST_FULL_SCALE))
