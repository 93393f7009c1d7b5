"""Mark a class's recordings of a list, and write the gradebook and each learner's feedback."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli.options import add_strictness, use_one_thread

if TYPE_CHECKING:
    from tutor.workflows.marking.standings import Standing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="FOLDER_OR_ZIP", help="as Moodle or Google Classroom gives it"
    )
    parser.add_argument(
        "--lesson", type=Path, required=True, metavar="FILE", help="the items: .txt, .csv or .xlsx"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--roster", type=Path, metavar="FILE", help="names, numbers and emails")
    parser.add_argument(
        "--worksheet", type=Path, metavar="FILE", help="Moodle's grading worksheet, to fill in"
    )
    add_strictness(parser)


def run(arguments: Namespace) -> None:
    use_one_thread()

    from tutor.cli.calibrate import refit_after_update
    from tutor.cli.progress import note, progress_bar
    from tutor.workflows.collecting.whole_round import ATTENTION, mark_class

    refit_after_update(None)
    with progress_bar("Marking", unit="%") as show:
        marked = mark_class(
            arguments.source,
            arguments.lesson,
            arguments.out,
            roster=arguments.roster,
            worksheet=arguments.worksheet,
            strictness=arguments.strictness,
            progress=show,
        )
    for standing in marked.standings:
        print(_line(standing))
    note(f"Wrote {arguments.out}. The marks are suggestions: listen before you give them.")
    if marked.loose_ends:
        note(f"Needs your attention: {len(marked.loose_ends)}, in {ATTENTION}.csv.")
    if unlisted := marked.handed_back.not_in_worksheet:
        note(f"Not in the worksheet: {', '.join(each.name for each in unlisted)}.")


def _line(standing: "Standing") -> str:
    mark = "  –" if standing.mark is None else f"{standing.mark:3.0f}"
    found = f"{standing.count('right', 'wrong')} of {len(standing.answers)} items"
    return f"{mark}  {standing.learner.name}: {found if standing.handed_in else standing.state}"
