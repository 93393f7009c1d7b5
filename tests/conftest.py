"""Every test gets its own data folder, and none needs a display."""

import os
import sys
from importlib.util import find_spec

import pytest

from tests.audio.portaudio import StandInPortAudio
from tutor.records import open_records

# No test downloads a model or installs a library.
os.environ.update(HF_HUB_OFFLINE="1", PIP_NO_INDEX="1")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# `./run test` leaves out PyTorch, and the other two have no wheel for Python 3.14.
MAY_BE_ABSENT = ("torch", "hmmlearn", "pocketsphinx")


class SkippableModule(pytest.Module):
    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            if (name := getattr(error.__cause__, "name", None)) in MAY_BE_ABSENT:
                pytest.skip(f"It needs {name}.", allow_module_level=True)
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return SkippableModule.from_parent(parent, path=module_path)


@pytest.fixture(autouse=not find_spec("pocketsphinx"))
def skip_word_recognition(monkeypatch):
    monkeypatch.setattr("tutor.engine.words.recogniser.provide", pytest.importorskip)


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
