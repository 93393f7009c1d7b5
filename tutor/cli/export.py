"""Write a learner's takes, with their audio, to one file for another computer."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--learner", required=True, metavar="NAME")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="as in ann.tutor")


def run(arguments: Namespace) -> None:
    from tutor.cli.progress import note, progress_bar
    from tutor.cli.unlock import unlock
    from tutor.records import open_records
    from tutor.workflows.bundles import export_learner
    from tutor.workflows.people.learners import learner_named

    with open_records() as records:
        learner = learner_named(records, arguments.learner)
        unlock(records, learner)
        with progress_bar("Packing", unit="take") as show:
            takes = export_learner(records, learner, arguments.out, show)
    note(f"Wrote {arguments.out}: {takes} takes of {learner.name}'s.")
