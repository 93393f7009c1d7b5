"""Saving a report on a learner or a class."""

import re
from functools import partial
from pathlib import Path

from tutor.core.errors import InputError, TutorError
from tutor.core.progress import Progress, unwatched
from tutor.lessons import advise
from tutor.records import Learner, Records, SchoolClass
from tutor.records.periods import Period
from tutor.reports import sheets
from tutor.reports.summary import Glossary, Hint, Work, examples_of, report_on
from tutor.workflows.files.tables import write_table, write_workbook, writing
from tutor.workflows.scoring.rescale import checked_against_teachers
from tutor.workflows.study.drills import sound_name

FORMATS = (".pdf", ".xlsx", ".csv")
MAX_NOTE_CHARACTERS = 2000


def write_report(
    records: Records,
    subject: Learner | SchoolClass,
    path: Path,
    period: Period | None = None,
    *,
    note: str = "",
    interface: str = "en",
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
    glossary = Glossary(sound_name, partial(_hint, records, interface), checked_against_teachers)
    if kind == ".csv":
        rows = sheets.takes(report)
        write_table(path, list(map(str, next(rows))), rows)
    elif kind == ".xlsx":
        write_workbook(path, sheets.workbook(report, glossary))
    else:
        try:
            from tutor.reports.pdf import write_pdf
        except ImportError as error:  # A bare Linux lacks libraries that Qt links to.
            raise TutorError("A PDF needs Qt's system libraries: {0}.", error) from error
        with writing(path) as draft:
            write_pdf(draft, report, glossary, note, progress)
    return sum(len(work.takes) for work in report.together)


def file_stem(name: str) -> str:
    """A name as part of a file name that any system accepts."""
    return re.sub(r"\W+", "-", name).strip("-")[:60]


def _hint(records: Records, interface: str, work: Work, label: str) -> Hint:
    words, heard = examples_of(records, work, label)
    advice = advise(work.language, label, heard, interface)
    return Hint(words, advice.how or advice.text)
