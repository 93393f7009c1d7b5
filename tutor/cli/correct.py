"""Write a take in its own voice, with the target's timing and pitch."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options
from tutor.core.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("audio", type=Path, metavar="AUDIO", help="an audio or video file")
    parser.add_argument("--text", required=True, help="what the speaker was asked to say")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.wav")
    options.add_reading(parser)
    options.add_engine(parser)


def run(arguments: Namespace) -> None:
    if arguments.out.suffix.lower() != ".wav":
        raise InputError("The output file must end in .wav: {0}", arguments.out.name)
    options.use_one_thread()

    from tutor.workflows.batch.manifest import ManifestEntry
    from tutor.workflows.practice.own_voice import write_corrected

    entry = ManifestEntry(text=arguments.text, reading=arguments.reading, accents=arguments.accent)
    prompt = entry.prompt(arguments.language)
    write_corrected(arguments.audio, prompt, arguments.out, arguments.engine)
