import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tutor.core import native
from tutor.core.errors import TutorError
from tutor.core.native import plain_path

AWKWARD = ["田中", "long" * 30]


def test_a_plain_path_is_used_as_it_is():
    root = Path(Path.cwd().anchor)
    assert plain_path(root) == root


@pytest.mark.parametrize("name", AWKWARD, ids=["kanji", "long"])
def test_an_awkward_path_gets_a_plain_copy(tmp_path, monkeypatch, name):
    (source := tmp_path / name / "tables").mkdir(parents=True)
    (source / "wanted").write_text("one")
    (source / "unwanted").touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / name))
    copy = plain_path(source, without=lambda name: name == "unwanted")
    assert str(copy).isascii() and len(str(copy)) < 130
    assert [path.read_text() for path in copy.iterdir()] == ["one"]
    assert plain_path(source / "wanted").read_text() == "one"


def test_what_cannot_be_made_plain_gets_one_line(tmp_path, monkeypatch):
    with pytest.raises(TutorError, match="is missing"):
        plain_path(tmp_path / "absent")
    (source := tmp_path / "田中").mkdir()
    monkeypatch.setattr(native, "_temporary_folders", lambda: [source])
    with pytest.raises(TutorError, match="English letters"):
        plain_path(source)


@pytest.mark.parametrize("name", AWKWARD, ids=["kanji", "long"])
def test_espeak_guesses_from_an_awkward_folder_and_leaves_no_copy(tmp_path, pytestconfig, name):
    site = tmp_path / name
    unused = shutil.ignore_patterns("[!e]*_dict", "*.onnx", "train")
    shutil.copytree(Path(find_spec("piper").origin).parent, site / "piper", ignore=unused)
    program = """
import tempfile
from tutor.languages.english.guess import guess
make = tempfile.mkdtemp
tempfile.mkdtemp = lambda **options: print(folder := make(**options)) or folder
print(guess("blorf"))
"""
    settings = os.environ | {"PYTHONPATH": str(site)}
    command = [sys.executable, "-c", program]
    printed = subprocess.check_output(command, env=settings, cwd=pytestconfig.rootpath, text=True)
    copy, phones = printed.splitlines()
    assert phones.startswith("B L") and not Path(copy).exists()
