"""Scoring a recording that is already in a file."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.audio.files import read_audio, read_talk
from tutor.core.assessment import Assessment, EngineName, ScoringOptions
from tutor.core.progress import Progress
from tutor.core.prompt import PersonalReading, Prompt
from tutor.core.recording import Recording
from tutor.records import open_records
from tutor.workflows.batch.manifest import ManifestEntry
from tutor.workflows.batch.results import Result, result_of
from tutor.workflows.people.learners import find_learner, find_or_create
from tutor.workflows.scoring.all_measures import with_all_measures
from tutor.workflows.scoring.takes import assess_unsaved, score, store
from tutor.workflows.scoring.talks import assess_recording, check_talk

if TYPE_CHECKING:
    from tutor.engine import Engine


@dataclass(frozen=True, slots=True)
class FileScoring:
    engine: EngineName | None = None
    options: ScoringOptions = field(default_factory=ScoringOptions)
    language: str | None = None
    """For entries that name none."""
    learner: str | None = None
    """Whose history gets the takes, if anyone's."""
    all_measures: bool = False
    domain_text: str | None = None
    """For the in-domain measures, in place of this computer's."""


def score_entry(
    entry: ManifestEntry, settings: FileScoring, *, folder: Path = Path(), uuid: str | None = None
) -> Assessment:
    """`folder` is where a relative audio path starts. No two takes are stored under one `uuid`."""
    prompt = entry.prompt(settings.language, _dictionary(settings.learner))
    recording = read_audio(audio_path(folder, entry.audio))
    assessment = _assess(recording, prompt, settings, uuid)
    if not settings.all_measures:
        return assessment
    return with_all_measures(assessment, recording, prompt.text, domain_text=settings.domain_text)


def score_talk_file(
    path: Path, script: str | None, settings: FileScoring, progress: Progress
) -> Assessment:
    """With no script, the talk is transcribed first."""
    language, recording = check_talk(script, settings.language), read_talk(path)
    assessment = assess_recording(
        _engine(settings.engine),
        recording,
        script,
        language=language,
        options=settings.options,
        learner=settings.learner,
        progress=progress,
    )
    if not settings.all_measures:
        return assessment
    return with_all_measures(
        assessment, recording, "", domain_text=settings.domain_text, progress=progress
    )


def _dictionary(name: str | None) -> list[PersonalReading]:
    """A learner's own readings hold in the takes that go into their history."""
    if name is None:
        return []
    with open_records() as records:
        learner = find_learner(records, name)
        return records.readings.dictionary(learner) if learner else []


def _assess(
    recording: Recording, prompt: Prompt, settings: FileScoring, uuid: str | None
) -> Assessment:
    engine = _engine(settings.engine)
    if settings.learner is None:
        return assess_unsaved(engine, recording, prompt, settings.options)

    with open_records() as records:
        learner = find_or_create(records, settings.learner)
        take = records.takes.find(uuid) if uuid else None
        take = take or store(records, learner, recording, prompt, source="file", uuid=uuid)
        return score(records, engine, take, recording, prompt, settings.options).assessment


def labelled(entry: ManifestEntry, assessment: Assessment) -> Result:
    """The result, with what tells a reader which recording it is of."""
    name = Path(entry.audio).stem or None if entry.id is None else entry.id
    source = {"id": name, "audio": entry.audio, "speaker": entry.speaker, "text": entry.text}
    return source | result_of(assessment) | source


def audio_path(folder: Path, audio: str) -> Path:
    # A manifest made on Windows has its backslashes.
    path = folder / audio
    return path if "\\" not in audio or path.exists() else folder / audio.replace("\\", "/")


@cache
def _engine(name: EngineName | None) -> "Engine":
    from tutor.engine import load_engine

    return load_engine(name)


def prepare(settings: FileScoring) -> None:
    """Raise now what would fail every recording."""
    _engine(settings.engine)
    if settings.learner is not None:
        with open_records() as records:
            find_or_create(records, settings.learner)
