"""Outside `languages`, nothing guesses a language, imports one or names one by its code."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

from tutor.languages import LANGUAGE_FACTS, language_named

ROOT = Path(__file__).parent.parent.parent
PACKAGES = [facts.package for facts in LANGUAGE_FACTS.values()]
# What serves one language alone: its voice, and its corpora, recipes and evaluation.
VOICES = (*PACKAGES, "prosody", "lone_sounds")
OF_ONE_LANGUAGE = ("languages/", "training/", *(f"voice/{name}.py" for name in VOICES))
# Their codes are of the interface's languages or of learners' first languages, another matter.
OF_OTHER_LANGUAGES = {
    *("core/settings.py", "ui/services/messages.py", "ui/services/translation.py"),
    *("lessons/catalogue.py", "lessons/priorities.py", "ui/settings/profile_form.py"),
}
# A new learner's profile starts in the default language, which `records` may not import.
MAY_NAME_CODES = OF_OTHER_LANGUAGES | {"records/profiles.py"}
# They ask whether bytes or a path are ASCII, which says nothing of a language.
OF_ENCODINGS = {"core/native.py", "workflows/files/disk.py"}


def trespasses(source, name):
    package = ".".join(Path("tutor", name).parent.parts)
    for node in ast.walk(ast.parse(source)):
        modules = []
        match node:
            case ast.Attribute(attr="isascii") if name not in OF_ENCODINGS:
                yield f"{name}:{node.lineno} guesses a language"
            case ast.Constant(str(value)) if value in set(LANGUAGE_FACTS):
                if name not in MAY_NAME_CODES and not name.startswith(OF_ONE_LANGUAGE):
                    yield f"{name}:{node.lineno} names a language"
            case ast.Import():
                modules = [alias.name for alias in node.names]
            case ast.ImportFrom():
                module = resolve_name("." * node.level + (node.module or ""), package)
                modules = [f"{module}.{alias.name}" for alias in node.names]
        inside = (
            f"{each}.".startswith(f"tutor.languages.{p}.") for each in modules for p in PACKAGES
        )
        if any(inside) and not name.startswith(OF_ONE_LANGUAGE):
            yield f"{name}:{node.lineno} imports a language"


def test_the_source_asks_a_language_what_it_needs():
    sources = {p.relative_to(ROOT / "tutor").as_posix(): p for p in (ROOT / "tutor").rglob("*.py")}
    outside = [name for name in sources if not name.startswith("languages/")]
    assert set(outside) >= MAY_NAME_CODES | OF_ENCODINGS
    assert not [each for name in outside for each in trespasses(sources[name].read_bytes(), name)]


@pytest.mark.parametrize(
    "source",
    [
        "label.isascii()",
        "filter(str.isascii, labels)",
        "language == 'ja'",
        "for code in ('en', 'ja'): pass",
        "from tutor.languages.japanese.morae import PARTS",
        "from tutor.languages import english",
        "from ..languages.english import phones",
        "import tutor.languages.japanese",
    ],
)
def test_a_trespass_is_caught(source):
    assert list(trespasses(source, "engine/a.py"))


@pytest.mark.parametrize("name", ["JA", "ja-JP", " Japanese", "日本語"])
def test_a_language_is_known_by_the_names_that_it_declares(name):
    assert language_named(name) == "ja"
