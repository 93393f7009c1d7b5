"""A digest must change with the code that a function reaches, and with no other."""

from types import SimpleNamespace

import pytest

from tutor.training.stages.fingerprints import Source, files_digest

FILES = {
    "stage.py": '''
from kit import tools
from kit.shapes import Shape

def make():
    """Makes."""
    return Shape().area() * tools.double(1)

def other():
    return 5
''',
    "tools.py": "FACTOR = 2\nUNUSED = 7\n\ndef double(x):\n    return FACTOR * x  # twice\n",
    "shapes.py": """
class Shape:
    def area(self):
        return self._side() ** 3

    def _side(self):
        return 11

    def colour(self):
        return "red"
""",
}


def digest(folder, old="", new=""):
    package = folder / "kit"
    package.mkdir(parents=True)
    assert not old or any(old in text for text in FILES.values())
    for name, text in {"__init__.py": "", **FILES}.items():
        (package / name).write_text(text.replace(old, new) if old else text)
    return Source(package).digest([SimpleNamespace(__module__="kit.stage", __name__="make")])


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("double(1)", "double(4)", True),
        ("FACTOR = 2", "FACTOR = 3", True),
        ("** 3", "** 2", True),
        ("return 11", "return 12", True),
        ("Makes.", "Builds.", False),
        ("# twice", "", False),
        ("UNUSED = 7", "UNUSED = 8", False),
        ("return 5", "return 6", False),
        ('"red"', '"blue"', False),
    ],
)
def test_only_reached_code_counts(tmp_path, old, new, counts):
    assert (digest(tmp_path / "a") != digest(tmp_path / "b", old, new)) == counts


def test_a_folder_counts_by_its_content_and_not_its_place(tmp_path):
    for name, text in (("a", "one"), ("b", "one"), ("c", "two")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_text(text)
    first, moved, changed = (files_digest(tmp_path / name) for name in "abc")
    assert first == moved != changed
