"""What a user would see in a widget."""

import numpy as np
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QLabel


def pixels_of(widget, colour):
    """How many of the widget's pixels are drawn in this colour."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return int((np.frombuffer(image.constBits(), np.uint32) == QColor(colour).rgb()).sum())


def text_in(widget):
    return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())
