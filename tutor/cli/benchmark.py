"""Time the tutor beside PocketSphinx, and print the tables as Markdown."""

from argparse import ArgumentParser, Namespace

from tutor.cli import options
from tutor.core.extras import provide


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpora(parser)
    parser.add_argument(
        "--only", choices=("takes", "talks", "collect", "window"), help="one table (default: all)"
    )


def run(arguments: Namespace) -> None:
    options.use_one_thread()
    provide("pocketsphinx")

    from tutor.training import timings

    for line in timings(arguments.corpora, only=arguments.only):
        print(line, flush=True)
