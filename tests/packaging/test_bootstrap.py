import importlib
import io
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def bootstrap(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module("bootstrap")


@pytest.fixture
def commands(monkeypatch):
    """Records commands in place of running them. sudo wants a password."""
    seen = []

    def run(command, **_):
        seen.append(" ".join(map(str, command)))
        return subprocess.CompletedProcess(command, int(seen[-1] == "sudo -n true"))

    monkeypatch.setattr(subprocess, "run", run)
    return seen


def test_every_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["test"], *extras["package"]]
    names = {re.match(r"[\w-]+", line)[0].lower().replace("_", "-") for line in wanted}
    pins = (ROOT / "constraints.txt").read_text()
    pinned = set(re.findall(r"^(.+?)==", pins, re.MULTILINE))
    assert names <= pinned, "Run packaging/pin."
    assert "torch" not in pinned and "://" not in pins


def test_installs_again_only_when_the_pins_change(bootstrap, commands, monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", Path(sys.executable))
    monkeypatch.setattr(bootstrap, "PINS", tmp_path / "pins")
    installs = []
    for pins, extra in [("1", ""), ("1", ""), ("1", "test"), ("2", "test"), ("2", "")]:
        bootstrap.PINS.write_text(pins)
        commands.clear()
        bootstrap.install(extra)
        installs.append(any("pip install" in command for command in commands))
    assert installs == [True, False, True, True, False]


@pytest.mark.parametrize(
    ("manager", "font"),
    [
        ("apt-get", "fonts-noto-cjk"),
        ("dnf", "google-noto-sans-cjk-fonts"),
        ("pacman", "noto-fonts-cjk"),
    ],
)
@pytest.mark.parametrize(
    ("terminal", "answer", "installs"),
    [(True, "\n", True), (True, "n\n", False), (True, "", False), (False, "y\n", False)],
)
def test_asks_before_a_password_is_needed(
    bootstrap, commands, monkeypatch, capsys, manager, font, terminal, answer, installs
):
    keyboard = io.StringIO(answer)
    keyboard.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(shutil, "which", {"sudo": "sudo", manager: manager}.get)
    bootstrap.linux_libraries.provide(window=True, venv=False)
    assert (commands[-1].startswith(f"sudo {manager}") and font in commands[-1]) == installs
    assert (f"run as root: {manager}" in capsys.readouterr().err) != installs
