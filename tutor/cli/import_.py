"""Merge bundles: a learner's takes, an assignment, homework handed in, or comments."""

from argparse import ArgumentParser, Namespace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.errors import InputError

if TYPE_CHECKING:
    from tutor.records import Learner


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="FILE", help="a bundle, or a folder of them"
    )


def run(arguments: Namespace) -> None:
    from tutor.cli.progress import note, progress_bar
    from tutor.cli.unlock import unlock
    from tutor.records import open_records
    from tutor.workflows.bundles import import_bundles
    from tutor.workflows.scoring.engines import BestEngine

    @cache
    def refusal(learner: "Learner | None") -> InputError | None:
        """Asked once, however many files there are."""
        try:
            unlock(records, learner)
        except InputError as error:
            return error
        return None

    def permit(learner: "Learner | None") -> None:
        if error := refusal(learner):
            raise error

    with open_records() as records, progress_bar("Importing", unit="step") as show:
        receipt = import_bundles(
            records, BestEngine(), arguments.paths, permit=permit, progress=show
        )
    for line in receipt.problems:
        note(f"Kept, but not scored: {line}")
    if receipt.files:
        note(
            f"Imported {receipt.files} of {receipt.files + len(receipt.refused)} files. New: "
            f"{len(receipt.learners)} learners, {receipt.takes} takes, "
            f"{receipt.assignments} assignments, {receipt.comments} comments."
        )
    for line in receipt.refused[:-1]:
        note(line)
    if receipt.refused:
        raise InputError("{0}", receipt.refused[-1])
