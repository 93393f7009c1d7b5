"""Talks, and recordings that a crash or a full disk kept out of the history."""

import subprocess
import sys
import tracemalloc
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest

from tests.faults.disks import linux_only, room_for
from tests.ui.builders import tone
from tutor.audio.capture import Capture
from tutor.audio.devices import rescan
from tutor.audio.microphone import Microphone
from tutor.audio.spool import Spool, SpoolLabel
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.records.profiles import Profile
from tutor.workflows.people.access import set_password, set_pin
from tutor.workflows.people.learners import delete_learner, merge_learners
from tutor.workflows.scoring.takes import recording_of, store
from tutor.workflows.scoring.talks import store_talk
from tutor.workflows.scoring.unsaved import Unsaved

SECOND = tone(1, 48000).samples
CRASH = """
import os, sys, time
from PySide6.QtWidgets import QApplication
from tests.audio.portaudio import StandInPortAudio
from tests.ui.builders import StandInEngine, tone
from tutor.records import open_records
from tutor.ui.shell.window import MainWindow
from tutor.ui.services.workspace import Workspace

def wait_until(condition):
    while not condition():
        app.processEvents()
        time.sleep(0.005)

sys.modules["sounddevice"] = devices = StandInPortAudio()
app, workspace = QApplication([]), Workspace(open_records(), StandInEngine())
workspace.change_profile(workspace.profile)
window = MainWindow(workspace)
window.show()
window.practice.set_text("<b>red</b> car")
window.practice.toggle_recording()
wait_until(lambda: workspace.sound.state == "recording")
devices.hear(tone(2, 48000).samples)
wait_until(lambda: any(path.stat().st_size > 192000 for path in workspace.records.spools.all()))
os._exit(9)
"""


def spooled(records, learner, text="right", *, live=False, gain=1, **label):
    spool = Spool(
        records.spools.new_path(learner), SpoolLabel(datetime.now(UTC), 16000, text, **label)
    )
    spool.append(gain * tone(2).samples)
    spool._write()
    if not live:
        spool.close()
    return spool


def settle(qtbot, window):
    done = []
    window.workspace.jobs.run(int, done=done.append)
    qtbot.waitUntil(lambda: bool(done), timeout=30_000)


def start(qtbot, window):
    window.practice.toggle_recording()
    qtbot.waitUntil(lambda: window.workspace.sound.state == "recording")


def test_a_window_that_died_while_recording_offers_the_take_back(
    qtbot, launch, engine, portaudio, records
):
    root = Path(__file__).parents[3]
    assert subprocess.run([sys.executable, "-c", CRASH], cwd=root, timeout=120).returncode == 9
    assert sys.platform == "win32" or records.spools.all()[0].stat().st_mode & 0o077 == 0
    page = launch(engine).practice
    qtbot.waitUntil(page.unsaved.isVisible)
    assert "“<b>red</b> car” (0:02)" in page.unsaved.message.text()
    page.unsaved.listen_button.click()
    qtbot.waitUntil(lambda: bool(portaudio.played))
    with qtbot.waitSignal(page.take_scored, timeout=30_000) as scored:
        page.unsaved.keep_button.click()
    kept = recording_of(records, scored.args[0]).samples
    np.testing.assert_allclose(kept, tone(2, 48000).samples, atol=1e-4)
    assert not page.unsaved.isVisible() and not records.spools.all()


@pytest.mark.parametrize(("ending", "takes"), [("stop", 1), ("discard", 0), ("close", 1)])
def test_a_take_that_ends_normally_leaves_no_spool(
    qtbot, window, page, portaudio, records, ending, takes
):
    start(qtbot, window)
    portaudio.hear(SECOND)
    qtbot.waitUntil(lambda: bool(records.spools.all()))
    sound = window.workspace.sound
    {"stop": sound.stop_recording, "discard": sound.interrupt, "close": window.close}[ending]()
    if ending == "stop":
        portaudio.hear(SECOND)
    qtbot.waitUntil(lambda: not records.spools.all())
    assert len(records.takes.select("TRUE")) == takes and page.unsaved.spool is None


def test_only_its_learner_is_offered_it_and_only_behind_their_pin(
    qtbot, window, page, records, launch, engine
):
    owner = window.workspace.learner
    set_password(records, "long enough")
    set_pin(records, owner, "1234")
    spooled(records, owner, lesson="homework")
    window.workspace.enrol("Other", Profile())
    settle(qtbot, window)
    assert not page.unsaved.isVisible()
    window.switch_to(owner)
    settle(qtbot, window)
    assert not page.unsaved.isVisible()
    qtbot.keyClicks(window.door.pin, "1234\r")
    qtbot.waitUntil(page.unsaved.isVisible)
    window.close()

    window = launch(engine)
    settle(qtbot, window)
    assert not window.practice.unsaved.isVisible()
    qtbot.keyClicks(window.door.pin, "1234\r")
    qtbot.waitUntil(window.practice.unsaved.isVisible)
    window.practice.unsaved.keep_button.click()
    qtbot.waitUntil(lambda: [take.lesson for take in records.takes.latest(owner)] == ["homework"])


