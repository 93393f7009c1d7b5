"""Asking for a file or a folder. `then` is called only if one is chosen."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tutor.core.recording import SOUND_SUFFIXES

Then = Callable[[Path], object]


def patterns(endings: Iterable[str]) -> str:
    return " ".join(f"*{ending}" for ending in endings)


RECORDINGS = patterns(sorted(SOUND_SUFFIXES))


def ask_to_open(parent: QWidget, title: str, shown: str, then: Then) -> None:
    _ask(QFileDialog(parent, title, "", f"{shown};;*"), QFileDialog.FileMode.ExistingFile, then)


def ask_for_folder(parent: QWidget, title: str, then: Then) -> None:
    _ask(QFileDialog(parent, title), QFileDialog.FileMode.Directory, then)


def ask_to_save(parent: QWidget, title: str, name: str, then: Then, *, also: str = "") -> None:
    """`name` is suggested, and gives the ending. `also` is another ending that will do."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    suffix = Path(name).suffix
    kinds = ";;".join(f"*{each}" for each in (suffix, also) if each)
    dialog = QFileDialog(parent, title, str(Path(documents, name)), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    _ask(dialog, QFileDialog.FileMode.AnyFile, then)


def _ask(dialog: QFileDialog, mode: QFileDialog.FileMode, then: Then) -> None:
    dialog.setFileMode(mode)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.open()
