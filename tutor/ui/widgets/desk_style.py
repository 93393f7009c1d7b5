"""The desk's own style sheet, which follows the window's colours."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from tutor.core.paths import RESOURCES
from tutor.ui.widgets.theme import ICONS, Colours, colours


class DeskStyle(QObject):
    """It styles its parent, and the dialogs that open from there."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._colours: Colours | None = None
        self._apply(widget)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange and isinstance(watched, QWidget):
            self._apply(watched)
        return False

    def _apply(self, widget: QWidget) -> None:
        if self._colours != colours():
            self._colours = colours()
            style = Template((RESOURCES / "desk.qss").read_text(encoding="utf-8"))
            widget.setStyleSheet(style.substitute(asdict(colours()), icons=ICONS.as_posix()))
