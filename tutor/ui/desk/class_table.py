"""Who needs help with what."""

from datetime import date, datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.records import Learner
from tutor.ui.desk.people import People
from tutor.ui.desk.roster import ask_for_roster
from tutor.ui.desk.state import Desk
from tutor.ui.services.messages import explain
from tutor.ui.widgets.dialogs import menu_button, moment_text
from tutor.ui.widgets.parts import button, column, label, row
from tutor.ui.widgets.table import Cell, DeskRow, LateCells, Table
from tutor.workflows.scoring.rescale import checked_against_teachers
from tutor.workflows.teaching.glances import HABITS_SHOWN, Glance, habits_in_class
from tutor.workflows.teaching.undoing import Addition, undo_addition

_IDLE_DAYS = 7


class ClassTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.table = Table(self.tr("Learners"), sortable=True, many=True)
        self.table.set_columns(
            (self.tr("Number"), 84),
            (self.tr("Name"), 160),
            (self.tr("Last practice"), 124),
            (self.tr("Minutes"), 84),
            (self.tr("Level (1–5)"), 130),
            (self.tr("Trend"), 110),
            (self.tr("Habits"), 0),
        )
        self.people = people = People(desk, self, self.table.chosen)
        self.summary, self.footnote = label(wrap=True), label(role="note", wrap=True)
        self.learner_menu = menu_button(self.tr("Selected learners"), people.actions())
        additions = {
            self.tr("From a roster (CSV or Excel)…"): lambda: ask_for_roster(desk, self),
            self.tr("One learner…"): people.add,
        }
        self.add_menu = menu_button(self.tr("Add learners"), additions)
        self.report_button = button(self.tr("Report…"), self._report, "primary")
        self._addition: Addition | None = None
        self.undo_button = button(self.tr("Undo the import"), self._undo, "link")
        top = row(
            (self.summary, 1),
            self.undo_button,
            self.add_menu,
            self.learner_menu,
            self.report_button,
        )
        self.setLayout(column(top, (self.table, 1), self.footnote))
        self.table.opened.connect(lambda learner: desk.history_wanted.emit(learner))
        self.table.selected.connect(lambda: people.enable(self.learner_menu))
        self.undo_button.hide()
        desk.undoable.connect(self._offer_undo)
        desk.glanced.connect(self._show)
        people.enable(self.learner_menu)

    def refresh(self) -> None:
        self.undo_button.hide()  # Later changes may rest on the import.
        self._desk.read_glances()

    def _offer_undo(self, addition: Addition) -> None:
        self._addition = addition
        self.undo_button.setVisible(addition[0] != addition[1])

    def _undo(self) -> None:
        desk = self._desk
        if addition := self._addition:
            desk.run(self, self.undo_button.text(), lambda _: undo_addition(desk.records, addition))

    def _show(self) -> None:
        if not self.isVisible():
            return
        glances = self._desk.glances
        self.table.hint = self.tr("No learners yet. Choose “Add learners” to import your roster.")
        self.table.set_rows(
            [DeskRow(g.learner, LateCells(partial(self._cells, g))) for g in glances]
        )
        self.summary.setText(self.tr("Reading…") if self._desk.reading else self._summary(glances))
        notes = [self.tr("Double-click a learner to hear their takes.")]
        if any(glance.other_scorers for glance in glances):
            notes.append(self.tr("* Leaves out takes from another engine or calibration."))
        if any(glance.level and not self._is_checked(glance) for glance in glances):
            notes.append(self.tr("† Provisional: not calibrated to teachers' ratings."))
        self.footnote.setText("   ".join(notes))

    def _summary(self, glances: list[Glance]) -> str:
        idle = sum(_is_idle(glance.practice.last) for glance in glances)
        text = self.tr("Learners: {count}. No practice for a week: {idle}.")
        parts = [text.format(count=len(glances), idle=idle)]
        if shared := habits_in_class(glances)[:HABITS_SHOWN]:
            names = ", ".join(explain(each.name) for each in shared)
            parts.append(self.tr("Commonest habits: {habits}.").format(habits=names))
        return " ".join(parts) if glances else ""

    def _cells(self, glance: Glance) -> list[Cell]:
        learner, minutes = glance.learner, glance.practice.seconds / 60
        naming = Cell(learner.number, colour="muted"), Cell(learner.name)
        if glance.pending:
            return [*naming, *[Cell("…", colour="muted")] * 5]
        habits = ", ".join(explain(each.name) for each in glance.habits[:HABITS_SHOWN])
        sentences = " ".join(explain(each.sentence) for each in glance.habits)
        return [
            *naming,
            self._last_practice(glance.practice.last),
            Cell(
                f"{minutes:.0f}" if minutes >= 10 else f"{minutes:.1f}",
                minutes,
                tip=self.tr("Of recorded speech. Takes: {count}.").format(
                    count=glance.practice.takes
                ),
            ),
            self._level(glance),
            self._trend(glance),
            Cell(habits, sum(each.weight for each in glance.habits), tip=sentences),
        ]

    def _last_practice(self, last: datetime | None) -> Cell:
        if last is None:
            return Cell(self.tr("Never"), 0, "doubtful")
        names = {0: self.tr("Today"), 1: self.tr("Yesterday")}
        text = names.get(days := _days_since(last), self.tr("{days} days ago").format(days=days))
        colour = "doubtful" if _is_idle(last) else ""
        return Cell(text if days >= 0 else names[0], last.timestamp(), colour, moment_text(last))

    def _level(self, glance: Glance) -> Cell:
        if (level := glance.level) is None:
            return Cell(tip=self.tr("A level needs five scored takes."))
        marks = "*" * glance.other_scorers + "†" * (not self._is_checked(glance))
        tip = self.tr("Probably between {low:.1f} and {high:.1f}.")
        margin = max(level.high - level.band, level.band - level.low)
        text = f"{level.band:.1f} ± {margin:.1f} {marks}".strip()
        return Cell(text, level.band, tip=tip.format(low=level.low, high=level.high))

    def _trend(self, glance: Glance) -> Cell:
        mark = " *" * glance.other_scorers
        if (trend := glance.trend) is None:
            return Cell(mark.strip(), tip=self.tr("A trend needs ten takes, on four days or more."))
        text, colour = {
            "up": (f"↑ {trend.change:+.0f}", "good"),
            "down": (f"↓ {trend.change:+.0f}".replace("-", "−"), "bad"),
            "steady": (self.tr("→ steady"), "muted"),
        }[trend.direction]
        tip = self.tr("Points out of 100: the latest {count} days against the {count} before.")
        return Cell(text + mark, trend.change, colour, tip.format(count=trend.days))

    def _is_checked(self, glance: Glance) -> bool:
        version = glance.level.scorer.model_version if glance.level else None
        return checked_against_teachers(self._desk.language, version)

    def _report(self) -> None:
        from tutor.ui.rating.report_dialog import ReportDialog

        chosen: list[Learner] = self.table.chosen()
        dialog = ReportDialog(
            self._desk.workspace,
            learner=chosen[0] if len(chosen) == 1 else None,
            school_class=self._desk.school_class,
            parent=self,
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


def _days_since(moment: datetime) -> int:
    return (date.today() - moment.astimezone().date()).days


def _is_idle(last: datetime | None) -> bool:
    return last is None or _days_since(last) >= _IDLE_DAYS
