import threading
from dataclasses import replace

import numpy as np
import pytest

from tests.reports.talks import talk_of
from tests.ui.builders import tone
from tests.ui.user import user  # noqa: F401
from tutor.assets import transcriber
from tutor.core.assessment import Aside, Pause, PitchTrack, ScoringOptions, Stretch
from tutor.engine import talk
from tutor.workflows.scoring.talks import store_talk

SCRIPT = (
    "The river is long. We read the report. The light is red. Thank you for the light. "
    "Here is one more. The road is wide. That is all."
)


class StandInTalkEngine:
    """Stands in for scoring and transcribing. Clear `may_answer` to hold scoring half-way."""

    def __init__(self):
        self.transcript = "The liver is long."
        self.installed = False
        self.threads = []
        self.may_answer = threading.Event()
        self.may_answer.set()

    def assess_talk(self, engine, recording, text, *, transcribed, progress, **_):
        self.threads.append(threading.current_thread())
        while not self.may_answer.wait(0.005):
            progress(1, 2)
        return talk_of(text, transcribed=transcribed, wrong={1: 30.0} if text.isascii() else {})

    def transcribe(self, recording, *, progress):
        return self.transcript


@pytest.fixture
def scorer(monkeypatch):
    scorer = StandInTalkEngine()
    monkeypatch.setattr(talk, "assess_talk", scorer.assess_talk)
    monkeypatch.setattr(talk, "allowing_for_mishearing", lambda result, *_: result)
    monkeypatch.setattr(talk, "transcribe", scorer.transcribe)
    monkeypatch.setattr(transcriber, "transcriber_installed", lambda: scorer.installed)
    return scorer


@pytest.fixture
def talks(window, scorer):
    return window.show_page("talk")


def eventful():
    """“river” is weak, the fifth sentence is skipped, the second repeated and the sixth flat."""
    result = talk_of(SCRIPT, scores=(80.0, 50.0, 70.0), wrong={1: 30.0}, skipped=(4,))
    sentences, red = result.talk.sentences, result.words[11]
    hertz = 180 * 2 ** (np.sin(np.arange(round(result.talk.seconds * 100)) / 2) / 3)
    events = {
        "asides": (
            Aside(sentences[1].end, sentences[1].end + 0.4, repeats=1),
            Aside(sentences[2].end, sentences[2].end + 0.3),
        ),
        "hesitations": (Pause(red.start - 0.01, red.start),),
        "monotone": (Stretch(sentences[5].start, sentences[5].end),),
    }
    pitch = PitchTrack(0.0, 0.01, tuple(hertz.tolist()))
    return replace(result, pitch=pitch, talk=replace(result.talk, **events))


@pytest.fixture
def keep(records, window):
    """Stores a made-up result for the current learner, with a tone of its length."""

    def keep(result=None, **terms):
        result, learner = result or eventful(), window.workspace.learner
        sound = tone(result.talk.seconds)
        take = store_talk(records, learner, sound, result.talk.text, source="file", **terms)
        take = records.takes.set_assessment(take.id, result, ScoringOptions())
        window.workspace.takes_changed.emit()
        return take

    return keep


@pytest.fixture
def show(qtbot, user, window, talks):  # noqa: F811
    def show(take):
        window.open_take(take.id)
        user.wait(lambda: talks.session.rehearsal and talks.view.isVisible())
        qtbot.wait(1)  # For the layout to settle.
        return talks.view

    return show
