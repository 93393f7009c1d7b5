from typing import NamedTuple

import pytest

from tests.speech import say
from tutor.audio.files import write_wav
from tutor.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def is_refusal(self, cause):
        return (self.status, self.out, self.err.count("\n")) == (2, "", 1) and cause in self.err


@pytest.fixture
def tutor(capfd, tmp_path, monkeypatch):
    """Runs the command in a folder of its own."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: Outcome(main(list(map(str, arguments))), *capfd.readouterr())


@pytest.fixture(scope="session")
def takes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("takes")
    write_wav(folder / "en.wav", say("Please turn right at the station."))
    write_wav(folder / "ja.wav", say("学校"))
    return folder
