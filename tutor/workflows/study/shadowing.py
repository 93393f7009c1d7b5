"""Cutting a native speaker's recording into sentences, each the model for one item of a lesson."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from glob import escape
from itertools import accumulate
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from tutor.audio.files import read_talk
from tutor.core.assessment import Sentence
from tutor.core.errors import InputError
from tutor.core.progress import Progress, stage, unwatched
from tutor.core.prompt import MAX_SCRIPT_CHARACTERS, Prompt
from tutor.core.recording import MAX_TAKE, Recording
from tutor.core.units import Seconds
from tutor.records import Learner, Records
from tutor.records.material.clips import Clips, SpeakerClip
from tutor.workflows.files.scripts import read_script, spoken_part
from tutor.workflows.files.subtitles import SUBTITLE_FORMATS, Cue, passages, read_cues
from tutor.workflows.practice.model_voice import ALIGNING
from tutor.workflows.study.own_lessons import DraftRow, LessonDraft

if TYPE_CHECKING:
    from tutor.workflows.scoring.engines import BestEngine

# The breath before a sentence, and the release of its last sound.
_BEFORE: Seconds = 0.15
_AFTER: Seconds = 0.25
# Further than this from its subtitle, a sentence was found where the same words are said again.
_NEAR_ITS_CUE: Seconds = 4.0
_TRANSCRIBING_PERCENT = 80
_BREAK_IN_WIDE_TEXT = re.compile(r"(?<=[^\x00-\x7f])\s*\n\s*(?=[^\x00-\x7f])")


def clip_of(records: Records, learner: Learner, prompt: Prompt) -> SpeakerClip | None:
    return Clips(records.database).find(learner, prompt.text, prompt.language)


def subtitles_beside(recording: Path) -> Path | None:
    """Such as talk.srt or talk.en.vtt, where there is only one."""
    named = recording.parent.glob(f"{escape(recording.stem)}.*")
    found = [path for path in named if path.suffix.lower() in SUBTITLE_FORMATS]
    return found[0] if len(found) == 1 else None


def draft_from_recording(
    engines: "BestEngine", path: Path, words: Path | str, progress: Progress = unwatched
) -> LessonDraft:
    """`words` is subtitles, a script, or the text itself. Without any, English is transcribed.

    Nothing is stored, and the speaker's scores are thrown away.
    """
    from tutor.engine.talk import assess_talk, check_script, transcribe

    text, cues = _words(words)
    language = check_script(text) if text else ""
    recording = read_talk(path)
    if transcribed := not text:
        writing = stage(progress, 0, _TRANSCRIBING_PERCENT)
        text = transcribe(recording, progress=writing)[:MAX_SCRIPT_CHARACTERS]
        if not text:
            raise InputError("No speech was heard in {0}.", path.name)
        language = check_script(text)
    result = assess_talk(
        engines.ready_for(language),
        recording,
        text,
        language=language,
        transcribed=transcribed,
        options=ALIGNING,
        progress=stage(progress, _TRANSCRIBING_PERCENT * transcribed, 100),
    )
    sentences = result.talk.sentences if result.talk else ()
    if result.status != "scored":
        raise InputError(
            "The words were not found in {0}. They must be what is said, not a translation.",
            path.name,
        )
    found = [_located(text, each) for each in sentences]
    if cues:
        found = list(_with_cues(found, sentences, cues))
    rows = tuple(_rows(recording, [each for each in found if each]))
    return LessonDraft(path.stem, language, rows, left_out=len(found) - len(rows))


def _words(words: Path | str) -> tuple[str, list[Cue]]:
    if isinstance(words, str):
        return spoken_part(words), []
    if words.suffix.lower() not in SUBTITLE_FORMATS:
        return read_script(words), []
    cues = passages(read_cues(words))
    return "\n\n".join(cue.text for cue in cues), cues


def _located(text: str, sentence: Sentence) -> Cue | None:
    if sentence.start is None or sentence.end is None or sentence.status == "skipped":
        return None
    said = _BREAK_IN_WIDE_TEXT.sub("", text[slice(*sentence.span)])
    return Cue(sentence.start, sentence.end, " ".join(said.split()))


def _with_cues(
    found: Sequence[Cue | None], sentences: Sequence[Sentence], cues: Sequence[Cue]
) -> Iterator[Cue | None]:
    """Listening finds a sentence's edges better. Where music hid it, the subtitle's time serves."""
    ends = list(accumulate(len(cue.text) + 2 for cue in cues))
    within: list[list[Cue | None]] = [[] for _ in cues]
    for sentence, located in zip(sentences, found, strict=True):
        within[bisect_right(ends, sentence.span[0])].append(located)
    # Subtitles made for another cut of a film are early or late throughout.
    lags = [
        some[0].start - cue.start
        for cue, some in zip(cues, within, strict=True)
        if some and some[0]
    ]
    lag = median(lags) if lags else 0.0
    for cue, some in zip(cues, within, strict=True):
        start, end = cue.start + lag, cue.end + lag
        near = [
            each if each and start - _NEAR_ITS_CUE < each.start < end + _NEAR_ITS_CUE else None
            for each in some
        ]
        yield from near if any(near) else [Cue(start, end, cue.text)]


def _rows(recording: Recording, found: Sequence[Cue]) -> Iterator[DraftRow]:
    """A margin never reaches into the next sentence."""
    found = sorted(found, key=lambda each: each.start)
    for place, cue in enumerate(found):
        before = found[place - 1].end if place else -2 * _BEFORE
        after = found[place + 1].start if place + 1 < len(found) else cue.end + 2 * _AFTER
        start = cue.start - min(_BEFORE, max(0, cue.start - before) / 2)
        end = cue.end + min(_AFTER, max(0, after - cue.end) / 2)
        clip = recording.between(start, end)
        if cue.start < recording.seconds and 0 < clip.seconds <= MAX_TAKE:
            yield DraftRow(cue.text, clip=clip)
