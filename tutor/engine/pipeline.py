"""A recording and a prompt to an Assessment."""

import json
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

import numpy as np

from tutor.assets.encoder import encoder_path
from tutor.audio.speech import FRAME, RATE, Speech, find_speech
from tutor.core.assessment import (
    Assessment,
    EngineName,
    PitchTrack,
    Scores,
    ScoringOptions,
    WordResult,
    band_of,
)
from tutor.core.grading import graded
from tutor.core.paths import MODELS
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Floats, Score
from tutor.engine.acoustic.encoder import Encoder, LayerScale
from tutor.engine.acoustic.frames import analyse
from tutor.engine.acoustic.models import AcousticModel, ClassicModel, Hearing, NeuralModel
from tutor.engine.attempt import Attempt
from tutor.engine.checks.accent import find_falls
from tutor.engine.checks.measures import Measures, lr_mother
from tutor.engine.marks.examiner import Examiner
from tutor.engine.marks.regression import Thresholds
from tutor.engine.search.alignment import recognise
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import inventory_of
from tutor.engine.search.viterbi import load_kernels
from tutor.engine.storage import load_model
from tutor.engine.verdicts import screening
from tutor.engine.verdicts.assembly import Assembly
from tutor.engine.verdicts.diagnosis import at_strictness, diagnose
from tutor.engine.verdicts.emphasis import judge_accent, judge_stress
from tutor.languages import LANGUAGES

_DEFAULTS = ScoringOptions()
_ABOVE_ITS_WORDS = 5.0  # The most that a take's score may exceed the mean of its words' scores.


@dataclass(frozen=True, eq=False)
class Sound:
    """The costly part of scoring a take, which does not depend on the prompt."""

    speech: Speech
    layers: Floats | None
    hearings: dict[str, Hearing] = field(default_factory=dict)


