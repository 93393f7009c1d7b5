"""Print how a text will be read and judged."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from tutor.cli import options
from tutor.core.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="or - for a text on each line of the input")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each text")
    options.add_language(parser)


def run(arguments: Namespace) -> None:
    options.use_one_thread()

    from tutor.workflows.batch.reading import reading_json, reading_lines

    is_list = arguments.text == "-"
    problem, any_read = "The input has no text: give one text on each line.", False
    for text in _input_lines() if is_list else [arguments.text]:
        reading = reading_json(text, arguments.language)
        problem, any_read = reading.get("error", problem), any_read or "words" in reading
        if arguments.json:
            print(json.dumps(reading, ensure_ascii=False), flush=True)
        elif is_list or any_read:
            print(*reading_lines(reading), sep="\n", flush=True)
    if not any_read:
        raise InputError("{0}", problem)


def _input_lines() -> Iterator[str]:
    """A blank line is a text too, so that each line of output answers a line of input."""
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", errors="surrogateescape").rstrip("\r\n")
