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
    from tutor.assets.encoder import install_encoder
    from tutor.assets.transcriber import install_transcriber
    from tutor.assets.voice import install_voice
    from tutor.cli.progress import note, progress_bar
    from tutor.workflows.model_checks import damaged_parts, remove_part

    for part in damaged_parts():
        note(f"The {part} is damaged, so it is installed again.")
        remove_part(part)

    # The transcriber goes first, since its download serves the encoder too.
    models = {
        "transcriber": install_transcriber,
        "speech encoder": install_encoder,
        "English voice": install_voice,
    }
    failures: dict[str, TutorError] = {}
    for name, install in models.items():
        try:
            with progress_bar(f"Installing the {name}", unit="B") as show:
                install(folder=arguments.folder, progress=show)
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
