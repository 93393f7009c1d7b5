"""Score one recording: a word, a sentence or a whole talk."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli import options
from tutor.core.errors import InputError

if TYPE_CHECKING:
    from tutor.core.assessment import Assessment
    from tutor.workflows.batch.score_file import FileScoring


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("audio", metavar="AUDIO", help="an audio or video file")
    text = parser.add_argument_group("text", "With neither, English speech is transcribed first.")
    either = text.add_mutually_exclusive_group()
    either.add_argument("--text", help="the word or sentence that the speaker was asked to say")
    either.add_argument(
        "--text-file",
        type=Path,
        metavar="FILE",
        help="a talk's script: text, Word, PowerPoint notes, PDF, subtitles…",
    )
    options.add_reading(parser)
    options.add_scoring(parser)
    parser.add_argument("--json", action="store_true", help="print the full result as JSON")


def run(arguments: Namespace) -> None:
    settings = options.prepare_scoring(arguments)

    import msgspec

    from tutor.cli.readable import describe
    from tutor.workflows.batch.manifest import ManifestEntry
    from tutor.workflows.batch.score_file import labelled, score_entry

    if arguments.text is None:
        assessment = _score_talk(arguments, settings)
        entry = ManifestEntry(arguments.audio, assessment.talk.text if assessment.talk else "")
    else:
        entry = ManifestEntry(
            arguments.audio, arguments.text, reading=arguments.reading, accents=arguments.accent
        )
        assessment = score_entry(entry, settings)
    if arguments.json:
        print(msgspec.json.encode(labelled(entry, assessment)).decode(), flush=True)
    else:
        measures = _measure_lines(assessment) if settings.all_measures else ()
        print(*describe(assessment), *measures, sep="\n", flush=True)


def _score_talk(arguments: Namespace, settings: "FileScoring") -> "Assessment":
    from tutor.cli.models import provide_transcriber
    from tutor.cli.progress import progress_bar
    from tutor.workflows.batch.score_file import score_talk_file
    from tutor.workflows.files.scripts import read_script

    if arguments.reading or arguments.accent:
        raise InputError("--reading and --accent are for one word or sentence, given by --text.")
    script = read_script(arguments.text_file) if arguments.text_file else None
    if script is None:
        provide_transcriber(Path(arguments.audio))
    with progress_bar("Scoring", unit="step") as show:
        return score_talk_file(Path(arguments.audio), script, settings, show)


def _measure_lines(assessment: "Assessment") -> Iterator[str]:
    from tutor.workflows.scoring.all_measures import MEANINGS

    for name, meaning in MEANINGS.items():
        if name in assessment.measures:
            yield f"{name:<28}{assessment.measures[name]:10.3f}  {meaning}"
