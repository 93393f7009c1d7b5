"""One take's whole result. It changes nothing, so any page can show it."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tutor.core.assessment import Assessment
from tutor.core.units import Seconds
from tutor.lessons import EXPLAINS, Part
from tutor.ui.services.messages import explain
from tutor.ui.take.facts import Facts
from tutor.ui.take.feedback import FeedbackNotice
from tutor.ui.take.findings import Adviser, FindingList
from tutor.ui.take.scores import ScorePanel
from tutor.ui.take.timeline import Timeline
from tutor.ui.take.wording import Finding, PlacedWord, Span, Wording
from tutor.ui.widgets.parts import button, column, frame, label, named, row
from tutor.ui.widgets.roomy import RoomyArea
from tutor.ui.widgets.sentence import SentenceView
from tutor.workflows.practice.review import Review

# Boundaries are good to a frame or two, and a piece cut exactly sounds clipped.
_PLAY_MARGIN: Seconds = 0.02
_NARROWEST_SIDE, _WIDEST_SIDE, _SIDE_SHARE = 346, 390, 0.37
_WORDS_DRAWN_AT_ONCE = 25  # More would hold up the window, so they are drawn in steps.


class TakeView(QWidget):
    play_requested = Signal(object)
    """A Recording: the take, or the part of it that was clicked."""
    selected = Signal(object, str)
    """The Place that was clicked and its name, or None for what is no word."""
    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.review: Review | None = None
        self._wording: Wording | None = None
        self._tokens: list[PlacedWord] = []
        self._steps: Iterator[bool] = iter(())
        self._stepper = QTimer(self)
        self._stepper.timeout.connect(self._step)
        self.sentence = named(SentenceView(pixels=28, tallest=160), self.tr("Your words"))
        self.verdict = label(role="title", wrap=True)
        self.message = label(wrap=True)
        self.feedback = FeedbackNotice()
        self.room_message = label(role="small", wrap=True)
        self.timeline = Timeline()
        self.scores = ScorePanel()
        self.findings = FindingList()
        self.details = label(role="note")
        self.play_button = button(self.tr("▶ Play all"), self._play_all, "link")
        self.sentence.clicked.connect(self._play_token)
        self.timeline.clicked.connect(self._play)
        self.findings.clicked.connect(self._play_finding)
        self.scores.reason_requested.connect(self._explain_part)

        self._words = frame(column(self.sentence, margins=(12, 8, 4, 6)))
        self._refusal = frame(column(self.verdict, self.message, margins=(24, 20, 24, 22)))
        self._room = frame(column(self.room_message, margins=(14, 8, 14, 8)), "notice")
        footer = row(self.play_button, None, self.details)
        plots = frame(
            column((RoomyArea(self.timeline), 1), footer, spacing=2, margins=(16, 10, 12, 6))
        )
        self._side = frame(
            column(
                frame(column(self.scores, margins=(16, 12, 16, 12))),
                (frame(column(self.findings, margins=(7, 10, 4, 8))), 1),
                spacing=12,
            ),
            "",
        )
        self._side.setFixedWidth(_NARROWEST_SIDE)
        for rare in (self._refusal, self._room, self.feedback):
            rare.hide()  # Or an empty view would need more height than any take does.
        main = column(self.feedback, self._room, self._words, self._refusal, (plots, 1), spacing=12)
        self.setLayout(row((main, 1), self._side, spacing=12))

    def show_review(
        self, review: Review, *, romanise: bool = False, adviser: Adviser | None = None
    ) -> None:
        self.review = review
        first_language = adviser.first_language if adviser else "other"
        self._wording = Wording(review, romanise=romanise, first_language=first_language)
        self._steps = self._drawing(self._wording, adviser, romanise=romanise)
        if len(review.assessment.words) > _WORDS_DRAWN_AT_ONCE:
            self.setUpdatesEnabled(False)
            self._stepper.start()
        else:
            self._finish()

    def show_model(self, model: Assessment) -> None:
        """Add the model's reading of the same text to the plots."""
        if self._stepper.isActive():
            self._finish()
        if self._wording and model.scores:
            self.timeline.show_model(model)

    def resizeEvent(self, event: QResizeEvent) -> None:
        share = round(_SIDE_SHARE * self.width())
        self._side.setFixedWidth(min(max(share, _NARROWEST_SIDE), _WIDEST_SIDE))

    def _step(self) -> None:
        if not next(self._steps, False):
            self._finish()

    def _finish(self) -> None:
        list(self._steps)
        self._stepper.stop()
        self.setUpdatesEnabled(True)
        self.drawn.emit()

    def _drawing(
        self, wording: Wording, adviser: Adviser | None, *, romanise: bool
    ) -> Iterator[bool]:
        """It yields wherever the window may do something else first."""
        review = wording.review
        facts, message = Facts(), explain(review.assessment.message or "")
        self.feedback.show_take(review.take)
        scores = review.assessment.scores
        self._words.setVisible(bool(scores))
        self._side.setVisible(bool(scores))
        self._refusal.setVisible(not scores)
        if scores:
            self._tokens = wording.tokens()
            self.sentence.show_tokens([token.shown for token in self._tokens], romanise=romanise)
            yield True
            self.scores.show_scores(review, scores)
            self.findings.show_findings(wording, adviser)
            yield True
        self.verdict.setText(facts.status(review.take))
        (self.room_message if scores else self.message).setText(message)
        self._room.setVisible(bool(scores and message))
        cards = self.findings.cards if scores else []
        self.timeline.show_take(wording, first=cards[0].finding.span if cards else None)
        self.play_button.setEnabled(review.recording is not None)
        missing = "" if review.recording else self.tr("The audio file is missing.") + "  "
        self.details.setText(missing + facts.summary(review.take))
        yield True

    def _explain_part(self, part: Part) -> None:
        tips = self._wording.tips if self._wording else ()
        reason = next((tip for tip in tips if tip.fault.kind in EXPLAINS[part]), None)
        if (finding := self.findings.reveal(reason)) and finding.span:
            self.timeline.select(finding.span)

    def _play_all(self) -> None:
        if self.review and self.review.recording:
            self.play_requested.emit(self.review.recording)

    def _play_token(self, index: int) -> None:
        token, tips = self._tokens[index], self._wording.tips if self._wording else ()
        about = [tip for tip in tips if tip.fault.word == token.index]
        # A word's number answers for its sounds, not for how the sentence was delivered.
        of_sounds = [tip for tip in about if tip.fault.flagged or tip.fault.unit is not None]
        self.findings.reveal(next(iter(of_sounds or about), None))
        self._play(token.span)

    def _play_finding(self, finding: Finding) -> None:
        self._play(finding.span)

    def _play(self, span: Span | None) -> None:
        if span and self._wording and self.review and self.review.recording:
            self.timeline.select(span)
            piece = self.review.recording.between(span[0] - _PLAY_MARGIN, span[1] + _PLAY_MARGIN)
            self.play_requested.emit(piece)
            place = self.review.place_at(span)
            self.selected.emit(place, self._wording.name(place) if place else "")
