"""Write the reference voice's reading of a text."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options
from tutor.core.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.wav")
    options.add_reading(parser)


def run(arguments: Namespace) -> None:
    if arguments.out.suffix.lower() != ".wav":
        raise InputError(f"The output file must end in .wav: {arguments.out.name}")

    from tutor.audio.files import write_wav
    from tutor.voice import speak
    from tutor.workflows.manifest import Entry
    from tutor.workflows.tables import writing

    entry = Entry(text=arguments.text, reading=arguments.reading, accents=arguments.accent)
    speech = speak(entry.prompt(arguments.language))
    with writing(arguments.out) as draft:
        write_wav(draft, speech)
