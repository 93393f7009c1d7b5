"""Write the reference voice's reading of a text."""

from argparse import ArgumentParser, Namespace
from typing import get_args

from tutor.cli import options
from tutor.core.voices import VoiceName


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    options.add_wav_output(parser)
    parser.add_argument(
        "--voice",
        choices=get_args(VoiceName),
        default="woman",
        help="who reads it (default: woman)",
    )
    options.add_reading(parser)


def run(arguments: Namespace) -> None:
    from tutor.workflows.batch.say import write_reading

    write_reading(options.prompt_given(arguments), arguments.out, arguments.voice)
