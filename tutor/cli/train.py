"""Rebuild the shipped models from corpora."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options
from tutor.core.extras import provide


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("stages", nargs="*", metavar="STAGE", help="default: every stage")
    options.add_corpora(parser)
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="FOLDER",
        help="for features and other working files (default: your cache folder)",
    )


def run(arguments: Namespace) -> None:
    import platformdirs

    from tutor.training import train

    provide("sklearn", "hmmlearn", "torch")
    cache = arguments.cache or platformdirs.user_cache_path("pronunciation-tutor", appauthor=False)
    train(arguments.corpora, cache=cache, stages=arguments.stages)
