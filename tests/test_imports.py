"""What each package may import and do, read from the source."""

import ast
import re
from collections import defaultdict
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from typing import get_origin

import msgspec
import pytest

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "tutor").rglob("*.py"))

BASE = {"audio", "languages", "assets"}
BELOW_WORKFLOWS = BASE | {"engine", "voice", "lessons", "records", "reports", "training"}
BELOW_WORKFLOWS |= {"calibration", "habits"}
# Besides core and itself.
ALLOWED = {
    **dict.fromkeys(["core", "records", *BASE], frozenset()),
    "engine": BASE,
    "voice": BASE,
    "lessons": {"languages"},
    "habits": {"languages"},
    "reports": {"habits", "records", "audio"},
    "calibration": BASE | {"engine"},
    "training": BASE | {"habits", "calibration", "engine", "voice", "lessons"},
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
# The only classes that do work and that a front end may hold: the open records, and the file
# that the microphone writes to.
HANDLES = {"Records", "Spool"}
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


SQL = re.compile(
    r"\b(SELECT .*FROM|(INSERT|REPLACE) .*INTO|UPDATE .*SET|DELETE FROM|(CREATE|DROP|ALTER) TABLE"
    r"|ORDER BY|PRAGMA)\b|\w [<>!]?= \?",
    re.DOTALL,
)
WRITING_SQL = re.compile(r"\b(INSERT|REPLACE|UPDATE|DELETE|VACUUM)\b")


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
        or name in HANDLES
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
    return (
        frozen
        or getattr(value, "_is_protocol", False)
        or issubclass(value, tuple | Exception | msgspec.Struct)
    )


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
        ("ui/a.py", "from tutor.engine.search.viterbi import score_between"),
        ("ui/a.py", "from tutor.engine import load_engine"),
        ("ui/a.py", "from tutor.audio.files import read_audio"),
        ("ui/a.py", "from tutor.records import database"),
        ("ui/a.py", "from tutor.records.rating.calibrations import Calibrations"),
        ("ui/a.py", "from tutor.records.database import Database"),
        ("ui/a.py", "from tutor.engine import Engine"),
        ("calibration/a.py", "from tutor.training.fit import hmms"),
        ("cli/a.py", "from tutor import assets"),
    ],
)
def test_a_wrong_import_is_caught(path, source):
    assert forbidden(source, Path("tutor", path))


@cache
def trees():
    return {path: ast.parse((ROOT / path).read_bytes()) for path in SOURCES}


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def texts(tree):
    return [node.value for node in nodes(tree, ast.Constant) if isinstance(node.value, str)]


def name_of(node):
    """The last part of a dotted name."""
    return getattr(node, "attr", getattr(node, "id", "")).lstrip("_")


def sql_in(tree):
    """Its text, and the methods that run it."""
    runners = {("takes", "select"), ("database", "execute"), ("database", "insert")}
    used = {(name_of(node.value), node.attr) for node in nodes(tree, ast.Attribute)}
    return [*filter(SQL.search, texts(tree)), *(used & runners)]


@cache
def reading_methods():
    """For each table of `Records`, its methods that write neither to the database nor to a file."""
    classes = {node.name: node for tree in trees().values() for node in nodes(tree, ast.ClassDef)}
    tables = {"database": {"check_if_suspect"}}
    for line in nodes(classes["Records"], ast.Assign):
        if isinstance(line.value, ast.Call):
            methods = nodes(classes[line.value.func.id], ast.FunctionDef)
            writing = {"insert", "transaction", "unlink"}
            for _ in methods:  # As many rounds as a chain of calls can be long.
                writing |= {
                    method.name
                    for method in methods
                    if any(map(WRITING_SQL.search, texts(method)))
                    or writing & {node.attr for node in nodes(method, ast.Attribute)}
                }
            tables[line.targets[0].attr] = {method.name for method in methods} - writing
    return tables


def writes_in(tree):
    """Every use of a table but to read it. One that is kept in a variable could be written to."""
    tables, attributes = reading_methods(), nodes(tree, ast.Attribute)
    read = [node.value for node in attributes if node.attr in tables.get(name_of(node.value), ())]
    used = (node for node in attributes if node.attr in tables and name_of(node.value) == "records")
    return [f"{ast.unparse(node)}, line {node.lineno}" for node in used if node not in read]


def repeated_classes(modules):
    places = defaultdict(list)
    for path, tree in modules.items():
        for node in nodes(tree, ast.ClassDef):
            places[node.name].append(str(path))
    return {name: paths for name, paths in places.items() if len(paths) > 1}


def test_sql_is_only_in_records():
    found = {path: sql for path, tree in trees().items() if (sql := sql_in(tree))}
    outside = {path: sql for path, sql in found.items() if path.parts[1] != "records"}
    assert found
    assert not outside


def test_widgets_do_not_write_to_the_records():
    widgets = {path: writes_in(tree) for path, tree in trees().items() if path.parts[1] == "ui"}
    assert widgets and not {path: writes for path, writes in widgets.items() if writes}


def test_a_class_name_is_defined_once():
    assert not repeated_classes(trees())


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (sql_in, 'query = "SELECT uuid FROM takes"'),
        (sql_in, 'condition = "learner_id = ?"'),
        (sql_in, "records.takes.select(condition)"),
        (writes_in, "self._records.classes.enrol(school_class, learner)"),
        (writes_in, "desk.records.assignments.delete(assignment)"),
        (writes_in, "partial(records.takes.set_feedback, take)"),
        (writes_in, "records.learners.merge(one, into=other)"),
        (writes_in, "records.database.execute(statement)"),
        (writes_in, "classes = self.records.classes"),
        (lambda tree: repeated_classes({"a.py": tree, "b.py": tree}), "class Take: ..."),
    ],
)
def test_a_breach_is_caught(check, source):
    assert check(ast.parse(source))
