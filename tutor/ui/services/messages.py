"""The messages of the engine and the other packages without Qt, in the window's language.

packaging/translations.py gathers their templates from the source.
"""

from PySide6.QtCore import QCoreApplication

from tutor.core.errors import Message, TutorError, in_words
from tutor.core.paths import RESOURCES

TRANSLATIONS = RESOURCES / "translations"
CONTEXT = "Messages"


def interface_language() -> str:
    return QCoreApplication.translate("Interface", "en", "The code of this translation's language")


def explain(error: Exception | str) -> str:
    """Plain text, such as a stored refusal, is looked up whole. What is unknown stays as it is."""
    if not isinstance(error, Message | TutorError):
        return _looked_up(str(error))
    return in_words(error, _looked_up)


def _looked_up(text: str) -> str:
    # Qt takes a C string in UTF-8, which a file's undecodable name cannot be.
    return QCoreApplication.translate(CONTEXT, text) if text.isprintable() else text
