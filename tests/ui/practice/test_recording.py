import gc
import sys
import threading

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from tests.ui.builders import tone
from tests.ui.looking import pixels_of
from tests.ui.user import press
from tutor.audio.capture import PRE_ROLL, TAIL
from tutor.ui.widgets.theme import colours

SECOND = tone(1, 48000).samples


@pytest.fixture
def speak(qtbot, window, portaudio):
    """Presses Space and says one second."""
    sound = window.workspace.sound

    def speak(samples=SECOND):
        press(qtbot, Qt.Key.Key_Space)
        qtbot.waitUntil(lambda: sound.state == "recording")
        portaudio.hear(samples)
        qtbot.waitUntil(lambda: sound.seconds >= 1)

    return speak


def saved(window):
    return window.workspace.history(limit=9, skip=0)


def test_space_records_and_the_take_is_saved_before_it_is_scored(
    qtbot, window, page, portaudio, engine, speak
):
    qtbot.waitSignal(window.workspace.sound.heard).wait()
    portaudio.hear(SECOND)
    engine.may_answer.clear()
    speak()
    assert page.stage.level.value > 0.3
    assert pixels_of(page.stage.waveform, colours().accent) > 20
    press(qtbot, Qt.Key.Key_Space)
    portaudio.hear(SECOND)
    qtbot.waitUntil(lambda: bool(engine.calls))
    (take,) = saved(window)
    assert (take.status, take.source) == ("unscored", "microphone")
    assert take.seconds == pytest.approx(PRE_ROLL + 1 + TAIL)
    assert window.workspace.records.takes.audio_path(take.uuid).is_file()
    assert engine.calls[0][3] is not threading.main_thread()
    with qtbot.waitSignal(page.take_scored) as scored:
        engine.may_answer.set()
    assert scored.args[0].uuid == take.uuid
    assert page.take_view.isVisible()


def test_the_text_field_keeps_its_spaces_and_enter_leaves_it(qtbot, window, page, speak):
    page.field.setFocus()
    page.field.selectAll()
    qtbot.keyClicks(page.field, "a red car")
    assert (page.field.text(), window.workspace.sound.state) == ("a red car", "idle")
    press(qtbot, Qt.Key.Key_Return)
    speak()
    window.close()
    assert [take.text for take in saved(window)] == ["a red car"]


def test_escape_discards_the_take(qtbot, window, speak):
    speak()
    press(qtbot, Qt.Key.Key_Escape)
    window.close()
    assert saved(window) == []


def test_a_muted_microphone_is_said_while_recording(window, page, speak):
    speak(np.zeros(3 * 48000))
    assert "unmute" in page.notice.text()
    assert window.workspace.sound.state == "recording"


def test_unplugging_keeps_the_take_and_a_new_microphone_needs_no_restart(
    qtbot, window, page, portaudio, speak
):
    speak()
    with qtbot.waitSignal(page.take_scored) as scored:
        portaudio.unplug("Built-in")
    assert scored.args[0].seconds == 1
    assert "disconnected" in page.notice.text()

    settings = window.show_page("settings").microphone
    qtbot.waitUntil(lambda: "No microphone" in settings.verdict.text())
    portaudio.plug("Webcam")
    portaudio.plug("Headset")
    settings.rescan_button.click()
    qtbot.waitUntil(lambda: settings.microphones.count() == 3)
    qtbot.keyClick(settings.microphones, Qt.Key.Key_End)
    window.show_page("practice")
    speak()
    assert [stream.device for stream in portaudio.streams] == ["Headset"]


def test_leaving_the_page_keeps_the_take_and_hiding_the_window_frees_the_microphone(
    qtbot, window, page, portaudio, speak
):
    speak()
    with qtbot.waitSignal(page.take_scored):
        window.hide()
    qtbot.waitUntil(lambda: not portaudio.streams)


def test_what_was_just_played_is_not_recorded(qtbot, window, portaudio, speak):
    qtbot.waitSignal(window.workspace.sound.heard).wait()
    window.workspace.sound.play(tone(30))
    qtbot.waitUntil(lambda: bool(portaudio.played) and not portaudio.streams)
    speak()
    assert window.workspace.sound.seconds < 1 + PRE_ROLL / 2


def test_200_cycles_leave_nothing_behind_and_playback_still_works(
    qtbot, window, page, portaudio, engine, records
):
    sound, counts, held = window.workspace.sound, set(), []
    sound._timer.setInterval(1)
    page.set_text("right")
    records.database.execute("PRAGMA synchronous = OFF")
    for cycle in range(200):
        page.toggle_recording()
        while sound.state != "recording":
            qtbot.wait(1)
        with qtbot.waitSignal(page.take_scored, timeout=30_000):
            page.toggle_recording()
            portaudio.hear(SECOND)
        page.listening.me_button.click()
        engine.calls.clear()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if cycle in (49, 199):
            gc.collect()
            items = len(page.take_view.timeline.waveform.scene().items())
            counts.add((len(page.findChildren(QObject)), items))
            assert len(portaudio.streams) <= 1
            held.append(sys.getallocatedblocks())
    qtbot.waitUntil(lambda: len(portaudio.played) == 200 and not records.spools.all())
    assert len(counts) == 1 and held[1] < 1.02 * held[0]


def test_headphones_plugged_in_later_are_found(qtbot, portaudio, launch, engine):
    portaudio.has_output = False
    sound = launch(engine).workspace.sound
    sound.play(tone())
    qtbot.waitUntil(lambda: "headphones" in sound.problem)
    portaudio.has_output = True
    sound.play(tone())
    qtbot.waitUntil(lambda: bool(portaudio.played))


def test_files_are_scored_without_portaudio(qtbot, monkeypatch, launch, engine, wav):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    page = launch(engine).practice
    page.toolbar.record_button.click()
    qtbot.waitUntil(lambda: "PortAudio" in page.notice.text() and page.field.isEnabled())
    with qtbot.waitSignal(page.take_scored):
        page.open_file(wav)
