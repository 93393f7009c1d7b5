"""The figures of the whole talk, side by side."""

from PySide6.QtWidgets import QFrame, QWidget

from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.parts import ElidedLabel, column, label, row, set_role
from tutor.workflows.practice.rehearsals import Rehearsal, clock
from tutor.workflows.scoring.rescale import checked_against_teachers


class FigureTile(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        title = ElidedLabel("section")
        title.setText(name)
        self._name = name
        self.value, self.note = label(role="figure"), ElidedLabel("note")
        self.setLayout(column(title, self.value, self.note, spacing=0))

    def show_figure(self, value: str, note: str, *, bad: bool = False) -> None:
        self.value.setText(value)
        set_role(self.note, "key-bad" if bad else "note").setText(note)
        self.setToolTip(f"{self._name}: {value}, {note}")
        self.setAccessibleName(self.toolTip())


class Summary(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.pronunciation = FigureTile(self.tr("Pronunciation"))
        self.intelligibility = FigureTile(self.tr("Intelligibility"))
        self.time, self.pace = FigureTile(self.tr("Time")), FigureTile(self.tr("Pace"))
        self.pauses, self.monotone = FigureTile(self.tr("Pauses")), FigureTile(self.tr("Monotone"))
        scores = (self.pronunciation, 6), (self.intelligibility, 6)
        delivery = (self.time, 7), (self.pace, 6), (self.pauses, 5), (self.monotone, 5)
        self.setLayout(row(*scores, *delivery, spacing=12, margins=(18, 7, 12, 7)))
        set_role(self, "card")

    def show_talk(self, rehearsal: Rehearsal) -> None:
        take, scores, wording = rehearsal.take, rehearsal.assessment.scores, TalkWording()
        assert scores and rehearsal.figures
        delivery, limit = rehearsal.figures.delivery, rehearsal.time_limit
        if take.teacher_score is not None:
            basis = self.tr("the teacher’s score")
        elif rehearsal.garbled:
            basis = self.tr("lowered: unclear transcript")
        elif delivery.skipped:
            said = 100 * scores.overall / scores.completeness
            basis = self.tr("{score:.0f} without skips").format(score=said)
        elif checked_against_teachers(take.language, take.model_version):
            basis = self.tr("out of 100")
        else:
            basis = self.tr("not checked against teachers")
        self.pronunciation.show_figure(f"{take.score:.0f}", basis)
        self.intelligibility.setVisible(scores.intelligibility is not None)
        understood = f"{scores.intelligibility or 0:.0f}%"
        self.intelligibility.show_figure(understood, self.tr("of words, estimated"))
        self.time.show_figure(
            clock(delivery.seconds),
            wording.against_limit(delivery.seconds, limit) if limit else self.tr("no limit set"),
            bad=(delivery.overtime or 0) >= 1,
        )
        self.pace.show_figure(f"{delivery.pace:.0f}", wording.pace_unit(delivery))
        self.pauses.show_figure(str(delivery.hesitations), self.tr("inside phrases"))
        self.monotone.show_figure(f"{delivery.monotone:.0f}%", self.tr("of the speech"))
