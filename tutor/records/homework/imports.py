"""The files that a class sent in for homework, and which takes were found in them."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from tutor.core.errors import Message
from tutor.core.recording import TALK_RATE, Recording, from_pcm, to_pcm
from tutor.core.units import Seconds
from tutor.records.database import Database, to_stamp
from tutor.records.learners import Learner

_OF_ASSIGNMENT = "import_id IN (SELECT id FROM imports WHERE assignment = ?)"


@dataclass(frozen=True, slots=True)
class Import:
    id: int
    assignment: str
    name: str
    time: datetime


@dataclass(frozen=True, slots=True)
class SentFile:
    import_id: int
    learner_id: int | None
    name: str
    """Its path inside the zip or the folder."""
    digest: str
    time: datetime
    participant: str = ""
    """Moodle's number for its sender in this assignment."""
    problem: Message | None = None
    dismissed: bool = False
    id: int = 0
    has_audio: bool = False


class Origin(NamedTuple):
    file_id: int
    start: Seconds
    doubtful: bool


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, assignment: str, name: str) -> Import:
        time = datetime.now(UTC)
        row = self._database.insert(
            "imports", assignment=assignment, name=name, time=to_stamp(time)
        )
        return Import(row, assignment, name, time)

    def of(self, assignment: str) -> list[Import]:
        """Oldest first."""
        rows = self._database.execute(
            "SELECT * FROM imports WHERE assignment = ? ORDER BY id", assignment
        )
        return [Import(row[0], row[1], row[2], datetime.fromisoformat(row[3])) for row in rows]

    def delete(self, import_id: int) -> None:
        """Its takes and learners are left to the caller."""
        self._database.execute("DELETE FROM imports WHERE id = ?", import_id)

    def note_learner(self, import_id: int, learner: Learner) -> None:
        self._database.insert("imported_learners", learner_id=learner.id, import_id=import_id)

    def learners_added(self, import_id: int) -> list[int]:
        query = "SELECT learner_id FROM imported_learners WHERE import_id = ?"
        return [learner_id for (learner_id,) in self._database.execute(query, import_id)]

    def add_file(self, file: SentFile, audio: Recording | None) -> int:
        """`audio` is at TALK_RATE."""
        return self._database.insert(
            "sent_files",
            import_id=file.import_id,
            learner_id=file.learner_id,
            name=file.name,
            digest=file.digest,
            time=to_stamp(file.time),
            participant=file.participant,
            problem=_stored(file.problem),
            dismissed=file.dismissed,
            samples=to_pcm(audio.samples) if audio else b"",
        )

    def files(self, assignment: str) -> list[SentFile]:
        rows = self._database.execute(
            "SELECT import_id, learner_id, name, digest, time, participant, problem, dismissed,"
            f" id, length(samples) AS has_audio FROM sent_files WHERE {_OF_ASSIGNMENT}"
            " ORDER BY id",
            assignment,
        )
        return list(map(_sent_file, rows))

    def has_files(self, learner: Learner) -> bool:
        query = "SELECT 1 FROM sent_files WHERE learner_id = ? LIMIT 1"
        return bool(self._database.execute(query, learner.id))

    def audio(self, file: SentFile) -> Recording | None:
        rows = self._database.execute("SELECT samples FROM sent_files WHERE id = ?", file.id)
        return Recording(from_pcm(rows[0][0]), TALK_RATE) if rows and rows[0][0] else None

    def dismiss(self, file: SentFile) -> None:
        """Its sound goes, and it is not collected again."""
        self._database.execute(
            "UPDATE sent_files SET dismissed = 1, samples = x'' WHERE id = ?", file.id
        )

    def delete_file(self, file: SentFile) -> None:
        self._database.execute("DELETE FROM sent_files WHERE id = ?", file.id)

    def note_origin(self, take_id: int, origin: Origin) -> None:
        self._database.execute("INSERT INTO found_takes VALUES (?, ?, ?, ?)", take_id, *origin)

    def origins(self, assignment: str) -> dict[int, Origin]:
        """By take."""
        rows = self._database.execute(
            "SELECT take_id, file_id, start, doubtful FROM found_takes"
            f" JOIN sent_files ON id = file_id WHERE {_OF_ASSIGNMENT}",
            assignment,
        )
        return {row[0]: Origin(row[1], row[2], bool(row[3])) for row in rows}


def _sent_file(row: sqlite3.Row) -> SentFile:
    values: dict[str, Any] = dict(row)
    values |= {"time": datetime.fromisoformat(row["time"]), "problem": _message(row["problem"])}
    values |= {name: bool(row[name]) for name in ("dismissed", "has_audio")}
    return SentFile(**values)


def _message(stored: str) -> Message | None:
    if not stored:
        return None
    template, arguments = json.loads(stored)
    return Message(template, *arguments)


def _stored(message: Message | None) -> str:
    """With its template, so that the window can still translate it."""
    if message is None:
        return ""
    arguments = [each if isinstance(each, int | float) else f"{each}" for each in message.arguments]
    return json.dumps([message.template, arguments])
