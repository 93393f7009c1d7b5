"""Score every recording in a manifest. Run it again to go on after an interruption."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from tutor.cli import options
from tutor.core.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("manifest", type=Path, metavar="MANIFEST", help=".jsonl, .csv or .xlsx")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="RESULTS", help=".jsonl, .csv or .xlsx"
    )
    options.add_language(parser)
    options.add_scoring(parser)
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")


def run(arguments: Namespace) -> None:
    settings = options.prepare_scoring(arguments)

    from tutor.cli.progress import note, progress_bar
    from tutor.workflows.batch.results import Result
    from tutor.workflows.batch.score_manifest import Batch

    if arguments.jobs is not None and arguments.jobs < 1:
        raise InputError("--jobs must be 1 or more.")
    batch = Batch(arguments.manifest, settings)
    statuses: Counter[str] = Counter()

    def tell(result: Result) -> None:
        statuses[result["status"]] += 1
        show(statuses.total(), batch.size)
        if result["status"] == "error":
            note(result["message"])

    with progress_bar("Scoring", unit="take") as show:
        batch.write(arguments.out, jobs=arguments.jobs, each=tell)
    tally = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    note(f"Wrote {arguments.out}: {tally}.")
