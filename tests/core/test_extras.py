"""Installing at first use, by the real pip into a new environment, from a folder of wheels."""

import os
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import filelock
import pytest

from tutor.core.errors import TutorError
from tutor.core.extras import provide


def write_wheel(folder, name, version):
    with ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        wheel.writestr(f"{name}.py", f"VERSION = {version!r}")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def test_a_library_is_installed_once_at_its_pinned_version(tmp_path, pytestconfig):
    venv.create(tmp_path / "venv")
    (python,) = (tmp_path / "venv").glob("Scripts/python.exe" if os.name == "nt" else "bin/python")
    (tmp_path / "train.txt").write_text("rare==1.0")
    (tmp_path / "words.txt").touch()
    borrowed = [pytestconfig.rootpath, Path(filelock.__file__).parents[1]]
    settings = {"PYTHONPATH": os.pathsep.join(map(str, borrowed)), "PIP_FIND_LINKS": "."}
    program = f"""
from tutor.core import extras
extras.PINS = {str(tmp_path)!r}
extras.provide("rare")
import rare
print(rare.VERSION)
"""

    def run():
        command = [python, "-c", program]
        return subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)

    assert "Cannot install rare: check the internet connection" in run().stderr
    for version in ("1.0", "2.0"):
        write_wheel(tmp_path, "rare", version)
    first, second = run(), run()
    assert first.stdout == second.stdout == "1.0\n"
    assert "Installing rare" in first.stderr and not second.stderr


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [("frozen", True, "desktop bundle"), ("prefix", sys.base_prefix, "pip install absent")],
)
def test_where_nothing_may_be_installed_one_line_says_so(monkeypatch, name, value, words):
    monkeypatch.setattr(sys, name, value, raising=False)
    provide("numpy")
    with pytest.raises(TutorError, match=words):
        provide("absent")


def test_a_python_with_no_wheel_and_no_compiler_is_told_of_another(monkeypatch):
    monkeypatch.setattr("tutor.core.extras._NO_WHEEL_FROM", {"absent": (3, 11)})
    monkeypatch.setattr("tutor.core.extras.which", lambda _: None)
    with pytest.raises(TutorError, match=r"Install Python 3\.13"):
        provide("absent")
