"""Write a take in its own voice, with the target's timing and pitch."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("audio", type=Path, metavar="AUDIO", help="an audio or video file")
    parser.add_argument("--text", required=True, help="what the speaker was asked to say")
    options.add_wav_output(parser)
    options.add_reading(parser)
    options.add_engine(parser)


def run(arguments: Namespace) -> None:
    options.use_one_thread()

    from tutor.workflows.practice.own_voice import write_corrected

    prompt = options.prompt_given(arguments)
    write_corrected(arguments.audio, prompt, arguments.out, arguments.engine)
