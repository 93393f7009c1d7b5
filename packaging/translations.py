"""Bring the interface's translations up to date with the source, and compile them.

    python packaging/translations.py ui/desk reports
    python packaging/translations.py ui/desk --fill ja < translated.json

An area is a folder of `tutor`, and has its own catalogue, such as resources/translations/ja/ui/
desk.ts. Naming one takes in the folders under it; naming none takes them all. What is unfinished
is printed as a JSON object: fill in its values and give it to --fill, or use pyside6-linguist. To
translate a text for one class only, give {"Class": {"text": "translation"}}.
"""

import ast
import builtins
import json
import re
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, takewhile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

ROOT = Path(__file__).resolve().parent.parent
PACKAGE, TRANSLATIONS = ROOT / "tutor", ROOT / "resources" / "translations"
MESSAGES = "Messages"
"""The context in which `explain` looks."""
_COMMAND_LINE_ONLY = (
    *("cli/", "training/"),
    *("workflows/batch/score_manifest", "workflows/batch/manifest"),
)
# Besides the tutor's errors. A result stores a refusal's text, which is looked up as it stands.
_CARRIERS = ("Message", "Refusal", "Assessment")
_TABLES = ("MEANINGS",)
"""Dictionaries whose values are looked up in the same way."""
_FIELD = re.compile(r"\{[^{}]*\}")


class SourceText(NamedTuple):
    context: str
    source: str
    comment: str = ""


Catalogue = dict[SourceText, str]
Fills = Mapping[str, str | Mapping[str, str]]


def areas(named: Sequence[str] = ()) -> list[str]:
    """Those under the named ones. A catalogue whose folder has gone counts, so that it goes too."""
    found = {path.parent.relative_to(PACKAGE) for path in PACKAGE.glob("*/**/*.py")}
    for language in languages():
        found |= set(map(Path, catalogues(language)))
    wanted = [Path(name.removeprefix("tutor/")) for name in named]
    for name in wanted:
        if not any(area.is_relative_to(name) for area in found):
            sys.exit(f"{name} is not a folder of tutor.")
    return sorted(a.as_posix() for a in found if not wanted or any(map(a.is_relative_to, wanted)))


def languages() -> list[str]:
    return sorted(path.name for path in TRANSLATIONS.iterdir() if path.is_dir())


@cache
def texts_of(area: str) -> dict[SourceText, str]:
    """Each with the `#:` note to translators above it, or ""."""
    found: dict[SourceText, str] = {}
    for path in sorted((PACKAGE / area).glob("*.py")):
        if path.relative_to(PACKAGE).as_posix().startswith(_COMMAND_LINE_ONLY):
            continue
        code = path.read_text(encoding="utf-8")
        lines = [line.strip() for line in code.split("\n")]
        for text, number in _texts_in(ast.parse(code), ""):
            above = takewhile(lambda line: line.startswith("#:"), reversed(lines[: number - 1]))
            note = " ".join(line[2:].strip() for line in reversed(list(above)))
            found[text] = found.get(text) or note
    return found


def _texts_in(node: ast.AST, owner: str) -> Iterator[tuple[SourceText, int]]:
    match node:
        case ast.ClassDef():
            owner = node.name
        case ast.Call():
            yield from ((text, node.lineno) for text in _texts_of_call(node, owner))
        case ast.AnnAssign(target=ast.Name(name), value=ast.Dict() as table) if name in _TABLES:
            yield from ((SourceText(MESSAGES, t), node.lineno) for t in _literals(table.values))
    for child in ast.iter_child_nodes(node):
        yield from _texts_in(child, owner)


def _texts_of_call(call: ast.Call, owner: str) -> Iterator[SourceText]:
    name = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
    given = _literals(call.args)
    if name == "tr" and given:
        yield SourceText(owner, *given)
    elif name in ("translate", "QT_TRANSLATE_NOOP") and len(given) > 1:
        yield SourceText(*given)
    elif name == "Message" or _is_own_error(call.func):
        # Without a word of its own, a template only passes other messages on.
        templates = (each for each in given[:1] if re.search(r"\w", _FIELD.sub("", each)))
        yield from (SourceText(MESSAGES, each) for each in templates)
    elif name in _CARRIERS:
        for value in (*call.args, *(each.value for each in call.keywords)):
            # Without a space it is a status.
            yield from (SourceText(MESSAGES, each) for each in _literals([value]) if " " in each)


def _is_own_error(maker: ast.expr) -> bool:
    """A library's errors are written with its name, as in `msgspec.ValidationError`."""
    name = getattr(maker, "id", "")
    return name.endswith("Error") and not hasattr(builtins, name)


