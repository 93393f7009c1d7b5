"""Saving a report on a learner or a class."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from tutor.core.errors import InputError
from tutor.core.progress import Progress, unwatched
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.habits import Habit
from tutor.languages import LANGUAGE_FACTS
from tutor.records import Learner, Records, SchoolClass
from tutor.records.figures.periods import Period
from tutor.reports import sheets, take_rows
from tutor.reports.habits import habits_of
from tutor.reports.summary import Glossary, HomeworkLine, Report, WeakPoints, Work, report_on
from tutor.workflows.files.disk import writing
from tutor.workflows.files.tables import write_table, write_workbook
from tutor.workflows.marking.handing_back import load_pdf_writers
from tutor.workflows.marking.standings import standings
from tutor.workflows.scoring.rescale import checked_against_teachers
from tutor.workflows.study.drills import sound_name
from tutor.workflows.study.homework import expected_of, lesson_of
from tutor.workflows.teaching.overview import lesson_titles
from tutor.workflows.teaching.weak_points import pooled_points, weak_points

FORMATS = (".pdf", ".xlsx", ".csv")
MAX_NOTE_CHARACTERS = 2000


def write_report(
    records: Records,
    subject: Learner | SchoolClass,
    path: Path,
    period: Period | None = None,
    *,
    note: str = "",
    interface: str = DEFAULT_INTERFACE,
    progress: Progress = unwatched,
) -> int:
    """Write the format that the path ends in, and return how many takes the report covers.

    `note` is the teacher's message on each learner's page of a PDF.
    """
    kind, period = path.suffix.lower(), period or Period()
    if kind not in FORMATS:
        raise InputError("The report must end in .pdf, .xlsx or .csv: {0}", path.name)
    if len(note) > MAX_NOTE_CHARACTERS:
        raise InputError("The message can have at most {0:,} characters.", MAX_NOTE_CHARACTERS)
    if isinstance(subject, SchoolClass):
        report = report_on(records, records.classes.members(subject), period, subject)
    else:
        report = report_on(records, [subject], period)
    glossary = _glossary(records, report, interface)
    if kind == ".csv":
        rows = take_rows.for_scripts(report, glossary)
        write_table(path, list(map(str, next(rows))), rows)
    elif kind == ".xlsx":
        write_workbook(path, sheets.workbook(report, glossary))
    else:
        pdf = load_pdf_writers()
        with writing(path) as draft:
            pdf.write_pdf(draft, report, glossary, note, progress)
    return sum(len(work.takes) for work in report.together)


def _glossary(records: Records, report: Report, interface: str) -> Glossary:
    @cache
    def habits(learner: Learner, language: str) -> Sequence[Habit]:
        return habits_of(records, learner, language, report.period)

    @cache
    def points(learner: Learner | None, language: str) -> WeakPoints:
        works: dict[Learner, Work] = {n: w for n, w in report.in_language(language).items() if w}
        if learner:
            return weak_points(records, works[learner], habits(learner, language), interface)
        each = [points(one, language) for one in works]
        return pooled_points(records, {n: habits(n, language) for n in works}, each, interface)

    homework = cache(lambda: _homework(records, report))
    return Glossary(
        spell=sound_name,
        checked=checked_against_teachers,
        habits=habits,
        weak_points=points,
        homework=lambda learner: homework()[learner.id],
        lessons=lesson_titles(records, interface),
        languages={code: facts.name for code, facts in LANGUAGE_FACTS.items()},
    )


def _homework(records: Records, report: Report) -> dict[int, list[HomeworkLine]]:
    """By learner's id: what was due in the period, and has a mark or is overdue."""
    first, last = report.period.first or date.min, report.period.last or date.max
    lines: dict[int, dict[str, HomeworkLine]] = defaultdict(dict)
    alone = None if report.school_class else next(iter(report.learners))
    for learner in report.learners:
        for given in records.marks.of_learner(learner):
            if given.mark is not None:
                line = HomeworkLine(given.title, given.due, given.mark, True, True, given.comment)
                lines[learner.id][given.assignment] = line
    for work in records.assignments.all():
        if not (work.set_here and first <= work.due <= last):
            continue
        roll = {each.id for each in expected_of(records, work)}
        if roll.isdisjoint(each.id for each in report.learners) and not alone:
            continue
        for each in standings(records, work, alone):
            done, owed = bool(each.handed_in), each.learner.id in roll and work.due < date.today()
            if done or owed:
                terms = each.mark, each.confirmed, done, each.comment
                line = HomeworkLine(lesson_of(work).title, work.due, *terms)
                lines[each.learner.id].setdefault(work.uuid, line)
    found: dict[int, list[HomeworkLine]] = defaultdict(list)
    for learner_id, own in lines.items():
        due = (line for line in own.values() if first <= line.due <= last)
        found[learner_id] = sorted(due, key=lambda line: line.due)
    return found
