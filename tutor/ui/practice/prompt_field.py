"""The text field, and the script that is made from it as the learner types."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit

from tutor.core.prompt import Prompt
from tutor.lessons import Item
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import named, set_role
from tutor.workflows.practice.prompts import (
    ShownPrompt,
    lone_sounds,
    script_for,
    script_of,
    script_of_item,
)

_TYPING_PAUSE_MS = 300
_NOTICEABLE_MS = 200


class PromptField(QLineEdit):
    changed = Signal()
    """`script` or `problem` is new."""
    delayed = Signal()
    """The script is slow to come, as when a dictionary first loads."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.script: ShownPrompt | None = None
        self.problem = ""
        self._workspace = workspace
        self._job: Job | None = None
        self._make: Callable[[], ShownPrompt] = self._from_text()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._read_text)
        self._delay = QTimer(self, singleShot=True, interval=_NOTICEABLE_MS)
        self._delay.timeout.connect(self.delayed)
        self.changed.connect(self._delay.stop)
        self.textEdited.connect(lambda: self._pause.start())
        self.setPlaceholderText(
            self.tr("Type English, Japanese or romaji, or / for a single sound")
        )
        self.sounds = QCompleter(lone_sounds(), self)
        self.sounds.setWidget(self)
        self.sounds.setMaxVisibleItems(15)
        self.sounds.activated.connect(lambda chosen: self.set_text(chosen.split()[0]))
        self.textEdited.connect(self._offer_sounds)
        self.setAcceptDrops(False)  # So that a dropped audio file reaches the page.
        named(set_role(self, "prompt"), self.tr("Text to say"))

    def set_text(self, text: str) -> None:
        """Read with the corrections that were kept for it."""
        self._show(text)
        self._read_text()

    def set_prompt(self, prompt: Prompt) -> None:
        """Read exactly as given."""
        self._show(prompt.text)
        self._load(partial(script_of, prompt))

    def set_item(self, item: Item) -> None:
        self._show(item.text)
        self._load(partial(script_of_item, self._workspace.records, self._workspace.learner, item))

    def set_script(self, script: ShownPrompt) -> None:
        self._show(script.prompt.text)
        self._restart(lambda: script)
        self._finish(script)

    def settle(self) -> None:
        """Read what has been typed without waiting for a pause."""
        if self._pause.isActive():
            self._read_text()

    def prompt_source(self) -> Callable[[], Prompt]:
        """Gives the current prompt to a job, even if it has not been made yet."""
        self.settle()
        script, make = self.script, self._make
        return lambda: (script or make()).prompt

    def _offer_sounds(self, typed: str) -> None:
        self.sounds.setCompletionPrefix(typed)
        if typed.startswith("/") and typed.count("/") == 1:
            self._pause.stop()
            self.sounds.complete()
        elif popup := self.sounds.popup():
            popup.hide()

    def _show(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def _from_text(self) -> Callable[[], ShownPrompt]:
        workspace = self._workspace
        return partial(script_for, workspace.records, workspace.learner, self.text().strip())

    def _read_text(self) -> None:
        if self.text().strip():
            self._load(self._from_text())
        else:
            self._restart(self._from_text())
            self.changed.emit()

    def _load(self, make: Callable[[], ShownPrompt]) -> None:
        self._restart(make)
        self._delay.start()
        self._job = self._workspace.jobs.run(make, done=self._finish, failed=self._fail)

    def _restart(self, make: Callable[[], ShownPrompt]) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()
        self._make, self.script, self.problem = make, None, ""

    def _finish(self, script: ShownPrompt) -> None:
        self.script = script
        if "\t" in self.text().strip():  # A row of a list, of which only the text is said.
            self._show(script.prompt.text)
        self._workspace.warm_up(script.prompt.language)
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self.problem = message
        self.changed.emit()
