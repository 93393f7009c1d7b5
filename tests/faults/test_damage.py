"""Damaged databases and models, and the ways out."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.computers import computer, everything, record
from tests.faults.disks import spoil
from tests.faults.fuzzing import examples
from tests.speech import say
from tutor.assets.encoder import encoder_path
from tutor.assets.transcriber import transcriber_path
from tutor.assets.voice import voice_files
from tutor.core.errors import TutorError
from tutor.core.paths import MODELS, private_folder
from tutor.engine import load_engine
from tutor.languages import make_prompt
from tutor.records import open_records
from tutor.records.database import DamagedError
from tutor.voice.piper import PiperVoice
from tutor.workflows.people.access import has_password, set_password
from tutor.workflows.upkeep.backup import back_up, recover, restore
from tutor.workflows.upkeep.downloads import is_installed
from tutor.workflows.upkeep.model_checks import damaged_parts, remove_part

PAGE = 4096
NETWORK = MODELS / "en" / "prominence.onnx"


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    folder = tmp_path_factory.mktemp("used")
    with computer(folder) as records:
        learner = records.learners.add("Mei")
        set_password(records, "long enough")
        with records.database.transaction():
            for _ in range(12):
                record(records, learner, "Please turn right at the station")
    return folder


@pytest.fixture
def database(used, home):
    shutil.copytree(used, home)
    return home / "records.sqlite"


def spoil_table(database, table):
    with open_records() as records:
        ((page,),) = records.database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", table
        )
    spoil(database, (page - 1) * PAGE, PAGE)


@pytest.mark.parametrize(
    ("table", "name", "status"),
    [
        ("sound_tallies", "Mei", "scored"),
        ("takes_by_time", "Mei", "scored"),
        ("assessments", "Mei", "unscored"),
        ("learners", "Learner 1", "scored"),
    ],
)
def test_takes_are_recovered_around_a_bad_page(database, home, table, name, status):
    spoil_table(database, table)
    damaged = database.read_bytes()
    recover()
    with open_records() as records:
        (learner,) = records.learners.all()
        assert learner.name == name and has_password(records)
        assert [take.status for take in records.takes.latest(learner)] == [status] * 12
    assert (home / "records.damaged").read_bytes() == damaged


@examples(12)
@given(st.integers(0, 9999), st.sampled_from([1, 50, 3 * PAGE, None]))
def test_any_damage_recovers_to_a_sound_database(used, database, home, place, size):
    shutil.copyfile(used / database.name, database)
    start = place * database.stat().st_size // 10_000
    spoil(database, start, size) if size else os.truncate(database, start)
    recover()
    with open_records() as records:
        assert records.database.is_sound()
        assert not records.database.execute("PRAGMA foreign_key_check")
        for take in records.takes.select("TRUE"):
            records.takes.get(take.id)
    assert len(list((home / "audio").iterdir())) == 12


@pytest.mark.parametrize("spoilt", ["'{\"status\": 7}'", "CAST(x'ff' AS TEXT)"])
def test_a_spoilt_result_costs_only_that_score(database, spoilt):
    with open_records() as records:
        records.database.execute(f"UPDATE assessments SET assessment = {spoilt} WHERE take_id = 3")
    recover()
    with open_records() as records:
        assert [take.id for take in records.takes.select("status = 'unscored'")] == [3]
        assert len(records.takes.select("TRUE")) == 12


def test_damage_met_during_use_is_looked_for_at_the_next_start(database):
    spoil_table(database, "assessments")
    with open_records() as records:
        records.database.check_if_suspect()
        with pytest.raises(DamagedError):
            records.takes.get(1)
    with open_records() as records, pytest.raises(DamagedError):
        records.database.check_if_suspect()


def test_restoring_over_damage_keeps_later_sound_and_each_damaged_file(database, home, tmp_path):
    with open_records() as records:
        back_up(records, tmp_path / "backup.zip")
        before = everything(records)
        later = records.takes.audio_path(record(records, records.learners.all()[0]).uuid)
    for damage in (b"first" * 99, b"second" * 99):
        database.write_bytes(damage)
        restore(None, tmp_path / "backup.zip")
    with open_records() as records:
        assert everything(records)["takes"] == before["takes"] and later.exists()
    assert [path.read_bytes()[:5] for path in sorted(home.glob("*.damaged*"))] == [
        b"first",
        b"secon",
    ]


@pytest.mark.parametrize("name", ["hmms.npz", "scorer.onnx", "thresholds.npz"])
def test_a_damaged_shipped_model_is_named(tmp_path, monkeypatch, name):
    shutil.copytree(MODELS, tmp_path / "models", ignore=shutil.ignore_patterns("ja", "neural"))
    monkeypatch.setattr("tutor.engine.pipeline.MODELS", tmp_path / "models")
    os.truncate(tmp_path / "models" / "en" / "classic" / name, 300)
    with pytest.raises(TutorError, match=f"{name}.*damaged.*install again"):
        load_engine("classic").assess(say("right"), make_prompt("right"))


def test_an_encoder_that_still_loads_is_found_damaged_by_its_digest():
    private_folder("models")
    shutil.copyfile(NETWORK, encoder_path())  # A stand-in: any network will do.
    assert damaged_parts() == damaged_parts() == ()
    spoil(encoder_path(), NETWORK.stat().st_size // 2, 64, b"\0")
    assert damaged_parts() == ("encoder",)
    remove_part("encoder")
    shutil.copyfile(MODELS / "ja" / "prominence.onnx", encoder_path())
    assert damaged_parts() == ()


def test_downloads_that_do_not_open_are_found_and_removed():
    private_folder("models")
    for path in (encoder_path(), transcriber_path()):
        path.write_text("text")
    assert damaged_parts() == ("encoder", "transcriber")
    for part in damaged_parts():
        remove_part(part)
        assert not is_installed(part)


def test_a_voice_that_does_not_open_is_named():
    with pytest.raises(TutorError, match="voice is damaged"):
        PiperVoice(NETWORK, NETWORK)


@pytest.mark.skipif("TUTOR_TEST_MODELS" not in os.environ, reason="It needs the downloaded voice.")
def test_one_wrong_byte_in_the_voice_is_found():
    private_folder("models")
    for path in voice_files():
        shutil.copyfile(Path(os.environ["TUTOR_TEST_MODELS"], "models", path.name), path)
    assert damaged_parts() == ()
    spoil(voice_files()[0], 30_000_000, 1)
    assert damaged_parts() == ("voice",)