def test_a_talk_is_kept_with_its_script_and_discarded_only_when_asked_twice(
    qtbot, launch, engine, portaudio, records, learner
):
    spooled(records, learner, "Good morning. Thank you.", talk=True, title="Hi", time_limit=60)
    spooled(records, learner, "", talk=True, gain=0.5)
    window = launch(engine)
    offer = window.practice.unsaved
    qtbot.waitUntil(offer.isVisible)
    offer.keep_button.click()
    qtbot.waitUntil(lambda: offer.spool.label.text == "", timeout=30_000)
    assert not window.practice.isVisible()
    qtbot.waitUntil(lambda: window.show_page("talk").session.rehearsal is not None)
    window.show_page("practice")
    offer.discard_button.click()
    assert len(records.spools.all()) == 1 and "cannot be brought back" in offer.problem.text()
    offer.discard_button.click()
    qtbot.waitUntil(lambda: not offer.isVisible())
    (talk,) = records.takes.latest(learner)
    script = records.takes.get(talk.id).script
    assert (talk.text, script.text, script.time_limit) == ("Hi", "Good morning. Thank you.", 60)
    assert not records.spools.all()


def test_a_live_spool_is_left_to_its_own_copy(records, learner):
    live, first, second = spooled(records, learner, live=True), Unsaved(records), Unsaved(records)
    assert first.of(learner) == []
    live.close()
    assert (len(first.of(learner)), second.of(learner)) == (1, [])
    first.close()
    assert len(second.of(learner)) == 1
    second.close()


def test_a_stored_take_ends_its_own_spool_and_no_other(records, learner):
    unsaved, spool = Unsaved(records), spooled(records, learner)
    sound, prompt = tone(2), make_prompt("right")
    store(records, learner, Recording(sound.samples / 2, 16000), prompt, source="microphone")
    assert [each.path for each in unsaved.of(learner)] == [spool.path]
    store(records, learner, sound, prompt, source="microphone")
    assert unsaved.of(learner) == records.spools.all() == []


def test_a_spool_follows_a_merge_and_goes_with_its_learner(records, learner):
    other, third = records.learners.add("Other"), records.learners.add("Third")
    spooled(records, other)
    kept = spooled(records, third)
    merge_learners(records, [other], into=learner)
    assert len(records.spools.of(learner)) == 1
    delete_learner(records, learner)
    assert records.spools.all() == [kept.path]


@linux_only
def test_a_full_disk_is_said_while_recording_and_the_take_waits_for_room(
    qtbot, window, page, portaudio, records
):
    start(qtbot, window)
    with room_for(100_001):
        portaudio.hear(np.tile(SECOND, 3))
        qtbot.waitUntil(lambda: "free some space" in page.notice.text())
        page.toggle_recording()
        portaudio.hear(SECOND)
        qtbot.waitUntil(page.unsaved.isVisible)
        assert "Cannot save" in page.notice.text() and "lose it" in page.unsaved.problem.text()
        page.unsaved.keep_button.click()
        qtbot.waitUntil(lambda: "Cannot save" in page.unsaved.problem.text())
    with qtbot.waitSignal(page.take_scored) as scored:
        page.unsaved.keep_button.click()
    kept = recording_of(records, scored.args[0]).samples
    np.testing.assert_allclose(kept, np.tile(SECOND, 4)[: 7 * 24000], atol=1e-4)


@pytest.mark.parametrize("ending", ["stop", "close"])
def test_a_talk_outlasts_silence_and_arrives_at_16_khz(qtbot, window, portaudio, records, ending):
    workspace, sound = window.workspace, window.workspace.sound

    def keep(talk):
        assert talk.rate == 16000
        workspace.jobs.run(
            lambda: store_talk(records, workspace.learner, talk, None, source="microphone")
        )

    sound.record(keep, talk=True)
    sound.stop_after(make_prompt("right"))
    qtbot.waitUntil(lambda: sound.state == "recording")
    portaudio.hear(np.concatenate([SECOND, np.zeros(8 * 48000)]))
    qtbot.waitUntil(lambda: sound.seconds >= 9 and bool(records.spools.all()))
    assert (sound.state, sound.problem) == ("recording", "")
    if ending == "stop":
        sound.stop_recording()
        portaudio.hear(SECOND)
    else:
        window.close()
    qtbot.waitUntil(lambda: not records.spools.all())
    (talk,) = records.takes.latest(workspace.learner)
    assert talk.seconds == {"stop": 9.5, "close": 9}[ending]


def test_a_talk_ends_at_its_limit_and_is_not_held_in_memory(
    portaudio, records, learner, monkeypatch
):
    monkeypatch.setattr("tutor.audio.capture.MAX_TALK", 300)
    portaudio.plug("Built-in", rate=44100)
    rescan()
    capture, seconds = Capture(Microphone(), talk=True), np.tile(tone(1, 44100).samples, 3)
    capture.spool = spool = spooled(records, learner, live=True)
    tracemalloc.start()
    while not capture.finished:
        portaudio.hear(seconds)
        capture.drain()
    capture.close()
    spool._write()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1_000_000 and spool.seconds == 2 + 300
    spool.close()
