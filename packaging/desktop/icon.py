"""The app's icon in the forms that Windows and macOS want."""

from pathlib import Path

from contents import ROOT
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_LARGEST_PIXELS = {".ico": 256, ".icns": 1024}


def write_icon(path: Path) -> Path:
    pixels = _LARGEST_PIXELS[path.suffix]
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icons" / "app.svg")).render(painter)
    if not image.save(str(path)):
        raise OSError(f"Qt could not write {path}.")
    return path
