"""A holder that lets the window be smaller than what is in it."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget


class RoomyArea(QScrollArea):
    """Its content fills it, and scrolls only under its least size.

    A resizable QScrollArea scrolls under the size that wrapped text would prefer, which is sooner.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # QScrollArea watches its content already.
        if event.type() == QEvent.Type.LayoutRequest:
            self._refit()
        return super().eventFilter(watched, event)

    def _refit(self) -> None:
        self._content.resize(self.viewport().size().expandedTo(self._content.minimumSizeHint()))


class PageStack(QStackedWidget):
    """It needs the room of the page that is shown, not that of its largest."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self.updateGeometry)

    def prepare(self, page: QWidget) -> None:
        """Style a hidden page and lay it out, which takes longer than painting it."""
        page.resize(self.size())
        page.grab()

    def hasHeightForWidth(self) -> bool:
        return False

    def minimumSizeHint(self) -> QSize:
        shown = self.currentWidget()
        return shown.minimumSizeHint().expandedTo(shown.minimumSize()) if shown else QSize()
