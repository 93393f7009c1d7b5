"""Choosing between the languages that can be learnt."""

from collections.abc import Collection

from PySide6.QtWidgets import QComboBox


class LanguageBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Language"))
        self.setMinimumWidth(130)

    def offer(self, chosen: str, among: Collection[str] | None = None) -> None:
        """It hides where there is nothing to choose."""
        self.clear()
        for code, name in (("en", self.tr("English")), ("ja", self.tr("Japanese"))):
            if among is None or code in among:
                self.addItem(name, code)
        self.setCurrentIndex(self.findData(chosen))
        self.setVisible(self.count() > 1)
