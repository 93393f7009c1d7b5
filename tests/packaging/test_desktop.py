"""The parts of the desktop bundle's build. packaging/desktop/try_bundle.py tries a whole one."""

import importlib
import os
import plistlib
import re
import shutil
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import pytest
from PySide6.QtGui import QImage

DESKTOP = Path(__file__).parents[2] / "packaging" / "desktop"
NAME = "pronunciation-tutor"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="for Linux")


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(DESKTOP)
    return importlib.import_module


def test_modules_imported_by_name_are_bundled_and_checked(load):
    contents = load("contents")
    by_name = {"tutor.cli.import_", "tutor.ui.desk.page", "tutor.languages.japanese.text"}
    assert by_name <= set(contents.own_modules())
    assert {"import tutor.voice.japanese", "import sounddevice"} <= {*contents.import_statements()}


@pytest.mark.parametrize(
    ("place", "wanted"),
    [
        ("piper/espeak-ng-data/en_dict", True),
        ("piper\\espeak-ng-data\\ru_dict", False),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("PySide6\\plugins\\imageformats\\qsvg.dll", True),
        ("PySide6/Qt/translations/qtbase_ja.qm", True),
        ("_sounddevice_data/portaudio-binaries/libportaudio64bit-asio.dll", False),
        ("libasound.so.2", False),
        ("av.libs/libasound-fb561f36.so.2.0.0", True),
        ("libxcb-cursor.so.0", True),
    ],
)
def test_only_unused_files_are_left_out(load, place, wanted):
    assert load("contents").is_wanted(place) == wanted


@pytest.mark.parametrize("name", ["app.ico", "app.icns"])
def test_the_icon_is_drawn_from_the_svg(load, qapp, tmp_path, name):
    image = QImage(str(load("icon").write_icon(tmp_path / name)))
    assert image.width() >= 256 and image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(image.width() // 2, image.height() // 2).name() == "#ffffff"


def test_licences_are_those_of_the_bundled_files(load, tmp_path):
    sources = [Path(find_spec(name).origin) for name in ("parselmouth", "pyopenjtalk")]
    load("licences").write_licences(sources, tmp_path)
    index = (tmp_path / "README.md").read_text(encoding="utf-8")
    assert "| pyopenjtalk-plus |" in index and "| Python |" in index and "numpy" not in index
    assert (tmp_path / "pyopenjtalk-plus/htsvoice/LICENSE_mei_normal.htsvoice").is_file()
    assert "Version 3, 29 June 2007" in (tmp_path / "GPL-3.txt").read_text(encoding="utf-8")
    assert "speechocean762" in (tmp_path / "credits.md").read_text(encoding="utf-8")
    assert "ShareAlike" in (tmp_path / "LICENSE-models.md").read_text(encoding="utf-8")
    assert "tutor/cli/__init__.py" in ZipFile(tmp_path / "source.zip").namelist()
    assert all(
        (tmp_path / "notices" / name).exists() for name in re.findall(r"`([a-z][\w-]+\.txt)", index)
    )


def test_nothing_in_the_way_of_passing_it_on_gets_into_a_bundle(load):
    uncleared = load("licences").uncleared
    assert not uncleared(Path(file.locate()) for file in metadata.files("av"))
    bad = ["libctranslate2.so", "libnew-1a.so.2", "mkl_core.dll"]
    assert (
        uncleared(Path("/site/av.libs" if "new" in name else "/site", name) for name in bad) == bad
    )


def test_macos_is_asked_for_the_microphone():
    facts, entitlements = (
        plistlib.loads((DESKTOP / "macos" / name).read_bytes())
        for name in ("Info.plist", "entitlements.plist")
    )
    assert facts["NSMicrophoneUsageDescription"]
    assert entitlements["com.apple.security.device.audio-input"] is True


@pytest.fixture
def bundle(tmp_path):
    """A stand-in, whose program prints a word."""
    folder = shutil.copytree(DESKTOP / "linux", tmp_path / "download")
    (folder / f"{NAME}.svg").touch()
    (folder / "tutor").write_text("#!/bin/sh\necho hello\n")
    (folder / "tutor").chmod(0o755)
    return folder


def install(folder, home, *options):
    environment = os.environ | {"HOME": str(home)}
    return subprocess.run([folder / "install", *options], env=environment).returncode


@linux_only
def test_installing_updating_and_removing_keep_the_data(bundle, tmp_path):
    home = tmp_path / "学生 100% $x"
    local = home / ".local"
    (data := local / "share" / NAME / "records.sqlite").parent.mkdir(parents=True)
    data.touch()
    (bundle / "old.so").touch()
    assert install(bundle, home) == 0
    (bundle / "old.so").unlink()
    assert install(bundle, home) == install(local / "lib" / NAME, home) == 0

    assert not (local / "lib" / NAME / "old.so").exists()
    assert subprocess.check_output(local / "bin" / "tutor") == b"hello\n"
    entry = (local / "share" / "applications" / f"{NAME}.desktop").read_text(encoding="utf-8")
    assert f'Exec="{tmp_path}/学生 100%% \\\\$x/.local/lib/{NAME}/tutor"' in entry.splitlines()

    assert install(local / "lib" / NAME, home, "--remove") == 0
    assert [path for path in home.rglob("*") if not path.is_dir()] == [data]
    assert install(bundle, home, "--remove") == 2


@linux_only
def test_another_program_named_tutor_is_left_alone(bundle, tmp_path):
    (other := tmp_path / ".local" / "bin" / "tutor").parent.mkdir(parents=True)
    other.write_text("another")
    assert install(bundle, tmp_path) == install(bundle, tmp_path, "--remove") == 0
    assert other.read_text() == "another"
