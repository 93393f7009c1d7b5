"""Write a progress report on a learner or a class."""

import re
import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli.unlock import unlock
from tutor.core.errors import InputError

if TYPE_CHECKING:
    from tutor.records import Learner, Records, SchoolClass


def add_arguments(parser: ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("--learner", metavar="NAME")
    subject.add_argument("--class", dest="school_class", metavar="NAME")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help=".pdf, .xlsx, or .csv of takes"
    )
    parser.add_argument("--from", dest="first", type=_day, metavar="YYYY-MM-DD", help="first day")
    parser.add_argument("--to", dest="last", type=_day, metavar="YYYY-MM-DD", help="last day")
    parser.add_argument("--note", default="", help="a message on each learner's page of a PDF")


def run(arguments: Namespace) -> None:
    from tutor.records import has_records, open_records
    from tutor.records.figures.periods import Period
    from tutor.workflows.teaching.reports import write_report

    period = Period(arguments.first, arguments.last)
    if not has_records():
        name = arguments.learner or arguments.school_class
        raise InputError(
            "There is no learner or class named {0}: nothing has been saved yet.", name
        )
    with open_records() as records:
        subject = _unlocked(records, arguments)
        if not write_report(records, subject, arguments.out, period, note=arguments.note):
            print("The report has no takes: none was recorded in that period.", file=sys.stderr)


def _unlocked(records: "Records", arguments: Namespace) -> "Learner | SchoolClass":
    from tutor.workflows.people.learners import find_class, learner_named

    if arguments.learner is None:
        unlock(records)
        if school_class := find_class(records, arguments.school_class):
            return school_class
        raise InputError("There is no class named {0}.", arguments.school_class)
    learner = learner_named(records, arguments.learner)
    # The note is printed as the teacher's words.
    unlock(records, None if arguments.note else learner)
    return learner


def _day(argument: str) -> date:
    """The year comes first, since 3/4 is March in one country and April in another."""
    typed = unicodedata.normalize("NFKC", argument).strip()
    if parts := re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", typed):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    raise InputError("{0} is not a date. Write the year first, as in 2026-04-30.", argument)
