"""Errors whose message is one line that a user can act on."""


class TutorError(Exception):
    """The root of every error that the tutor raises on purpose.

    The template has `str.format`'s fields, {0}, {1}…, so that the window can translate it. Users'
    text goes in the arguments, never in the template.
    """

    def __init__(self, template: str, *arguments: object) -> None:
        super().__init__(template, *arguments)
        self.template, self.arguments = template, arguments

    def __str__(self) -> str:
        return self.template.format(*self.arguments) if self.arguments else self.template


class InputError(TutorError):
    """A text, file or option that cannot be used. The command line exits with status 2."""
