"""Figures in words. Each function gives the usual ways to say them, the commonest first."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import product

from tutor.languages.english.units import unit_names

_MONTHS = "january february march april may june july august september october november december"
MONTHS = _MONTHS.split()
CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "sen", "sen"),
    "₹": ("rupee", "rupees", "paisa", "paise"),
    "₩": ("won", "won", "jeon", "jeon"),
}
SIGNS = "".join(CURRENCIES)
NUMBER = r"(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)"
_MAX_DIGITS = 15
"""Beyond the trillions, people read digit by digit."""
_YEARS = range(1100, 2100)
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion", "tn": "trillion"}
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def say_figures(token: str, *, singular: bool = False) -> list[str]:
    """A token as a number, sum, date, time or measure. Empty if it is none of them.

    A measure is `singular` before a noun: a three-kilogram bag.
    """
    for pattern, say in _FORMATS:
        if (match := re.fullmatch(pattern, token, re.IGNORECASE)) and (
            ways := say(*match.groups())
        ):
            return list(dict.fromkeys(map(_in_singular, ways) if singular else ways))
    return []


def _in_singular(way: str) -> str:
    regular = way.replace("feet", "foot").replace("inches", "inch")
    return re.sub(r"(?<=[^su])s(?=$| per | celsius| fahrenheit| and )", "", regular)


def from_roman(numeral: str) -> str:
    """In figures. Empty if it is no Roman numeral."""
    if not re.fullmatch("(?=.)(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})", numeral):
        return ""
    values = [_ROMAN[letter] for letter in numeral]
    return str(sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True)))


def power(figures: str) -> list[str]:
    names = {"2": ["squared"], "3": ["cubed"]}.get(figures, [])
    counted = say_figures(figures)[:1]
    nth = ordinal(figures)[:1] if figures.isdigit() else []
    return names + _joined(["to the power of"], counted) + _joined(["to the"], nth + counted)


def in_pairs(figures: str) -> list[str]:
    """101 as one oh one."""
    if figures.endswith("000") or figures.startswith("0"):
        return []
    ends = ["hundred"] if figures.endswith("00") else _minutes(figures[-2:])
    return _joined(quantity(figures[:-2]), ends)


def ordinal(figures: str) -> list[str]:
    return _with_and_without_and(_words(figures, "ordinal")) if _is_countable(figures) else []


def quantity(figures: str) -> list[str]:
    whole, _, decimals = figures.partition(".")
    if decimals:
        wholes = quantity(whole) if whole.strip("0") else ["zero", "", "nought", "oh"]
        return _joined(wholes, ["point"], digit_by_digit(decimals))
    if not _is_countable(whole):
        return digit_by_digit(whole)
    ways = _with_and_without_and(_words(whole, "cardinal"))
    if hundreds := re.fullmatch(r"([1-9]),?([1-9])00", whole):
        ways.append(_words(hundreds[1] + hundreds[2], "cardinal") + " hundred")
    return ways + [f"a {way[4:]}" for way in ways if way.startswith("one ")]


def _is_countable(figures: str) -> bool:
    return len(figures.replace(",", "")) <= _MAX_DIGITS


@lru_cache(maxsize=4096)
def _words(figures: str, kind: str) -> str:
    from num2words import num2words

    words = num2words(int(figures.replace(",", "")), to=kind)
    return " ".join(re.findall("[a-z]+", words))


def _with_and_without_and(words: str) -> list[str]:
    return list(dict.fromkeys([words.replace(" and ", " "), words]))


def _joined(*choices: list[str]) -> list[str]:
    return [" ".join(filter(None, words)) for words in product(*choices)]


def digit_by_digit(figures: str) -> list[str]:
    words = " ".join(_words(digit, "cardinal") for digit in figures if digit.isdigit())
    return list(dict.fromkeys([words, words.replace("zero", "oh")]))


def _bare_number(figures: str) -> list[str]:
    """With no unit, it may be a year, a room or a code."""
    if not figures.isdigit() or figures == "0":
        return quantity(figures) + (["oh"] if figures == "0" else [])
    if figures.startswith("0"):
        return digit_by_digit(figures)
    if len(figures) == 4 and int(figures) in _YEARS:
        return [_words(figures, "year"), *quantity(figures)]
    if len(figures) in (3, 4) and not figures.endswith("00"):
        return quantity(figures)[:3] + in_pairs(figures) + digit_by_digit(figures)
    return quantity(figures) + (digit_by_digit(figures) if len(figures) > 4 else [])


def _money(sign: str, figures: str, scale: str | None = None) -> list[str]:
    one, many, small_one, small_many = CURRENCIES[sign]
    whole, _, cents = figures.partition(".")
    if scale or len(cents) not in (0, 2):
        return _joined(quantity(figures), [_SCALES.get((scale or "").lower(), "")], [many])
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
    hours, suffix = quantity(hour), [f"{half.lower()}. m." if half else ""]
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


def date_either_way(first: str, second: str, year: str) -> list[str]:
    """Americans put the month first, and most others the day."""
    american, other = _date(year, first, second), _date(year, second, first)
    return american + other if american else other[1:2] + other


def _fraction(whole: str | None, top: str, bottom: str) -> list[str]:
    as_read = _joined(quantity(top)[:1], ["", "out of", "over"], quantity(bottom)[:1])
    if not 0 < int(top) < int(bottom) or top.startswith("0") or (top, bottom) == ("9", "11"):
        return as_read + date_either_way(top, bottom, "")
    if int(bottom) > 16 and top != "1" and not whole:
        return [as_read[1], as_read[2], *_date("", top, bottom), as_read[0]]
    names = {"2": ["half"], "4": ["quarter", "fourth"]}.get(bottom) or ordinal(bottom)[:1]
    if top == "1":
        ways = _joined(["a", "one"] if whole else ["one", "a"], names)
    else:
        ways = _joined(quantity(top), [f"{name}s" for name in names])
    if whole:
        return _joined(quantity(whole), ["and"], ways)
    return [
        *ways[:3],
        *["half"] * (bottom == "2"),
        as_read[1],
        *_date("", top, bottom)[:1],
        as_read[2],
    ]


def _decade(figures: str) -> list[str]:
    return [re.sub("y$", "ie", way) + "s" for way in _bare_number(figures)[:1]]


def _measure(figures: str, hyphen: str, unit: str) -> list[str]:
    singular = figures == "1" or bool(hyphen)
    names = unit_names(unit, singular=singular) + unit_names(unit, singular=False) * bool(hyphen)
    amounts = say_figures(figures)[:2] if "/" in figures else quantity(figures)
    if re.fullmatch("[A-Za-z]", unit) and names:
        names.append(f"{unit.lower()}.")
    return [f"{amount} {name}" for name in names for amount in amounts[: 6 // len(names) + 1]]


def _range(first: str, second: str) -> list[str]:
    if first[0] in CURRENCIES:
        first, second = first[1:], first[0] + second.lstrip(first[0])
    if re.search("[ap]m$", second, re.IGNORECASE):
        first = re.sub(r"\.(?=\d\d$)", ":", first)
    links = ["to", "through", ""] if second.isdigit() else ["to", ""]
    nil = ["nil", "nothing"] * (second == "0")
    starts, ends = say_figures(first.removesuffix("%"))[:2], say_figures(second)[:2] + nil
    if first.endswith("%"):
        starts = [f"{starts[0]} percent", starts[0]] if starts else []
    elif re.search("[a-z%°]$", second, re.IGNORECASE) and re.fullmatch(NUMBER, first):
        starts = quantity(first)[:2]
    ways = [_joined(starts, [link], ends) for link in links]
    return [*ways[0][:1], *(way for each in ways[1:] for way in each[:1]), *ways[0][1:], *ways[-1]]


def _between(first: str, second: str, *links: str) -> list[str]:
    return _joined(say_figures(first)[:1], [*links], say_figures(second)[:1])


def _product(first: str, second: str) -> list[str]:
    ends = say_figures(second)[:1] + (in_pairs(second) if re.fullmatch(r"\d{4}", second) else [])
    return _joined(say_figures(first)[:1], ["by", "times"], ends)


def _height(feet: str, inches: str) -> list[str]:
    return _between(feet, inches, "foot", "") + _joined(
        _between(feet, inches, "feet"), ["inches", ""]
    )


def _duration(hours: str, minutes: str, seconds: str) -> list[str]:
    parts = zip((hours, minutes, seconds), ("hour", "minute", "second"), strict=True)
    named = [f"{quantity(n)[0]} {name}{'s' * (int(n) != 1)}" for n, name in parts if int(n)]
    return [
        *_joined(quantity(hours), _minutes(minutes), _minutes(seconds)),
        *filter(None, [" ".join(named)]),
    ]


def _version(figures: str) -> list[str]:
    return [" point ".join(quantity(part)[0] for part in figures.split("."))]


_FORMATS: list[tuple[str, Callable[..., list[str]]]] = [
    (f"({NUMBER})", _bare_number),
    ("-(.+)", lambda rest: _joined(["minus", "negative"], say_figures(rest)[:3])),
    ("~(.+)", lambda rest: _joined(["about", "approximately", "around"], say_figures(rest)[:2])),
    (r"#(\d+)", lambda figures: _joined(["number"], _bare_number(figures))),
    (f"(?:us)?([{SIGNS}])({NUMBER})(k|m|bn?|tn)?", _money),
    (f"({NUMBER})([€$])", lambda figures, sign: _money(sign, figures)),
    (r"(\d+(?:,\d{3})*)(?:st|nd|rd|th)", ordinal),
    (r"([1-9]0|\d{3}0|[1-9]00(?='))'?s", _decade),
    (r"(\d\d?)(?:[:.]([0-5]\d))?(?:([ap])\.?m)?", _time),
    (r"(\d\d?):([0-5]\d):([0-5]\d)", _duration),
    (r"(\d+):(\d+)", lambda first, second: _between(first, second, "to", "")),
    (r"(\d)' ?(\d\d?)(?:\"|'')?", _height),
    (f"({NUMBER})[x×](\\d.*)", _product),
    (r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", _date),
    (r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", date_either_way),
    (r"(\d\d?)/(\d\d?)/(\d\d)", date_either_way),
    (r"(?:(\d+)_)?(\d{1,3})/(\d{1,3})", _fraction),
    (r"(\d+(?:\.\d+){2,})", _version),
    (r"(\d{3}-(?!\d\d00)\d{4}|\d+(?:-\d+){2,})", digit_by_digit),  # Telephone numbers.
    (r"([$£€¥]?\d[\d,.:]*(?:[ap]m|%|st|nd|rd|th)?)[-~]([$£€¥]?\d[^-~]*)", _range),
    (rf"({NUMBER}|\d/\d)(-?)([a-zμ%¢°]+(?:\^?[23])?)", _measure),
]
