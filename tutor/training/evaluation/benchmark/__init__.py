"""How quick the engine, the commands and the window are. docs/speed.md has the method."""

from collections.abc import Iterator
from pathlib import Path

from tutor.training.evaluation.benchmark import collecting, takes, talks, window

_TABLES = {
    "takes": takes.rows,
    "talks": talks.rows,
    "collect": collecting.rows,
    "window": window.rows,
}


def report(corpora: Path, only: str | None = None) -> Iterator[str]:
    """Lines of Markdown."""
    for name, rows in _TABLES.items():
        if only in (None, name):
            yield from (f"## {name.capitalize()}", "")
            yield from rows(corpora)
            yield ""
