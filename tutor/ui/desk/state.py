"""What the desk's tabs share: the chosen class and language, and its learners at a glance."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.records import Learner, SchoolClass
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.dialogs import Task
from tutor.workflows.people.access import has_pin
from tutor.workflows.people.learners import add_learner, roll_of
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.teaching.glances import A_MOMENT, Glance, carry_on, glances_at

T = TypeVar("T")


def reread_learner(workspace: Workspace) -> None:
    """The current learner stays so, even where a change of names has put another first."""
    workspace.change_settings(learner=workspace.learner.uuid)
    workspace.refresh_learner()


class Desk(QObject):
    changed = Signal()
    """The records, the class or the language."""
    glanced = Signal()
    """`glances` are new. Some are pending while it is still `reading`."""
    undoable = Signal(object)
    """What a roster has just added, as an Addition."""
    homework_wanted = Signal()
    history_wanted = Signal(object)
    """A Learner."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.records = workspace, workspace.records
        self.engines = BestEngine()
        """Its own, since it scores on the thread that makes prompts."""
        self.school_class: SchoolClass | None = None
        self.language = workspace.profile.language
        self.glances: list[Glance] = []
        self.reading = False
        self._job: Job | None = None

    def learners(self) -> list[Learner]:
        return roll_of(self.records, self.school_class)

    def read_glances(self) -> None:
        self.stop_reading()
        learners, language = self.learners(), self.language
        self._read(partial(glances_at, self.records, learners, language, patience=A_MOMENT))

    def stop_reading(self) -> None:
        if self._job:
            self._job.cancel()
        self.reading = False

    def run(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object] = lambda _: None,
    ) -> None:
        """Long work, after which anything may have changed."""
        self.stop_reading()
        Task(parent, self.workspace.jobs, title, work, done=done, ended=self.announce)

    def announce(self) -> None:
        """Tell every page that learners or takes have changed."""
        workspace = self.workspace
        if workspace.learner.uuid not in {each.uuid for each in workspace.learners()}:
            # The window must not fall open on someone who has a PIN.
            free = (each for each in workspace.learners() if not has_pin(self.records, each))
            workspace.choose_learner(next(free, None) or add_learner(self.records, "Learner"))
        reread_learner(workspace)
        workspace.takes_changed.emit()
        self.changed.emit()

    def _read(self, work: Callable[[], list[Glance]]) -> None:
        self.reading = True
        self.workspace.reading_awaited.emit()
        self._job = self.workspace.jobs.run(work, done=self._arrive)

    def _arrive(self, glances: list[Glance]) -> None:
        self.glances, self.reading = glances, False
        if any(glance.pending for glance in glances):
            self._read(partial(carry_on, self.records, glances, self.language))
        self.glanced.emit()
