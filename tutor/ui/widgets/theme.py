"""Every colour, font and style, light or dark as the system is."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from tutor.core.paths import RESOURCES

ICONS = RESOURCES / "icons"
# Named outright, or kanji may be drawn in their Chinese forms.
_JAPANESE_FONTS = ["Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP"]
_TEXT_PIXELS = 14


@dataclass(frozen=True, slots=True)
class Colours:
    """Each colour of text has a contrast of at least 4.5 on `card`."""

    window: str
    sidebar: str
    card: str
    hover: str
    line: str
    text: str
    muted: str
    accent: str
    sound: str
    tint: str
    button: str
    recording: str
    good: str
    doubtful: str
    bad: str


LIGHT = Colours(
    window="#f4f5f7",
    sidebar="#eaecf0",
    card="#ffffff",
    hover="#e0e4ea",
    line="#d9dde4",
    text="#1c2330",
    muted="#5d6777",
    accent="#2f62d6",
    sound="#7da0ee",
    tint="#e4ecfc",
    button="#2f62d6",
    recording="#c93434",
    good="#18794e",
    doubtful="#a15c00",
    bad="#c62f3a",
)
DARK = Colours(
    window="#16191f",
    sidebar="#101217",
    card="#1f232b",
    hover="#2b303b",
    line="#343a46",
    text="#e8ebf0",
    muted="#9aa4b4",
    accent="#82a9ff",
    sound="#5378cc",
    tint="#25314b",
    button="#3a6ae0",
    recording="#c93434",
    good="#5fcf9b",
    doubtful="#f0b457",
    bad="#ff8a8f",
)


def colours() -> Colours:
    """Read these when painting, not before: they change with the system."""
    dark = QApplication.palette().color(QPalette.ColorRole.Window) == QColor(DARK.window)
    return DARK if dark else LIGHT


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def font(pixels: int, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    result = QApplication.font()
    result.setPixelSize(pixels)
    result.setWeight(weight)
    return result


def icon(name: str) -> QIcon:
    return QIcon(str(ICONS / f"{name}.svg"))


def follow_system(app: QApplication) -> None:
    app.setStyle("Fusion")
    system = QFontInfo(app.font()).family()
    # DejaVu is what Linux falls back on when no interface font is set, and it is very wide.
    families = [*_JAPANESE_FONTS, system] if "DejaVu" in system else [system, *_JAPANESE_FONTS]
    base = QFont(families)
    base.setPixelSize(_TEXT_PIXELS)
    app.setFont(base)

    def follow(scheme: Qt.ColorScheme) -> None:
        apply(app, DARK if scheme == Qt.ColorScheme.Dark else LIGHT)

    app.styleHints().colorSchemeChanged.connect(follow)
    follow(app.styleHints().colorScheme())


def apply(app: QApplication, chosen: Colours) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.card), QColor(chosen.window))
    for colour, roles in (
        (chosen.card, (role.Base, role.ToolTipBase)),
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.button, (role.Highlight, role.Accent)),
        ("white", (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    style = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(style.substitute(asdict(chosen), icons=ICONS.as_posix()))
