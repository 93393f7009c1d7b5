"""Print the accuracy tables and the papers' tables, as Markdown."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options
from tutor.core.extras import provide


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpora(parser)
    options.add_engine(parser)
    parser.add_argument(
        "--only",
        nargs="+",
        action="extend",
        default=[],
        metavar="SECTION",
        help="such as learners, hearing or papers; an unknown name lists them (default: all)",
    )
    parser.add_argument(
        "--plots", type=Path, metavar="FOLDER", help="write the papers' scatter plots there, as SVG"
    )


def run(arguments: Namespace) -> None:
    from tutor.training import evaluate

    provide("sklearn")
    lines = evaluate(
        arguments.corpora, engine=arguments.engine, sections=arguments.only, plots=arguments.plots
    )
    for line in lines:
        print(line, flush=True)
