"""Taking in a manifest of marked recordings, and keeping them to learn from."""

import hashlib
import unicodedata
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from tutor.audio.files import read_audio, resample
from tutor.audio.speech import RATE
from tutor.core.assessment import ScoringOptions
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress, unwatched
from tutor.core.recording import to_pcm
from tutor.records import Records
from tutor.records.database import DamagedError, to_json
from tutor.records.rating.samples import MarkedSample, MarkedSamples, MarkKind
from tutor.workflows.batch.manifest import ManifestEntry, ManifestRow, read_manifest
from tutor.workflows.batch.score_file import audio_path
from tutor.workflows.people.learners import comparable
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.takes import examine

MAX_MARKED_ROWS = 10_000
_WORDS: dict[str, tuple[MarkKind, float]] = {
    **dict.fromkeys(("right", "correct", "true", "yes", "ok", *"o○◯〇✓✔正"), ("verdict", 1.0)),
    **dict.fromkeys(("wrong", "incorrect", "false", "no", "ng", *"x×✕✗✘誤"), ("verdict", 0.0)),
    "model": ("model", 1.0),
}


@dataclass(frozen=True, slots=True)
class MarkedRow:
    row: ManifestRow
    kind: MarkKind
    mark: float


@dataclass(slots=True)
class Intake:
    scored: Counter[str] = field(default_factory=Counter)
    """Marked recordings, by language."""
    refused: int = 0
    """Those that the engine gave no score."""
    problems: list[str] = field(default_factory=list)


def marked_rows(manifest: Path) -> tuple[list[MarkedRow], list[str]]:
    """Its rows that have a rating, and what is wrong with those that cannot be read."""
    rows: list[MarkedRow] = []
    problems: list[str] = []
    for count, row in enumerate(read_manifest(manifest)):
        if count == MAX_MARKED_ROWS:
            raise InputError("{0} is over the limit of {1:,} rows.", manifest.name, count)
        rating = unicodedata.normalize("NFKC", str(row.entry.rating)).strip().casefold()
        if row.problem:
            problems.append(_at(row, row.problem))
        elif row.entry.rating is not None and rating:
            kind, mark = _WORDS.get(rating) or _on_the_scale(row, rating)
            if kind != "model" and not _speaker_of(row.entry):
                raise InputError("Row {0} has a rating and no speaker.", row.number)
            rows.append(MarkedRow(row, kind, mark))
    if not rows:
        cause = (
            problems[0]
            if problems
            else Message("It needs rows with a mark in a column named rating.")
        )
        raise InputError("{0} has no rated recordings. {1}", manifest.name, cause)
    return rows, problems


def take_in(
    records: Records,
    engines: BestEngine,
    rows: list[MarkedRow],
    *,
    folder: Path,
    language: str | None = None,
    progress: Progress = unwatched,
) -> Intake:
    """A recording that is here already only gets its new mark, so a second run is quick."""
    intake = Intake()
    marks: dict[str, list[float]] = {}
    for done, each in enumerate(rows, 1):
        try:
            sample = _kept(records, engines, each, folder, language, marks)
        except DamagedError:
            raise
        except InputError as error:
            intake.problems.append(_at(each.row, error.message))
        else:
            intake.refused += sample.assessment.scores is None
            if sample.assessment.scores and sample.kind != "model":
                intake.scored[sample.language] += 1
        if intake.scored:  # Until then, so that a refusal of every row stands alone.
            progress(done, len(rows))
    return intake


def entry_of(sample: MarkedSample) -> ManifestEntry:
    return msgspec.json.decode(sample.entry, type=ManifestEntry)


def heard_today(records: Records, engines: BestEngine, digest: str) -> MarkedSample | None:
    """With this engine's result. None if it has gone, or if its text can no longer be read."""
    samples = MarkedSamples(records.database)
    sample = samples.find(digest)
    if sample is None or sample.engine_version == engines.model_version:
        return sample
    engine = engines.ready_for(sample.language)
    with suppress(InputError):
        if recording := samples.recording_of(sample):
            prompt = entry_of(sample).prompt(sample.language)
            own, sketch = examine(engine, recording, prompt, ScoringOptions())
            version = engines.model_version
            sample = replace(sample, engine_version=version, assessment=own, sketch=sketch or b"")
            samples.keep(sample)
            return sample
    return None


def _kept(
    records: Records,
    engines: BestEngine,
    marked: MarkedRow,
    folder: Path,
    language: str | None,
    marks: dict[str, list[float]],
) -> MarkedSample:
    """`marks` has those of the earlier rows: several teachers may each have a row for one take."""
    samples, entry = MarkedSamples(records.database), marked.row.entry
    prompt, speaker = entry.prompt(language), _speaker_of(entry)
    recording = read_audio(audio_path(folder, entry.audio))
    kept = resample(recording, min(RATE, recording.rate))
    said = to_json(replace(entry, audio="", id=None, speaker=None, rating=None, text=prompt.text))
    digest = hashlib.sha256(to_pcm(kept.samples) + f"{said}{speaker}".encode()).hexdigest()
    given = marks.setdefault(digest + marked.kind, [])
    given.append(marked.mark)
    mark = sum(given) / len(given)
    if known := heard_today(records, engines, digest):
        samples.keep(known := replace(known, mark=mark, kind=marked.kind))
        return known
    own, sketch = examine(engines.ready_for(prompt.language), recording, prompt, ScoringOptions())
    heard = engines.model_version, own, sketch or b""
    sample = MarkedSample(digest, prompt.language, speaker, mark, marked.kind, said, *heard)
    samples.keep(sample, kept)
    return sample


def _on_the_scale(row: ManifestRow, rating: str) -> tuple[MarkKind, float]:
    with suppress(ValueError):
        if 1 <= (number := float(rating.replace(",", "."))) <= 5:
            return "rating", number
    raise InputError(
        "Row {0}: a rating is 1 to 5, right or wrong, not {1!r}.", row.number, rating[:20]
    )


def _speaker_of(entry: ManifestEntry) -> str:
    return "" if entry.speaker is None else comparable(str(entry.speaker))


def _at(row: ManifestRow, problem: str) -> Message:
    return Message("Row {0}: {1}", row.number, problem)
