"""Pasted text to sentences."""

import re

from tutor.languages.english.lists import table, word_class

_PARAGRAPH = re.compile(r"\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d+[.)])\s)")
_END = re.compile(r"[.!?…][\"'”’)\]]* ")
_OPENERS = "\"'“‘(["
_LOOK = 40
"""Characters read on each side of a full stop: enough for any abbreviation."""


def split_sentences(text: str) -> list[str]:
    sentences = []
    for paragraph in _PARAGRAPH.split(text):
        line, start = _unwrapped(paragraph), 0
        for end in re.finditer(f"{_END.pattern}|\n", line):
            before = line[max(start, end.start() - _LOOK) : end.start()]
            if end[0] == "\n" or _ends_sentence(
                before, end[0], line[end.end() : end.end() + _LOOK]
            ):
                sentences.append(line[start : end.end()].strip())
                start = end.end()
        sentences.append(line[start:].strip())
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def _unwrapped(paragraph: str) -> str:
    """Joins the lines of wrapped prose, and keeps those of a list apart."""
    lines = [" ".join(line.split()) for line in paragraph.strip().splitlines()]
    breaks = (" " if len(line) > _LOOK or line.endswith(",") else "\n" for line in lines)
    return "".join(line + gap for line, gap in zip(lines, breaks, strict=True))


def _ends_sentence(before: str, mark: str, after: str) -> bool:
    word = before.rpartition(" ")[2].lstrip(_OPENERS).lower()
    following = after.lstrip(_OPENERS).partition(" ")[0]
    if following[:1].islower():
        return False
    if mark != ". ":
        return True
    if word in word_class("titles") or (before.isdigit() and len(before) < 3):
        return False
    if word == "no" or f"{word}." in table("abbreviations"):
        return not following[:1].isdigit()
    if word in table("abbreviations") or re.fullmatch(r"([a-z]\.)*[a-z]", word):
        # "The U.S. Army" goes on, but "in the U.S. He" does not.
        return re.split("[',’]", following.lower())[0] in word_class("sentence openers")
    return True