class Engine:
    def __init__(self, name: EngineName, *, threads: int = 1) -> None:
        self.name = name
        self._acoustic_model = cache(self._load_acoustic_model)
        self._examiner = cache(lambda language: Examiner(MODELS / language / name))
        self._encoder = Encoder(encoder_path(), threads=threads) if name == "neural" else None

    @cached_property
    def model_version(self) -> str:
        return str(json.loads((MODELS / "versions.json").read_bytes())[self.name])

    def warm_up(self, language: str) -> None:
        """Load all that a take in this language needs, so that the first is as quick as any."""
        sound = self.listen(Recording(np.zeros(RATE // 2, np.float32), RATE))
        self._examiner(language)
        self._hear(sound, language)
        if mother := LANGUAGES[language].phonology.mother_tongue:
            self._acoustic_model(mother)
        load_kernels()

    def assess(
        self, recording: Recording, prompt: Prompt, options: ScoringOptions = _DEFAULTS
    ) -> Assessment:
        return self.judge(self.listen(recording), prompt, options)

    def listen(self, recording: Recording) -> Sound:
        speech = find_speech(recording)
        layers = self._encoder(speech.samples) if self._encoder else None
        return Sound(speech, layers)

    def attempt(self, sound: Sound, prompt: Prompt) -> Attempt:
        language = prompt.language
        inventory = inventory_of(LANGUAGES[language].phonology)
        return Attempt(
            prompt, self._hear(sound, language), self._acoustic_model(language), inventory
        )

    def judge(
        self, sound: Sound, prompt: Prompt, options: ScoringOptions = _DEFAULTS
    ) -> Assessment:
        result = Assessment(
            status="scored",
            language=prompt.language,
            engine=self.name,
            model_version=self.model_version,
        )
        attempt, examiner = self.attempt(sound, prompt), self._examiner(prompt.language)
        if screening.is_silent(sound.speech) or not attempt.heard_between(0, sound.speech.frames):
            return _refused(result, screening.NO_SPEECH)
        if not attempt.alignment.slots:
            return _refused(result, screening.off_script(sound.speech))

        findings = examiner.checks.examine(attempt)
        opinion = examiner.opinion(attempt, findings)
        thresholds = at_strictness(examiner.thresholds, options.strictness)
        diagnoses = diagnose(attempt, findings, opinion, thresholds)
        feedback = Assembly(sound.speech, attempt, findings, opinion, diagnoses)
        words = feedback.words()
        stray = attempt.frames_of(Role.FILLER) / int(attempt.spoken.sum())
        doubted = opinion.take("on_script") < thresholds.on_script
        if doubted or screening.matches_by_chance(_said(words), len(words), stray):
            return _refused(result, screening.off_script(sound.speech))
        if fault := screening.signal_fault(sound.speech, needs_treble=attempt.model.needs_treble):
            return _refused(result, fault)

        scores = _scores(examiner.marks(attempt, findings, opinion), words)
        words, scores = _with_emphasis(feedback, examiner, words, scores, thresholds, options)
        result = replace(
            result,
            scores=scores,
            words=tuple(words),
            insertions=tuple(feedback.insertions()),
            pauses=tuple(feedback.pauses()),
            pairs=tuple(feedback.pairs()),
            measures=findings.measures | self._compare_with_mother_tongue(sound, attempt),
            pitch=_pitch_track(sound.speech, attempt.pitch),
        )
        return graded(result, prompt)

    def _hear(self, sound: Sound, language: str) -> Hearing:
        if language not in sound.hearings:
            frames = analyse(sound.speech.samples, LANGUAGES[language].phonology)
            sound.hearings[language] = self._acoustic_model(language).hear(frames, sound.layers)
        return sound.hearings[language]

    def _compare_with_mother_tongue(self, sound: Sound, attempt: Attempt) -> Measures:
        mother = attempt.phonology.mother_tongue
        if mother is None:
            return {}
        scores = self._acoustic_model(mother).native_scores(attempt.hearing.frames, sound.layers)
        inventory = inventory_of(LANGUAGES[mother].phonology)
        states = recognise(scores, inventory, attempt.model.costs).states
        return {"lr_mother": lr_mother(attempt, scores, states)}

    def _load_acoustic_model(self, language: str) -> AcousticModel:
        folder = MODELS / language / self.name
        if self.name == "classic":
            return load_model(folder / "hmms.npz", ClassicModel)
        return NeuralModel(folder / "head.onnx", load_model(MODELS / "layers.npz", LayerScale))


def _refused(result: Assessment, refusal: screening.Refusal) -> Assessment:
    return replace(result, status=refusal.status, message=refusal.message)


def _said(words: list[WordResult]) -> list[Score]:
    return [word.score for word in words if word.error != "omitted"]


def _scores(marks: dict[str, Score], words: list[WordResult]) -> Scores:
    """The regression rates what was said; `overall` also answers for what was not."""
    said = _said(words)
    ceiling, share = float(np.mean(said)) + _ABOVE_ITS_WORDS, len(said) / len(words)
    overall = min(marks["total"], ceiling) * share
    return Scores(
        overall=overall,
        accuracy=min(marks["accuracy"], ceiling),
        fluency=marks.get("fluency"),
        prosody=marks.get("prosody"),
        completeness=100 * share,
        intelligibility=marks.get("intelligibility"),
        band=band_of(overall),
    )


def _with_emphasis(
    feedback: Assembly,
    examiner: Examiner,
    words: list[WordResult],
    scores: Scores,
    thresholds: Thresholds,
    options: ScoringOptions,
) -> tuple[list[WordResult], Scores]:
    """Stress, or else the rhythm and the accent of a language of morae."""
    attempt, findings = feedback.attempt, feedback.findings
    if attempt.phonology.prominence == "stress":
        stresses = judge_stress(attempt, findings.prominence, feedback.opinion, thresholds.stress)
        return [replace(word, stress=stresses.get(at)) for at, word in enumerate(words)], scores
    accents, mark = (
        judge_accent(attempt, find_falls(attempt, examiner.accents, examiner.checks.prominence))
        if options.judge_accent
        else ({}, None)
    )
    words = [replace(word, accent=accents.get(at)) for at, word in enumerate(words)]
    # A lost ー spreads thinly over its neighbours' lengths, so its word's score counts as well.
    in_time = [word.score if any(unit.length for unit in word.units) else 100 for word in words]
    rhythm = min(findings.timing.rhythm, float(np.mean(in_time)))
    return words, replace(scores, rhythm=rhythm, accent=mark)


def _pitch_track(speech: Speech, pitch: Floats) -> PitchTrack:
    first = max(0, round(-speech.offset / FRAME))
    hertz = tuple(pitch[first:].astype(float).round(1).tolist())
    return PitchTrack(speech.time_of(first + 0.5), FRAME, hertz)
