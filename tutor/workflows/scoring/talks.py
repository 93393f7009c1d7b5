"""Saving a talk, and scoring it against its script or a transcript."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.audio.files import read_talk, resample
from tutor.core.assessment import Assessment, ScoringOptions, Talk
from tutor.core.errors import InputError
from tutor.core.progress import Progress, stage
from tutor.core.prompt import MAX_SCRIPT_CHARACTERS, PersonalReading, Prompt
from tutor.core.recording import MAX_TALK, TALK_RATE, Recording
from tutor.core.units import Seconds
from tutor.languages import RECOGNISED_LANGUAGE
from tutor.records import Learner, Records, Source, Take, open_records
from tutor.records.rulings import carried_over
from tutor.records.takes import TalkScript
from tutor.workflows.files.scripts import spoken_part
from tutor.workflows.people.learners import MAX_NAME_CHARACTERS, find_or_create
from tutor.workflows.scoring.takes import store

if TYPE_CHECKING:
    from tutor.engine import Engine

MAX_TIME_LIMIT: Seconds = 24 * 3600.0
_OPENING_CHARACTERS = 60
# Transcribing and scoring share one bar, of which the first takes about this much.
_TRANSCRIBING_PERCENT = 85


def talk_in(path: Path) -> Recording:
    """The sound of a long file that a user chose."""
    return read_talk(path)


def check_talk(script: str | None, language: str | None = None) -> str:
    """The talk's language, or the refusal that `store_talk` would give. Ask before recording."""
    if script is not None:
        from tutor.engine.talk import check_script

        return check_script(script, language)
    if language not in (None, RECOGNISED_LANGUAGE):
        raise InputError("Only English can be transcribed: give this talk's script.")
    return RECOGNISED_LANGUAGE


def words_to_say(typed: str) -> str | None:
    """A typed or pasted script, checked, without names, times and directions. None for none."""
    if not typed:
        return None
    # One that is too long, or is all directions, is refused as it was typed.
    script = (len(typed) <= MAX_SCRIPT_CHARACTERS and spoken_part(typed)) or typed
    check_talk(script)
    return script


def store_talk(
    records: Records,
    learner: Learner,
    recording: Recording,
    script: str | None,
    *,
    source: Source,
    language: str | None = None,
    title: str = "",
    time_limit: Seconds | None = None,
    time: datetime | None = None,
) -> Take:
    """Save a talk unscored. With no title, it goes by its first words."""
    code = check_talk(script, language)
    if time_limit is not None and not 0 < time_limit <= MAX_TIME_LIMIT:
        raise InputError("A time limit must be above 0, and no more than a day.")
    # A microphone runs on a little past its limit, and a longer file could not be read back.
    recording = resample(recording.between(0, MAX_TALK), TALK_RATE)
    title = _one_line(title, MAX_NAME_CHARACTERS) or _opening(script or "")
    kept = TalkScript(script or "", transcribed=script is None, time_limit=time_limit)
    prompt = Prompt(title, code, ())
    return store(records, learner, recording, prompt, source=source, time=time, script=kept)


def score_talk(
    records: Records,
    engine: "Engine",
    take: Take,
    recording: Recording,
    options: ScoringOptions,
    *,
    transcript: str | None = None,
    progress: Progress | None = None,
) -> Take:
    """Score a saved talk, in place of any result that it had. `transcript` replaces its text.

    A cancel leaves it as it was, except that a finished transcription is kept.
    """
    take = records.takes.get(take.id)
    assert take.script
    text = take.script.text if transcript is None else transcript
    language = take.language
    if transcript is not None:
        # Until a talk is scored its language is a guess: English, where it had no script.
        language = check_talk(transcript, language if take.status == "scored" else None)
    elif not text:
        text, progress = _transcribe(recording, progress)
        if take.status == "unscored":
            _set_text(records, take, text)
    learner = records.learners.get(take.learner_id)
    dictionary = records.readings.dictionary(learner) if learner else []
    result = _assess(
        engine,
        recording,
        text,
        language,
        take.script.transcribed,
        options,
        progress,
        dictionary,
    )
    with records.database.transaction():
        take = records.takes.get(take.id)  # The teacher may have ruled on it meanwhile.
        _set_text(records, take, result.talk.text if result.talk else text)
        scored = records.takes.set_assessment(take.id, result, options)
        if not take.rulings:
            return scored
        return records.takes.set_rulings(take, carried_over(take.rulings, take.assessment, result))


def assess_recording(
    engine: "Engine",
    recording: Recording,
    script: str | None,
    *,
    language: str,
    options: ScoringOptions,
    learner: str | None,
    progress: Progress | None = None,
) -> Assessment:
    """In the language that `check_talk` gave. It goes into a history only if one is named."""
    if learner is None:
        text, progress = _transcribe(recording, progress) if script is None else (script, progress)
        return _assess(engine, recording, text, language, script is None, options, progress)
    with open_records() as records:
        speaker = find_or_create(records, learner)
        take = store_talk(records, speaker, recording, script, source="file", language=language)
        return score_talk(records, engine, take, recording, options, progress=progress).assessment


def _transcribe(recording: Recording, progress: Progress | None) -> tuple[str, Progress | None]:
    """The transcript, and the `Progress` for what is left to do."""
    from tutor.engine.talk import transcribe

    text = transcribe(recording, progress=stage(progress, 0, _TRANSCRIBING_PERCENT))
    return text[:MAX_SCRIPT_CHARACTERS], stage(progress, _TRANSCRIBING_PERCENT, 100)


def _assess(
    engine: "Engine",
    recording: Recording,
    text: str,
    language: str,
    transcribed: bool,
    options: ScoringOptions,
    progress: Progress | None,
    dictionary: Sequence[PersonalReading] = (),
) -> Assessment:
    from tutor.engine.talk import allowing_for_mishearing, assess_talk

    if not text:
        return Assessment(
            status="no_speech",
            message="No speech was heard. Check the microphone, and record the talk again.",
            language=language,
            engine=engine.name,
            model_version=engine.model_version,
            talk=Talk("", transcribed, recording.seconds, ()),
        )
    result = assess_talk(
        engine,
        recording,
        text,
        language=language,
        transcribed=transcribed,
        dictionary=dictionary,
        options=options,
        progress=progress,
    )
    return allowing_for_mishearing(result, recording)


def _set_text(records: Records, take: Take, text: str) -> None:
    """A title that was only the text's first words follows the text."""
    assert take.script
    title = _opening(text) if take.text == _opening(take.script.text) else take.text
    records.takes.set_script(take.id, title, replace(take.script, text=text))


def _opening(text: str) -> str:
    return _one_line(
        text.strip().partition("\n")[0].removeprefix("# ").strip("[]"), _OPENING_CHARACTERS
    )


def _one_line(text: str, longest: int) -> str:
    """Never refused: no title is worth losing a talk for."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    if len(line) <= longest:
        return line
    cut = line[: longest - 1]
    return (cut.rpartition(" ")[0] if " " in cut[longest // 2 :] else cut) + "…"
