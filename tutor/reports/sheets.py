"""A report as a workbook that a teacher can read."""

from datetime import date, timedelta

from tutor.core.assessment import Scores
from tutor.reports.summary import Glossary, Report, grouped
from tutor.reports.take_rows import (
    STATUSES,
    WHO,
    SheetRows,
    in_words,
    kind_of,
    local_time,
    rounded,
    who,
)
from tutor.reports.talk import TalkFigures

_TALK_FIGURES = (
    *("Length (s)", "Intelligibility", "Completeness", "Pace", "Pace in", "Pauses in phrases"),
    *("Monotone (%)", "Sentences scored", "Sentences skipped", "Weak words", "Weak sounds"),
)
_LONGEST_CELL = 32_767
_TRENDS = {"up": "Rising", "down": "Falling", "steady": "No clear change"}


def workbook(report: Report, glossary: Glossary) -> dict[str, SheetRows]:
    return {
        "Learners": _learners(report, glossary),
        "Homework": _homework(report, glossary),
        "Habits": _habits(report, glossary),
        "Sounds": _sounds(report, glossary),
        "Weeks": _weeks(report, glossary),
        "Takes": in_words(report, glossary),
        "Talks": _talks(report, glossary),
    }


def _learners(report: Report, glossary: Glossary) -> SheetRows:
    yield (
        *(*WHO, "Takes", "Days", "Minutes", "Level (1-5)", "Level, at least", "Level, at most"),
        *("Level checked against teachers", "Trend", "Score at first", "Score lately", "Habits"),
        "Words to practise",
    )
    for learner, works in report.learners.items():
        if not works:
            yield (learner.number, learner.name, None, 0, 0, 0)
        for work in works:
            level, change = work.level, work.change
            checked = level and glossary.checked(work.language, level.scorer.model_version)
            levels = (level.band, level.low, level.high) if level else (None,) * 3
            moved = change and change.direction != "steady"
            yield (
                *(*who(learner, work, glossary), len(work.takes), len(work.practice)),
                *map(rounded, (work.seconds / 60, *levels)),
                ("Yes" if checked else "No") if level else None,
                _TRENDS[change.direction] if change else "Too early",
                *map(rounded, (change.first, change.latest) if change and moved else (None, None)),
                "; ".join(habit.name for habit in glossary.habits(learner, work.language)),
                ", ".join(text for text, _ in glossary.weak_points(learner, work.language).words),
            )


def _homework(report: Report, glossary: Glossary) -> SheetRows:
    yield (*WHO[:2], "Homework", "Due", "Handed in", "Mark (0-100)", "Mark from", "Comment")
    for learner in report.learners:
        for line in glossary.homework(learner):
            source = "The teacher" if line.confirmed else "The tutor's suggestion"
            yield (
                *(learner.number, learner.name, line.title, line.due),
                *("Yes" if line.handed_in else "No", line.mark),
                *(None if line.mark is None else source, line.comment),
            )


def _habits(report: Report, glossary: Glossary) -> SheetRows:
    yield (*WHO, "Habit", "Times", "Out of", "Fading")
    for learner, work in report.each():
        for habit in glossary.habits(learner, work.language):
            fading = "Yes" if habit.stage == "fading" else "No"
            yield (
                *who(learner, work, glossary),
                str(habit.description),
                habit.count,
                habit.of,
                fading,
            )


def _sounds(report: Report, glossary: Glossary) -> SheetRows:
    yield (*WHO, "Sound", "Times said", "Times flagged", "Average score")
    for learner, work in report.each():
        for sound in work.sounds:
            yield (
                *(*who(learner, work, glossary), glossary.spell(work.language, sound.label)),
                *(sound.said, sound.flagged, rounded(sound.score_sum / sound.said)),
            )


def _weeks(report: Report, glossary: Glossary) -> SheetRows:
    yield (*WHO, "Week from", "Scored takes", "Average score", "Scored")
    for learner, work in report.each():
        for series in work.trend:
            way = "As the latest takes" if series is work.trend[-1] else "In an earlier way"
            for monday, (count, mean) in grouped(series, _monday).items():
                yield (*who(learner, work, glossary), monday, count, rounded(mean), way)


def _talks(report: Report, glossary: Glossary) -> SheetRows:
    yield (
        *(*WHO, "Time", "Title", "Kind", "Result", "Score", "Time limit (s)", *_TALK_FIGURES),
        *("Comment", "Text", "Text, continued"),
    )
    for learner, work in report.each():
        for talk in work.talks:
            take, text, result = talk.take, talk.script.text, talk.result
            first, blank = _cell(text), (None,) * len(_TALK_FIGURES)
            yield (
                *(*who(learner, work, glossary), local_time(take), take.text),
                *(kind_of(talk).capitalize(), STATUSES[take.status]),
                *map(rounded, (take.score, talk.script.time_limit)),
                *(_talk_figures(*result, work.language, glossary) if result else blank),
                *(take.comment, first, _cell(text[len(first) :])),
            )


def _talk_figures(
    scores: Scores, figures: TalkFigures, language: str, glossary: Glossary
) -> tuple[str | float | None, ...]:
    delivery = figures.delivery
    return (
        *map(rounded, (delivery.seconds, scores.intelligibility, scores.completeness)),
        *(rounded(delivery.pace), delivery.pace_unit, delivery.hesitations),
        *(rounded(delivery.monotone), delivery.said, delivery.skipped),
        ", ".join(word.text for word in figures.words),
        " ".join(glossary.spell(language, sound.label) for sound in figures.sounds),
    )


def _cell(text: str) -> str:
    """As much as fits. Excel counts in UTF-16, where an emoji is two characters."""
    return text.encode("utf-16-le")[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore")


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())
