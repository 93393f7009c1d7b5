"""Figures in words. Each function gives the usual ways to say them, the commonest first."""

import re
from collections.abc import Callable
from itertools import product

from tutor.languages.english.lists import table

_MONTHS = "january february march april may june july august september october november december"
MONTHS = _MONTHS.split()
CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "sen", "sen"),
}
NUMBER = r"(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)"
_MAX_DIGITS = 15
"""Beyond the trillions, people read digit by digit."""
_YEARS = range(1100, 2100)
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}


def say_figures(token: str) -> list[str]:
    """A lower-case token as a number, sum, date, time or measure. Empty if it is none of them."""
    for pattern, say in _FORMATS:
        if (match := re.fullmatch(pattern, token)) and (ways := say(*match.groups())):
            return list(dict.fromkeys(ways))
    return []


def ordinal(figures: str) -> list[str]:
    return _with_and_without_and(_words(figures, "ordinal")) if _is_countable(figures) else []


def quantity(figures: str) -> list[str]:
    whole, _, decimals = figures.partition(".")
    if decimals:
        wholes = quantity(whole) if whole.strip("0") else ["zero", "", "nought", "oh"]
        return _joined(wholes, ["point"], _digits(decimals))
    if not _is_countable(whole):
        return _digits(whole)
    ways = _with_and_without_and(_words(whole, "cardinal"))
    if hundreds := re.fullmatch(r"([1-9]),?([1-9])00", whole):
        ways.append(_words(hundreds[1] + hundreds[2], "cardinal") + " hundred")
    return ways + [f"a {way[4:]}" for way in ways if way.startswith("one ")]


def _is_countable(figures: str) -> bool:
    return len(figures.replace(",", "")) <= _MAX_DIGITS


def _words(figures: str, kind: str) -> str:
    from num2words import num2words

    words = num2words(int(figures.replace(",", "")), to=kind)
    return " ".join(re.findall("[a-z]+", words))


def _with_and_without_and(words: str) -> list[str]:
    return list(dict.fromkeys([words.replace(" and ", " "), words]))


def _joined(*choices: list[str]) -> list[str]:
    return [" ".join(filter(None, words)) for words in product(*choices)]


def _digits(figures: str) -> list[str]:
    words = " ".join(_words(digit, "cardinal") for digit in figures if digit.isdigit())
    return list(dict.fromkeys([words, words.replace("zero", "oh")]))


def _bare_number(figures: str) -> list[str]:
    """With no unit, it may be a year, a room or a code."""
    if not figures.isdigit() or figures == "0":
        return quantity(figures) + (["oh"] if figures == "0" else [])
    if figures.startswith("0"):
        return _digits(figures)
    if len(figures) == 4 and int(figures) in _YEARS:
        return [_words(figures, "year"), *quantity(figures)]
    if len(figures) in (3, 4) and not figures.endswith("00"):
        in_pairs = _joined(quantity(figures[:-2]), _minutes(figures[-2:]))
        return quantity(figures)[:3] + in_pairs + _digits(figures)
    return quantity(figures) + (_digits(figures) if len(figures) > 4 else [])


def _money(sign: str, figures: str, scale: str | None = None) -> list[str]:
    one, many, small_one, small_many = CURRENCIES[sign]
    whole, _, cents = figures.partition(".")
    if scale or len(cents) not in (0, 2):
        return _joined(quantity(figures), [_SCALES.get(scale or "", "")], [many])
    large = _joined(quantity(whole or "0"), [one if whole == "1" else many])
    if not cents.strip("0"):
        return large + ([f"a {one}"] if whole == "1" else [])
    count = quantity(cents)
    small = _joined(count, [small_one if cents == "01" else small_many])
    if not whole.strip("0"):
        return small
    first = large[:1]
    return [
        *_joined(first, ["and"], small),
        *_joined(quantity(whole)[:1], _minutes(cents)),
        *_joined(first, count + small),
        *_joined(large[1:] + ([f"a {one}"] if whole == "1" else []), count),
    ]


def _minutes(figures: str) -> list[str]:
    return _joined(["oh" if figures.startswith("0") else ""], quantity(figures))


