"""Saving a take, scoring it, and opening it again."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from tutor.audio.files import read_audio, read_talk, write_wav
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.records import Learner, Records, Ruling, Source, Take, has_records, open_records
from tutor.records.rescoring import Rescorings
from tutor.records.rulings import carried_over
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
    """Score a saved take, in place of any result that it had."""
    options = options_in(records, take.lesson, options)
    return keep_result(records, take, *examine(engine, recording, prompt, options), options)


def options_in(records: Records, lesson: str | None, usual: ScoringOptions) -> ScoringOptions:
    """Homework sets its own strictness."""
    assignment = records.assignments.get(lesson)
    return ScoringOptions(assignment.strictness) if assignment else usual


def examine(
    engine: "Engine", recording: Recording, prompt: Prompt, options: ScoringOptions
) -> tuple[Assessment, bytes | None]:
    """The engine's own result, and the sketch of the sound that a calibration reads."""
    from tutor.calibration.sketch import sketch_of

    sound = engine.listen(recording)
    own = engine.judge(sound, prompt, options)
    return own, sketch_of(sound, own)


def assess_unsaved(
    engine: "Engine", recording: Recording, prompt: Prompt, options: ScoringOptions
) -> Assessment:
    """As `score` would give it, but for no one's history."""
    if not has_records():
        return engine.assess(recording, prompt, options)
    own, sketch = examine(engine, recording, prompt, options)
    with open_records() as records:
        return calibrated(records, own, prompt.text, sketch)


def keep_result(
    records: Records, take: Take, own: Assessment, sketch: bytes | None, options: ScoringOptions
) -> Take:
    """Make an engine's own result the take's. The teacher's rulings follow their words."""
    with records.database.transaction():
        before = records.takes.get(take.id)  # The teacher may have ruled on it meanwhile.
        result = calibrated(records, own, take.text, sketch)
        Rescorings(records.database).note_checked(take.id, own.model_version, sketch)
        after = records.takes.set_assessment(take.id, result, options)
        rulings = rulings_on(result, before)
        if rulings == before.rulings:
            return after
        return records.takes.set_rulings(before, rulings)


def rulings_on(result: Assessment, take: Take) -> tuple[Ruling, ...]:
    """The take's, for another result of it. A dictionary may have come to divide words anew."""
    old, new = ([word.text for word in each.words] for each in (take.assessment, result))
    if old == new or not (old and new):
        return take.rulings
    return tuple(carried_over(take.rulings, take.assessment, result))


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


def prompt_of(take: Take) -> Prompt:
    return make_prompt(take.text, language=take.language, corrections=take.corrections)


def recording_of(records: Records, take: Take) -> Recording:
    path = records.takes.audio_path(take.uuid)
    return read_talk(path) if take.is_talk else read_audio(path)


def recording_in(path: Path) -> Recording:
    """The sound of a file that a user chose."""
    return read_audio(path)
