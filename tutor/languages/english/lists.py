"""The word lists in resources/english."""

from functools import cache

from tutor.core.paths import RESOURCES


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def table(name: str) -> dict[str, tuple[str, ...]]:
    """A file of lines like `key = one | another`, where # starts a comment line."""
    lines = (RESOURCES / "english" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" = ") for line in lines if line and not line.startswith("#"))
    return {key: tuple(values.split(" | ")) for key, values in rows}


@cache
def word_class(name: str) -> frozenset[str]:
    """One paragraph of word-classes.txt, which starts with its name in brackets."""
    text = (RESOURCES / "english" / "word-classes.txt").read_text(encoding="utf-8")
    return word_set(text.split(f"[{name}]")[1].split("\n\n")[0])
