"""The language of the interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QComboBox

from tutor.ui.services.messages import TRANSLATIONS

if TYPE_CHECKING:
    from tutor.ui.services.workspace import Workspace

_OWN_NAMES = {"en": "English", "ja": "日本語"}


def system_language() -> str:
    """The first of the user's preferred languages that the interface comes in."""
    preferred = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in _OWN_NAMES), "en")


@contextmanager
def translated(setting: str) -> Iterator[None]:
    """Widgets made inside the block are in this language, and so are Qt's own dialogs."""
    language = system_language() if setting == "system" else setting
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    catalogues = sorted((TRANSLATIONS / language).rglob("*.qm"))
    translators = []
    for name in (f"{qt_folder}/qtbase_{language}", *map(str, catalogues)):
        if (translator := QTranslator()).load(name):
            QCoreApplication.installTranslator(translator)
            translators.append(translator)
    if language != system_language():
        QLocale.setDefault(QLocale(language))
    try:
        yield
    finally:
        QLocale.setDefault(QLocale.system())
        for translator in translators:
            QCoreApplication.removeTranslator(translator)


class InterfaceChooser(QComboBox):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Language of the interface"))
        self.addItem(self.tr("System language"), "system")
        for code, name in _OWN_NAMES.items():
            self.addItem(name, code)
        self.setCurrentIndex(self.findData(workspace.settings.interface))
        self.activated.connect(lambda: workspace.change_settings(interface=self.currentData()))
