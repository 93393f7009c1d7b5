"""A report as the rows of a spreadsheet. Each table starts with its header."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from tutor.core.assessment import band_of
from tutor.records import Learner
from tutor.reports.summary import Glossary, Report, Work, grouped

Table = Iterator[Sequence[str | float | date | None]]

_WHO = ("student_number", "learner", "language")
_STANDINGS = {
    "weak": "to work on",
    "mixed": "on the way",
    "strong": "mastered",
    "unknown": "too few to judge",
}


def workbook(report: Report, glossary: Glossary) -> dict[str, Table]:
    return {
        "Learners": learners(report, glossary),
        "Sounds": sounds(report, glossary),
        "Weeks": weeks(report),
        "Takes": takes(report),
    }


def takes(report: Report) -> Table:
    yield (
        *(*_WHO, "time", "text", "status", "overall", "band", "engine_overall", "teacher_overall"),
        *("seconds", "flagged", "comment", "lesson", "source", "engine", "model_version", "id"),
    )
    for who, work in _each(report):
        flagged = defaultdict(list)
        for take_id, label in work.flags:
            flagged[take_id].append(label)
        for take in work.takes:
            # Excel reads a date in a CSV file only without a zone or a fraction of a second.
            time = take.time.astimezone().replace(tzinfo=None, microsecond=0)
            band = None if take.score is None else band_of(take.score)
            numbers = (take.score, band, take.overall, take.teacher_score, take.seconds)
            yield (
                *(*who, time, take.text, take.status, *map(_rounded, numbers)),
                *(" ".join(flagged[take.id]), take.comment, take.lesson, take.source),
                *(take.engine, take.model_version, take.uuid),
            )


def learners(report: Report, glossary: Glossary) -> Table:
    yield (
        *(*_WHO, "takes", "days", "minutes", "level", "level_low", "level_high", "level_checked"),
        *("first_mean", "latest_mean", "to_work_on", "mastered", "model_version"),
    )
    for learner, works in report.learners.items():
        if not works:
            yield (learner.number, learner.name, None, 0, 0, 0)
        for work in works:
            level, version = work.level, work.marks[-1].model_version if work.marks else None
            checked = "yes" if glossary.checked(work.language, version or "") else "no"
            levels = (level.band, level.low, level.high) if level else (None,) * 3
            yield (
                *(*_who(learner, work), len(work.takes), len(work.practice)),
                *map(_rounded, (work.seconds / 60, *levels)),
                checked if level else None,
                *map(_rounded, work.change or (None, None)),
                " ".join(sound.label for sound in work.to_work_on),
                " ".join(sound.label for sound in work.mastered),
                version,
            )


def sounds(report: Report, glossary: Glossary) -> Table:
    yield (*_WHO, "label", "sound", "said", "flagged", "mean_score", "standing")
    for who, work in _each(report):
        for sound in work.sounds:
            yield (
                *(*who, sound.label, glossary.spell(work.language, sound.label)),
                *(sound.said, sound.flagged, _rounded(sound.mean), _STANDINGS[sound.standing]),
            )


def weeks(report: Report) -> Table:
    yield (*_WHO, "week_from", "scored_takes", "mean_overall", "engine", "model_version")
    for who, work in _each(report):
        for series in work.trend:
            for monday, (count, mean) in grouped(series, _monday).items():
                yield (*who, monday, count, _rounded(mean), *series.scorer)


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _each(report: Report) -> Iterator[tuple[tuple[str, str, str], Work]]:
    for learner, works in report.learners.items():
        yield from ((_who(learner, work), work) for work in works)


def _who(learner: Learner, work: Work) -> tuple[str, str, str]:
    return learner.number, learner.name, work.language


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
