"""The offer to download the transcriber. The banner follows the download."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tutor.ui.services.download import megabytes
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import set_role
from tutor.workflows.upkeep.downloads import is_installed


class TranscriberButton(QPushButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._download, self._wanted = workspace.download, False
        text = self.tr("Download the transcriber ({total:.0f} MB)")
        set_role(self, "link").setText(text.format(total=megabytes(["transcriber"])))
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: self._download.start("transcriber"))
        self._download.changed.connect(self._refresh)

    def offer(self, wanted: bool) -> None:
        self._wanted = wanted
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(self._wanted and not is_installed("transcriber"))
        self.setEnabled(self._download.state != "downloading")
