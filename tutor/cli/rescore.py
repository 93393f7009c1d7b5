"""Score stored takes again after an update, as the window does by itself."""

from argparse import ArgumentParser, Namespace

from tutor.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(arguments: Namespace) -> None:
    options.use_one_thread()

    from tutor.cli.progress import progress_bar
    from tutor.records import has_records, open_records
    from tutor.workflows.rating.learning import catch_up
    from tutor.workflows.scoring.engines import BestEngine

    if has_records():
        with open_records() as records, progress_bar("Scoring again", unit="take") as show:
            catch_up(records, BestEngine(), show)
    print("The stored takes are up to date.")