def _literals(nodes: Sequence[ast.expr]) -> list[str]:
    """As far as the first that is not a literal string."""
    values = (node.value if isinstance(node, ast.Constant) else None for node in nodes)
    return [str(each) for each in takewhile(lambda value: isinstance(value, str), values)]


def catalogues(language: str) -> dict[str, Catalogue]:
    """By area. What is unfinished is ""."""
    folder = TRANSLATIONS / language
    return {
        path.relative_to(folder).with_suffix("").as_posix(): _read(path)
        for path in sorted(folder.rglob("*.ts"))
    }


def _read(path: Path) -> Catalogue:
    found = {}
    for context in ElementTree.parse(path).iterfind("context"):
        for each in context.iterfind("message"):
            names = (context.findtext("name"), each.findtext("source"), each.findtext("comment"))
            unfinished = each.find("translation[@type='unfinished']") is not None
            text = SourceText(*(name or "" for name in names))
            found[text] = "" if unfinished else each.findtext("translation", "")
    return found


def update(language: str, chosen: Sequence[str], fills: Fills | None = None) -> list[str]:
    """Rewrite these areas' catalogues and no others. Return the texts that are unfinished."""
    old = catalogues(language)
    new = {area: {text: _known(text, area, old) for text in texts_of(area)} for area in chosen}
    _fill(new, fills or {})
    held = {text.source for each in (old | new).values() for text in each if each[text]}
    for area, catalogue in new.items():
        # A text that has moved to an area that was not chosen waits here until that one has it.
        waiting = {
            text: translation
            for text, translation in old.get(area, {}).items()
            if translation and text.source not in held and text.source in _every_source()
        }
        _write(language, area, catalogue | waiting)
    return sorted({text.source for each in new.values() for text in each if not each[text]})


def _every_source() -> set[str]:
    return {text.source for area in areas() for text in texts_of(area)}


def _known(text: SourceText, area: str, old: Mapping[str, Catalogue]) -> str:
    """Its own translation, or else that of the same words: in its area for choice."""
    nearest = (old.get(area, {}), *old.values())
    same = (each[text] for each in nearest if each.get(text))
    moved = (each[other] for each in nearest for other in each if other[1:] == text[1:])
    return next(same, "") or next(filter(None, moved), "")


def _fill(new: Mapping[str, Catalogue], fills: Fills) -> None:
    for key, value in fills.items():
        context, pairs = (None, {key: value}) if isinstance(value, str) else (key, value)
        for source, translation in pairs.items():
            places = [
                (catalogue, text)
                for catalogue in new.values()
                for text in catalogue
                if text.source == source and context in (None, text.context)
            ]
            if not places:
                sys.exit(f"These areas have no text {source!r}.")
            if translation and fields(translation) != fields(source):
                sys.exit(f"The translation of {source!r} needs just the fields {fields(source)}.")
            for catalogue, text in places:
                catalogue[text] = translation or catalogue[text]


def fields(text: str) -> list[str]:
    return sorted(_FIELD.findall(text))


def _write(language: str, area: str, catalogue: Catalogue) -> None:
    path = TRANSLATIONS / language / f"{area}.ts"
    if not catalogue:
        path.unlink(missing_ok=True)
        path.with_suffix(".qm").unlink(missing_ok=True)
        return
    notes = texts_of(area)
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    for name, texts in groupby(sorted(catalogue), key=lambda text: text.context):
        context = SubElement(root, "context")
        SubElement(context, "name").text = name
        for text in texts:
            message = SubElement(context, "message")
            parts = {"source": text.source, "comment": text.comment}
            for tag, content in (parts | {"extracomment": notes.get(text, "")}).items():
                if content:
                    SubElement(message, tag).text = content
            translation = SubElement(message, "translation")
            translation.text = catalogue[text]
            if text not in notes or not catalogue[text]:
                translation.set("type", "unfinished" if text in notes else "vanished")
    ElementTree.indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def release(language: str, chosen: Sequence[str]) -> None:
    paths = (TRANSLATIONS / language / f"{area}.ts" for area in chosen)
    if present := [path for path in paths if path.exists()]:
        tool = Path(sys.executable).with_name("pyside6-lrelease")
        subprocess.check_call([tool, "-silent", "-nounfinished", *present])


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA")
    parser.add_argument("--fill", choices=languages(), help="read translations from standard input")
    options = parser.parse_args()
    chosen = areas(options.areas)
    for language in [options.fill] if options.fill else languages():
        fills = json.load(sys.stdin.buffer) if options.fill else None
        unfinished = update(language, chosen, fills)
        release(language, chosen)
        print(f"{language}: {len(unfinished)} unfinished", file=sys.stderr)
        if unfinished:
            listed = json.dumps(dict.fromkeys(unfinished, ""), ensure_ascii=False, indent=2)
            sys.stdout.buffer.write(f"{listed}\n".encode())


if __name__ == "__main__":
    main()
