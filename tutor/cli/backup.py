"""Write every learner, take, lesson, rating and calibration to one file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.zip")


def run(arguments: Namespace) -> None:
    from tutor.cli.progress import note, progress_bar
    from tutor.cli.unlock import unlock
    from tutor.workflows.upkeep.backup import back_up, records_to_back_up

    with records_to_back_up(arguments.out) as records:
        unlock(records)
        with progress_bar("Backing up", unit="file") as show:
            back_up(records, arguments.out, show)
    note(f"Wrote {arguments.out}.")
