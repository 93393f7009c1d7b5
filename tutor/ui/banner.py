"""A strip above the pages that offers the neural model and follows its download."""

from PySide6.QtWidgets import QFrame

from tutor.ui.parts import Meter, button, label, row, set_role
from tutor.ui.workspace import Workspace


class ModelBanner(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._download = workspace, workspace.download
        self._announcing = False
        self.message = label(role="small", wrap=True)
        self.progress = Meter(self.tr("Download progress"))
        self.progress.setFixedWidth(200)
        self.start_button = button("", self._download.start, "link")
        self.dismiss_button = button("", self._dismiss, "link")
        parts = (self.progress, self.start_button, self.dismiss_button)
        self.setLayout(row((self.message, 1), *parts, margins=(20, 4, 12, 4)))
        set_role(self, "banner")
        self._download.changed.connect(self.refresh)
        self._download.installed.connect(self._announce)

    def refresh(self) -> None:
        download = self._download
        message, start, dismiss = {
            "absent": (
                self.tr("The neural model gives finer feedback. It runs on this computer too."),
                self.tr("Download ({total:.0f} MB)"),
                self.tr("Not now"),
            ),
            "downloading": (
                self.tr("Downloading the neural model: {done:.0f} of {total:.0f} MB"),
                "",
                self.tr("Cancel"),
            ),
            "failed": ("{failure}", self.tr("Try again"), self.tr("Close")),
            "installed": (
                self.tr("The neural model is installed, and scores your takes from now on."),
                "",
                self.tr("Close"),
            ),
        }[download.state]
        total = download.megabytes
        done = total * download.share_done
        self.message.setText(message.format(done=done, total=total, failure=download.failure))
        self.progress.set_value(download.share_done)
        self.progress.setVisible(download.state == "downloading")
        self.start_button.setText(start.format(total=total))
        self.start_button.setVisible(bool(start))
        self.dismiss_button.setText(dismiss)
        wanted = {
            "absent": self._workspace.settings.offer_neural_model,
            "installed": self._announcing,
        }
        self.setVisible(wanted.get(download.state, True))

    def _announce(self) -> None:
        self._announcing = True
        self.refresh()

    def _dismiss(self) -> None:
        if self._download.state == "absent":
            self._workspace.change_settings(offer_neural_model=False)
        self._announcing = False
        self._download.cancel()
        self.refresh()
