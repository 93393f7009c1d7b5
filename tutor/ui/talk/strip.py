"""The strip above a talk: how far its scoring is, or what can be done about its text."""

from PySide6.QtWidgets import QFrame

from tutor.ui.services.workspace import Workspace
from tutor.ui.talk.session import TalkSession
from tutor.ui.talk.transcriber_offer import TranscriberButton
from tutor.ui.talk.transcript_editor import TranscriptSheet
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.parts import Meter, button, label, row, set_role
from tutor.workflows.upkeep.downloads import is_installed


class ScoringStrip(QFrame):
    def __init__(self, workspace: Workspace, session: TalkSession) -> None:
        super().__init__()
        self._workspace, self._session = workspace, session
        self.message = label(role="small", wrap=True)
        self.progress = Meter(self.tr("Scoring progress"))
        self.progress.setFixedWidth(220)
        self.cancel_button = button(self.tr("Cancel"), session.cancel, "link")
        self.score_button = button(self.tr("Score it now"), session.score, "link")
        self.transcriber = TranscriberButton(workspace)
        self.correct_button = button("", self._correct, "link")
        buttons = self.cancel_button, self.score_button, self.transcriber, self.correct_button
        self.setLayout(row((self.message, 1), self.progress, *buttons, margins=(14, 4, 6, 4)))
        set_role(self, "notice")
        session.changed.connect(self.refresh)
        session.advanced.connect(self.refresh)
        workspace.download.installed.connect(self._resume)

    def refresh(self) -> None:
        rehearsal, scoring = self._session.rehearsal, self._session.scoring
        idle = bool(rehearsal and rehearsal.recording and not scoring)
        self.message.setText(self._describe())
        self.progress.set_value(scoring.share_done or 0.0 if scoring else 0.0)
        self.progress.setVisible(bool(scoring))
        self.cancel_button.setVisible(bool(scoring))
        self.transcriber.offer(idle and self._lacks_text())
        self.score_button.setVisible(idle and self._is_due() and not self._needs_transcriber())
        self.correct_button.setText(self._correction())
        self.correct_button.setVisible(idle and bool(self.correct_button.text()))
        self.setVisible(bool(self.message.text()))

    def _correction(self) -> str:
        rehearsal = self._session.rehearsal
        if self._lacks_text():
            return self.tr("Type what you said…")
        if rehearsal and rehearsal.transcribed:
            return self.tr("Correct the transcript…")
        return self.tr("Change the script…") if self._has_wrong_script() else ""

    def _has_wrong_script(self) -> bool:
        rehearsal = self._session.rehearsal
        return bool(rehearsal and rehearsal.take.status == "off_script")

    def _is_due(self) -> bool:
        """Whether it is unscored, or was last scored before a correction."""
        take = self._session.rehearsal.take if self._session.rehearsal else None
        return bool(take and (take.status == "unscored" or take.uuid in self._session.corrections))

    def _lacks_text(self) -> bool:
        rehearsal = self._session.rehearsal
        corrections = self._session.corrections
        return bool(rehearsal and not rehearsal.text and rehearsal.take.uuid not in corrections)

    def _needs_transcriber(self) -> bool:
        return self._is_due() and self._lacks_text() and not is_installed("transcriber")

    def _describe(self) -> str:
        rehearsal, scoring = self._session.rehearsal, self._session.scoring
        if scoring and scoring.share_done is None:
            return self.tr("Waiting for another talk to be scored. You can practise meanwhile.")
        if scoring:
            doing = self.tr("Scoring: {share:.0%}. You can practise meanwhile.")
            if self._lacks_text():
                doing = self.tr(
                    "Transcribing and scoring: {share:.0%}. You can practise meanwhile."
                )
            return doing.format(share=scoring.share_done)
        if self._needs_transcriber():
            return self.tr("A talk with no script needs the transcriber, or its text from you.")
        if rehearsal and rehearsal.take.uuid in self._session.corrections:
            return self.tr("Your corrected text has not been scored or saved yet.")
        if rehearsal and rehearsal.transcribed and rehearsal.text:
            return TalkWording().transcript_warning()
        if self._has_wrong_script():
            return self.tr("The recording is kept, and can be scored against another script.")
        if rehearsal and not self._is_due():
            return self.tr("No words were transcribed.") if rehearsal.transcribed else ""
        return self.tr("You can score this talk now or later.") if rehearsal else ""

    def _resume(self) -> None:
        """A talk that was waiting for the transcriber is scored as soon as that has come."""
        if "transcriber" in self._workspace.download.parts and self._is_due():
            self._session.score()

    def _correct(self) -> None:
        if rehearsal := self._session.rehearsal:
            unscored = self._session.corrections.get(rehearsal.take.uuid)
            TranscriptSheet(self, self._workspace.sound, rehearsal, unscored, self._session.score)
