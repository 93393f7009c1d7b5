"""A report as the rows of a spreadsheet. Each table starts with its header."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from tutor.core.assessment import Scores, band_of
from tutor.records import Learner, TakeSummary
from tutor.reports.summary import GivenTalk, Glossary, Report, Work, grouped
from tutor.reports.talk import TalkFigures

Table = Iterator[Sequence[str | float | date | None]]

_WHO = ("student_number", "learner", "language")
_TALK_FIGURES = (
    *("length", "intelligibility", "completeness", "pace", "pace_unit", "pauses_in_phrases"),
    *("monotone_percent", "sentences_scored", "sentences_skipped", "weak_words", "weak_sounds"),
)
_LONGEST_CELL = 32_767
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
        "Talks": talks(report),
    }


def takes(report: Report) -> Table:
    yield (
        *(*_WHO, "time", "text", "status", "overall", "band", "engine_overall", "teacher_overall"),
        *("seconds", "flagged", "comment", "lesson", "source", "engine", "model_version", "id"),
        "kind",
    )
    for who, work in _each(report):
        flagged = defaultdict(list)
        for take_id, label in work.flags:
            flagged[take_id].append(label)
        kinds = {talk.take.id: _kind(talk) for talk in work.talks}
        for take in work.takes:
            band = None if take.score is None else band_of(take.score)
            numbers = (take.score, band, take.overall, take.teacher_score, take.seconds)
            yield (
                *(*who, _time(take), take.text, take.status, *map(_rounded, numbers)),
                *(" ".join(flagged[take.id]), take.comment, take.lesson, take.source),
                *(take.engine, take.model_version, take.uuid, kinds.get(take.id, "take")),
            )


def talks(report: Report) -> Table:
    yield (
        *(*_WHO, "time", "title", "kind", "status", "overall", "time_limit", *_TALK_FIGURES),
        *("comment", "engine", "model_version", "id", "text", "text_continued"),
    )
    for who, work in _each(report):
        for talk in work.talks:
            take, text = talk.take, talk.script.text
            first = _cell(text)
            yield (
                *(*who, _time(take), take.text, _kind(talk), take.status),
                *map(_rounded, (take.score, talk.script.time_limit)),
                *(_talk_figures(*talk.result) if talk.result else (None,) * len(_TALK_FIGURES)),
                *(take.comment, take.engine, take.model_version, take.uuid),
                *(first, _cell(text[len(first) :])),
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


def _talk_figures(scores: Scores, figures: TalkFigures) -> tuple[str | float | None, ...]:
    delivery = figures.delivery
    return (
        *map(_rounded, (delivery.seconds, scores.intelligibility, scores.completeness)),
        *(_rounded(delivery.pace), delivery.pace_unit, delivery.hesitations),
        *(_rounded(delivery.monotone), delivery.said, delivery.skipped),
        ", ".join(word.text for word in figures.words),
        " ".join(sound.label for sound in figures.sounds),
    )


def _kind(talk: GivenTalk) -> str:
    return "transcribed talk" if talk.script.transcribed else "talk"


def _cell(text: str) -> str:
    """As much as fits. Excel counts in UTF-16, where an emoji is two characters."""
    return text.encode("utf-16-le")[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore")


def _time(take: TakeSummary) -> datetime:
    """Excel reads a date in a CSV file only without a zone or a fraction of a second."""
    return take.time.astimezone().replace(tzinfo=None, microsecond=0)


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _each(report: Report) -> Iterator[tuple[tuple[str, str, str], Work]]:
    for learner, works in report.learners.items():
        yield from ((_who(learner, work), work) for work in works)


def _who(learner: Learner, work: Work) -> tuple[str, str, str]:
    return learner.number, learner.name, work.language


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
