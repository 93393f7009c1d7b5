import os

import pytest

from tutor.assets.voice import voice_installed


@pytest.fixture
def installed(monkeypatch, home):
    monkeypatch.setenv("TUTOR_HOME", os.environ.get("TUTOR_TEST_MODELS", str(home)))
    if not voice_installed():
        pytest.skip("TUTOR_TEST_MODELS names no data folder with the English voice.")
