import pytest
from PySide6.QtCore import Qt

from tests.history import say
from tests.reports.builders import add_take
from tests.ui.builders import tone
from tests.ui.looking import pixels_of, text_in
from tutor.audio.files import write_wav
from tutor.ui.widgets import theme


@pytest.fixture
def progress(qtbot, window):
    def progress():
        page = window.show_page("progress")
        page.loader.reload()
        qtbot.waitUntil(lambda: not page.loader.busy, timeout=30_000)
        qtbot.wait(1)
        return page

    return progress


@pytest.fixture
def said(window, records):
    return lambda *what, **how: say(records, window.workspace.learner, *what, **how)


def test_an_empty_page_leads_to_todays_set(qtbot, window, progress):
    page = progress()
    assert "No scores yet" in text_in(page) and not page.level.isVisible()
    with qtbot.waitSignal(window.workspace.practice_requested, timeout=30_000):
        page.start_button.click()


def test_the_level_comes_with_the_fifth_take(progress, said):
    for text in ("one", "two", "three", "four"):
        said(text, 75)
    assert "4 of the 5 takes" in text_in(progress().level)
    said("five", 75)
    assert "4.0 of 5\nProbably between 3.7 and 4.3" in text_in(progress().level)


def test_each_engine_has_its_own_line_in_light_and_dark(qapp, window, progress, said):
    for ago in range(6):
        said("red", 80 - 5 * ago, days_ago=ago, engine="classic" if ago > 2 else "neural")
    page = progress()
    assert [len(line) for line in page.trend.lines.values()] == [3, 3]
    assert "● Scoring since" in text_in(page.trend) and "■ Earlier" in text_in(page.trend)
    assert "test" not in text_in(page.trend)  # The stand-in's model_version.
    assert "scoring has changed" in text_in(page.level) and "by ear" in text_in(page.repeats)
    assert (window.width(), window.height()) == (1366, 700)
    for colours in (theme.DARK, theme.LIGHT):
        theme.apply(qapp, colours)
        qapp.processEvents()
        assert pixels_of(page.trend, colours.accent) > 50


def test_a_habit_plays_its_examples_and_opens_its_drill(qtbot, window, records, progress):
    played = []
    window.workspace.sound.play = played.append
    for text in ("thick", "a thumb", "both", "nothing", "my mouth"):
        add_take(records, window.workspace.learner, text, faults={"TH": "S"}, audio=True)
    (habit,) = progress().habits.rows
    assert "/θ/ (as in “think”) sounds like /s/, 5 times in 5." in text_in(habit)
    assert habit.example_buttons[0].text() == "▶ mouth"
    habit.example_buttons[0].click()
    qtbot.waitUntil(lambda: bool(played), timeout=30_000)
    with qtbot.waitSignal(window.workspace.practice_requested, timeout=30_000) as request:
        qtbot.keyClick(habit.drill_button, Qt.Key.Key_Return)
    assert request.args[0].pair == "S/TH"


def test_a_mended_habit_is_said_to_be(window, records, progress):
    for number in range(10):
        add_take(records, window.workspace.learner, f"zoo {number} zip", faults={"Z": "S"})
    for number in range(12):
        add_take(records, window.workspace.learner, f"zone {number} zebra")
    assert "✓ Mended: /z/ like /s/" in text_in(progress().habits)


def test_the_first_and_the_latest_take_both_play(qtbot, window, records, progress, said):
    played = []
    window.workspace.sound.play = played.append
    takes = [said("red", 40, days_ago=3), said("red", 90)]
    for take, seconds in zip(takes, (1, 2), strict=True):
        write_wav(records.takes.audio_path(take.uuid), tone(seconds))
    page = progress()
    assert "+50" in page.repeats.change.text()
    for each in (*page.repeats.play_buttons, page.repeats.both_button):
        each.click()
    qtbot.waitUntil(lambda: len(played) == 3, timeout=30_000)
    assert played[0].seconds < played[1].seconds < played[2].seconds
    records.takes.audio_path(takes[0].uuid).unlink()
    page.repeats.play_buttons[0].click()
    qtbot.waitUntil(page.problem.isVisible)


def test_each_language_and_learner_has_a_page_of_their_own(window, records, progress, said):
    said("red")
    said("雪")
    page = progress()
    assert page.overview.progress.language == "en"
    page.languages.setCurrentIndex(1)
    page.languages.activated.emit(1)
    assert [mark.text for mark in progress().overview.progress.marks] == ["雪"]
    window.workspace.choose_learner(records.learners.add("Other"))
    assert not page.habits.isVisible() and progress().empty.isVisible()
