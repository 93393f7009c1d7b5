"""One take's whole result. It changes nothing, so any page can show it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.core.units import Seconds
from tutor.ui.services.messages import explain
from tutor.ui.take.facts import Facts
from tutor.ui.take.feedback import FeedbackNotice
from tutor.ui.take.findings import Adviser, FindingList
from tutor.ui.take.scores import ScorePanel
from tutor.ui.take.timeline import Timeline
from tutor.ui.take.wording import Finding, Span, Wording
from tutor.ui.widgets.parts import button, column, frame, label, named, row
from tutor.ui.widgets.sentence import SentenceView
from tutor.workflows.practice.review import Review

# Boundaries are good to a frame or two, and a piece cut exactly sounds clipped.
_PLAY_MARGIN: Seconds = 0.02
_SIDE_PIXELS = 380


class TakeView(QWidget):
    play_requested = Signal(object)
    """A Recording: the take, or the part of it that was clicked."""
    selected = Signal(object, str)
    """The Place that was clicked and its name, or None for what is no word."""

    def __init__(self) -> None:
        super().__init__()
        self.review: Review | None = None
        self._spans: list[Span | None] = []
        self.sentence = named(SentenceView(pixels=28, tallest=146), self.tr("Your words"))
        self.verdict = label(role="title", wrap=True)
        self.message = label(wrap=True)
        self.feedback = FeedbackNotice()
        self.timeline = Timeline()
        self.scores = ScorePanel()
        self.findings = FindingList()
        self.details = label(role="note")
        self.play_button = button(self.tr("▶ Play all"), self._play_all, "link")
        self.sentence.clicked.connect(self._play_token)
        self.timeline.clicked.connect(self._play)
        self.findings.clicked.connect(self._play_finding)

        self._words = frame(column(self.sentence, margins=(12, 8, 4, 6)))
        self._refusal = frame(column(self.verdict, self.message, margins=(24, 20, 24, 22)))
        footer = row(self.play_button, None, self.details)
        plots = frame(column((self.timeline, 1), footer, spacing=2, margins=(16, 10, 16, 6)))
        self._side = frame(
            column(
                frame(column(self.scores, margins=(16, 12, 16, 12))),
                (frame(column(self.findings, margins=(7, 10, 4, 8))), 1),
                spacing=12,
            ),
            "",
        )
        self._side.setFixedWidth(_SIDE_PIXELS)
        for rare in (self._refusal, self.feedback):
            rare.hide()  # Or an empty view would need more height than any take does.
        main = column(self.feedback, self._words, self._refusal, (plots, 1), spacing=12)
        self.setLayout(row((main, 1), self._side, spacing=12))

    def show_review(
        self, review: Review, *, romanise: bool = False, adviser: Adviser | None = None
    ) -> None:
        self.review = review
        wording, facts = Wording(review, romanise=romanise), Facts()
        self.feedback.show_take(review.take)
        scores = review.assessment.scores
        self._words.setVisible(bool(scores))
        self._side.setVisible(bool(scores))
        self._refusal.setVisible(not scores)
        if scores:
            tokens = wording.tokens()
            self._spans = [span for _, span in tokens]
            self.sentence.show_tokens([token for token, _ in tokens], romanise=romanise)
            self.scores.show_scores(review, scores)
            self.findings.show_findings(wording, adviser)
        self.verdict.setText(facts.status(review.take))
        self.message.setText(explain(review.assessment.message or ""))
        cards = self.findings.cards if scores else []
        self.timeline.show_take(wording, first=cards[0].finding.span if cards else None)
        self.play_button.setEnabled(review.recording is not None)
        missing = "" if review.recording else self.tr("The audio file is missing.") + "  "
        self.details.setText(missing + facts.summary(review.take))

    def _play_all(self) -> None:
        if self.review and self.review.recording:
            self.play_requested.emit(self.review.recording)

    def _play_token(self, index: int) -> None:
        self._play(self._spans[index])

    def _play_finding(self, finding: Finding) -> None:
        self._play(finding.span)

    def _play(self, span: Span | None) -> None:
        if span and self.review and self.review.recording:
            self.timeline.select(span)
            piece = self.review.recording.between(span[0] - _PLAY_MARGIN, span[1] + _PLAY_MARGIN)
            self.play_requested.emit(piece)
            place, wording = self.review.place_at(span), Wording(self.review, romanise=False)
            self.selected.emit(place, wording.name(place) if place else "")
