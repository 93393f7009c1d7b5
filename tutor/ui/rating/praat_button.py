"""A button that saves a take for Praat."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton

from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.workflows.practice.praat import export_textgrid, praat_paths


class PraatButton(QPushButton):
    """Tell it the take with `set_take`, and show what it `reported`."""

    reported = Signal(str)
    """One line: where the files went, or why they did not."""

    def __init__(self, workspace: Workspace, take_id: int | None = None) -> None:
        super().__init__()
        self._workspace = workspace
        self.setText(self.tr("Save for Praat…"))
        self.setToolTip(self.tr("A TextGrid of the words and sounds, with the WAV beside it"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.set_take(take_id)
        self.clicked.connect(self._choose)

    def set_take(self, take_id: int | None) -> None:
        self._take_id = take_id
        self.setEnabled(take_id is not None)

    def save(self, path: Path) -> None:
        assert self._take_id is not None
        grid, sound = praat_paths(path)
        # The file dialog asks before replacing the TextGrid, but knows nothing of the WAV.
        if sound.exists() and not grid.exists():
            taken = self.tr("{sound} is already there. Choose another name.")
            self.reported.emit(taken.format(sound=sound.name))
            return
        saved = self.tr("Saved {grid} and {sound}.").format(grid=grid.name, sound=sound.name)
        self._workspace.jobs.run(
            partial(export_textgrid, self._workspace.records, self._take_id, path),
            done=lambda _: self.reported.emit(saved),
            failed=self.reported.emit,
        )

    def _choose(self) -> None:
        name = f"take-{self._take_id}.TextGrid"
        files.ask_to_save(self, self.tr("Save for Praat"), name, self.save)
