import subprocess
import sys

import pytest

from tutor.audio.files import read_audio
from tutor.core.errors import InputError, TutorError


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "tutor", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "batch" in done.stdout and "numpy" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sing"], "invalid choice"),
        (["models"], "ACTION"),
        (["models", "install", "--from", "absent"], "absent is not a folder"),
        (["models", "install", "--from", "."], "not installed"),
        (["train", "--corpora", "absent"], "absent is not a folder"),
        (["evaluate"], "--corpora"),
        (["say", "hello", "--out", "a.mp3"], ".wav"),
    ],
)
def test_unusable_input_gets_one_line(tutor, arguments, cause):
    assert tutor(*arguments).is_refusal(cause)


def test_say_writes_a_wav(tutor, tmp_path):
    assert tutor("say", "学校", "--out", "a.wav").status == 0
    assert read_audio(tmp_path / "a.wav").seconds > 0.3


def test_say_has_a_mans_voice(tutor, tmp_path):
    for voice in ("woman", "man"):
        assert tutor("say", "学校", "--voice", voice, "--out", f"{voice}.wav").status == 0
    assert (tmp_path / "man.wav").read_bytes() != (tmp_path / "woman.wav").read_bytes()
    assert "install --voices" in tutor("say", "light", "--voice", "man", "--out", "a.wav").err


@pytest.mark.parametrize(
    ("options", "error", "status"),
    [(["--from", "."], InputError, 0), (["--from", "."], TutorError, 1), ([], TutorError, 1)],
)
def test_only_a_folder_may_lack_one_model(tutor, monkeypatch, options, error, status):
    def install_voice(**_):
        raise error("No voice.")

    monkeypatch.setattr("tutor.assets.encoder.install_encoder", lambda **_: None)
    monkeypatch.setattr("tutor.assets.transcriber.install_transcriber", lambda **_: None)
    monkeypatch.setattr("tutor.assets.voice.install_voice", install_voice)
    outcome = tutor("models", "install", *options)
    assert outcome.status == status
    assert "speech encoder is installed" in outcome.err and "No voice." in outcome.err


def test_a_fault_of_ours_is_one_line_and_status_1(tutor, monkeypatch):
    monkeypatch.setattr("tutor.cli.evaluate.run", lambda _: 1 / 0)
    status, _, message = tutor("evaluate", "--corpora", ".")
    assert (status, message.count("\n")) == (1, 1) and "ZeroDivisionError" in message
