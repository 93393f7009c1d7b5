"""What each package may import and do, read from the source."""

import ast
import re
from collections import Counter
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from typing import get_origin, is_protocol

import pytest

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "tutor").rglob("*.py"))

BASE = {"audio", "languages", "assets"}
BELOW_WORKFLOWS = BASE | {"engine", "voice", "lessons", "records", "reports", "training"}
BELOW_WORKFLOWS |= {"calibration"}
# Besides core and itself.
ALLOWED = {
    **dict.fromkeys(["core", "records", *BASE], frozenset()),
    "engine": BASE,
    "voice": BASE,
    "lessons": {"languages"},
    "reports": {"records", "audio"},
    "calibration": BASE | {"engine"},
    "training": BASE | {"engine", "voice"},
    "workflows": BELOW_WORKFLOWS,
    "ui": {"workflows"},
    "cli": {"workflows", "ui"},
    "__init__": set(),
    "__main__": {"cli"},
}
# A front end may name the types and constants of what is below the workflows. It may call only
# what these packages offer in their __init__: opening the records, the lessons and the training.
FRONT_ENDS = {"ui": BELOW_WORKFLOWS - {"training"}, "cli": BELOW_WORKFLOWS}
FACES = {"ui": {"records", "lessons"}, "cli": {"records", "training"}}
HANDLES = set()
# The only packages that may use each of these libraries.
HOMES = {
    "PySide6": {"ui", "reports"},
    "pyqtgraph": {"ui"},
    "sqlite3": {"records"},
    "sounddevice": {"audio"},
    "huggingface_hub": {"assets", "training"},
    "torch": {"training"},
    "sklearn": {"training"},
    "hmmlearn": {"training"},
}


def imports(source, package):
    """Every import as (module, names taken from it), late ones included."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [alias.name for alias in node.names]
            if module == "tutor":
                yield from ((f"tutor.{name}", []) for name in names)
            else:
                yield module, names


def is_allowed(owner, module, names):
    top, target, *inside = (*module.split("."), "")
    if top != "tutor":
        return owner in HOMES.get(top, {owner})
    if target in {"core", owner} | ALLOWED[owner]:
        return True
    if target not in FRONT_ENDS.get(owner, ()) or not names:
        return False
    on_face = inside == [""] and target in FACES[owner]
    return all(
        is_constant(module, name)
        or is_type(module, name)
        or (not name[0].isupper() and on_face and offers(target, name))
        or (name, owner) in HANDLES
        for name in names
    )


def is_constant(module, name):
    value = getattr(import_module(module), name)
    return name.isupper() and not callable(value)


def is_type(module, name):
    """A record, an error or an alias. A class that does work, such as a table, is none."""
    value = getattr(import_module(module), name)
    if not isinstance(value, type):
        return get_origin(value) is not None
    frozen = is_dataclass(value) and value.__dataclass_params__.frozen
    return frozen or is_protocol(value) or issubclass(value, tuple | Exception)


def offers(package, name):
    return callable(getattr(import_module(f"tutor.{package}"), name, None))


def forbidden(source, path):
    owner, package = path.with_suffix("").parts[1], ".".join(path.parts[:-1])
    return [name for name, taken in imports(source, package) if not is_allowed(owner, name, taken)]


def test_every_import_goes_the_right_way():
    found = {str(path): forbidden((ROOT / path).read_bytes(), path) for path in SOURCES}
    assert found and not {path: modules for path, modules in found.items() if modules}


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("__init__.py", "from tutor.engine import Engine"),
        ("core/a.py", "import tutor.audio"),
        ("engine/a.py", "def late():\n    from ..records import Take"),
        ("engine/a.py", "from PySide6 import QtCore"),
        ("workflows/a.py", "from tutor import ui"),
        ("ui/a.py", "from tutor.engine.search.viterbi import decode"),
        ("ui/a.py", "from tutor.engine import load_engine"),
        ("ui/a.py", "from tutor.audio.files import read_audio"),
        ("ui/a.py", "from tutor.records import database"),
        ("ui/a.py", "from tutor.records.calibrations import Calibrations"),
        ("ui/a.py", "from tutor.records.database import Database"),
        ("ui/a.py", "from tutor.engine.search.viterbi import np"),
        ("calibration/a.py", "from tutor.training.fit import hmms"),
        ("cli/a.py", "from tutor import assets"),
    ],
)
def test_a_wrong_import_is_caught(path, source):
    assert forbidden(source, Path("tutor", path))