def _time(hour: str, minute: str | None, half: str | None) -> list[str]:
    if int(hour) > 24 or not (minute or half):
        return []
    hours, suffix = quantity(hour), [f"{half}. m." if half else ""]
    on_the_dial, next_hour = (quantity(str((int(hour) + step) % 12 or 12)) for step in (0, 1))
    if minute in (None, "00"):
        if int(hour) > 12:
            return _joined(hours, ["hundred", "o'clock"]) + _joined(
                on_the_dial, ["o'clock", "p. m."]
            )
        return _joined(on_the_dial, ["", "o'clock"] if half else ["o'clock", ""], suffix)
    idioms = {
        "15": _joined(["quarter past", "a quarter past"], on_the_dial),
        "30": _joined(["half past"], on_the_dial),
        "45": _joined(["quarter to", "a quarter to"], next_hour),
    }
    ways = _joined(hours + on_the_dial, _minutes(minute)) + idioms.get(minute, [])
    return _joined(ways, suffix)


def _date(year: str, month: str, day: str) -> list[str]:
    if not (1 <= int(month) <= 12 and 1 <= int(day) <= 31):
        return []
    name, nth = MONTHS[int(month) - 1], ordinal(day)[0]
    days = [f"{name} {nth}", f"the {nth} of {name}", f"{name} the {nth}"]
    return _joined(days, _bare_number(year)[:1] if year else [""])


def _date_either_way(first: str, second: str, year: str) -> list[str]:
    """Americans put the month first, and most others the day."""
    return _date(year, first, second) + _date(year, second, first)


def _fraction(whole: str | None, top: str, bottom: str) -> list[str]:
    if not 0 < int(top) < int(bottom):
        return _joined(quantity(top), ["", "over"], quantity(bottom)) + _date("", top, bottom)
    names = {"2": ["half"], "4": ["quarter", "fourth"]}.get(bottom) or ordinal(bottom)[:1]
    if top == "1":
        ways = _joined(["a", "one"] if whole else ["one", "a"], names)
    else:
        ways = _joined(quantity(top), [f"{name}s" for name in names])
    if whole:
        return _joined(quantity(whole), ["and"], ways)
    return ways + (["half"] if bottom == "2" else []) + _date("", top, bottom)[:1]


def _decade(figures: str) -> list[str]:
    return [re.sub("y$", "ie", way) + "s" for way in _bare_number(figures)[:1]]


def _measure(figures: str, unit: str) -> list[str]:
    return _joined(quantity(figures), unit_names(unit, figures))


def unit_names(unit: str, figures: str) -> list[str]:
    """How a unit's symbol is said after these figures. Empty if it is not a unit."""
    names = table("units").get(unit, ())
    return list(names[:1] if figures == "1" else names[1:] or names)


def _range(first: str, second: str) -> list[str]:
    if first[0] in CURRENCIES:
        first, second = first[1:], first[0] + second.lstrip(first[0])
    return _joined(say_figures(first)[:2], ["to", ""], say_figures(second)[:2])


def _version(figures: str) -> list[str]:
    return [" point ".join(quantity(part)[0] for part in figures.split("."))]


_FORMATS: list[tuple[str, Callable[..., list[str]]]] = [
    (f"({NUMBER})", _bare_number),
    ("-(.+)", lambda rest: _joined(["minus", "negative"], say_figures(rest)[:3])),
    (r"#(\d+)", lambda figures: _joined(["number"], _bare_number(figures))),
    (f"([$£€¥])({NUMBER})(k|m|bn?)?", _money),
    (f"({NUMBER})([€$])", lambda figures, sign: _money(sign, figures)),
    (r"(\d+(?:,\d{3})*)(?:st|nd|rd|th)", ordinal),
    (r"(\d{1,3}0)'?s", _decade),
    (r"(\d\d?)(?:[:.]([0-5]\d))?(?:([ap])\.?m)?", _time),
    (r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", _date),
    (r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", _date_either_way),
    (r"(\d\d?)/(\d\d?)/(\d\d)", _date_either_way),
    (r"(?:(\d+)_)?(\d{1,3})/(\d{1,3})", _fraction),
    (r"(\d+(?:\.\d+){2,})", _version),
    (r"(\d{3}-(?!\d\d00)\d{4}|\d+(?:-\d+){2,})", _digits),  # Telephone numbers.
    (r"([$£€¥]?\d[\d,.:]*(?:[ap]m)?)[-~]([$£€¥]?\d[^-~]*)", _range),
    (f"({NUMBER})([a-z/%¢°]+)", _measure),
]
