"""A strip that offers a learner a recording of theirs that never reached the history."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from tutor.audio.spool import Spool
from tutor.records import Learner, Take
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, label, row, set_role
from tutor.workflows.practice.rehearsals import clock
from tutor.workflows.scoring.unsaved import Unsaved

_QUOTED_CHARACTERS = 60


class UnsavedOffer(QFrame):
    """It is on the practice page, which nobody sees before giving the learner's PIN.

    Its work queues behind the saving of a recording, so one that is being saved is not offered.
    """

    kept = Signal(int)
    """The id of a take that is in the history now."""
    talk_kept = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.spool: Spool | None = None
        self._workspace, self._unsaved = workspace, Unsaved(workspace.records)
        self.message, self.problem = label(wrap=True), label(role="problem", wrap=True)
        self.listen_button = button(self.tr("Listen"), self._listen, "link")
        self.keep_button = button(self.tr("Keep it"), self._keep, "link")
        self.discard_button = button("", self._discard, "link")
        self._warned = False
        words = column(self.message, self.problem, spacing=2)
        buttons = (self.listen_button, self.keep_button, self.discard_button)
        self.setLayout(row((words, 1), *buttons, margins=(20, 6, 12, 6)))
        set_role(self, "banner")
        workspace.sound.spool_path = lambda: workspace.records.spools.new_path(workspace.learner)
        workspace.sound.spooled.connect(self._watch)
        workspace.sound.closed.connect(self._close)
        workspace.takes_changed.connect(self._look)
        workspace.learner_changed.connect(self._follow_learner)
        self._follow_learner()

    def _follow_learner(self) -> None:
        self._offer(self._workspace.learner, [])
        self._look()

    def _watch(self, spool: Spool) -> None:
        self._workspace.jobs.run(partial(self._unsaved.add, spool))
        self._look()

    def _look(self) -> None:
        learner = self._workspace.learner
        work = partial(self._unsaved.of, learner)
        self._workspace.jobs.run(work, done=partial(self._offer, learner))

    def _offer(self, learner: Learner, spools: list[Spool]) -> None:
        spool = spools[0] if spools and learner.id == self._workspace.learner.id else None
        if spool is not self.spool or not spool:
            self.spool, self._warned = spool, False
            self.discard_button.setText(self.tr("Discard it"))
            self._show_problem(self._warning(spool) if spool else "")
        if spool:
            self.message.setText(self._describe(spool))
        self.setVisible(bool(spool))

    def _describe(self, spool: Spool) -> str:
        talk = self.tr("A talk of {length} from {time} was not saved.")
        take = self.tr("A recording of “{text}” ({length}) from {time} was not saved.")
        text = " ".join(spool.label.text.split())
        return (talk if spool.label.talk else take).format(
            text=text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}…",
            length=clock(max(1, round(spool.seconds))),
            time=f"{spool.label.time.astimezone():%Y-%m-%d %H:%M}",
        )

    def _warning(self, spool: Spool) -> str:
        warning = self.tr("Free some disk space and keep it now. Closing the tutor would lose it.")
        return warning if spool.failure else ""

    def _show_problem(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.setEnabled(True)

    def _listen(self) -> None:
        if self.spool:
            self._workspace.jobs.run(self.spool.recording, done=self._workspace.sound.play)

    def _keep(self) -> None:
        if spool := self.spool:
            self.setEnabled(False)
            self._workspace.jobs.run(
                partial(self._unsaved.keep, spool),
                done=partial(self._announce, spool),
                failed=lambda cause: self._show_problem(f"{cause} {self._warning(spool)}".strip()),
            )

    def _announce(self, spool: Spool, take: Take | None) -> None:
        self._workspace.takes_changed.emit()
        if take and take.learner_id == self._workspace.learner.id:
            (self.talk_kept if spool.label.talk else self.kept).emit(take.id)

    def _discard(self) -> None:
        if self.spool and self.spool.label.talk and not self._warned:
            self._warned = True
            self.discard_button.setText(self.tr("Yes, discard the talk"))
            self._show_problem(self.tr("A discarded talk cannot be brought back."))
        elif self.spool:
            self.setEnabled(False)
            self._workspace.jobs.run(partial(self._unsaved.discard, self.spool))
            self._look()

    def _close(self) -> None:
        self._workspace.jobs.run(self._unsaved.close)
