"""Options that several commands share."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.errors import InputError
from tutor.languages import LANGUAGE_FACTS

if TYPE_CHECKING:
    from tutor.core.prompt import Prompt
    from tutor.workflows.batch.score_file import FileScoring

_BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def add_engine(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--engine",
        choices=("neural", "classic"),
        help="default: neural where it is installed, else classic",
    )


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", choices=tuple(LANGUAGE_FACTS), help="default: from the text's script"
    )


def add_reading(parser: ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument("--reading", metavar="KANA", help="in place of the dictionary's reading")
    parser.add_argument(
        "--accent",
        metavar="N[,N]",
        help="a Japanese word's pitch accents: the mora before the fall, or 0 for none",
    )


def add_wav_output(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=_wav_file, required=True, metavar="FILE.wav")


def add_corpora(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--corpora", type=folder, required=True, metavar="FOLDER", help="one corpus a subfolder"
    )


def add_strictness(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--strictness",
        choices=("lenient", "standard", "strict"),
        default="standard",
        help="how readily a sound is flagged (default: standard)",
    )


def add_scoring(parser: ArgumentParser) -> None:
    add_engine(parser)
    add_strictness(parser)
    parser.add_argument("--no-accent", action="store_true", help="do not judge pitch accent")
    parser.add_argument(
        "--all-measures", action="store_true", help="add word recognition and perplexity (slower)"
    )
    parser.add_argument(
        "--domain-text",
        type=Path,
        metavar="FILE",
        help="your own text for the in-domain measures; implies --all-measures",
    )
    parser.add_argument(
        "--learner", metavar="NAME", help="save to this learner's history, adding them if need be"
    )


def folder(argument: str) -> Path:
    if not Path(argument).is_dir():
        raise InputError("{0} is not a folder.", argument)
    return Path(argument)


def use_one_thread() -> None:
    """Call this before numpy is imported: BLAS reads its number of threads as it loads."""
    # A take's matrices are too small to share out, and a batch has a process on every core.
    os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))


def prompt_given(arguments: Namespace) -> "Prompt":
    """The text, with the options of `add_reading`."""
    from tutor.workflows.batch.manifest import ManifestEntry

    entry = ManifestEntry(text=arguments.text, reading=arguments.reading, accents=arguments.accent)
    return entry.prompt(arguments.language)


def prepare_scoring(arguments: Namespace) -> "FileScoring":
    use_one_thread()

    from tutor.cli.calibrate import refit_after_update
    from tutor.core.assessment import ScoringOptions
    from tutor.workflows.batch.score_file import FileScoring
    from tutor.workflows.scoring.all_measures import read_domain_text

    if arguments.learner is not None:
        _unlock_if_known(arguments.learner)
    domain_text = read_domain_text(arguments.domain_text) if arguments.domain_text else None
    refit_after_update(arguments.engine)
    return FileScoring(
        arguments.engine,
        ScoringOptions(arguments.strictness, judge_accent=not arguments.no_accent),
        arguments.language,
        arguments.learner,
        all_measures=arguments.all_measures or domain_text is not None,
        domain_text=domain_text,
    )


def _wav_file(argument: str) -> Path:
    if (path := Path(argument)).suffix.lower() != ".wav":
        raise InputError("The output file must end in .wav: {0}", path.name)
    return path


def _unlock_if_known(name: str) -> None:
    from tutor.cli.unlock import unlock
    from tutor.records import has_records, open_records
    from tutor.workflows.people.learners import find_learner

    if has_records():
        with open_records() as records:
            if learner := find_learner(records, name):
                unlock(records, learner)
