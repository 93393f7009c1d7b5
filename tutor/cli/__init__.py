"""The `tutor` command.

Each name in COMMANDS is a module here, with a _ after a keyword. Its docstring is its help,
`add_arguments(parser)` declares its options and `run(arguments)` does the work, importing what that
needs only then.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from tutor.core.errors import InputError, TutorError

COMMANDS = (
    *("score", "batch", "say", "reading", "correct", "habits", "collect", "calibrate"),
    *("rescore", "report", "export", "import_", "backup", "restore"),
    *("models", "train", "evaluate", "benchmark"),
)

_FAILED, _UNUSABLE_INPUT, _INTERRUPTED = 1, 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("{0} (see {1} --help)", message, self.prog)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except InputError as error:
        return _report(str(error), _UNUSABLE_INPUT)
    except TutorError as error:
        return _report(str(error), _FAILED)
    except KeyboardInterrupt:
        return _report("Interrupted.", _INTERRUPTED)
    except Exception as error:
        if os.environ.get("TUTOR_DEBUG"):
            raise
        return _report(f"{type(error).__name__}: {error} (TUTOR_DEBUG=1 shows more)", _FAILED)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tutor",
        description="Scores spoken English and Japanese. With no command, opens the desktop app.",
    )
    parser.set_defaults(run=_open_window)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(
            name.rstrip("_"), help=module.__doc__, description=module.__doc__
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _open_window(_: argparse.Namespace) -> None:
    # Qt would abort the process, with a page about plug-ins.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise TutorError("There is no screen for the window. For the commands, see tutor --help.")
    from tutor.ui.shell.app import run

    sys.exit(run())


def _report(message: str, status: int) -> int:
    print("tutor:", *message.splitlines(), file=sys.stderr)
    return status
