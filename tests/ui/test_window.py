import subprocess
import sys
import threading

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QInputDialog, QLabel, QWidget

from tests.ui.looking import text_in
from tutor.core.assessment import ScoringOptions
from tutor.core.errors import TutorError
from tutor.workflows import engines


def test_history_reopens_a_take_after_a_restart(qtbot, window, result, launch, engine):
    first = result("light").review.take
    result("学校")
    window.close()
    window = launch(engine)
    assert window.practice.field.text() == "学校"
    older = window.history.model().index(1)
    assert older.data().startswith("light") and "classic engine, 82" in older.data()
    place = window.history.visualRect(older).center()
    qtbot.mouseClick(window.history.viewport(), Qt.MouseButton.LeftButton, pos=place)
    qtbot.waitUntil(lambda: window.practice.attempt.review is not None)
    assert window.practice.take_view.review.take == first
    assert window.practice.field.text() == "light"


def test_a_take_whose_audio_is_gone_still_opens(qtbot, window, page, result, records):
    take = result("light").review.take
    records.takes.audio_path(take.uuid).unlink()
    with qtbot.waitSignal(page.attempt.reopened):
        window.open_take(take.id)
    assert "audio file is missing" in text_in(page)
    assert page.take_view.scores.ring.score == take.overall


def test_learners_may_share_a_name_and_the_last_is_remembered(
    qtbot, window, launch, engine, monkeypatch
):
    answers = iter([(" ", True), ("Learner", True)])
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: next(answers))
    qtbot.keyClick(window.learners, Qt.Key.Key_End)
    window.close()
    assert launch(engine).learners.currentText() == "Learner (2)"


def test_settings_reach_the_engine_and_are_remembered(window, result, launch, engine):
    settings = window.show_page("settings")
    settings.strictness.setCurrentIndex(2)
    settings.accent.click()
    settings.romaji.click()
    window.show_page("practice")
    result("学校")
    assert engine.calls[0][2] == ScoringOptions("strict", judge_accent=False)
    window.close()
    assert launch(engine).show_page("settings").romaji.isChecked()


def test_a_page_is_made_when_it_is_first_shown(window):
    made = []
    window.add_page("more", "More", lambda: made.append(QLabel("more")) or made[-1])
    assert not made
    assert window.show_page("more") is window.show_page("more") is made[0]
    assert made[0].isVisible() and not window.practice.isVisible()


def test_everything_that_takes_focus_has_a_name(window, result):
    result("学校")
    for name in ("practice", "settings"):
        window.show_page(name)
        for widget in window.findChildren(QWidget):
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                text = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert widget.accessibleName() or text or widget.focusProxy(), widget


def test_the_download_is_offered_cancelled_retried_and_used(qtbot, window, monkeypatch):
    banner, finish, outcomes = window.banner, threading.Event(), [None, TutorError("No network.")]

    def install(progress):
        while not finish.wait(0.005):
            progress(1, 2)
        if error := outcomes.pop():
            raise error

    monkeypatch.setattr(engines, "install_encoder", install)
    assert banner.start_button.text() == "Download (290 MB)"
    banner.start_button.click()
    qtbot.waitUntil(lambda: "145 of 290 MB" in banner.message.text())
    banner.dismiss_button.click()
    assert banner.start_button.isVisible()
    with qtbot.waitSignal(window.workspace.download.changed):
        banner.start_button.click()
    qtbot.waitUntil(lambda: banner.progress.value == 0.5)
    finish.set()
    qtbot.waitUntil(lambda: banner.message.text() == "No network.")
    with qtbot.waitSignal(window.workspace.download.installed):
        banner.start_button.click()
    banner.dismiss_button.click()
    assert not banner.isVisible()


def test_a_declined_download_waits_in_the_settings(window, launch, engine):
    window.banner.dismiss_button.click()
    window.close()
    window = launch(engine)
    assert not window.banner.isVisible()
    assert window.show_page("settings").download_button.isVisible()


def test_slow_libraries_are_not_on_the_way_to_the_window():
    slow = {"pyqtgraph", "sounddevice", "tutor.engine", "onnxruntime", "pyopenjtalk"}
    code = "import sys, tutor.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tutor.ui.window" in loaded and slow.isdisjoint(loaded)
