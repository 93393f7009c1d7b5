"""The outlines of a mid-sagittal section, facing left, in a square of SIDE units."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tutor.lessons import Articulation

Points = list[tuple[float, float]]

SIDE = 200
LARYNX = QPointF(160, 188)


def _points(text: str, *, across: float = 0, down: float = 0) -> Points:
    pairs = (pair.split(",") for pair in text.split())
    return [(float(x) + across, float(y) + down) for x, y in pairs]


def curve(points: Sequence[tuple[float, float]], *, closed: bool = True) -> QPainterPath:
    """A smooth line through the points. Handles scale with each span, so none overshoots."""
    return QPainterPath(_curve(tuple(points), closed))


@lru_cache(maxsize=256)
def _curve(points: tuple[tuple[float, float], ...], closed: bool) -> QPainterPath:
    knots = [QPointF(*point) for point in points]
    knots = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    path = QPainterPath(knots[1])
    for before, start, end, after in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        span = _length(end - start)
        leaving = (end - before) * (span / 3 / (_length(start - before) + span))
        arriving = (after - start) * (span / 3 / (_length(after - end) + span))
        path.cubicTo(start + leaving, end - arriving, end)
    return path


def _length(vector: QPointF) -> float:
    return math.hypot(vector.x(), vector.y())


def _drop(sound: Articulation) -> float:
    return 1 + 20 * sound.jaw


def skull() -> QPainterPath:
    """The nose, the roof of the nasal cavity and the back wall of the throat."""
    face = "52,-10 47,10 33,33 18,53 18,62 26,64"
    cavity = "35,53 56,38 90,32 130,37 158,51 168,78 169,120 170,160 172,215"
    return curve(_points(f"{face} {cavity} 230,215 230,-20"))


def palate(sound: Articulation) -> QPainterPath:
    """The upper lip, the ridge, the hard palate and the velum."""
    raised = "145,60 166,63 169,74 163,86 158,97 153,88 141,79"
    lowered = "140,66 153,80 157,98 153,109 148,98 137,81"
    lip = {
        "closed": "42,106 32,107 27,100 33,87",
        "rounded": "40,101 27,105 19,100 29,87",
        "narrow": "42,103 31,105 26,99 33,87",
        "spread": "44,97 36,99 31,94 35,84",
        "teeth": "43,95 34,97 29,92 34,83",
    }.get(sound.lips, "43,99 33,101 28,95 34,85")
    velum = lowered if sound.velum_lowered else raised
    roof = "120,74 100,72 83,75 71,84 62,88 50,89"
    return curve(_points(f"38,68 50,59 80,57 118,58 {velum} {roof} {lip}"))


def hard_palate() -> QPainterPath:
    return curve(_points("50,67 80,63 116,65 100,68 80,71 66,80 53,81"))


def teeth(sound: Articulation) -> tuple[QPainterPath, QPainterPath]:
    upper = _points("51,85 58,86 57,96 51,106 48,97")
    lower = _points("56,106 61,114 64,126 58,127 55,117", down=_drop(sound))
    return curve(upper), curve(lower)


def jaw(sound: Articulation) -> QPainterPath:
    """The lower lip, the chin and the front of the neck."""
    drop = _drop(sound)
    lip = {
        "closed": _points("29,114 33,106 43,105 50,115"),
        "teeth": _points("37,116 42,107 50,106 53,115"),
        "narrow": _points("28,115 32,108 42,108 50,117", down=drop / 3),
        "rounded": _points("21,115 27,108 40,111 50,119", down=drop * 0.6),
        "spread": _points("33,117 37,110 45,111 51,119", down=drop),
    }.get(sound.lips, _points("30,117 34,109 44,110 51,119", down=drop))
    floor = _points("55,124 68,124 82,136", down=drop)
    neck = _points("120,150 143,162 149,182 148,215 120,215 112,192")
    chin = _points("86,174", down=drop / 2) + _points("52,163 38,152 40,131", down=drop)
    return curve(lip + floor + neck + chin)


def crest(sound: Articulation) -> tuple[float, float]:
    """The highest point of the tongue's body."""
    return 92 + 44 * sound.backness, 71 + 5 * sound.backness**2 + 43 * (1 - sound.height)


def tongue_surface(sound: Articulation) -> Points:
    """From under the tip, over the body, to the root. The body is an arc, as Mermelstein's is."""
    x, top = crest(sound)
    radius = 30 - 6 * sound.backness**2
    front = (-35,) if sound.tip == "down" else ()
    # A low body runs straight into a root that is drawn back.
    back = (80,) if sound.height > 0.38 or sound.backness > 0.85 else ()
    body = [
        (x + radius * math.sin(angle), top + radius * (1 - math.cos(angle)))
        for angle in map(math.radians, (*front, 0, 40, *back))
    ]
    root = [(134 + 26 * sound.root, max(142, body[-1][1] + 16)), (146, 168)]
    return _tip(sound, body[0]) + body + root


def tongue(sound: Articulation) -> QPainterPath:
    base = _points("124,170") + _points("92,154 75,140", down=_drop(sound) * 0.7)
    return curve(tongue_surface(sound) + base)


def _tip(sound: Articulation, body: tuple[float, float]) -> Points:
    drop = _drop(sound)
    under = _points("73,125", down=drop)
    if sound.tip == "down":
        tip = _points("64,118 63,110", down=drop)
        (x, y), (body_x, body_y) = tip[-1], body
        return [*under, *tip, (0.6 * x + 0.4 * body_x, 0.5 * y + 0.5 * body_y)]
    touches = sound.airflow in ("affricate", "nasal")
    shape = {
        "between_teeth": "62,116 48,114 43,110 52,107 70,104",
        "ridge": "72,111 63,98 62,89 70,85 82,91",
        "near_ridge": "70,112 62,103 62,95 70,90 81,93",
        "behind_ridge": "74,110 67,95 71,82 83,78" if touches else "74,111 68,99 74,89 85,84",
        "blade": "64,116 61,104 67,88 80,77" if touches else "64,116 61,106 68,94 80,84",
        "curled": "77,115 73,100 77,88 83,86 90,94 102,100",
    }[sound.tip]
    return under + _points(shape)


def airstream(sound: Articulation) -> Points:
    """Up the throat and out of the nose, or out from between the lips."""
    if sound.velum_lowered:
        return _points("162,172 163,130 163,92 150,60 118,47 80,45 50,51 33,65 27,78")
    y = 105 + _drop(sound) / 2
    x = 18 if sound.lips == "rounded" else 24
    return [(x, y), (x - 14, y)]
