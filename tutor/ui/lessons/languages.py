"""Choosing between the languages that can be learnt."""

from collections.abc import Collection

from PySide6.QtWidgets import QComboBox

from tutor.ui.services.language_names import language_names


class LanguageBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Language"))
        self.setMinimumWidth(130)

    def offer(self, chosen: str, among: Collection[str] | None = None) -> None:
        """It hides where there is nothing to choose."""
        self.clear()
        for code, name in language_names().items():
            if among is None or code in among:
                self.addItem(name, code)
        self.setCurrentIndex(self.findData(chosen))
        self.setVisible(self.count() > 1)
