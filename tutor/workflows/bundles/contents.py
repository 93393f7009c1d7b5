"""What a bundle holds, and its limits. Decoding into these types is most of the checking."""

import re
from datetime import date, datetime
from hashlib import sha256
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from tutor.core.assessment import Assessment, ScoringOptions, Strictness
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, MAX_SCRIPT_CHARACTERS, Correction
from tutor.lessons import Lesson
from tutor.records import Ruling, Source, Take
from tutor.records.homework.assignments import Counts
from tutor.records.upkeep.belongings import Rows
from tutor.workflows.marking.overruling import MAX_COMMENT_CHARACTERS
from tutor.workflows.scoring.talks import MAX_TIME_LIMIT
from tutor.workflows.study.homework import MAX_INSTRUCTION_CHARACTERS

SUFFIX = ".tutor"
FORMAT = 2
"""Format 1 is the same without talks, so these types read it too."""
INDEX = "bundle.json"
MAX_INDEX_BYTES = 200_000_000
MAX_AUDIO_BYTES = 100_000_000
"""Of one take: the longest, at 384 kHz. The longest talk has 58 MB."""
MAX_HOMEWORK_BYTES = 500_000_000
MAX_EXPORT_BYTES = 8_000_000_000
"""Both unpacked. The second is about a day of speech at 48 kHz."""

Moment = Annotated[datetime, Meta(tz=True)]
_NOT_IN_FILE_NAME = re.compile(r"[^\w()-]+")
_LONGEST_PART = 30


class Person(Struct, frozen=True):
    uuid: UUID
    name: str
    number: str = ""
    email: Annotated[str, Meta(max_length=254, pattern=r"^\S*$")] = ""


class Feedback(Struct, frozen=True):
    comment: Annotated[str, Meta(max_length=MAX_COMMENT_CHARACTERS)] = ""
    score: Annotated[float, Meta(ge=0, le=100)] | None = None
    rulings: tuple[Ruling, ...] = ()
    text_digest: str = ""
    """Of a talk's text, which the learner may since have corrected."""


class PackedMark(Struct, frozen=True):
    mark: Annotated[float, Meta(ge=0, le=100)]
    comment: Annotated[str, Meta(max_length=MAX_COMMENT_CHARACTERS)]


class PackedScript(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=MAX_SCRIPT_CHARACTERS)]
    transcribed: bool
    time_limit: Annotated[float, Meta(gt=0, le=MAX_TIME_LIMIT)] | None


class PackedTake(Struct, frozen=True):
    uuid: UUID
    time: Moment
    text: Annotated[str, Meta(max_length=MAX_PROMPT_CHARACTERS)]
    language: str
    corrections: tuple[Correction, ...]
    source: Source
    seconds: Annotated[float, Meta(ge=0, le=3600)]
    lesson: Annotated[str, Meta(max_length=200)] | None
    has_audio: bool
    options: ScoringOptions | None = None
    assessment: Assessment | None = None
    feedback: Feedback = Feedback()
    script: PackedScript | None = None
    """Set for a talk, whose `text` is its title."""


class Versioned(Struct, frozen=True, kw_only=True, tag_field="kind"):
    format: int = FORMAT


class AssignmentBundle(Versioned, frozen=True, tag="assignment"):
    uuid: UUID
    lesson: Lesson
    due: date
    strictness: Strictness
    counts: Counts
    voices: dict[str, UUID]
    """The audio of the teacher's reading, by text."""
    instructions: Annotated[str, Meta(max_length=MAX_INSTRUCTION_CHARACTERS)] = ""


class TakesBundle(Versioned, frozen=True, tag="takes"):
    learner: Person
    time: Moment
    takes: tuple[PackedTake, ...]
    assignment: UUID | None = None
    """Set for a hand-in, which has that assignment's takes alone, and no results."""
    rows: Rows = {}


class CommentsBundle(Versioned, frozen=True, tag="comments"):
    learner: Person
    feedback: dict[UUID, Feedback]
    """By take."""
    right: dict[UUID, bool] = {}
    """The teacher's right or wrong, by take."""
    marks: dict[UUID, PackedMark] = {}
    """By assignment."""


Bundle = AssignmentBundle | TakesBundle | CommentsBundle


def feedback_of(take: Take) -> Feedback:
    digest = sha256(take.script.text.encode()).hexdigest() if take.script else ""
    return Feedback(take.comment, take.teacher_score, take.rulings, digest)


def audio_member(uuid: UUID | str) -> str:
    return f"audio/{uuid}.wav"


def audio_in(bundle: Bundle) -> set[UUID]:
    if isinstance(bundle, TakesBundle):
        return {take.uuid for take in bundle.takes if take.has_audio}
    return set(bundle.voices.values()) if isinstance(bundle, AssignmentBundle) else set()


def is_export(bundle: Bundle) -> bool:
    return isinstance(bundle, TakesBundle) and bundle.assignment is None


def size_limit(bundle: Bundle) -> int:
    return MAX_EXPORT_BYTES if is_export(bundle) else MAX_HOMEWORK_BYTES


def file_name(*parts: str, suffix: str = SUFFIX) -> str:
    """A name made of users' text that is one plain file's on every system."""
    cleaned = (_NOT_IN_FILE_NAME.sub(" ", part)[:_LONGEST_PART].strip() for part in parts)
    return (" - ".join(filter(None, cleaned)) or "untitled") + suffix
