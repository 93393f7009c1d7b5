"""Print the accuracy tables, as Markdown."""

from argparse import ArgumentParser, Namespace

from tutor.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpora(parser)
    options.add_engine(parser)


def run(arguments: Namespace) -> None:
    from tutor.training import evaluate

    for line in evaluate(arguments.corpora, engine=arguments.engine):
        print(line, flush=True)
