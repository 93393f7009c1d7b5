"""Scoring a folder of phone recordings against a lesson."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from uuid import UUID, uuid5

from tutor.core.assessment import ScoringOptions
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress, unwatched
from tutor.lessons import Item, Lesson
from tutor.records import Learner, Records, Take
from tutor.workflows.people.learners import comparable
from tutor.workflows.scoring import takes
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.teaching.marking import Rescoring

MAX_RECORDINGS = 3000
_SUFFIXES = frozenset(
    ".3gp .aac .aif .aiff .amr .caf .flac .m4a .mov .mp3 .mp4 .ogg .opus .wav .webm .wma".split()  # noqa: SIM905
)
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_COPY_NUMBER = re.compile(r"\s*\(\d+\)$")

Tokens = list[str]


@dataclass(frozen=True, slots=True)
class Found:
    """A recording, with who says which item in it where that is known."""

    path: Path
    learner: Learner | None
    item: int | None


def recordings_in(folder: Path, lesson: Lesson, learners: Sequence[Learner]) -> list[Found]:
    """Each file's path gives a student number or name, and then the item's number or text."""
    files = (
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file()
    )
    paths = sorted(islice(files, MAX_RECORDINGS + 1))
    if not paths:
        raise InputError("{0} has no recordings in it.", folder.name)
    if len(paths) > MAX_RECORDINGS:
        raise InputError(
            "{0} has over {1:,} recordings. Choose a subfolder.", folder.name, MAX_RECORDINGS
        )
    signs = {learner: _signs(learner) for learner in learners}
    texts = [_tokens(item.text) for item in lesson.items]
    found = []
    for path in paths:
        place = path.relative_to(folder).with_suffix("")
        learner, rest = _speaker(_tokens(_COPY_NUMBER.sub("", place.as_posix())), signs)
        found.append(Found(path, learner, _item(rest, texts)))
    return found


def score_recordings(
    records: Records,
    engines: BestEngine,
    lesson: Lesson,
    recordings: Sequence[Found],
    options: ScoringOptions,
    progress: Progress = unwatched,
) -> Rescoring:
    """Each is saved as it is scored, and one that was saved before is not added again."""
    outcome = Rescoring()
    for done, found in enumerate(recordings):
        progress(done, len(recordings))
        try:
            if found.learner is None or found.item is None:
                raise InputError("No learner or item was chosen for it.")
            item = lesson.items[found.item]
            take = _stored(records, found.path, found.learner, item, lesson.id)
            if take.status == "unscored":
                engine, said = engines.ready_for(item.language), takes.recording_of(records, take)
                take = takes.score(records, engine, take, said, item.prompt(), options)
                outcome.scored += take.status == "scored"
            if take.status != "scored":
                raise InputError(take.assessment.message or "")
        except InputError as error:
            folder, name = found.path.parent.name, found.path.name
            outcome.problems.append(Message("{0}/{1}: {2}", folder, name, error.message))
    progress(len(recordings), len(recordings))
    return outcome


def _stored(records: Records, path: Path, learner: Learner, item: Item, lesson_id: str) -> Take:
    recording = takes.recording_in(path)
    sound = hashlib.sha256(recording.samples.tobytes()).hexdigest()
    uuid = str(uuid5(UUID(learner.uuid), f"{lesson_id} {item.text} {sound}"))
    time = min(datetime.fromtimestamp(path.stat().st_mtime, UTC), datetime.now(UTC))
    take = records.takes.find(uuid) or takes.store(
        records,
        learner,
        recording,
        item.prompt(),
        source="file",
        lesson=lesson_id,
        uuid=uuid,
        time=time,
    )
    if records.assignments.get(lesson_id):
        records.assignments.note_hand_in(lesson_id, learner, take.time)
    return take


def _tokens(text: str) -> Tokens:
    found = _TOKEN.findall(comparable(text).replace("'", ""))
    return [token.lstrip("0") or "0" for token in found]


def _signs(learner: Learner) -> tuple[Tokens, list[Tokens]]:
    name = _tokens(learner.name)
    spellings = [name, name[::-1], ["".join(name)], ["".join(name[::-1])]]
    return _tokens(learner.number), spellings


def _without(tokens: Tokens, part: Tokens) -> Tokens | None:
    """None if `part` is not among the tokens."""
    for start in range(len(tokens) if part else 0):
        if tokens[start : start + len(part)] == part:
            return tokens[:start] + tokens[start + len(part) :]
    return None


def _speaker(
    tokens: Tokens, signs: dict[Learner, tuple[Tokens, list[Tokens]]]
) -> tuple[Learner | None, Tokens]:
    """Where two learners fit equally, neither is chosen."""
    fits: list[tuple[int, Learner, Tokens]] = []
    for learner, (number, spellings) in signs.items():
        rests = (_without(tokens, spelling) for spelling in spellings)
        rest = next((each for each in rests if each is not None), None)
        named, rest = rest is not None, tokens if rest is None else rest
        # A short number could as well be the item's, so it counts only at the very start.
        numbered = tokens[: len(number)] == number or len("".join(number)) > 3
        if numbered and (shorter := _without(rest, number)) is not None:
            fits.append((1 + 2 * named, learner, shorter))
        elif named:
            fits.append((2, learner, rest))
    best = [fit for fit in fits if fit[0] == max(weight for weight, *_ in fits)]
    return best[0][1:] if len(best) == 1 else (None, tokens)


def _item(tokens: Tokens, texts: Sequence[Tokens]) -> int | None:
    if len(texts) == 1:
        return 0
    if tokens and tokens[-1].isdecimal() and 1 <= int(tokens[-1][:9]) <= len(texts):
        return int(tokens[-1]) - 1
    said = [place for place, text in enumerate(texts) if _without(tokens, text) is not None]
    return max(said, key=lambda place: len(texts[place]), default=None)
