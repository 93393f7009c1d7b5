"""A recording and a prompt to an Assessment."""

import json
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from tutor.assets.encoder import encoder_path
from tutor.audio.speech import FRAME, RATE, Speech, find_speech, without
from tutor.core.assessment import (
    Accent,
    Assessment,
    EngineName,
    PitchTrack,
    RoomFault,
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
from tutor.engine.checks import lone_sounds
from tutor.engine.checks.accent import find_falls
from tutor.engine.checks.measures import Measures, lr_mother
from tutor.engine.constants import EVEN_RHYTHM, UNEVEN_COST
from tutor.engine.marks.examiner import Examiner
from tutor.engine.marks.regression import Opinion
from tutor.engine.marks.thresholds import Limits
from tutor.engine.search.alignment import recognise
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import inventory_in
from tutor.engine.search.viterbi import load_kernels
from tutor.engine.storage import load_model
from tutor.engine.verdicts import screening
from tutor.engine.verdicts.assembly import Assembly
from tutor.engine.verdicts.emphasis import judge_accent, judge_stress
from tutor.engine.verdicts.lone_sounds import judge_lone_sound
from tutor.engine.verdicts.ruling import rule
from tutor.languages import LANGUAGES

_DEFAULTS = ScoringOptions()


@dataclass(frozen=True, eq=False)
class Sound:
    """The costly part of scoring a take, which does not depend on the prompt."""

    speech: Speech
    layers: Floats | None
    recording: Recording | None = None
    """That the speech was found in, where fainter speech may have been passed over."""
    hearings: dict[str, Hearing] = field(default_factory=dict)


class Engine:
    def __init__(self, name: EngineName, *, threads: int = 1, models: Path | None = None) -> None:
        self.name, self._models = name, models or MODELS
        self._acoustic_model = cache(self._load_acoustic_model)
        self._examiner = cache(
            lambda language: Examiner(self._models / language / name, LANGUAGES[language].phonology)
        )
        self._encoder = Encoder(encoder_path(), threads=threads) if name == "neural" else None

    @cached_property
    def model_version(self) -> str:
        return str(json.loads((self._models / "versions.json").read_bytes())[self.name])

    def warm_up(self, language: str) -> None:
        """Load all that a take in this language needs, so that the first is as quick as any."""
        sound = self.listen(Recording(np.zeros(RATE // 2, np.float32), RATE))
        self._examiner(language)
        self._hear(sound, language)
        load_kernels()

    def assess(
        self, recording: Recording, prompt: Prompt, options: ScoringOptions = _DEFAULTS
    ) -> Assessment:
        return self.judge(self.listen(recording), prompt, options)

    def listen(self, recording: Recording, *, faint: bool = False) -> Sound:
        """To the voice at the microphone; with `faint`, to quieter speech around it as well."""
        speech = find_speech(recording, faint=faint)
        layers = self._encoder(speech.samples) if self._encoder else None
        return Sound(speech, layers, None if faint else recording)

    def attempt(self, sound: Sound, prompt: Prompt) -> Attempt:
        language = prompt.language
        inventory = inventory_in(language)
        return Attempt(
            prompt, self._hear(sound, language), self._acoustic_model(language), inventory
        )

    def judge(
        self, sound: Sound, prompt: Prompt, options: ScoringOptions = _DEFAULTS
    ) -> Assessment:
        result = self._judge(sound, prompt, options)
        if sound.recording is None:
            return result
        if not result.scores and screening.has_no_voice(self.attempt(sound, prompt)):
            rest = without(
                sound.recording, sound.speech
            )  # What was loudest was a cough or a knock.
            again = self._judge(self.listen(rest), prompt, options) if rest else result
            return again if again.scores else result
        edges = result.words[:1] + result.words[-1:]
        if any(unit.heard == "" for word in edges for unit in word.units):
            again = self._judge(self.listen(sound.recording, faint=True), prompt, options)
            if again.scores and result.scores and again.scores.overall > result.scores.overall:
                return again  # The learner's own voice had dropped, or a weak sound was cut.
        return result

    def mother_tongue_measures(self, sound: Sound, prompt: Prompt) -> Measures:
        """LR_mother needs another language's model, and no score depends on it."""
        attempt = self.attempt(sound, prompt)
        mother = attempt.phonology.mother_tongue
        if mother is None or not attempt.alignment.slots:
            return {}
        scores = self._acoustic_model(mother).hear(attempt.hearing.frames, sound.layers).native
        states = recognise(scores, inventory_in(mother), attempt.model.costs).states
        return {"lr_mother": lr_mother(attempt, scores, states)}

    def _judge(self, sound: Sound, prompt: Prompt, options: ScoringOptions) -> Assessment:
        result = Assessment(
            status="scored",
            language=prompt.language,
            engine=self.name,
            model_version=self.model_version,
        )
        if prompt.is_lone_sound:
            return self._judge_lone(result, sound, prompt, options)
        attempt, examiner = self.attempt(sound, prompt), self._examiner(prompt.language)
        if screening.is_silent(sound.speech) or not attempt.heard_between(0, sound.speech.frames):
            return _refused(result, screening.NO_SPEECH)
        if not attempt.alignment.slots:
            return _refused(result, screening.off_script(sound.speech))

        findings = examiner.checks.examine(attempt)
        opinion = examiner.opinion(attempt, findings)
        limits = examiner.thresholds.limits(opinion, options.strictness)
        crowded = screening.is_crowded(sound.speech, attempt)
        room: RoomFault | None = "noise" if crowded else examiner.room.fault(attempt.hearing)
        limits = limits.in_a_poor_room() if room else limits
        verdicts = rule(attempt, findings, opinion, limits, examiner)
        assembly = Assembly(sound.speech, attempt, findings, verdicts)
        words = assembly.words()
        stray = attempt.frames_of(Role.FILLER) / int(attempt.spoken.sum())
        doubted = opinion.take("on_script") < limits.on_script
        other = screening.is_hummed(attempt) or screening.is_outspoken(attempt)
        if doubted or other or screening.matches_by_chance(_said(words), len(words), stray):
            return _refused(result, screening.off_script(sound.speech))
        if fault := screening.signal_fault(sound.speech, needs_treble=attempt.model.needs_treble):
            return _refused(result, fault)

        scores = _scores(examiner.marks(attempt, findings, opinion), words, verdicts.nativeness)
        words, scores = _with_emphasis(assembly, examiner, opinion, limits, words, scores, options)
        result = replace(
            result,
            scores=scores,
            words=tuple(words),
            insertions=tuple(assembly.insertions()),
            pauses=tuple(assembly.pauses()),
            pairs=tuple(assembly.pairs()),
            measures=findings.measures,
            room=room,
            message=str(screening.ROOM_MESSAGES[room]) if room else None,
            pitch=_pitch_track(sound.speech, attempt.pitch),
        )
        return graded(result, prompt)

    def _judge_lone(
        self, blank: Assessment, sound: Sound, prompt: Prompt, options: ScoringOptions
    ) -> Assessment:
        speech, frames = sound.speech, self._hear(sound, prompt.language).frames
        if screening.is_silent(speech):
            return _refused(blank, screening.NO_SPEECH)
        if fault := screening.signal_fault(speech, needs_treble=False):
            return _refused(blank, fault)
        listener = lone_sounds.load_listener(self._models / prompt.language / lone_sounds.FILE)
        word = prompt.words[0]
        result = judge_lone_sound(blank, word, speech, frames, listener, options.strictness)
        if result is None:
            return _refused(blank, screening.off_script(speech))
        return replace(result, pitch=_pitch_track(speech, frames.pitch))

    def _hear(self, sound: Sound, language: str) -> Hearing:
        if language not in sound.hearings:
            frames = analyse(sound.speech.samples, LANGUAGES[language].phonology)
            sound.hearings[language] = self._acoustic_model(language).hear(frames, sound.layers)
        return sound.hearings[language]

    def _load_acoustic_model(self, language: str) -> AcousticModel:
        folder = self._models / language / self.name
        if self.name == "classic":
            return load_model(folder / "hmms.npz", ClassicModel)
        scale = load_model(self._models / "layers.npz", LayerScale)
        return NeuralModel(folder / "listener.onnx", folder / "learners.onnx", scale)


def _refused(result: Assessment, refusal: screening.Refusal) -> Assessment:
    return replace(result, status=refusal.status, message=refusal.message)


def _said(words: list[WordResult]) -> list[Score]:
    return [word.score for word in words if word.error != "omitted"]


def _scores(marks: dict[str, Score], words: list[WordResult], nativeness: float) -> Scores:
    """The regression rates what was said; `overall` also answers for what was not."""
    share = len(_said(words)) / len(words)
    overall = nativeness * marks["total"] * share
    return Scores(
        overall=overall,
        accuracy=nativeness * marks["accuracy"],
        fluency=marks.get("fluency"),
        prosody=marks.get("prosody"),
        completeness=100 * share,
        intelligibility=marks.get("intelligibility"),
        band=band_of(overall),
    )


def _with_emphasis(
    assembly: Assembly,
    examiner: Examiner,
    opinion: Opinion,
    limits: Limits,
    words: list[WordResult],
    scores: Scores,
    options: ScoringOptions,
) -> tuple[list[WordResult], Scores]:
    """Stress, or else the rhythm and the accent of a language of morae."""
    attempt, findings = assembly.attempt, assembly.findings
    if attempt.phonology.prominence == "stress":
        stresses = judge_stress(attempt, findings.prominence, opinion, limits.stress)
        return [replace(word, stress=stresses.get(at)) for at, word in enumerate(words)], scores
    accents: dict[int, Accent] = {}
    mark = None
    if options.judge_accent:
        falls = find_falls(attempt, examiner.accents, examiner.prominence)
        accents, mark = judge_accent(attempt, falls)
    words = [replace(word, accent=accents.get(at)) for at, word in enumerate(words)]
    # A lost ー spreads thinly over its neighbours' lengths, so its word's score counts as well.
    in_time = [word.score if any(unit.length for unit in word.units) else 100 for word in words]
    rhythm = min(findings.timing.rhythm, float(np.mean(in_time)))
    overall = scores.overall * (1 - UNEVEN_COST * max(0, EVEN_RHYTHM - findings.timing.rhythm))
    return words, replace(scores, overall=overall, rhythm=rhythm, accent=mark)


def _pitch_track(speech: Speech, pitch: Floats) -> PitchTrack:
    first = max(0, round(-speech.offset / FRAME))
    hertz = tuple(pitch[first:].astype(float).round(1).tolist())
    return PitchTrack(speech.time_of(first + 0.5), FRAME, hertz)
