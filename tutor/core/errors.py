"""Errors whose message is one line that a user can act on."""


class TutorError(Exception):
    """The root of every error that the tutor raises on purpose."""


class InputError(TutorError):
    """A text, file or option that cannot be used. The command line exits with status 2."""
