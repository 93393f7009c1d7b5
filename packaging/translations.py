"""Bring resources/translations up to date with the source.

    python packaging/translations.py

Run it, translate what it reports as unfinished (with pyside6-linguist or any editor), and run it
again to compile the result.
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tutor.ui.messages import CONTEXT, TRANSLATIONS
from tutor.workflows.measures import MEANINGS

PACKAGE = Path(__file__).resolve().parent.parent / "tutor"
_TOOLS = Path(sys.executable).parent
# Their messages reach only the command line, or Qt's tools find them.
_NOT_GATHERED = ("cli/", "training/", "ui/", "workflows/batch", "workflows/manifest")
_CARRIERS = ("InputError", "TutorError", "DamagedError", "DeviceError", "Refusal", "Assessment")


def messages() -> list[str]:
    """What the packages without Qt may have to tell someone who is using the window."""
    found = set(MEANINGS.values())
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).as_posix().startswith(_NOT_GATHERED):
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _CARRIERS:
                for argument in (*node.args, *(each.value for each in node.keywords)):
                    found.update(_templates(argument))
    # Without a word and a space of its own it is a code, or only passes another message on.
    return sorted(each for each in found if " " in each and any(map(str.isalpha, each)))


def _templates(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr):
        numbers = count()
        yield "".join(
            str(part.value) if isinstance(part, ast.Constant) else f"{{{next(numbers)}}}"
            for part in node.values
        )


def update(catalogue: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        gathered = Path(folder, "messages.py")
        calls = (f'QT_TRANSLATE_NOOP("{CONTEXT}", {message!r})\n' for message in messages())
        gathered.write_text("".join(calls), encoding="utf-8")
        shown = [path for part in ("ui", "reports") for path in (PACKAGE / part).rglob("*.py")]
        sources = [*sorted(shown), gathered]
        options = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
        options += ["-target-language", catalogue.stem, "-silent"]
        subprocess.check_call([_TOOLS / "pyside6-lupdate", *options, *sources, "-ts", catalogue])


def release(catalogue: Path) -> None:
    subprocess.check_call([_TOOLS / "pyside6-lrelease", "-nounfinished", catalogue])


if __name__ == "__main__":
    for each in TRANSLATIONS.glob("*.ts"):
        update(each)
        release(each)
