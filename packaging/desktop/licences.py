"""The licences of whatever went into the bundle, traced from the files themselves."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from contents import HERE, NAME, ROOT

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_HOME = re.compile(r"home|source|repository", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")
_NOTICE = (HERE / "notice.md").read_text(encoding="utf-8")
_NOT_FREE = re.compile(r"(lib)?(mkl|iomp|ctranslate2|cudnn|cublas|fdk|portaudio.*asio)", re.I)
_IN_FFMPEG = re.compile(r"/(av\.libs|av/\.dylibs)/.*\.(so|dll|dylib)")
_UNDER_THE_GPL = ("pyside6_essentials", "shiboken6")
"""They ship no text, and the bundle has the GPL's."""
_LONGEST_NAME = 80
"""Characters. Some packages put the whole text where its name belongs."""


def write_licences(sources: Iterable[Path], folder: Path) -> None:
    """Fill `folder` for a bundle made of the files `sources`."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    bundled = {path.resolve() for path in sources}
    if names := uncleared(bundled):
        sys.exit(f"The bundle could not be passed on with {', '.join(names)}: see notice.md.")
    rows = [
        _python(folder / "Python"),
        *(_package(each, folder / each.name) for each in _packages_owning(bundled)),
        *(_system_package(name, folder / "system") for name in _system_packages_owning(bundled)),
    ]
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    shutil.copyfile(ROOT / "models" / "LICENSE.md", folder / "LICENSE-models.md")
    for licence in (ROOT / "resources").rglob("LICENSE-*"):
        shutil.copy(licence, folder)
    shutil.copytree(HERE / "notices", folder / "notices")
    _write_source(folder / "source.zip")
    shutil.copyfile(next((folder / "praat-parselmouth").rglob("LICENSE*")), folder / "GPL-3.txt")
    credits = (ROOT / "docs" / "credits.md").read_text(encoding="utf-8")
    credits = credits.replace("../LICENSE", "LICENSE").replace(
        "../models/LICENSE", "LICENSE-models"
    )
    (folder / "credits.md").write_text(credits, encoding="utf-8")
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    (folder / "README.md").write_text(_NOTICE + table, encoding="utf-8")


def uncleared(files: Iterable[Path]) -> list[str]:
    """The compiled libraries that are not free, or that FFmpeg brings and the notice lacks."""
    named = "|".join(map(re.escape, re.findall(r"`([\w+]+)`", _NOTICE)))
    return sorted(
        file.name
        for file in files
        if _NOT_FREE.match(file.name)
        or (_IN_FFMPEG.search(file.as_posix()) and not re.match(f"(lib)?({named})[-.]", file.name))
    )


def _write_source(path: Path) -> None:
    """All but the models and resources, which the bundle holds as they are."""
    loose = [ROOT / name for name in ("pyproject.toml", "constraints.txt", "run", "run.cmd")]
    inside = (file for name in ("tutor", "packaging", "pins") for file in (ROOT / name).rglob("*"))
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in (*loose, ROOT / "README.md", ROOT / "LICENSE", *inside):
            if file.is_file() and file.suffix != ".pyc":
                archive.write(file, file.relative_to(ROOT))


def _packages_owning(bundled: set[Path]) -> list[metadata.Distribution]:
    def owns(package: metadata.Distribution) -> bool:
        site = Path(package.locate_file("")).resolve()
        return any(site / file in bundled for file in package.files or ())

    # PyInstaller's loader is in the executables, and is not among the sources.
    found = {
        package.name: package
        for package in metadata.distributions()
        if package.name != NAME and (owns(package) or package.name == "pyinstaller")
    }
    return [found[name] for name in sorted(found, key=str.lower)]


def _package(package: metadata.Distribution, folder: Path) -> tuple[str, ...]:
    folder.mkdir()
    (folder / "METADATA").write_text(package.read_text("METADATA") or "", encoding="utf-8")
    for file in package.files or ():
        if _LICENCE_FILE.search(str(file)) and file.suffix not in _CODE and ".." not in file.parts:
            copy = folder.joinpath(*file.parts[1:] or file.parts)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.locate(), copy)
    if len(list(folder.iterdir())) == 1 and package.name.lower() not in _UNDER_THE_GPL:
        sys.exit(f"{package.name} ships no licence, so the bundle could not be passed on.")
    facts = package.metadata
    links = sorted(facts.get_all("Project-URL", []), key=lambda link: not _HOME.match(link))
    home = facts.get("Home-page") or next(iter(links), "").rpartition(", ")[2]
    return package.name, package.version, _licence_name(facts), home


def _licence_name(facts: metadata.PackageMetadata) -> str:
    stated = facts.get("License-Expression") or facts.get("License") or ""
    if 0 < len(stated) <= _LONGEST_NAME and "\n" not in stated:
        return stated
    kinds = [line for line in facts.get_all("Classifier", []) if line.startswith("License ::")]
    return ", ".join(kind.rpartition(":: ")[2] for kind in kinds) or "In its folder"


def _python(folder: Path) -> tuple[str, ...]:
    version = sysconfig.get_python_version()
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),  # Windows
    )
    folder.mkdir()
    shutil.copyfile(next(filter(Path.is_file, places)), folder / "LICENSE.txt")
    return "Python", version, "PSF-2.0", "https://www.python.org"


def _system_packages_owning(bundled: set[Path]) -> list[str]:
    if sys.platform != "linux":
        return []
    files = [str(path) for path in bundled if path.is_relative_to("/usr")]
    # dpkg knows some files by their names from before /lib was merged into /usr/lib.
    query = ["dpkg-query", "--search", *files, *(file.removeprefix("/usr") for file in files)]
    owners = subprocess.run(query, capture_output=True, text=True).stdout
    return sorted(set(re.findall(r"^([\w.+-]+):", owners, re.MULTILINE)))


def _system_package(name: str, folder: Path) -> tuple[str, ...]:
    # Debian's notices refer to these for the texts.
    if not folder.exists():
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    shutil.copyfile(Path("/usr/share/doc", name, "copyright"), folder / f"{name}.txt")
    query = ["dpkg-query", "--show", "--showformat=${Version}\t${Homepage}\n", name]
    version, home = subprocess.check_output(query, text=True).splitlines()[0].split("\t")
    return name, version, f"In `system/{name}.txt`", home
