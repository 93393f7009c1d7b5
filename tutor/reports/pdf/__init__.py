"""A report as a PDF."""

from pathlib import Path

from tutor.core.progress import Progress
from tutor.reports.pdf.homework import write_feedback
from tutor.reports.pdf.learner import LearnerPages
from tutor.reports.pdf.overview import ClassPages
from tutor.reports.pdf.paper import paper_at, start_qt
from tutor.reports.pdf.sections import ReportSections
from tutor.reports.summary import Glossary, Report

__all__ = ["write_feedback", "write_pdf"]


def write_pdf(
    path: Path, report: Report, glossary: Glossary, note: str, progress: Progress
) -> None:
    """A class's overview, if it is about a class, and then each learner on pages of their own."""
    start_qt()
    with paper_at(path, (report.school_class or next(iter(report.learners))).name) as paper:
        sections = ReportSections(paper, report, glossary)
        if report.school_class:
            ClassPages(sections).draw(report.school_class.name)
        pages = LearnerPages(sections, note)
        for done, learner in enumerate(report.learners):
            progress(done, len(report.learners))
            pages.draw(learner)
