"""The messages of the engine and the other packages without Qt, in the window's language.

packaging/translations.py gathers them from the source, with {0}, {1}… for the parts that vary.
"""

import re
from functools import cache
from xml.etree import ElementTree

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from tutor.core.paths import RESOURCES

TRANSLATIONS = RESOURCES / "translations"
CONTEXT = "Messages"
# A word that a message is built around: "A password needs at least 8 characters."
QT_TRANSLATE_NOOP("Messages", "password")
_PLACEHOLDER = re.compile(r"\{\d\}")


def interface_language() -> str:
    return QCoreApplication.translate("Interface", "en", "The code of this translation's language")


def explain(error: Exception | str) -> str:
    """A message that has no translation stays in English."""
    message = str(error)
    for template, pattern in _templates(interface_language()):
        if match := pattern.fullmatch(message):
            # A message may quote another, as in "Row 3: A learner needs a name."
            parts = [explain(part) for part in match.groups()]
            return _filled(QCoreApplication.translate(CONTEXT, template), parts)
    return message


def _filled(template: str, parts: list[str]) -> str:
    return _PLACEHOLDER.sub(lambda place: parts[int(place[0][1])], template)


@cache
def _templates(language: str) -> list[tuple[str, re.Pattern[str]]]:
    """The most specific first."""
    if language == "en":
        return []
    sources = ElementTree.parse(TRANSLATIONS / f"{language}.ts").iterfind(
        f"context[name='{CONTEXT}']/message/source"
    )
    templates = sorted((source.text or "" for source in sources), key=len, reverse=True)
    return [
        (template, re.compile("(.*?)".join(map(re.escape, _PLACEHOLDER.split(template))), re.S))
        for template in templates
    ]
