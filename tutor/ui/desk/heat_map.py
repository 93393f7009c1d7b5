"""Each learner against each sound."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from tutor.records import Learner
from tutor.reports.progress import SoundRecord
from tutor.ui.desk.state import Desk
from tutor.ui.widgets.parts import column, label, set_role
from tutor.ui.widgets.table import Cell, DeskRow, LateCells, Table
from tutor.ui.widgets.theme import colours, faded
from tutor.workflows.study.drills import sound_name
from tutor.workflows.teaching.overview import class_sounds

_CELL_PIXELS, _NAME_PIXELS = 44, 170
# Darker than this and the figure on it could not be read.
_DARKEST = 0.5
_FULL_AT = 0.7


class HeatMapTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._labels: list[str] = []
        self.table = Table(self.tr("Sounds by learner"), sortable=True)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.table.setShowGrid(True)
        names, sounds = self.table.verticalHeader(), self.table.horizontalHeader()
        names.setDefaultSectionSize(26)
        names.setSectionResizeMode(names.ResizeMode.Fixed)
        names.setFixedWidth(_NAME_PIXELS)
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.show()
        sounds.setSortIndicatorShown(False)
        sounds.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        set_role(self.table, "heat")
        legend = self.tr(
            "The percentage of times that each sound was flagged, the hardest sound first. "
            "Blank: said too seldom to judge. Double-click a cell to hear those takes."
        )
        self.setLayout(column(label(legend, "muted", wrap=True), (self.table, 1)))
        self.table.activated.connect(self._open)
        desk.glanced.connect(self._show)

    def refresh(self) -> None:
        self._desk.read_glances()

    def _show(self) -> None:
        desk = self._desk
        if not self.isVisible():
            return
        sounds = [sound for sound in class_sounds(desk.glances) if sound.standing != "unknown"]
        self._labels = [sound.label for sound in sounds]
        names = [sound_name(desk.language, each) for each in self._labels]
        self.table.hint = self.tr("No scored takes in this language yet.")
        self.table.set_rows([])
        self.table.set_columns(*((name, _CELL_PIXELS) for name in names))
        rows = [self._row(None, self.tr("Everyone"), sounds)]
        rows += [self._row(each.learner, each.learner.name, each.sounds) for each in desk.glances]
        self.table.set_rows(rows if sounds else [])

    def _row(self, learner: Learner | None, name: str, sounds: Sequence[SoundRecord]) -> DeskRow:
        return DeskRow(learner, LateCells(partial(self._cells, name, sounds)), name=name)

    def _cells(self, name: str, sounds: Sequence[SoundRecord]) -> list[Cell]:
        by_label = {sound.label: sound for sound in sounds if sound.standing != "unknown"}
        tip, red = self.tr("{name}: flagged {flagged} of {said} times."), colours().bad
        cells = []
        for sound in map(by_label.get, self._labels):
            if sound is None:
                cells.append(Cell())
                continue
            share = sound.flagged_share
            cells.append(
                Cell(
                    f"{100 * share:.0f}",
                    share,
                    "muted" if sound.standing == "strong" else "",
                    tip.format(name=name, flagged=sound.flagged, said=sound.said),
                    faded(
                        red,
                        0 if sound.standing == "strong" else _DARKEST * min(1, share / _FULL_AT),
                    ),
                )
            )
        return cells

    def _open(self, index: QModelIndex) -> None:
        sound = self._labels[index.column()]
        self._desk.history_wanted.emit(self.table.rows[index.row()].subject, sound)
