"""A teacher's own readings of a lesson's items: checking one, and finding all in one recording."""

from collections.abc import Sequence
from pathlib import Path

from tutor.audio.files import read_talk
from tutor.core.assessment import ScoringOptions
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.teaching.authoring import LessonLine, item_of, language_of

_MOST_OTHER_SPEECH: Seconds = 1.0
_MOST_SILENCE: Seconds = 5.0


def doubt_about(
    engines: BestEngine, line: LessonLine, language: str, recording: Recording
) -> Message | None:
    """Why learners should perhaps not hear this as the item's model."""
    prompt = item_of(line, language).prompt()
    result = engines.ready_for(language).assess(recording, prompt, ScoringOptions())
    if result.status == "no_speech":
        return Message("No speech was heard in it.")
    if result.status == "unusable_audio":
        return Message("It is noisy or distorted.")
    if not result.scores or 2 * sum(bool(w.error) for w in result.words) > len(result.words):
        return Message("It does not sound like “{0}”.", prompt.text)
    other = sum(each.end - each.start for each in result.insertions if each.word is None)
    times = [time for word in result.words for time in (word.start, word.end) if time is not None]
    if other > _MOST_OTHER_SPEECH or recording.seconds - max(times) + min(times) > _MOST_SILENCE:
        return Message(
            "It lasts {0:.0f} s, with more in it than “{1}”.", recording.seconds, prompt.text
        )
    return None


def recording_of_list(path: Path) -> Recording:
    return read_talk(path)


def models_in(
    engines: BestEngine, lines: Sequence[LessonLine], recording: Recording, progress: Progress
) -> dict[int, Recording]:
    """By the line's place, for those that were clearly found. Of several tries, the last."""
    from tutor.engine.lists import ListFinder

    language, prompts = language_of(lines), {}
    for place, line in enumerate(lines):
        if line.text:
            prompts[place] = _prompt(line, language, place)
    if not prompts:
        raise InputError("The lesson has nothing to say in it.")
    finder = ListFinder(engines.ready_for(language), list(prompts.values()))
    return {
        place: recording.between(each.place.start, each.place.end)
        for place, tries in zip(prompts, finder.read(recording, progress).tries, strict=True)
        for each in tries
        if each.result.scores and not each.doubtful
    }


def _prompt(line: LessonLine, language: str, place: int) -> Prompt:
    try:
        return item_of(line, language).prompt()
    except InputError as error:
        raise InputError("Item {0}: {1}", place + 1, error) from error
