import pytest
from PySide6.QtGui import QColor

from tutor.languages import LANGUAGES
from tutor.lessons import articulations
from tutor.ui.widgets import mouth_shapes as shapes
from tutor.ui.widgets import theme
from tutor.ui.widgets.mouth import MouthComparison

ENGLISH = articulations("en")
EVERY = [mouth for code in LANGUAGES for mouth in articulations(code).values()]


@pytest.mark.parametrize("sound", EVERY, ids=lambda sound: sound.symbol)
def test_the_tongue_touches_the_roof_only_where_the_sound_needs_it(qapp, sound):
    closes = sound.airflow in ("stop", "affricate", "nasal", "lateral", "tap")
    touches = shapes.tongue(sound).intersects(shapes.palate(sound))
    assert touches == (closes and sound.lips != "closed")
    assert shapes.palate(sound).intersects(shapes.skull()) != sound.velum_lowered
    assert shapes.palate(sound).intersects(shapes.jaw(sound)) == (sound.lips == "closed")


def test_the_heard_tongue_is_drawn_only_where_it_differs(qtbot, themed):
    def has_dashes(expected, heard):
        view = MouthComparison(ENGLISH[expected], ENGLISH[heard])
        qtbot.addWidget(view)
        image, dash = view.grab().toImage(), QColor(theme.colours().bad)
        return any(image.pixelColor(x, y) == dash for x in range(200) for y in range(200))

    assert has_dashes("R", "L") and not has_dashes("P", "B")


def test_a_screen_reader_is_told_both_positions(qtbot):
    view = MouthComparison(ENGLISH["TH"], ENGLISH["Z"])
    qtbot.addWidget(view)
    expected, heard = view.accessibleDescription().splitlines()
    assert "between the teeth" in expected and expected.endswith("voice off")
    assert heard.startswith("z: ") and heard.endswith("voice on")
