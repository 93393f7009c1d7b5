"""Users' corrections to the dictionary's reading: for one text, or a learner's for every text."""

from contextlib import suppress

import msgspec

from tutor.core.prompt import Correction, PersonalReading, Prompt
from tutor.records.database import Database, to_json
from tutor.records.learners import Learner


class Readings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, prompt: Prompt) -> None:
        """For this text alone, whoever says it."""
        self._database.execute(
            "REPLACE INTO readings VALUES (?, ?, ?)",
            prompt.text,
            prompt.language,
            to_json(prompt.corrections),
        )

    def corrections(self, text: str, language: str) -> tuple[Correction, ...]:
        rows = self._database.execute(
            "SELECT corrections FROM readings WHERE text = ? AND language = ?", text, language
        )
        return msgspec.json.decode(rows[0][0], type=tuple[Correction, ...]) if rows else ()

    def dictionary(self, learner: Learner) -> list[PersonalReading]:
        rows = self._database.execute(
            "SELECT language, written, reading, accents FROM own_readings WHERE learner_id = ?"
            " ORDER BY language, written",
            learner.id,
        )
        entries = []
        for language, written, reading, accents in rows:
            with suppress(msgspec.DecodeError):  # The row may have come in someone's file.
                falls = msgspec.json.decode(accents, type=tuple[int, ...])
                entries.append(PersonalReading(language, written, reading, falls))
        return entries

    def enter(self, learner: Learner, entry: PersonalReading) -> None:
        self._database.execute(
            "REPLACE INTO own_readings VALUES (?, ?, ?, ?, ?)",
            *(learner.id, entry.language, entry.written, entry.reading, to_json(entry.accents)),
        )

    def strike(self, learner: Learner, language: str, written: str) -> None:
        self._database.execute(
            "DELETE FROM own_readings WHERE learner_id = ? AND language = ? AND written = ?",
            *(learner.id, language, written),
        )
