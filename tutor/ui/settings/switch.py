"""A check box for one of the settings."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from tutor.ui.services.workspace import Workspace


class SettingSwitch(QCheckBox):
    def __init__(self, workspace: Workspace, text: str, setting: str) -> None:
        super().__init__(text)
        self._workspace, self._setting = workspace, setting
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda on: workspace.change_settings(**{setting: on}))
        workspace.settings_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.setChecked(getattr(self._workspace.settings, self._setting))
