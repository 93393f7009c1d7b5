import os
from zipfile import ZipFile

import numpy as np
import pytest

from tests.speech import RATE, say
from tutor.assets.transcriber import transcriber_installed, transcriber_path
from tutor.core.assessment import Stretch
from tutor.core.errors import InputError, TutorError
from tutor.core.recording import Recording
from tutor.engine.talk import transcribe
from tutor.engine.talk.transcription import Transcript, write_down

SENTENCE = "Many families have moved to the hills."


@pytest.fixture
def installed(monkeypatch):
    if folder := os.environ.get("TUTOR_TEST_MODELS"):
        monkeypatch.setenv("TUTOR_HOME", folder)
    if not transcriber_installed():
        pytest.skip("TUTOR_TEST_MODELS names no data folder with the transcriber")


class StandInWhisper:
    def __init__(self, *drafts):
        self.drafts = list(drafts)

    def draft(self, samples):
        return self.drafts.pop(0)


def draft(text, *, log_probability=-0.2, no_speech=0.0, cut_off=False):
    return Transcript(text, 2.0, log_probability, no_speech, cut_off)


@pytest.mark.parametrize(
    ("drafts", "text"),
    [
        ([draft("We go home.")], "We go home."),
        ([draft("Thank you.", log_probability=-1.4, no_speech=0.9)], ""),
        ([draft("The", log_probability=-5.0, no_speech=0.4)], ""),
        ([draft("we go " * 30), draft("We go."), draft("Home.")], "We go. Home."),
        ([draft("We go", cut_off=True), draft("ha " * 40), draft("Home.")], "Home."),
        ([draft(""), draft("We go."), draft("...")], "We go."),
    ],
    ids=["sound", "invented", "noise", "a loop", "a piece that loops", "speech dropped"],
)
def test_what_whisper_invents_is_kept_out(drafts, text):
    window = [Stretch(0, 1), Stretch(1, 2)]
    assert write_down(StandInWhisper(*drafts), say(SENTENCE), window) == text


def test_a_missing_or_damaged_transcriber_gets_one_line():
    with pytest.raises(InputError, match="tutor models install"):
        transcribe(say(SENTENCE))
    transcriber_path().parent.mkdir(parents=True)
    with ZipFile(transcriber_path(), "w") as archive:
        archive.writestr("model.bin", b"weights")
    whole = transcriber_path().read_bytes()
    for damaged in (whole[:20], whole.replace(b"weights", b"weighty")):
        transcriber_path().write_bytes(damaged)
        with pytest.raises(TutorError, match=r"^The transcriber is damaged[^\n]*$"):
            transcribe(say(SENTENCE))


def test_speech_between_long_silences_is_written_once(installed):
    padded = Recording(np.pad(say(SENTENCE).samples, 40 * RATE), RATE)
    assert transcribe(padded).lower().rstrip(".") == SENTENCE.lower().rstrip(".")


def test_hiss_has_no_words(installed):
    hiss = 0.01 * np.random.default_rng(0).standard_normal(40 * RATE, np.float32)
    assert transcribe(Recording(hiss, RATE)) == ""


def test_japanese_is_told_that_it_needs_a_script(installed):
    with pytest.raises(InputError, match="Japanese needs its script"):
        transcribe(say("今日は町の川について話します。"))
