"""The symbols of units, in words."""

import re

from tutor.languages.english.lists import table

_POWERS = {"2": "square", "3": "cubic"}


def unit_names(symbol: str, *, singular: bool) -> list[str]:
    """How it is said after a number, the commonest way first. Empty if it is not a unit."""
    units = table("units")
    # Capitals tell megawatts from milliwatts, and 4G and 5M from grams and meters.
    if names := units.get(symbol) or (len(symbol) > 1 and units.get(symbol.lower())):
        return list(names[:1] if singular else names[1:] or names)
    if (power := re.fullmatch(r"(.*m|ft|mi|yd|in|s)\^?([23])", symbol)) and (
        names := tuple(unit_names(power[1].replace("in", "in."), singular=singular)[:1])
    ):
        after = "squared" if power[2] == "2" else "cubed"
        return [f"{_POWERS[power[2]]} {names[0]}", f"{names[0]} {after}"]
    return []
