"""The current learner's takes, newest first."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal

from tutor.records import TakeSummary
from tutor.ui.services.workspace import Workspace
from tutor.ui.take.facts import Facts
from tutor.ui.widgets.entries import Index, RowList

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
            detail = self._facts.kind(take) if take.is_talk else self._facts.engine(take)
            score = f"{take.score:.0f}"
        if take.comment or take.teacher_score is not None:
            detail = self._facts.teachers_note()
        return self._facts.title(take), f"{self._facts.when(take)} · {detail}", score

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.takes)

    def canFetchMore(self, parent: Index = _ROOT) -> bool:
        return not self._complete

    def fetchMore(self, parent: Index = _ROOT) -> None:
        more = self._workspace.history(limit=_PAGE, skip=len(self.takes), talks=True)
        self._complete = len(more) < _PAGE
        if more:
            self.beginInsertRows(_ROOT, len(self.takes), len(self.takes) + len(more) - 1)
            self.takes += more
            self.endInsertRows()

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        return ", ".join(self.lines(index.row())) if role == _Role.DisplayRole else None


class HistoryList(RowList):
    chosen = Signal(int)
    """A take's id."""

    def __init__(self, workspace: Workspace) -> None:
        model = HistoryModel(workspace)
        super().__init__(self.tr("History"), model.lines, self.tr("Your takes will appear here."))
        self._model = model
        self.setModel(model)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self._model.takes[index.row()].id)
