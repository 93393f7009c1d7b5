"""Users' corrections to the dictionary's reading, kept for each text."""

import msgspec

from tutor.core.prompt import Correction, Prompt
from tutor.records.database import Database, to_json


class Readings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, prompt: Prompt) -> None:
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
