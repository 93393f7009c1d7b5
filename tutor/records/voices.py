"""A teacher's own readings, which are played in place of the reference voice."""

import numpy as np

from tutor.core.recording import Recording
from tutor.records.database import Database

_FULL_SCALE = 32767


class Voices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, text: str, language: str) -> Recording | None:
        rows = self._database.execute(
            "SELECT samples, rate FROM model_voices WHERE text = ? AND language = ?", text, language
        )
        if not rows:
            return None
        samples, rate = rows[0]
        return Recording(np.frombuffer(samples, "<i2").astype(np.float32) / _FULL_SCALE, rate)

    def texts(self, language: str) -> set[str]:
        rows = self._database.execute("SELECT text FROM model_voices WHERE language = ?", language)
        return {text for (text,) in rows}

    def keep(self, text: str, language: str, recording: Recording) -> None:
        samples = (np.clip(recording.samples, -1, 1) * _FULL_SCALE).round().astype("<i2")
        self._database.execute(
            "REPLACE INTO model_voices VALUES (?, ?, ?, ?)",
            text,
            language,
            recording.rate,
            samples.tobytes(),
        )

    def forget(self, text: str, language: str) -> None:
        self._database.execute(
            "DELETE FROM model_voices WHERE text = ? AND language = ?", text, language
        )
