"""The directions in which the packages may import one another, read from the source."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "tutor").glob("*/**/*.py"))

BASE = {"audio", "languages", "assets"}
BELOW_WORKFLOWS = BASE | {"engine", "voice", "lessons", "records", "reports", "training"}
# Besides core and itself.
ALLOWED = {
    **dict.fromkeys(["core", "records", *BASE], frozenset()),
    "engine": BASE,
    "voice": BASE,
    "lessons": {"languages"},
    "reports": {"records", "audio"},
    "training": BASE | {"engine", "voice"},
    "workflows": BELOW_WORKFLOWS,
    # A front end may call a package's face, such as tutor.records, but not reach inside it.
    "ui": BASE | {"workflows"},
    "cli": BASE | {"workflows", "ui"},
}
FACES = {"ui": BELOW_WORKFLOWS - {"training"}, "cli": BELOW_WORKFLOWS}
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
    only_types = bool(names) and all(name[0].isupper() for name in names)
    return target in FACES.get(owner, ()) and (inside == [""] or only_types)


def forbidden(source, package):
    owner = package.split(".")[1]
    return [name for name, taken in imports(source, package) if not is_allowed(owner, name, taken)]


def test_every_import_goes_the_right_way():
    found = {
        str(path): forbidden((ROOT / path).read_text(encoding="utf-8"), ".".join(path.parts[:-1]))
        for path in SOURCES
    }
    assert found and not {path: modules for path, modules in found.items() if modules}


@pytest.mark.parametrize(
    ("package", "source"),
    [
        ("tutor.core", "import tutor.audio"),
        ("tutor.engine", "def late():\n    from ..records import Take"),
        ("tutor.engine", "from PySide6 import QtCore"),
        ("tutor.workflows", "from tutor import ui"),
        ("tutor.ui", "from tutor.engine.viterbi import decode"),
    ],
)
def test_a_wrong_import_is_caught(package, source):
    assert forbidden(source, package)
