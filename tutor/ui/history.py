"""The current learner's takes, newest first."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tutor.records import TakeSummary
from tutor.ui.parts import fill_rounded, named, set_role
from tutor.ui.take.facts import Facts
from tutor.ui.theme import colours, font
from tutor.ui.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAGE = 50
_Role = Qt.ItemDataRole


class HistoryModel(QAbstractListModel):
    """Reads a page at a time, as the list is scrolled."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.takes: list[TakeSummary] = []
        self._workspace = workspace
        self._facts = Facts(self)
        self._complete = False
        workspace.takes_changed.connect(self.reload)
        workspace.learner_changed.connect(self.reload)
        self.reload()

    def reload(self) -> None:
        self.beginResetModel()
        self.takes, self._complete = [], False
        self.endResetModel()
        self.fetchMore()

    def lines(self, row: int) -> tuple[str, str, str]:
        """The text, the details and the score."""
        take = self.takes[row]
        if take.score is None:
            detail, score = self._facts.status(take), "–"
        else:
            detail, score = self._facts.engine(take), f"{take.score:.0f}"
        if take.comment or take.teacher_score is not None:
            detail = self._facts.teachers_note()
        return " ".join(take.text.split()), f"{self._facts.when(take)} · {detail}", score

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.takes)

    def canFetchMore(self, parent: Index = _ROOT) -> bool:
        return not self._complete

    def fetchMore(self, parent: Index = _ROOT) -> None:
        more = self._workspace.history(limit=_PAGE, skip=len(self.takes))
        self._complete = len(more) < _PAGE
        if more:
            self.beginInsertRows(_ROOT, len(self.takes), len(self.takes) + len(more) - 1)
            self.takes += more
            self.endInsertRows()

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        return ", ".join(self.lines(index.row())) if role == _Role.DisplayRole else None


class _TakePainter(QStyledItemDelegate):
    def __init__(self, model: HistoryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 48)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, detail, score = self._model.lines(index.row())
        area, state, align = QRectF(option.rect), QStyle.StateFlag, Qt.AlignmentFlag
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (state.State_Selected | state.State_MouseOver | state.State_HasFocus):
            fill_rounded(painter, area.adjusted(0, 1, 0, -1), colours().hover, 8)
        area.adjust(10, 4, -8, -6)
        for words, typeface, colour, place, room in (
            (text, font(13), colours().text, align.AlignTop, area.width() - 30),
            (score, font(14, QFont.Weight.Bold), colours().text, align.AlignRight, 30),
            (detail, font(11), colours().muted, align.AlignBottom, area.width()),
        ):
            painter.setFont(typeface)
            painter.setPen(colour)
            shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, int(room))
            painter.drawText(area, place, shown)


class HistoryList(QListView):
    chosen = Signal(int)
    """A take's id."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._model = HistoryModel(workspace)
        self.setModel(self._model)
        self.setItemDelegate(_TakePainter(self._model))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        named(set_role(self, "history"), self.tr("History"))
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.takes:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colours().muted)
                painter.setFont(font(13))
                area = self.viewport().rect().adjusted(10, 4, -10, 0)
                hint = self.tr("Your takes will appear here.")
                painter.drawText(area, Qt.TextFlag.TextWordWrap, hint)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self._model.takes[index.row()].id)
