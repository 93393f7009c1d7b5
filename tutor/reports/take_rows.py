"""A report's takes, one a row: in words for a workbook, and in fixed names for scripts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple

from tutor.core.assessment import band_of
from tutor.records import Learner, TakeSummary
from tutor.reports.summary import GivenTalk, Glossary, Report, Work

SheetRows = Iterator[Sequence[str | float | date | None]]
"""It starts with its header."""

WHO = ("Student number", "Learner", "Language")
STATUSES = {
    "scored": "Scored",
    "unscored": "Not scored yet",
    "no_speech": "No speech",
    "off_script": "Something else was said",
    "unusable_audio": "Poor recording",
    "error": "Could not be scored",
}


class _TakeRow(NamedTuple):
    learner: Learner
    work: Work
    take: TakeSummary
    flagged: list[str]
    kind: str

    @property
    def numbers(self) -> list[float | None]:
        take = self.take
        band = None if take.score is None else band_of(take.score)
        return [
            rounded(n) for n in (take.score, band, take.overall, take.teacher_score, take.seconds)
        ]


def in_words(report: Report, glossary: Glossary) -> SheetRows:
    yield (
        *(*WHO, "Time", "Text", "Result", "Score", "Level (1-5)", "Tutor's score"),
        *("Teacher's score", "Seconds", "Sounds flagged", "Comment", "Lesson", "Recorded", "Kind"),
    )
    for row in _rows(report):
        take = row.take
        yield (
            *(*who(row.learner, row.work, glossary), local_time(take), take.text),
            *(STATUSES[take.status], *row.numbers),
            " ".join(glossary.spell(take.language, label) for label in row.flagged),
            *(take.comment, glossary.lessons.get(take.lesson or "")),
            *("From a file" if take.source == "file" else "In the tutor", row.kind.capitalize()),
        )


def for_scripts(report: Report, glossary: Glossary) -> SheetRows:
    yield (
        *("student_number", "learner", "language", "time", "text", "status", "overall", "band"),
        *("engine_overall", "teacher_overall", "seconds", "flagged", "comment", "lesson", "source"),
        *("engine", "model_version", "id", "kind", "lesson_title"),
    )
    for row in _rows(report):
        take = row.take
        yield (
            *(row.learner.number, row.learner.name, take.language, local_time(take), take.text),
            *(take.status, *row.numbers, " ".join(row.flagged), take.comment, take.lesson),
            *(take.source, take.engine, take.model_version, take.uuid, row.kind),
            glossary.lessons.get(take.lesson or ""),
        )


def who(learner: Learner, work: Work, glossary: Glossary) -> tuple[str, str, str]:
    return learner.number, learner.name, str(glossary.languages[work.language])


def kind_of(talk: GivenTalk) -> str:
    return "transcribed talk" if talk.script.transcribed else "talk"


def local_time(take: TakeSummary) -> datetime:
    """Excel reads a date in a CSV file only without a zone or a fraction of a second."""
    return take.time.astimezone().replace(tzinfo=None, microsecond=0)


def rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)


def _rows(report: Report) -> Iterator[_TakeRow]:
    for learner, work in report.each():
        flagged = defaultdict(list)
        for take_id, label in work.flags:
            flagged[take_id].append(label)
        kinds = {talk.take.id: kind_of(talk) for talk in work.talks}
        for take in work.takes:
            yield _TakeRow(learner, work, take, flagged[take.id], kinds.get(take.id, "take"))
