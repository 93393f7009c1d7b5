"""A new learner's name, languages and microphone, and then their first check."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedLayout, QWidget

from tutor.core.errors import InputError
from tutor.lessons import Lesson
from tutor.ui.check.view import CheckView
from tutor.ui.services.messages import explain
from tutor.ui.services.translation import InterfaceChooser
from tutor.ui.services.workspace import Workspace
from tutor.ui.settings.microphone_check import MicrophoneCheck
from tutor.ui.settings.profile_form import ProfileForm, likely_profile
from tutor.ui.widgets.parts import button, centred, column, frame, label, named, row


class WelcomePage(QWidget):
    enrolled = Signal()
    """A new learner wants the first lesson."""
    dismissed = Signal()
    teacher_chosen = Signal()
    """After `dismissed`."""

    def __init__(self, workspace: Workspace, *, first_run: bool) -> None:
        super().__init__()
        self._workspace, self._first_run = workspace, first_run
        self.check: CheckView | None = None
        self.name = named(QLineEdit(), self.tr("Your name"))
        self.name.returnPressed.connect(self._start_check)
        self.problem = label(role="problem", wrap=True)
        self.form = ProfileForm()
        self.form.show_profile(likely_profile(workspace.interface))
        self.form.chosen.connect(lambda profile: workspace.warm_up(profile.language))
        self.microphone = MicrophoneCheck(workspace)
        self.start_button = button(
            self.tr("Take the three-minute check"), self._start_check, "primary"
        )
        self.beginner_button = button(self.tr("I am a beginner"), self._start_lessons)
        self.skip_button = button(
            self.tr("Skip: I am a teacher") if first_run else self.tr("Cancel"), self._skip
        )
        title = self.tr("Welcome") if first_run else self.tr("New learner")
        promise = self.tr(
            "Say a word or a sentence, and see what to fix. Your voice stays on this computer."
        )
        choosers = [InterfaceChooser(workspace)] if first_run else []
        sheet = column(
            row(label(title, "title"), None, *choosers),
            label(promise, "muted", wrap=True),
            column(label(self.tr("Your name"), "section"), self.name, self.problem, spacing=4),
            self.form,
            column(label(self.tr("Microphone"), "section"), self.microphone, spacing=4),
            row(
                self.skip_button,
                None,
                self.beginner_button,
                self.start_button,
                margins=(0, 6, 0, 0),
            ),
            spacing=16,
        )
        self._stack = QStackedLayout(self)
        self._stack.addWidget(frame(centred(sheet, width=640), ""))
        self.problem.hide()
        self.setFocusProxy(self.name)
        workspace.warm_up(self.form.profile.language)

    def _start_lessons(self) -> None:
        if self._enrol():
            self.enrolled.emit()

    def _start_check(self) -> None:
        if self._enrol():
            self.check = CheckView(self._workspace, self.form.profile)
            self.check.left.connect(self.enrolled)
            self.check.lesson_chosen.connect(self._practise)
            self._stack.setCurrentIndex(self._stack.addWidget(self.check))
            self.setFocusProxy(self.check)
            self.check.setFocus()

    def _practise(self, lesson: Lesson) -> None:
        self.dismissed.emit()
        self._workspace.practise(lesson)

    def _enrol(self) -> bool:
        try:
            self._workspace.enrol(self.name.text(), self.form.profile)
        except InputError as error:
            self.problem.setText(explain(error))
            self.problem.show()
            self.name.setFocus()
            return False
        return True

    def _skip(self) -> None:
        if self._first_run:
            self._workspace.change_profile(self.form.profile)
        self.dismissed.emit()
        if self._first_run:
            self.teacher_chosen.emit()
