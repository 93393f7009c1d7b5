"""The tool that keeps the catalogues, on a small source tree of its own."""

import runpy
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent.parent / "packaging" / "translations.py"
GREETING = "class {}:\n    def text(self):\n        return f\"{{self.tr('Hello, {{name}}')}}\"\n"
FILLED = {"Hello, {name}": "{name}さん、こんにちは"}


class Tree:
    def __init__(self, root):
        self.root = root
        (root / "resources/translations/ja").mkdir(parents=True)
        (root / "packaging").mkdir()
        (root / "packaging/translations.py").write_bytes(SCRIPT.read_bytes())

    def write(self, area, code):
        (self.root / "tutor" / area).mkdir(parents=True, exist_ok=True)
        (self.root / "tutor" / area / "page.py").write_text(code, encoding="utf-8")

    def update(self, *named, fills=None):
        tool = runpy.run_path(str(self.root / "packaging/translations.py"))
        unfinished = tool["update"]("ja", tool["areas"](named), fills)
        self.held = {area: list(each.values()) for area, each in tool["catalogues"]("ja").items()}
        return unfinished


@pytest.fixture
def tree(tmp_path):
    tree = Tree(tmp_path)
    tree.write("ui/old", GREETING.format("Old"))
    return tree


def test_only_the_named_areas_are_written(tree):
    tree.write("records", 'raise InputError("{0} is gone.", "a name")\nraise ValueError("A bug.")')
    assert tree.update("records") == ["{0} is gone."]
    assert tree.held == {"records": [""]}
    assert tree.update("ui", fills={"Old": FILLED}) == []
    assert tree.held == {"records": [""], "ui/old": [*FILLED.values()]}


def test_a_translation_follows_its_text_even_if_the_old_area_is_updated_first(tree):
    tree.update(fills=FILLED)
    tree.write("ui/old", "")
    tree.write("ui/new", GREETING.format("New"))
    tree.update("ui/old")
    assert tree.update("ui/new") == []
    tree.update("ui/old")
    assert tree.held == {"ui/new": [*FILLED.values()]}


@pytest.mark.parametrize("fills", [{"Hello, {name}": "やあ"}, {"Bye": "では"}, {"Other": FILLED}])
def test_a_translation_that_does_not_fit_is_refused(tree, fills):
    with pytest.raises(SystemExit, match=r"Hello|Bye"):
        tree.update(fills=fills)
    assert not list(tree.root.rglob("*.ts"))


def test_an_unknown_area_is_refused(tree):
    with pytest.raises(SystemExit, match="not a folder"):
        tree.update("ui/odl")
