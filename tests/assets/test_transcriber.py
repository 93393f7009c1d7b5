"""What installing fetches, with stand-ins for the download and the conversion."""

from contextlib import contextmanager
from zipfile import ZIP_DEFLATED

import numpy as np
import pytest

from tutor.assets import encoder, transcriber
from tutor.audio.files import write_wav
from tutor.cli import main
from tutor.cli.models import provide_transcriber
from tutor.core.errors import InputError, TutorError
from tutor.core.paths import private_folder
from tutor.core.recording import Recording
from tutor.workflows.upkeep.downloads import (
    download_bytes,
    install_parts,
    is_installed,
    missing_parts,
)


@pytest.fixture
def fetches(monkeypatch, tmp_path):
    names = []

    @contextmanager
    def fetched(file, *, folder=None, progress=None):
        if folder and not (folder / file.name).exists():
            raise InputError(f"No {file.name}.")
        names.append(file.name)
        private_folder("models")
        (tmp_path / file.name).write_bytes(b"stand-in")
        yield tmp_path / file.name

    for module in (encoder, transcriber):
        monkeypatch.setattr(module, "fetched", fetched)
    monkeypatch.setattr("tutor.assets.voice.install_voice", lambda **_: None)
    monkeypatch.setattr("tutor.assets.whisper_graph.encoder_graph", lambda weights: b"graph")
    monkeypatch.setattr("tutor.assets.whisper_decoder.decoder_graphs", lambda _: (b"one", b"two"))
    return names


def test_the_transcriber_brings_the_encoder_and_each_is_fetched_once(fetches):
    assert "transcriber" not in missing_parts()
    assert download_bytes(["transcriber"]) == transcriber.DOWNLOAD_BYTES + encoder.DOWNLOAD_BYTES
    for _ in range(2):
        install_parts(["transcriber"], lambda *_: None)
    assert fetches == ["tokenizer.json", "model.safetensors", "model.safetensors"]
    assert is_installed("encoder") and is_installed("transcriber")


def test_an_installed_encoder_is_kept_and_a_damaged_transcriber_replaced(fetches):
    private_folder("models")
    encoder.encoder_path().write_bytes(b"earlier")
    transcriber.transcriber_path().write_bytes(b"damaged")
    transcriber.install_transcriber()
    assert encoder.encoder_path().read_bytes() == b"earlier"
    assert transcriber.transcriber_files()[transcriber.STEP] == b"two"


def test_a_header_that_claims_compression_is_damage(fetches):
    transcriber.install_transcriber()
    assert transcriber.transcriber_is_sound()
    content = bytearray(transcriber.transcriber_path().read_bytes())
    content[content.index(b"PK\1\2") + 10] = ZIP_DEFLATED
    transcriber.transcriber_path().write_bytes(content)
    assert not transcriber.transcriber_is_sound()
    with pytest.raises(TutorError, match="transcriber is damaged"):
        transcriber.transcriber_files()


def test_a_folder_with_only_the_weights_still_gives_the_encoder(fetches, tmp_path, capsys):
    (tmp_path / "model.safetensors").touch()
    assert main(["models", "install", "--from", str(tmp_path)]) == 0
    assert is_installed("encoder") and not is_installed("transcriber")
    assert "No tokenizer.json." in capsys.readouterr().err


def test_the_command_installs_a_damaged_encoder_again(fetches, tmp_path, capsys):
    private_folder("models")
    encoder.encoder_path().write_bytes(b"spoilt")
    (tmp_path / "model.safetensors").touch()
    assert main(["models", "install", "--from", str(tmp_path)]) == 0
    assert encoder.encoder_path().read_bytes() != b"spoilt"
    assert "encoder is damaged" in capsys.readouterr().err


def test_the_command_gets_the_transcriber_only_on_request(fetches):
    assert main(["models", "install"]) == 0 and not is_installed("transcriber")
    assert main(["models", "install", "--transcriber"]) == 0 and is_installed("transcriber")


def test_the_command_replaces_the_transcriber_of_the_last_release(fetches):
    private_folder("models")
    transcriber.outdated_path().touch()
    assert main(["models", "install"]) == 0
    assert is_installed("transcriber") and not transcriber.outdated_path().exists()


def test_a_talk_with_no_script_fetches_the_transcriber_unless_it_is_unusable(fetches, tmp_path):
    talk = tmp_path / "talk.wav"
    assert main(["score", str(talk)]) == 2 and not fetches
    write_wav(talk, Recording(np.zeros(16_000, np.float32), 16_000))
    provide_transcriber(talk)
    assert is_installed("transcriber") and is_installed("encoder")
