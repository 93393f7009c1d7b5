"""Write the reference voice's reading of a text."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from tutor.cli import options
from tutor.core.errors import InputError
from tutor.core.voices import VoiceName


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.wav")
    parser.add_argument(
        "--voice",
        choices=get_args(VoiceName),
        default="woman",
        help="who reads it (default: woman)",
    )
    options.add_reading(parser)


def run(arguments: Namespace) -> None:
    if arguments.out.suffix.lower() != ".wav":
        raise InputError("The output file must end in .wav: {0}", arguments.out.name)

    from tutor.workflows.batch.manifest import ManifestEntry
    from tutor.workflows.batch.say import write_reading

    entry = ManifestEntry(text=arguments.text, reading=arguments.reading, accents=arguments.accent)
    write_reading(entry.prompt(arguments.language), arguments.out, arguments.voice)
