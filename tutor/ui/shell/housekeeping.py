"""What is checked in the background once the window is open."""

from functools import partial
from importlib import import_module
from pkgutil import walk_packages

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from tutor import ui
from tutor.ui.rating.background import BackgroundLearning
from tutor.ui.services.jobs import Jobs
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.crashes import error_box
from tutor.workflows.upkeep.downloads import Part
from tutor.workflows.upkeep.model_checks import damaged_parts, remove_part
from tutor.workflows.upkeep.tidying import tidy

# After the first prompt and the engine have loaded, and before most people's first take.
_DELAY_MS = 3000
_BETWEEN_IMPORTS_MS = 10


class Housekeeping(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self.dialog: QMessageBox | None = None
        self._workspace, self._window, self._jobs = workspace, window, Jobs(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.run)
        self._timer.start()
        self._modules = walk_packages(ui.__path__, f"{ui.__name__}.")
        self._importer = QTimer(self, interval=_BETWEEN_IMPORTS_MS)
        self._importer.timeout.connect(self._import_next)
        self._learning = BackgroundLearning(workspace, self)

    def run(self) -> None:
        self._timer.stop()
        self._importer.start()
        self._jobs.run(damaged_parts, done=self._offer_repair)
        self._jobs.run(partial(tidy, self._workspace.records))

    def close(self) -> None:
        self._importer.stop()
        self._learning.close()
        self._jobs.close()

    def _import_next(self) -> None:
        """A page's modules all at once, as it is first opened, would hold up the window."""
        if module := next(self._modules, None):
            import_module(module.name)
        else:
            self._importer.stop()

    def _offer_repair(self, parts: tuple[Part, ...]) -> None:
        if not parts:
            return
        if self._workspace.sound.state != "idle":
            # A dialog would take the key that stops the recording.
            QTimer.singleShot(_DELAY_MS, self, partial(self._offer_repair, parts))
            return
        damaged = {
            "voice": self.tr("The English voice is damaged."),
            "man's voice": self.tr("The English man's voice is damaged."),
            "encoder": self.tr("The neural model is damaged, so its scores cannot be trusted."),
            "transcriber": self.tr("The transcriber is damaged."),
        }
        advice = self.tr("Your takes are safe, and the tutor can score without it.")
        self.dialog = box = error_box("\n".join(damaged[part] for part in parts), self._window)
        box.setInformativeText(advice)
        again = box.addButton(self.tr("Download it again"), QMessageBox.ButtonRole.AcceptRole)
        remove = box.addButton(self.tr("Only remove it"), QMessageBox.ButtonRole.RejectRole)
        again.clicked.connect(lambda: self._replace(parts, download=True))
        remove.clicked.connect(lambda: self._replace(parts, download=False))
        box.open()

    def _replace(self, parts: tuple[Part, ...], *, download: bool) -> None:
        for part in parts:
            remove_part(part)
        self._workspace.warm_up(self._workspace.profile.language)  # Drops the damaged engine.
        self._workspace.download.dismiss()
        if download:
            self._workspace.download.start(*parts)
