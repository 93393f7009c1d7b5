"""The map of a learner's sounds, from weak to strong."""

from itertools import groupby

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tutor.reports.progress import Progress, SoundRecord
from tutor.ui.widgets.parts import ENTER_KEYS, column, label, named, row, set_role
from tutor.ui.widgets.theme import colours, faded, font
from tutor.workflows.study.drills import sound_name
from tutor.workflows.study.progress import SOUND_FROM_TIMES

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_CELL, _HEADING_PIXELS = QSize(62, 52), 26
_COLOURS = {"weak": "bad", "mixed": "doubtful", "strong": "good", "unknown": "muted"}


class SoundList(QListWidget):
    """One stop for Tab; the arrow keys move among the sounds."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.sounds: dict[int, SoundRecord] = {}
        """By row. The other rows are headings."""
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_SoundPainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self._choose(index.row()))
        set_role(self, "history")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, rows = Qt.Key(event.key()), list(self.sounds)
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(key)
        if key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._choose(self.currentRow())
        elif step and self.currentRow() in rows:
            # Qt would stop at the end of each line.
            self.setCurrentRow(rows[(rows.index(self.currentRow()) + step) % len(rows)])
        else:
            super().keyPressEvent(event)

    def _choose(self, place: int) -> None:
        if sound := self.sounds.get(place):
            self.chosen.emit(sound.label)


class _SoundPainter(QStyledItemDelegate):
    def __init__(self, view: SoundList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.row() in self._view.sounds:
            return _CELL
        return QSize(self._view.width() - _CELL.width() // 2, _HEADING_PIXELS)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area, align = colours(), QRectF(option.rect), Qt.AlignmentFlag
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not (sound := self._view.sounds.get(index.row())):
            painter.setPen(theme.muted)
            painter.setFont(font(12, QFont.Weight.Bold))
            painter.drawText(area.adjusted(2, 0, 0, -3), align.AlignBottom, index.data())
            return
        colour = getattr(theme, _COLOURS[sound.standing])
        focused = option.state & QStyle.StateFlag.State_HasFocus
        hovered = option.state & QStyle.StateFlag.State_MouseOver
        area.adjust(2, 2, -3, -3)
        painter.setPen(QPen(QColor(theme.accent), 2) if focused else QPen(faded(colour, 0.45)))
        painter.setBrush(faded(colour, 0.22 if hovered else 0.09))
        painter.drawRoundedRect(area, 8, 8)
        painter.setPen(theme.text)
        painter.setFont(font(17, QFont.Weight.Bold))
        painter.drawText(area.adjusted(0, 0, 0, -16), align.AlignCenter, index.data())
        painter.setFont(font(11))
        right = sound.said - sound.flagged
        # A share of two or three would claim more than is known.
        share = (
            f"{right}/{sound.said}" if sound.standing == "unknown" else f"{right / sound.said:.0%}"
        )
        painter.drawText(area.adjusted(0, 26, 0, 0), align.AlignCenter, share)


class SoundMap(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.list = named(SoundList(), self.tr("Sounds, from weak to strong"))
        hint = label(self.tr("How often each was right lately. Choose one to drill it."), "note")
        top = row(label(self.tr("Sounds"), "heading"), None, hint)
        self.setLayout(column(top, (self.list, 1), spacing=0, margins=(18, 14, 14, 10)))
        set_role(self, "card")

    def show_progress(self, progress: Progress) -> None:
        unknown = self.tr("Said fewer than {times} times: too soon to tell")
        headings = {
            "weak": self.tr("Weak"),
            "mixed": self.tr("Sometimes off"),
            "strong": self.tr("Strong"),
            "unknown": unknown.format(times=SOUND_FROM_TIMES),
        }
        described = self.tr("{sound}: right {right} of {said} times. {standing}")
        self.list.clear()
        self.list.sounds = {}
        for standing, sounds in groupby(progress.sounds, lambda sound: sound.standing):
            QListWidgetItem(headings[standing], self.list).setFlags(Qt.ItemFlag.NoItemFlags)
            for sound in sounds:
                name, right = sound_name(progress.language, sound.label), sound.said - sound.flagged
                self.list.sounds[self.list.count()] = sound
                item = QListWidgetItem(name, self.list)
                words = described.format(
                    sound=name, right=right, said=sound.said, standing=headings[standing]
                )
                item.setData(_Role.AccessibleTextRole, words)
                item.setToolTip(words)
        self.list.setCurrentRow(min(self.list.sounds, default=-1))
