"""Everything that goes back to a class after a homework, written into one folder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from tutor.core.errors import InputError, TutorError
from tutor.core.progress import Progress, unwatched
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.records import Assignment, Learner, Records
from tutor.workflows.bundles import file_name
from tutor.workflows.files.disk import writing
from tutor.workflows.marking import moodle
from tutor.workflows.marking.feedback import feedback_for
from tutor.workflows.marking.gradebook import write_gradebook, write_items
from tutor.workflows.marking.standings import Standing, standings
from tutor.workflows.study.homework import lesson_of

FEEDBACK_ZIP, WORKSHEET = "moodle-feedback.zip", "moodle-grades.csv"
BLANK_WORKSHEET = "moodle-grades-out-of-100.csv"


@dataclass(frozen=True, slots=True)
class HandedBack:
    pdfs: int
    for_moodle: bool
    not_in_worksheet: tuple[Learner, ...]
    """Those with a mark whom the teacher's worksheet does not list."""


def hand_back(
    records: Records,
    assignment: Assignment,
    folder: Path,
    *,
    worksheet: moodle.Worksheet | None = None,
    interface: str = DEFAULT_INTERFACE,
    progress: Progress = unwatched,
) -> HandedBack:
    """The gradebook, `items.csv`, a PDF for each learner and, for Moodle's learners, its files."""
    make_folder(folder / "feedback")
    if worksheet:
        moodle.learn_emails(records, worksheet, standings(records, assignment))
    found = standings(records, assignment)
    write_gradebook(records, [assignment], folder / "gradebook.xlsx")
    write_items(records, assignment, folder / "items.csv")
    handed_in = [each for each in found if each.handed_in or each.confirmed]
    paths = own_files((each.learner for each in handed_in), folder / "feedback", ".pdf")
    draw = load_pdf_writers().write_feedback
    for done, each in enumerate(handed_in, 1):
        with writing(paths[each.learner]) as draft:
            draw(draft, feedback_for(records, assignment, each, interface))
        progress(done, len(handed_in))
    sheet = worksheet or moodle.blank_worksheet(found)
    if numbers := moodle.participants(sheet, found):
        name = file_name("Feedback", lesson_of(assignment).title, suffix=".pdf")
        moodle.write_feedback_zip(paths, numbers, name, folder / FEEDBACK_ZIP)
        moodle.write_worksheet(sheet, found, folder / (WORKSHEET if worksheet else BLANK_WORKSHEET))
    return HandedBack(len(paths), bool(numbers), _unlisted(worksheet, found) if worksheet else ())


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("Cannot make the folder {0}: {1}.", folder, error.strerror) from error


def own_files(learners: Iterable[Learner], folder: Path, suffix: str) -> dict[Learner, Path]:
    """Apart even for namesakes, and on a disk that ignores case."""
    paths: dict[Learner, Path] = {}
    for learner in learners:
        stem, used = file_name(learner.number, learner.name, suffix=""), list(paths.values())
        names = (f"{stem} ({turn})" if turn > 1 else stem for turn in range(1, len(used) + 2))
        taken = {path.name.casefold() for path in used}
        paths[learner] = folder / next(
            name + suffix for name in names if (name + suffix).casefold() not in taken
        )
    return paths


def _unlisted(worksheet: moodle.Worksheet, found: Sequence[Standing]) -> tuple[Learner, ...]:
    listed = moodle.rows_of(worksheet, found)
    return tuple(e.learner for e in found if e.mark is not None and e.learner not in listed)


def load_pdf_writers() -> ModuleType:
    """The window calls this before it writes, since Qt's types must not be made on a worker."""
    try:
        from tutor.reports import pdf
    except ImportError as error:  # A bare Linux lacks libraries that Qt links to.
        raise TutorError("A PDF needs Qt's system libraries: {0}.", error) from error
    return pdf
