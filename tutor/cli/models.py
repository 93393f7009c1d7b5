"""Get the downloadable models."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli import options
from tutor.core.errors import InputError, TutorError


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    install = actions.add_parser("install", help="install the speech encoder and the English voice")
    install.add_argument(
        "--transcriber",
        action="store_true",
        help="the transcriber too, which otherwise comes with the first talk that has no script",
    )
    install.add_argument("--voices", action="store_true", help="the English man's voice too")
    install.add_argument(
        "--from",
        dest="folder",
        type=options.folder,
        metavar="FOLDER",
        help="take them from this folder, not from the hub",
    )


def run(arguments: Namespace) -> None:
    from tutor.cli.progress import note, progress_bar
    from tutor.workflows.upkeep.downloads import Part, had_transcriber, install_part, is_installed
    from tutor.workflows.upkeep.model_checks import damaged_parts, remove_part

    models: dict[Part, str] = {"encoder": "speech encoder", "voice": "English voice"}
    if arguments.transcriber or arguments.folder or had_transcriber():
        models["transcriber"] = "transcriber"
    if arguments.voices or is_installed("man's voice"):
        models["man's voice"] = "English man's voice"
    for part in damaged_parts():
        note(f"The {part} is damaged, so it is installed again.")
        remove_part(part)

    failures: dict[str, TutorError] = {}
    for part, name in models.items():
        try:
            with progress_bar(f"Installing the {name}", unit="B") as show:
                install_part(part, arguments.folder, show)
        except TutorError as error:
            failures[name] = error
        else:
            note(f"The {name} is installed.")

    report = " ".join(f"The {name} is not installed: {error}" for name, error in failures.items())
    if not all(isinstance(error, InputError) for error in failures.values()):
        raise TutorError(report)
    # A folder may hold only some of the models.
    if len(failures) == len(models) or (failures and not arguments.folder):
        raise InputError(report)
    if failures:
        note(report)


def provide_transcriber(talk: Path) -> None:
    """Download it, unless it is there or `talk` is of no use anyway."""
    from tutor.cli.progress import progress_bar
    from tutor.workflows.scoring.talks import talk_in
    from tutor.workflows.upkeep.downloads import install_parts, is_installed

    if is_installed("transcriber") and is_installed("encoder"):
        return
    talk_in(talk)
    try:
        with progress_bar("There is no script, so getting the transcriber", unit="B") as show:
            install_parts(["transcriber"], show)
    except TutorError as error:
        raise InputError(
            "A talk with no script needs the transcriber. {0} Run `tutor models install "
            "--transcriber` later, or give --text or --text-file.",
            error.message,
        ) from error
