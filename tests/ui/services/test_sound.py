"""The sound service, on stand-in devices that are slow, hang or share a name."""

import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QObject

from tutor.core.recording import Recording
from tutor.ui.services.sound import SoundService

WORD = Recording(np.full(800, 0.5, np.float32), 16000)


@pytest.fixture
def sound(qtbot, portaudio):
    service = SoundService(None)
    yield service
    service.close()


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(ahead=0.0)
    moved = SimpleNamespace(monotonic=lambda: time.monotonic() + now.ahead)
    monkeypatch.setattr("tutor.audio.microphone.time", moved)
    return now


def listen(qtbot, sound):
    with qtbot.waitSignal(sound.microphones_listed) as listed:
        sound.listen(QObject())
    qtbot.waitSignal(sound.heard).wait()
    return listed.args[0]


def record(qtbot, sound):
    takes = []
    sound.record(takes.append)
    qtbot.waitUntil(lambda: sound.state == "recording")
    return takes


def finish(qtbot, sound, portaudio):
    portaudio.hear(np.sin(np.arange(48000) / 9))
    sound.stop_recording()
    portaudio.hear(np.zeros(48000))
    qtbot.waitUntil(lambda: sound.state == "idle")


@pytest.mark.parametrize("waits", ["to open", "to send"])
def test_a_microphone_that_waits_for_permission_records(qtbot, sound, portaudio, clock, waits):
    opened = portaudio.InputStream

    def slowly(**options):
        clock.ahead += 30 * (waits == "to open")
        return opened(**options)

    portaudio.InputStream = slowly
    sound.listen(QObject())
    takes = record(qtbot, sound)
    if waits == "to send":
        clock.ahead += 30
        qtbot.waitUntil(lambda: "privacy settings" in sound.problem)
    qtbot.waitSignal(sound.heard).wait()
    finish(qtbot, sound, portaudio)
    assert takes[0].seconds >= 1 and not sound.problem


def test_two_microphones_of_one_name_can_both_be_chosen(qtbot, sound, portaudio):
    portaudio.plug("USB", index="left")
    portaudio.plug("USB", index="right")
    assert listen(qtbot, sound) == ["Built-in", "USB", "USB (2)"]
    sound.choose_microphone("USB (2)")
    qtbot.waitUntil(lambda: [stream.device for stream in portaudio.streams] == ["right"])


def test_the_microphone_is_closed_while_something_plays(qtbot, sound, portaudio):
    open_streams = []
    portaudio.play = lambda *_: open_streams.append(len(portaudio.streams))
    listen(qtbot, sound)
    sound.play(WORD)
    qtbot.waitUntil(lambda: open_streams == [0])
    qtbot.waitUntil(lambda: len(portaudio.streams) == 1)


def test_recording_cuts_the_playing_short(qtbot, sound, portaudio):
    listen(qtbot, sound)
    sound.play(Recording(np.zeros(16000 * 60, np.float32), 16000))
    qtbot.waitUntil(lambda: bool(portaudio.played))
    takes = record(qtbot, sound)
    finish(qtbot, sound, portaudio)
    assert takes[0].seconds >= 1


def test_a_stream_that_hangs_as_it_stops_gets_a_message(qtbot, sound, portaudio, monkeypatch):
    monkeypatch.setattr("tutor.workflows.practice.devices.STOPPING", 0.1)
    released = threading.Event()
    listen(qtbot, sound)
    stream = portaudio.streams.pop()
    stream.close = lambda **_: released.wait()
    sound.reconnect()
    qtbot.waitUntil(lambda: "stopped answering" in sound.problem)
    released.set()
    qtbot.wait(100)
    record(qtbot, sound)
    assert not sound.problem


@pytest.mark.parametrize("hangs_in", ["stop", "InputStream"])
def test_the_process_ends_while_portaudio_hangs(hangs_in, pytestconfig):
    script = f"""
import atexit, sys, threading
import numpy as np
from PySide6.QtCore import QCoreApplication, QObject
from tests.audio.portaudio import StandInPortAudio
from tutor.core.recording import Recording
from tutor.ui.services.sound import SoundService

app, hanging = QCoreApplication(), threading.Event()
devices = sys.modules["sounddevice"] = StandInPortAudio()
devices.{hangs_in} = devices._exit_handler = lambda **_: hanging.set() or threading.Event().wait()
atexit.register(devices._exit_handler)
sound = SoundService(None)
sound.play(Recording(np.zeros(800, np.float32), 16000))
while not devices.played:
    app.processEvents()
sound.listen(QObject())
hanging.wait()
sound.close()
"""
    command = [sys.executable, "-c", script]
    subprocess.run(command, cwd=pytestconfig.rootpath, timeout=120, check=True)
