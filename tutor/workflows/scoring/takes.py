"""Saving a take, scoring it, and opening it again."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from tutor.audio.files import read_audio, read_talk, write_wav
from tutor.core.assessment import ScoringOptions
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.records import Learner, Records, Source, Take
from tutor.records.takes import TalkScript
from tutor.workflows.scoring.rescale import calibrated

if TYPE_CHECKING:
    from tutor.engine import Engine


def store(
    records: Records,
    learner: Learner,
    recording: Recording,
    prompt: Prompt,
    *,
    source: Source,
    lesson: str | None = None,
    uuid: str | None = None,
    time: datetime | None = None,
    script: TalkScript | None = None,
) -> Take:
    """Save a take unscored. The audio goes first, so that no row ever lacks its sound."""
    uuid = uuid or str(uuid4())
    path = records.takes.audio_path(uuid)
    try:
        with replacing(path) as draft:
            write_wav(draft, recording)
    except OSError as error:
        raise TutorError(
            "Cannot save the take in {0}: {1}.", path.parent, error.strerror
        ) from error
    return records.takes.add(
        uuid,
        learner,
        prompt,
        source=source,
        seconds=recording.seconds,
        lesson=lesson,
        time=time,
        script=script,
    )


def score(
    records: Records,
    engine: "Engine",
    take: Take,
    recording: Recording,
    prompt: Prompt,
    options: ScoringOptions,
) -> Take:
    """Score a saved take, in place of any result that it had. Homework sets its own strictness."""
    if assignment := records.assignments.get(take.lesson):
        options = ScoringOptions(assignment.strictness)
    assessment = calibrated(records, engine.assess(recording, prompt, options))
    return records.takes.set_assessment(take.id, assessment, options)


def score_and_store(
    records: Records,
    engine: "Engine",
    learner: Learner,
    recording: Recording,
    prompt: Prompt,
    options: ScoringOptions,
    *,
    source: Source,
    lesson: str | None = None,
) -> Take:
    """If scoring fails, the take stays in the history, unscored."""
    take = store(records, learner, recording, prompt, source=source, lesson=lesson)
    return score(records, engine, take, recording, prompt, options)


def recording_of(records: Records, take: Take) -> Recording:
    path = records.takes.audio_path(take.uuid)
    return read_talk(path) if take.is_talk else read_audio(path)


def recording_in(path: Path) -> Recording:
    """The sound of a file that a user chose."""
    return read_audio(path)
