import importlib
import io
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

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
    for name, wanted in {
        "app": project["dependencies"],
        **project["optional-dependencies"],
    }.items():
        names = {re.match(r"[\w-]+", line)[0].lower() for line in wanted} - {project["name"]}
        assert names <= set(pins_in(f"pins/{name}.txt")), "Run packaging/pins.py."
    assert "://" not in (ROOT / "constraints.txt").read_text()


def pins_in(file):
    return dict(re.findall(r"^(.+?)==(\S+)", (ROOT / file).read_text(), re.MULTILINE))


def test_the_app_is_not_made_to_wait_for_rare_libraries():
    rare = {"torch", "scikit-learn", "hmmlearn", "pocketsphinx"}
    assert rare <= set(pins_in("constraints.txt")) and rare.isdisjoint(pins_in("pins/app.txt"))


@pytest.fixture
def venv(bootstrap, monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path / "田中")
    monkeypatch.setattr(bootstrap, "VENV", bootstrap.ROOT / ".venv")
    monkeypatch.setattr(bootstrap, "PYTHON", Path(sys.executable))
    monkeypatch.setattr(bootstrap, "PINS", tmp_path)
    bootstrap.VENV.mkdir(parents=True)
    shutil.copy(ROOT / "pyproject.toml", bootstrap.ROOT)
    return bootstrap.VENV


def test_installs_again_only_when_the_pins_change(bootstrap, commands, venv):
    installs = []
    for pins, extra in [("1", ""), ("1", ""), ("1", "test"), ("2", "test"), ("2", "")]:
        (bootstrap.PINS / "app.txt").write_text(pins)
        commands.clear()
        bootstrap.install(extra)
        installs.append(any("pip install" in command for command in commands))
    assert installs == [True, False, True, True, False]


def test_a_venv_of_the_wrong_python_is_made_again(bootstrap, commands, venv, monkeypatch):
    monkeypatch.setattr(bootstrap, "succeeds", lambda *command: "systems" not in command[0])
    bootstrap.install("")
    assert "venv --clear" in commands[0]


def test_the_clone_is_named_in_ascii_to_any_python(bootstrap, commands, venv):
    (site := venv / "Lib" / "site-packages").mkdir(parents=True)
    (file := site / "_editable_impl_pronunciation_tutor.pth").write_bytes(bytes(bootstrap.ROOT))
    bootstrap.install("")
    assert (site / file.read_text("ascii")).resolve() == bootstrap.ROOT.resolve()


@pytest.mark.parametrize(
    ("python", "system", "machine", "version", "words"),
    [
        ((3, 14, 0), "darwin", "arm64", "26.1", ""),
        ((3, 11, 9), "win32", "win-amd64", "10.0.19045", ""),
        ((3, 12, 1), "linux", "x86_64", "2.35", ""),
        ((3, 10, 9), "linux", "x86_64", "2.35", "Python 3.11 to 3.14"),
        ((3, 15, 0), "linux", "x86_64", "2.35", "Python 3.11 to 3.14"),
        ((3, 13, 0), "darwin", "arm64", "13.6", "macOS 14"),
        ((3, 13, 0), "darwin", "x86_64", "15.0", "Apple silicon"),
        ((3, 13, 0), "win32", "win32", "10.0.19045", "64-bit"),
        ((3, 13, 0), "win32", "win-arm64", "10.0.26100", "64-bit"),
        ((3, 13, 0), "linux", "x86_64", "2.31", "glibc 2.34"),
    ],
)
def test_a_system_with_no_wheels_is_told_what_it_needs(
    bootstrap, monkeypatch, python, system, machine, version, words
):
    systems = bootstrap.systems
    facts = vars(sys) | {"version_info": python, "platform": system}
    monkeypatch.setattr(systems, "sys", SimpleNamespace(**facts))
    monkeypatch.setattr("sysconfig.get_platform", lambda: machine)
    answers = {"machine": machine, "version": version, "mac_ver": [version]}
    for name, answer in (answers | {"libc_ver": ["glibc", version]}).items():
        monkeypatch.setattr(systems.platform, name, lambda answer=answer: answer)
    assert words in systems.lack() and bool(words) == bool(systems.lack())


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
