"""Replace everything on this computer with a backup."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from tutor.core.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, metavar="FILE.zip")
    parser.add_argument("--replace", action="store_true", help="even if anything is kept here")


def run(arguments: Namespace) -> None:
    from tutor.cli.progress import note, progress_bar
    from tutor.cli.unlock import unlock
    from tutor.workflows.upkeep.backup import holds_anything, records_unless_damaged, restore

    with records_unless_damaged() or nullcontext() as records:
        if not arguments.replace and (records is None or holds_anything(records)):
            raise InputError(
                "This would delete the learners, lessons and takes here. Add --replace to go on."
            )
        if records:
            unlock(records)
        with progress_bar("Restoring", unit="file") as show:
            restore(records, arguments.backup, show)
    note(f"Restored {arguments.backup}.")
