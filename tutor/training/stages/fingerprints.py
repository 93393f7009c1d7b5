"""Digests of files, and of just that code which a function can reach."""

import ast
import hashlib
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

_Name = tuple[str, str]
"""A module, and a name at its top level."""
_PLAIN_BASES = {"ABC", "Protocol", "NamedTuple"}  # They call none of a subclass's methods.


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()[:12]


def files_digest(path: Path) -> str:
    """Of a file, or of all in a folder. Where it stands makes no difference."""
    found = []
    for each in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
        with each.open("rb") as file:
            content = hashlib.file_digest(file, "sha256").hexdigest()
        found.append((each.relative_to(path).as_posix(), content))
    return digest(found)


@dataclass
class _Module:
    statements: dict[str, list[ast.stmt]] = field(default_factory=lambda: defaultdict(list))
    imports: dict[str, _Name] = field(default_factory=dict)


class Source:
    """A package's code, read without running it. Comments, layout and docstrings do not count."""

    def __init__(self, package: Path) -> None:
        self._package = package
        self._module = cache(self._read)

    def digest(self, roots: Iterable[Any]) -> str:
        """Of these functions and classes, all that they name, and the libraries' versions.

        Types are not known, so a method counts once any code that counts names an attribute so.
        """
        waiting = [(root.__module__, root.__name__) for root in roots]
        seen: set[_Name] = set()
        attributes: set[str] = set()
        members: list[tuple[str, str, ast.stmt]] = []
        texts: set[str] = set()

        def count(module: str, owner: str, node: ast.stmt) -> None:
            # A cached result names the module of its class.
            texts.add(
                f"{module if isinstance(node, ast.ClassDef) else ''} {owner} {ast.dump(node)}"
            )
            attributes.update(n.attr for n in ast.walk(node) if isinstance(n, ast.Attribute))
            waiting.extend(self._named(module, node))

        while waiting:
            module, name = waiting.pop()
            if (module, name) not in seen:
                seen.add((module, name))
                found = self._module(module)
                if found is None:
                    texts.add(_version(module.partition(".")[0]))
                elif name in found.imports and name not in found.statements:
                    waiting.append(found.imports[name])
                for statement in found.statements.get(name, ()) if found else ():
                    shell, parts = self._parted(module, statement)
                    members += [(module, name, part) for part in parts]
                    count(module, name, shell)
            while not waiting and (used := [m for m in members if attributes & {*_bound(m[2])}]):
                members = [member for member in members if member not in used]
                for member in used:
                    count(*member)
        return digest(sorted(texts))

    def _named(self, module: str, node: ast.stmt) -> Iterator[_Name]:
        found = self._module(module)
        assert found is not None
        for part in ast.walk(node):
            if isinstance(part, ast.Name):
                yield module, part.id
            elif isinstance(part, ast.Attribute) and isinstance(part.value, ast.Name):
                inner = ".".join(found.imports.get(part.value.id, ()))
                if self._module(inner):
                    yield inner, part.attr

    def _parted(self, module: str, node: ast.stmt) -> tuple[ast.stmt, list[ast.stmt]]:
        """A class without the members that count only if they are named, and those members."""
        if not isinstance(node, ast.ClassDef) or self._has_foreign_base(module, node):
            return node, []
        parts: list[ast.stmt] = [
            part
            for part in node.body
            if isinstance(part, ast.FunctionDef | ast.Assign)
            and not any(name.startswith("__") for name in _bound(part))
        ]
        body = [part for part in node.body if part not in parts]
        return ast.ClassDef(**{**dict(ast.iter_fields(node)), "body": body}), parts

    def _has_foreign_base(self, module: str, node: ast.ClassDef) -> bool:
        names = {n.id for base in node.bases for n in ast.walk(base) if isinstance(n, ast.Name)}
        found = self._module(module)
        assert found is not None
        sources = (found.imports[name][0] for name in names - _PLAIN_BASES if name in found.imports)
        return not all(map(self._module, sources))

    def _read(self, name: str) -> _Module | None:
        stem = self._package.parent.joinpath(*name.split("."))
        paths = [stem / "__init__.py", stem.with_suffix(".py")]
        path = next(filter(Path.is_file, paths), None)
        if path is None or name.partition(".")[0] != self._package.name:
            return None
        tree, module = ast.parse(path.read_bytes()), _Module()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    source = getattr(node, "module", None) or alias.name
                    module.imports[alias.asname or alias.name.split(".")[0]] = source, alias.name
            elif isinstance(node, ast.ClassDef | ast.FunctionDef):
                node.body = [part for part in node.body if not _is_docstring(part)]
        for statement in tree.body:
            for bound in _bound(statement):
                module.statements[bound].append(statement)
        return module


def _bound(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


@cache
def _version(library: str) -> str:
    if library in sys.stdlib_module_names:
        return ""
    return repr([(name, metadata.version(name)) for name in _distributions().get(library, ())])


_distributions = cache(metadata.packages_distributions)
