"""Every test gets its own data folder, and none needs a display."""

import os
import sys

import pytest

from tests.audio.portaudio import StandInPortAudio
from tutor.records import open_records

# No test downloads a model or installs a library.
os.environ.update(HF_HUB_OFFLINE="1", PIP_NO_INDEX="1")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home") / "tutor"
    monkeypatch.setenv("TUTOR_HOME", str(folder))
    return folder


@pytest.fixture
def records(home):
    with open_records() as opened:
        yield opened


@pytest.fixture
def learner(records):
    return records.learners.add("Learner")


@pytest.fixture
def portaudio(monkeypatch):
    """Stand-in sound devices, so that no test opens the developer's microphone."""
    devices = StandInPortAudio()
    monkeypatch.setitem(sys.modules, "sounddevice", devices)
    return devices
