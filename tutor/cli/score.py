"""Score one recording."""

from argparse import ArgumentParser, Namespace

from tutor.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("audio", metavar="AUDIO", help="an audio or video file")
    parser.add_argument("--text", required=True, help="what the speaker was asked to say")
    options.add_reading(parser)
    options.add_scoring(parser)
    parser.add_argument("--json", action="store_true", help="print the full result as JSON")


def run(arguments: Namespace) -> None:
    settings = options.prepare_scoring(arguments)

    import msgspec

    from tutor.cli.readable import describe
    from tutor.workflows.batch import labelled, score_entry
    from tutor.workflows.manifest import Entry

    entry = Entry(
        arguments.audio, arguments.text, reading=arguments.reading, accents=arguments.accent
    )
    assessment = score_entry(entry, settings)
    if arguments.json:
        print(msgspec.json.encode(labelled(entry, assessment)).decode(), flush=True)
    else:
        print(*describe(assessment), sep="\n", flush=True)
