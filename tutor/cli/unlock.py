"""Asking for the teacher's password or a learner's PIN, which no command takes as an option."""

import sys
from getpass import getpass
from typing import TYPE_CHECKING

from tutor.core.errors import InputError

if TYPE_CHECKING:
    from tutor.records import Learner, Records


def unlock(records: "Records", learner: "Learner | None" = None) -> None:
    """Return if the user may see this learner's takes or, given no learner, everyone's."""
    from tutor.workflows.people import access

    if learner is None:
        if access.has_password(records) and not access.may_teach(records, _ask("Password: ")):
            raise InputError("This needs the teacher's password, typed or on standard input.")
    elif access.has_pin(records, learner) and not access.may_open(records, learner, _ask("PIN: ")):
        raise InputError(
            "This needs {0}'s PIN or the teacher's password, typed or on standard input.",
            learner.name,
        )


def _ask(question: str) -> str:
    return getpass(question) if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
