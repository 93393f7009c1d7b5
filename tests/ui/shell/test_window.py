import subprocess
import sys
import threading

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tests.ui.builders import tone, with_flag
from tests.ui.looking import text_in
from tutor.assets import encoder, voice
from tutor.core.assessment import ScoringOptions
from tutor.core.errors import TutorError
from tutor.languages import make_prompt
from tutor.lessons import catalogue
from tutor.records.profiles import Profile
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.window import MainWindow
from tutor.workflows.people.access import set_password, set_pin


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


def test_learners_may_share_a_name_and_the_last_is_remembered(qtbot, window, launch, engine):
    window.learners.activated.emit(window.learners.count() - 1)
    window.door.start_button.click()
    assert "needs a name" in text_in(window.door)
    qtbot.keyClicks(window.door.name, "Learner\r")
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


def test_the_chosen_voice_is_the_model_and_is_remembered(window, launch, engine):
    settings = window.show_page("settings")
    settings.voice.setCurrentIndex(1)
    assert window.workspace.model_of(make_prompt("学校")).speaker.voice == "man"
    assert settings.man_button.isVisible()
    window.close()
    assert launch(engine).show_page("settings").voice.currentData() == "man"


def test_a_page_is_made_when_it_is_first_shown(window):
    made = []
    window.add_page("more", "More", lambda: made.append(QLabel("more")) or made[-1])
    assert not made
    assert window.show_page("more") is window.show_page("more") is made[0]
    assert made[0].isVisible() and not window.practice.isVisible()


def test_everything_that_takes_focus_has_a_name_and_fits_a_small_screen(qtbot, window, result):
    result("学校", lambda each: with_flag(each, 0, 0, heard="カ"))
    for name in ("practice", "lessons", "progress", "desk", "settings", None):
        window.show_page(name) if name else window.switch_to(None)
        loaded = []
        window.workspace.jobs.run(lambda: None, done=loaded.append)
        qtbot.waitUntil(lambda loaded=loaded: bool(loaded), timeout=30_000)
        assert window.minimumSizeHint().width() <= 1350 and window.minimumSizeHint().height() <= 680
        for widget in window.findChildren(QWidget):
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                text = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert widget.accessibleName() or text or widget.focusProxy(), widget


def test_the_download_is_offered_cancelled_retried_and_used(qtbot, window, monkeypatch):
    banner, finish, outcomes = window.banner, threading.Event(), [None, TutorError("No network.")]

    def install(progress):
        while not finish.wait(0.005):
            progress(20_000_000, encoder.DOWNLOAD_BYTES)
        if error := outcomes.pop():
            raise error
        monkeypatch.setattr(encoder, "encoder_installed", lambda: True)
        monkeypatch.setattr(voice, "voice_installed", lambda *_: True)

    monkeypatch.setattr(encoder, "install_encoder", install)
    monkeypatch.setattr(voice, "install_voice", lambda progress: None)
    assert banner.start_button.text() == "Download (146 MB)"
    assert banner.voice_button.isVisible()
    banner.start_button.click()
    qtbot.waitUntil(lambda: "84 of 146 MB" in banner.message.text())
    banner.dismiss_button.click()
    assert banner.start_button.isVisible()
    with qtbot.waitSignal(window.workspace.download.changed):
        banner.start_button.click()
    qtbot.waitUntil(lambda: window.workspace.download.share_done > 0.4)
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


def test_the_voice_is_offered_again_when_it_is_needed(window):
    window.banner.dismiss_button.click()
    window.practice.listening.model_button.click()
    assert window.banner.isVisible() and window.banner.start_button.text() == "Download (64 MB)"


def test_the_first_run_checks_the_microphone_and_asks_once(qtbot, launch, engine, portaudio):
    window = launch(engine, first_run=True)
    check = window.door.microphone
    assert not window.practice.isVisible()
    qtbot.waitUntil(lambda: check.microphones.count() == 2 and bool(portaudio.streams))
    qtbot.waitSignal(window.workspace.sound.heard).wait()
    assert "Say a few words" in check.verdict.text()
    portaudio.hear(tone(0.25, 48000).samples)
    qtbot.waitUntil(lambda: "hears you" in check.verdict.text())
    portaudio.hear(np.ones(4800))
    qtbot.waitUntil(lambda: "Too loud" in check.verdict.text())
    window.door.skip_button.click()
    assert window.door is None
    window.close()
    assert launch(engine, first_run=True).door is None


def test_a_pin_is_asked_for_on_opening_and_on_switching(qtbot, window, launch, engine, records):
    guarded = window.workspace.learner
    set_password(records, "long enough")
    set_pin(records, guarded, "1234")
    window.close()
    window = launch(engine)
    assert not (window.history.isVisible() or window.door.cancel_button.isVisible())
    window.switch_to(None)
    window.door.skip_button.click()
    qtbot.keyClicks(window.door.pin, "4321\r")
    assert "wrong" in text_in(window.door) and not window.history.isVisible()
    qtbot.keyClicks(window.door.pin, "1234\r")
    assert window.history.isVisible()

    window.workspace.enrol("Other", Profile())
    window.switch_to(guarded)
    window.door.cancel_button.click()
    assert window.workspace.learner.name == "Other" and window.door is None


def test_the_size_is_remembered(window):
    window.setMinimumSize(1, 1)
    window.resize(700, 500)
    window.close()
    again = MainWindow(Workspace(window.workspace.records))
    assert (again.width(), again.height()) == (700, 500)
    again.close()


def test_slow_libraries_are_not_on_the_way_to_the_window():
    slow = {"sounddevice", "tutor.engine", "onnxruntime", "pyopenjtalk"}
    code = "import sys, tutor.ui.shell.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tutor.ui.shell.window" in loaded and slow.isdisjoint(loaded)


def test_a_lesson_does_not_widen_a_small_window(qtbot, themed, window):
    window.resize(1024, 640)
    window.workspace.practise(catalogue("en")[0])
    qtbot.waitUntil(lambda: window.practice.field.script is not None)
    assert window.width() == 1024
