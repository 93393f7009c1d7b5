"""What a typed list holds besides its items: their numbers or bullets, and its title."""

import re
from collections.abc import Sequence

_BULLET = re.compile(r"^\s*(?:[-*•]\s+|[・●■□◆○]\s*)")
_NUMBER = re.compile(
    r"^\s*(?:[①-⑳㉑-㉟]|[(（]\d{1,3}[)）]|\d{1,4}[.)](?=\s|[^\W\d_]{2}|[^\x00-\x7f])"
    r"|\d{1,4}[．）、](?!\d)|\(?[a-z]\)(?=\s))\s*"
)
_BARE_NUMBER = re.compile(r"\s*(\d{1,4})[:：]?\s+(\S.*)")
_TITLE = re.compile(
    r"\s*(?:# .*|(?:第? ?\d+ ?[課章]|第 ?\d+ ?[回週]|(?:week|lesson|unit|chapter) ?\d+)"
    r"(?:[\s:：-][^.!?。！？]*)?)",
    re.IGNORECASE,
)
_LONGEST_TITLE_LINES, _SHORTEST_COUNT = 3, 3


def without_mark(line: str) -> str:
    return _NUMBER.sub("", _BULLET.sub("", line))


def bare_items(lines: Sequence[str]) -> list[str]:
    """Each line without its number or bullet. A title's line is left empty."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    bare = list(map(without_mark, lines))
    numbered = {at for at in filled if _NUMBER.match(lines[at])}
    for start in range(min(_LONGEST_TITLE_LINES + 1, len(filled) - 1)):
        body = filled[start:]
        counted = _counted([lines[at] for at in body])
        if counted or numbered == set(body):
            changes = dict.fromkeys(filled[:start], "") | dict(zip(body, counted, strict=False))
            return [changes.get(at, line) for at, line in enumerate(bare)]
    if len(filled) > 1 and _TITLE.fullmatch(top := lines[filled[0]]):
        # In a list of "Unit 1" and "Unit 2", the first is an item like the others.
        is_item = not top.startswith("#") and _TITLE.fullmatch(lines[filled[1]])
        bare[filled[0]] = bare[filled[0]] if is_item else ""
    return bare


def _counted(lines: Sequence[str]) -> list[str]:
    """The items, if the lines count from 1. In "1 dog, 2 dogs, 3 dogs" the number is to be said."""
    items = []
    for number, line in enumerate(lines, 1):
        if not (found := _BARE_NUMBER.fullmatch(line)) or int(found[1]) != number:
            return []
        items.append(found[2])
    return items if len(items) >= _SHORTEST_COUNT and 3 * len(set(items)) > 2 * len(items) else []
