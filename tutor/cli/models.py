"""Get the downloadable models."""

from argparse import ArgumentParser, Namespace

from tutor.cli import options
from tutor.core.errors import InputError, TutorError


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    install = actions.add_parser(
        "install", help="install the speech encoder, the transcriber and the English voice"
    )
    install.add_argument(
        "--from",
        dest="folder",
        type=options.folder,
        metavar="FOLDER",
        help="take them from this folder, not from the hub",
    )


def run(arguments: Namespace) -> None:
    from tutor.cli.progress import note, progress_bar
    from tutor.workflows.upkeep.downloads import Part, install_part
    from tutor.workflows.upkeep.model_checks import damaged_parts, remove_part

    for part in damaged_parts():
        note(f"The {part} is damaged, so it is installed again.")
        remove_part(part)

    # The transcriber goes first, since its download serves the encoder too.
    models: dict[Part, str] = {
        "transcriber": "transcriber",
        "encoder": "speech encoder",
        "voice": "English voice",
    }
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
