import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.history import say
from tests.reports.builders import result_of
from tests.ui.builders import tone
from tests.ui.looking import text_in
from tutor.core.assessment import Assessment
from tutor.lessons import catalogue
from tutor.ui.check.view import CheckDialog
from tutor.ui.desk.page import DeskPage
from tutor.workflows.study.shelf import todays_set


@pytest.fixture
def read(qtbot, portaudio):
    def read(reading, sound):
        qtbot.waitUntil(lambda: reading.script is not None, timeout=30_000)
        qtbot.keyClick(QApplication.focusWidget() or reading, Qt.Key.Key_Space)
        qtbot.waitUntil(lambda: sound.state == "recording")
        portaudio.hear(tone(1, 48000).samples)
        qtbot.waitUntil(lambda: sound.seconds > 0.4)
        reading.record_button.click()
        if sound.state != "idle":
            portaudio.hear(np.zeros(48000))
        qtbot.waitUntil(reading.skip_button.isEnabled, timeout=30_000)

    return read


def test_the_first_run_ends_in_a_level_habits_and_a_plan(qtbot, launch, engine, read):
    engine.answer = lambda prompt: result_of(prompt.text, 85, faults={"R": "L"})
    window = launch(engine, first_run=True)
    qtbot.keyClicks(window.door.name, "Kim\r")
    check = window.door.check
    for _ in range(5):
        assert check.reading.leave_button.text() == "Leave the check"
        read(check.reading, window.workspace.sound)
    check.reading.leave_button.click()
    qtbot.waitUntil(lambda: check.outcome is not None, timeout=30_000)
    shown = text_in(check.outcome)
    assert "4.4 of 5" in shown and "/r/ sounds like /l/" in shown and "intermediate" in shown
    check.outcome.start_button.click()
    assert window.door is None and window.practice.course.run.lesson.pair == "L/R"


def test_a_refused_take_is_asked_for_again_and_leaving_starts_the_lessons(
    qtbot, launch, engine, read
):
    engine.answer = lambda _: Assessment(status="no_speech", message="Nothing was heard.")
    window = launch(engine, first_run=True)
    qtbot.keyClicks(window.door.name, "Kim\r")
    reading = window.door.check.reading
    read(reading, window.workspace.sound)
    assert "1 of 14" in text_in(reading) and "Nothing was heard." in text_in(reading)
    reading.skip_button.click()
    assert "2 of 14" in text_in(reading) and "Nothing was heard." not in text_in(reading)
    reading.leave_button.click()
    assert window.practice.course.run.lesson == catalogue("en")[0]


@pytest.mark.parametrize("page", ["progress", "lessons"])
def test_the_check_opens_on_demand(qtbot, window, page):
    shown = window.show_page(page)
    qtbot.waitUntil(lambda: not shown.loader.busy, timeout=30_000)
    (shown.first_check_button if page == "progress" else shown.today.check_button).click()
    dialog = window.findChild(CheckDialog)
    assert dialog.isVisible()
    for _ in range(14):
        dialog.view.reading.skip_button.click()
    assert not dialog.isVisible()


def test_a_teacher_goes_to_the_desk(launch, engine, portaudio):
    window = launch(engine, first_run=True)
    window.door.skip_button.click()
    assert window.findChild(DeskPage).isVisible()


def test_a_restart_goes_on_with_todays_set(window, launch, engine, records):
    learner = window.workspace.learner
    daily = todays_set(records, learner).lesson("Today's set")
    say(records, learner, daily.items[0].text, lesson=daily.id)
    window.close()
    run = launch(engine).practice.course.run
    assert (run.lesson, run.index) == (daily, 1)
