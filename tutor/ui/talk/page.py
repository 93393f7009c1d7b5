"""Getting a talk ready, giving it, and seeing the result."""

from dataclasses import fields
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QHideEvent,
    QKeySequence,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from tutor.records import TakeSummary
from tutor.ui.following.along import FollowAlong
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.take.feedback import FeedbackNotice
from tutor.ui.talk.bar import Step, TalkBar
from tutor.ui.talk.comparison import ComparisonSheet
from tutor.ui.talk.form import TalkForm
from tutor.ui.talk.prepared import Prepared
from tutor.ui.talk.recorder import Recorder
from tutor.ui.talk.session import TalkDraft, TalkSession
from tutor.ui.talk.strip import ScoringStrip
from tutor.ui.talk.view import TalkView
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet
from tutor.ui.widgets.parts import column, label, named
from tutor.ui.widgets.roomy import PageStack
from tutor.workflows.files.scripts import SCRIPT_ENDINGS
from tutor.workflows.practice.dictionary import dictionary_of
from tutor.workflows.practice.following import place_in_script
from tutor.workflows.practice.rehearsals import model_prompt, rehearsals, weak_word_drill
from tutor.workflows.scoring import talks

_VIEW_DELAY_MS = 100


class TalkPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._sound = workspace, workspace.sound
        self._learner_id = workspace.learner.id
        self._talks: list[TakeSummary] = []
        self._drawn: Prepared | None = None
        self._asking: Job | None = None
        self._recording = self._listening = False
        self._spent = TalkDraft()
        """What the form may hold that is also kept with a talk."""
        self.session = TalkSession(workspace, self)
        self.bar, self.strip = TalkBar(), ScoringStrip(workspace, self.session)
        self.form, self.recorder = TalkForm(workspace), Recorder(self._sound)
        self._along = FollowAlong(self._sound, self)
        self.notice, self.feedback = label(role="problem", wrap=True), FeedbackNotice()
        self._waiting = label(self.tr("One moment…"), "muted")
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = PageStack()
        for part in (self.form, self.recorder, self._waiting):
            self._body.addWidget(part)
        above = self.bar, self.notice, self.strip, self.feedback
        self.setLayout(column(*above, (self._body, 1), margins=(20, 12, 20, 14)))
        named(self, self.tr("Presentations")).setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._connect()
        self.strip.refresh()
        self._read_talks()
        # Making the view and drawing a talk in one go would be a noticeable wait.
        QTimer.singleShot(_VIEW_DELAY_MS, self, lambda: self.view)

    @cached_property
    def view(self) -> TalkView:
        view = TalkView(self._sound, coaching=True)
        view.model_requested.connect(self._play_model)
        self._body.addWidget(view)
        QShortcut(Qt.Key.Key_Escape, view, view.playback.stop).activated.connect(
            self._sound.interrupt
        )
        QShortcut(Qt.Key.Key_Space, view, view.toggle).setAutoRepeat(False)
        return view

    @property
    def step(self) -> Step:
        if self._recording:
            return "waiting" if self._sound.state == "finishing" else "recording"
        if self.session.loading:
            return "waiting"
        return "reviewing" if self.session.prepared else "preparing"

    def open_talk(self, take_id: int) -> None:
        if not self._recording:
            self._forget_question()
            self._sound.dismiss_problem()
            self.session.open(take_id)

    def open_file(self, path: Path) -> None:
        """A script, or else the talk's sound. Dropped on a result, it is another rehearsal."""
        if self.step == "reviewing":
            self._rehearse_again()
        if self.step != "preparing":
            return
        if path.suffix.lower() in SCRIPT_ENDINGS:
            self.form.open_script(path)
        else:
            self._sound.dismiss_problem()
            self._spent = self.form.draft
            self.session.keep_file(self._workspace.learner, self._spent, path)

    def toggle_recording(self) -> None:
        if self.step == "recording":
            self._sound.stop_recording()
        elif self.step == "reviewing":
            self._rehearse_again()
        elif self.step == "preparing":
            # A script that cannot be read must be refused before the talk, not after it.
            self._forget_question()
            draft = self.form.draft
            self._asking = self._workspace.file_jobs.run(
                partial(talks.words_to_say, draft.script),
                done=partial(self._record, draft),
                failed=self.session.refuse,
            )

    def showEvent(self, event: QShowEvent) -> None:
        self._read_talks()

    def hideEvent(self, event: QHideEvent) -> None:
        # A speaker may minimise the window to show their slides.
        if not (event.spontaneous() and self._recording):
            self._forget_question()
            self._listen(False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if len(dropped) == 1:
            self.open_file(Path(dropped[0]))
        else:
            self.session.refuse(self.tr("Drop one file at a time."))

    def _connect(self) -> None:
        QShortcut(QKeySequence("Ctrl+R"), self, self.toggle_recording).setAutoRepeat(False)
        for signal, slot in (
            (self.bar.record_button.clicked, self.toggle_recording),
            (self.bar.open_button.clicked, self._ask_for_file),
            (self.bar.new_button.clicked, self._start_afresh),
            (self.bar.again_button.clicked, self._rehearse_again),
            (self.bar.drill_button.clicked, self._drill),
            (self.bar.compare_button.clicked, self._compare),
            (self.form.refused, self.session.refuse),
            (self.form.earlier.chosen, self.open_talk),
            (self.recorder.discard_requested, self._ask_to_discard),
            (self._along.moved, self.recorder.script.light_up_to),
            (self.session.changed, self._show_state),
            (self._sound.state_changed, self._show_state),
            (self._sound.problem_changed, self._show_state),
            (self._workspace.voice.changed, self._show_state),
            (self._workspace.takes_changed, self._read_talks),
            (self._workspace.learner_changed, self._follow_learner),
        ):
            signal.connect(slot)

    def _record(self, draft: TalkDraft, script: str | None) -> None:
        if self.step == "preparing" and self._sound.state == "idle":
            self.session.clear()
            self.recorder.begin(script or "", draft.time_limit)
            keep = partial(self.session.keep_recording, self._workspace.learner, draft)
            self._sound.record(
                keep, talk=True, text=script or "", title=draft.title, time_limit=draft.time_limit
            )
            if script:
                dictionary = dictionary_of(self._workspace.records, self._workspace.learner)
                self._along.begin(partial(place_in_script, script, dictionary))
            self._recording, self._spent = True, draft
            self._show_state()

    def _ask_to_discard(self) -> None:
        sheet = Sheet(self, self.tr("Discard this recording?"), self.tr("Discard"), grave=True)
        note = label(self.tr("Recording goes on until you choose."), wrap=True)
        sheet.present(note, submit=self._sound.discard_recording)
        self._sound.state_changed.connect(sheet.reject)

    def _ask_for_file(self) -> None:
        files.ask_to_open(self, self.tr("Open a recording"), files.RECORDINGS, self.open_file)

    def _start_afresh(self) -> None:
        """A script that was being typed, before a look at an earlier talk, stays."""
        if self.form.draft == self._spent:
            self._prepare(TalkDraft())
        else:
            self.session.clear()

    def _rehearse_again(self) -> None:
        if last := self.session.rehearsal:
            self._prepare(
                TalkDraft(last.title, "" if last.transcribed else last.text, last.time_limit)
            )

    def _prepare(self, draft: TalkDraft) -> None:
        self._forget_question()
        self.form.show_draft(draft)
        self._spent = self.form.draft
        self.session.clear()

    def _drill(self) -> None:
        if rehearsal := self.session.rehearsal:
            self._forget_question()
            self._asking = self._workspace.jobs.run(
                partial(weak_word_drill, rehearsal),
                done=self._workspace.practise,
                failed=self.session.refuse,
            )

    def _play_model(self, span: tuple[int, int]) -> None:
        if rehearsal := self.session.rehearsal:
            self._forget_question()
            self._asking = self._workspace.jobs.run(
                partial(model_prompt, self._workspace.records, rehearsal, span),
                done=self._workspace.say,
                failed=self.session.refuse,
            )

    def _forget_question(self) -> None:
        if self._asking:
            self._asking.cancel()

    def _comparable(self) -> list[TakeSummary]:
        if not (shown := self.session.rehearsal) or not shown.figures:
            return []
        alike = (each for each in self._talks if each.language == shown.take.language)
        return [each for each in alike if each.overall is not None and each.id != shown.take.id]

    def _compare(self) -> None:
        if rehearsal := self.session.rehearsal:
            self.view.playback.stop()
            ComparisonSheet(self, self._workspace, rehearsal, self._comparable())

    def _follow_learner(self) -> None:
        if self._learner_id != self._workspace.learner.id:
            self._learner_id = self._workspace.learner.id
            self._listen(False)  # A talk under way ends, and is kept for whoever began it.
            self.recorder.begin("", None)
            self._prepare(TalkDraft())
            self._read_talks()

    def _read_talks(self) -> None:
        """The one that is shown may have been marked, rescored or deleted at the desk."""
        self._talks = rehearsals(self._workspace.records, self._workspace.learner)
        self.form.show_talks(self._talks)
        if shown := self.session.rehearsal:
            stored = next((each for each in self._talks if each.id == shown.take.id), None)
            if stored is None:
                self._start_afresh()
            elif any(
                getattr(stored, f.name) != getattr(shown.take, f.name) for f in fields(stored)
            ):
                self.session.reread()
        self._show_state()

    def _listen(self, wanted: bool) -> None:
        """The microphone is open only while it may be needed."""
        if wanted != self._listening:
            self._listening = wanted
            (self._sound.listen if wanted else self._sound.stop_listening)(self)

    def _show_state(self) -> None:
        self._recording = self._recording and self._sound.state != "idle"
        step, prepared = self.step, self.session.prepared
        if prepared and prepared is not self._drawn:
            self.view.show_talk(prepared)
        elif self._drawn and not prepared:
            self.view.clear()
        self._drawn = prepared
        self.bar.show_step(step, self.session.rehearsal, comparable=bool(self._comparable()))
        self.notice.setText(
            self.session.problem or explain(self._sound.problem) or self._workspace.voice.problem
        )
        self.notice.setVisible(bool(self.notice.text()))
        self.feedback.show_take(prepared.rehearsal.take if prepared else None)
        parts = {"preparing": self.form, "recording": self.recorder, "waiting": self._waiting}
        part = parts.get(step) or self.view
        if part is not self._body.currentWidget():
            self._body.setCurrentWidget(part)
            if self.isVisible():
                (self if step in ("waiting", "reviewing") else part).setFocus()
        if self.isVisible() and not self._recording:
            self._listen(step == "preparing")
