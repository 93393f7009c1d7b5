"""Score every recording in a manifest."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Generator
from contextlib import closing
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
    from tutor.workflows.batch.results import Result, write_results
    from tutor.workflows.batch.score_manifest import Batch

    if arguments.jobs is not None and arguments.jobs < 1:
        raise InputError("--jobs must be 1 or more.")
    batch = Batch(arguments.manifest, settings)
    if arguments.out.exists() and arguments.out.samefile(batch.manifest):
        raise InputError("The results would replace the manifest. Give --out another name.")
    statuses: Counter[str] = Counter()

    def watched() -> Generator[Result, None, None]:
        with progress_bar("Scoring", unit="take") as show:
            for result in batch.results(jobs=arguments.jobs):
                statuses[result["status"]] += 1
                show(statuses.total(), batch.size)
                if result["status"] == "error":
                    note(result["message"])
                yield result

    with closing(watched()) as results:
        write_results(arguments.out, results)
    tally = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    note(f"Wrote {arguments.out}: {tally}.")
