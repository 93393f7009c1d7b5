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
from itertools import chain, count
from pathlib import Path

from tutor.ui.services.messages import CONTEXT, TRANSLATIONS
from tutor.workflows.scoring.all_measures import MEANINGS

PACKAGE = Path(__file__).resolve().parent.parent / "tutor"
_TOOLS = Path(sys.executable).parent
# Their messages reach only the command line, or Qt's tools find them.
_NOT_GATHERED = (
    "cli/",
    "training/",
    "ui/",
    "workflows/batch/score_manifest",
    "workflows/batch/manifest",
)
_CARRIERS = ("InputError", "TutorError", "DamagedError", "DeviceError", "Refusal", "Assessment")
# They are put together at a distance from what carries them.
_INDIRECT = (
    "check the internet connection and try again",
    "its database is damaged",
    "its database is empty",
    "The in-domain text",
    "It has more cells than the header. Put text with a comma in quotes.",
)


def messages() -> list[str]:
    """What the packages without Qt may have to tell someone who is using the window."""
    found = {*MEANINGS.values(), *_INDIRECT}
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).as_posix().startswith(_NOT_GATHERED):
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and _name_of(node) in _CARRIERS:
                for argument in (*node.args, *(each.value for each in node.keywords)):
                    found.update(_templates(argument))
    # Without a word and a space of its own it is a code, or only passes another message on.
    return sorted(each for each in found if " " in each and any(map(str.isalpha, each)))


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def _templates(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr):
        numbers = count()
        yield "".join(
            str(part.value) if isinstance(part, ast.Constant) else f"{{{next(numbers)}}}"
            for part in node.values
        )


def _in_f_strings(path: Path) -> Iterator[tuple[str, str]]:
    """The class and text of each tr() inside an f-string, where lupdate does not look."""
    for owner in ast.parse(path.read_bytes()).body:
        if isinstance(owner, ast.ClassDef):
            fields = (each for each in ast.walk(owner) if isinstance(each, ast.FormattedValue))
            for node in chain.from_iterable(map(ast.walk, fields)):
                if isinstance(node, ast.Call) and _name_of(node) == "tr":
                    yield owner.name, ast.literal_eval(node.args[0])


def update(catalogue: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shown = [path for part in ("ui", "reports") for path in (PACKAGE / part).rglob("*.py")]
        unseen = [(CONTEXT, message) for message in messages()]
        unseen += chain.from_iterable(map(_in_f_strings, shown))
        gathered = Path(folder, "messages.py")
        calls = (f'QT_TRANSLATE_NOOP("{context}", {text!r})\n' for context, text in unseen)
        gathered.write_text("".join(calls), encoding="utf-8")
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
