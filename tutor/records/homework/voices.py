"""A teacher's own readings, which are played in place of the reference voice."""

from tutor.core.recording import Recording, from_pcm, to_pcm
from tutor.records.database import Database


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
        return Recording(from_pcm(samples), rate)

    def texts(self, language: str) -> set[str]:
        rows = self._database.execute("SELECT text FROM model_voices WHERE language = ?", language)
        return {text for (text,) in rows}

    def keep(self, text: str, language: str, recording: Recording) -> None:
        self._database.execute(
            "REPLACE INTO model_voices VALUES (?, ?, ?, ?)",
            text,
            language,
            recording.rate,
            to_pcm(recording.samples),
        )

    def forget(self, text: str, language: str) -> None:
        self._database.execute(
            "DELETE FROM model_voices WHERE text = ? AND language = ?", text, language
        )
