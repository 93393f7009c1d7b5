"""Rebuild the shipped models from corpora."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options
from tutor.core.extras import provide


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "stages",
        nargs="*",
        metavar="STAGE",
        help="run these alone, with what they need, and leave models/ as it is",
    )
    parser.add_argument(
        "--trial", action="store_true", help="train tiny models into the cache, to try the stages"
    )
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
    models = train(arguments.corpora, cache=cache, stages=arguments.stages, trial=arguments.trial)
    if not arguments.stages:
        print(f"The models are in {models}.")
