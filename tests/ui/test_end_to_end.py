"""Synthetic speech through PulseAudio, PortAudio, the real window and the real engine."""

import shutil

import pytest
from PySide6.QtCore import Qt

from tests.pulseaudio import private_pulseaudio, running
from tests.speech import say
from tests.ui.looking import pixels_of
from tutor.audio.files import read_audio, write_wav
from tutor.ui.widgets.theme import colours

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")

PATIENCE_MS = 120_000


@pytest.fixture
def pulseaudio():
    with private_pulseaudio() as server:
        yield server


@pytest.mark.parametrize("text", ["Please turn right at the station.", "ありがとうございます"])
def test_speaking_gives_a_score_plots_and_a_saved_take(
    qtbot, pulseaudio, launch, records, tmp_path, text
):
    speech = say(text)
    write_wav(tmp_path / "speech.wav", speech)
    window = launch()
    page, sound = window.practice, window.workspace.sound
    with qtbot.waitSignal(page.field.changed, timeout=PATIENCE_MS):
        page.set_text(text)

    qtbot.mouseClick(page.toolbar.record_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: sound.seconds > 0, timeout=PATIENCE_MS)
    with running("paplay", "-d", "mic", tmp_path / "speech.wav") as player:
        qtbot.waitUntil(lambda: max(page.stage.waveform.levels) > 0.5, timeout=PATIENCE_MS)
        assert pixels_of(page.stage.waveform, colours().accent) > 20
        qtbot.waitUntil(lambda: player.poll() == 0, timeout=PATIENCE_MS)
    # Nothing is pressed: the take ends by itself.
    qtbot.waitUntil(lambda: bool(page.attempt.review or page.attempt.problem), timeout=PATIENCE_MS)

    def statuses():
        rows = records.takes.latest(window.workspace.learner)
        return [records.takes.get(row.id).status for row in rows]

    # A foreseen result is shown before its take is saved.
    qtbot.waitUntil(lambda: statuses() not in ([], ["unscored"]), timeout=PATIENCE_MS)
    (row,) = records.takes.latest(window.workspace.learner)
    take, view = records.takes.get(row.id), page.take_view
    assert (take.text, take.source, take.status) == (text, "microphone", "scored")
    assert take.engine == "classic" and take.assessment.scores.completeness == 100
    assert view.scores.ring.isVisible() and view.scores.ring.score == take.overall > 50
    assert pixels_of(view.timeline.waveform, colours().sound) > 2000
    assert pixels_of(view.timeline.beats, colours().sound) > 2000
    # A take that was scored early ends inside the closing silence.
    spoken = (abs(speech.samples) > 0.005).nonzero()[0][-1] / speech.rate
    assert read_audio(records.takes.audio_path(take.uuid)).seconds > spoken
    assert window.history.model().rowCount() == 1
