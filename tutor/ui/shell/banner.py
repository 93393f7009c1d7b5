"""A strip above the pages that offers the voice and the neural model, and follows the download."""

from PySide6.QtWidgets import QFrame

from tutor.ui.services.download import megabytes
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import Meter, button, label, row, set_role
from tutor.workflows.upkeep.downloads import Part


class ModelBanner(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._download = workspace, workspace.download
        self._announcing = self._voice_needed = False
        self.message = label(role="small", wrap=True)
        self.progress = Meter(self.tr("Download progress"))
        self.progress.setFixedWidth(200)
        self.start_button = button("", lambda: self._download.start(*self._offered()), "link")
        voice_only = self.tr("Voice only ({total:.0f} MB)").format(total=megabytes(["voice"]))
        self.voice_button = button(voice_only, lambda: self._download.start("voice"), "link")
        self.dismiss_button = button("", self._dismiss, "link")
        parts = (self.progress, self.start_button, self.voice_button, self.dismiss_button)
        self.setLayout(row((self.message, 1), *parts, margins=(20, 4, 12, 4)))
        set_role(self, "banner")
        self._download.changed.connect(self.refresh)
        self._download.installed.connect(self._announce)
        self._download.voice_needed.connect(self._offer_voice)

    def refresh(self) -> None:
        download, offered = self._download, self._offered()
        downloading = self.tr("Downloading: {done:.0f} of {total:.0f} MB")
        message, start, dismiss = {
            "absent": (self._offer(), self.tr("Download ({total:.0f} MB)"), self.tr("Not now")),
            "downloading": (downloading, "", self.tr("Cancel")),
            "failed": ("{failure}", self.tr("Try again"), self.tr("Close")),
            "installed": (self._announcement(), "", self.tr("Close")),
        }[download.state]
        total = megabytes(offered)
        done = total * download.share_done
        self.message.setText(message.format(done=done, total=total, failure=download.failure))
        self.progress.set_value(download.share_done)
        self.progress.setVisible(download.state == "downloading")
        self.start_button.setText(start.format(total=total))
        self.start_button.setVisible(bool(start))
        self.voice_button.setVisible(download.state == "absent" and len(offered) > 1)
        self.dismiss_button.setText(dismiss)
        wanted = {
            "absent": self._voice_needed or self._workspace.settings.offer_downloads,
            "installed": self._announcing,
        }
        self.setVisible(wanted.get(download.state, True))

    def _offered(self) -> tuple[Part, ...]:
        if self._download.state != "absent":
            return self._download.parts
        return ("voice",) if self._voice_needed else self._download.missing

    def _offer(self) -> str:
        if "encoder" not in self._offered():
            return self.tr("To hear English read aloud, download the English voice.")
        if "voice" not in self._offered():
            return self.tr("The neural model gives finer feedback. It runs on this computer too.")
        return self.tr(
            "Get an English voice to copy, and a neural model for finer feedback. "
            "Both run on this computer."
        )

    def _announcement(self) -> str:
        if "transcriber" in self._download.parts:
            return self.tr("The transcriber is installed: a talk needs no script now.")
        if "encoder" in self._download.parts:
            return self.tr("The neural model is installed, and scores your takes from now on.")
        if "man's voice" in self._download.parts:
            return self.tr("The English man's voice is installed.")
        return self.tr("The English voice is installed.")

    def _offer_voice(self) -> None:
        self._voice_needed = True
        if self._download.state != "downloading":
            self._download.dismiss()

    def _announce(self) -> None:
        self._announcing, self._voice_needed = True, False
        self.refresh()

    def _dismiss(self) -> None:
        if self._download.state == "absent":
            self._workspace.change_settings(offer_downloads=False)
        self._announcing = self._voice_needed = False
        self._download.dismiss()
