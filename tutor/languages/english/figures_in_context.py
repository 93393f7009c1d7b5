"""Figures, units and signs whose neighbours show how they are said."""

import re

from tutor.languages.english import numbers
from tutor.languages.english.lists import word_class
from tutor.languages.english.tokens import TokenPlace
from tutor.languages.english.units import unit_names

_SUM = re.compile(rf"(?:us)?([{numbers.SIGNS}])({numbers.NUMBER})(?:[-~].?({numbers.NUMBER}))?")
_SCALES = ("thousand", "million", "billion", "trillion")
_DAY = r"(0?[1-9]|[12]\d|3[01])(st|nd|rd|th)?"
_HALF_DAY = re.compile(r"[ap]\.?m")
_OPERATORS = ("=", "+", "×", "÷", "*")


def beside_figures(place: TokenPlace) -> list[str]:
    """Empty where the neighbours change nothing."""
    word = place.word(0)
    if word in ("-", "~", "/"):
        return _sign(place)
    if (re.search(r"\d", word) and not word[0].isalpha()) or _SUM.fullmatch(word):
        for rule in (_arithmetic, _clock, _date, _label, _attributive, _amount):
            if ways := rule(place):
                return ways
        return []
    return _after_figures(place)


def _sign(place: TokenPlace) -> list[str]:
    before, after = place.word(-1), place.word(1)
    if place.word(0) == "/":
        if after[:1].isdigit():
            return ["divided by", "over", "out of", "slash"]
        is_rate = after in word_class("rates") or unit_names(place.plain(1), singular=True)
        return ["per", "an" if after[:1] == "h" else "a"] if is_rate else ["slash", "per", "or"]
    if _in_equation(place):
        return ["minus", "take away"]
    falls = before.isdigit() and after.isdigit() and int(before) > int(after)
    return ["minus", "to"] if falls and place.word(0) == "-" else ["to", "through", "minus"]


def _in_equation(place: TokenPlace) -> bool:
    return any(place.word(step) in _OPERATORS for step in (-4, -2, -1, 1, 2, 4))


def _arithmetic(place: TokenPlace) -> list[str]:
    match = re.fullmatch(rf"({numbers.NUMBER})([-~/])({numbers.NUMBER})", place.word(0))
    if not match or not (place.word(1) in _OPERATORS or place.word(-1) in ("=", "×", "÷", "*")):
        return []
    left, right = numbers.quantity(match[1])[0], numbers.quantity(match[3])[0]
    if match[2] != "/":
        return [f"{left} minus {right}"]
    quotient, fraction = f"{left} divided by {right}", numbers.say_figures(match[0])[:3]
    is_proper = float(match[1].replace(",", "")) < float(match[3].replace(",", ""))
    return [*fraction, quotient] if is_proper else [quotient, f"{left} over {right}"]


def _clock(place: TokenPlace) -> list[str]:
    word = place.word(0)
    as_time = re.sub(r"\b(\d\d?)\.([0-5]\d)\b", r"\1:\2", word)
    if ":" not in as_time:
        return []
    if _HALF_DAY.fullmatch(place.word(1)):
        ways = numbers.say_figures(as_time)
        return sorted(ways, key=lambda way: "o'clock" in way)
    if as_time != word and place.word(-1) in ("at", "until", "till") and not _is_counted(place):
        return numbers.say_figures(as_time)[:3] + numbers.say_figures(word)
    return []


def _date(place: TokenPlace) -> list[str]:
    word, previous = place.word(0), place.word(-1)
    if (slashed := re.fullmatch(r"(\d\d?)/(\d\d?)", word)) and previous in word_class(
        "before dates"
    ):
        dates = numbers.date_either_way(slashed[1], slashed[2], "")
        return dates[:5] + numbers.say_figures(word) if place.word(1) != "of" else []
    if not (days := re.fullmatch(rf"{_DAY}(?:[-~]{_DAY})?", word)):
        return []
    nths = [numbers.ordinal(day)[0] for day in (days[1], days[3]) if day]
    nth, with_the = " to ".join(nths), "the " + " to the ".join(nths)
    plain = [] if days[2] else numbers.say_figures(word.lstrip("0"))[:1]
    if _is_month(place.plain(-1)):
        return [nth, with_the, *plain, " through ".join(nths)]
    if _is_month(place.plain(1)) and (place.plain(1) not in ("may", "march") or days[2]):
        return [f"{nth} of" if previous == "the" else f"{with_the} of", f"{nth} of", nth, *plain]
    return []


def _label(place: TokenPlace) -> list[str]:
    """Rooms, flights and houses are said in pairs of digits, and telephones digit by digit."""
    word, previous = place.word(0), place.word(-1)
    if re.fullmatch(r"\d+(-\d+)*", word) and _is_telephone(place):
        return numbers.digit_by_digit(word) + numbers.say_figures(word)
    if lettered := re.fullmatch(r"(\d{3})([a-f])", word):
        pairs = numbers.in_pairs(lettered[1]) + numbers.digit_by_digit(lettered[1])
        return [f"{way} {lettered[2]}." for way in pairs + numbers.quantity(lettered[1])]
    if not word.isdigit():
        return []
    if len(word) == 5 and re.fullmatch("[A-Z]{2}|[Zz]ip|ZIP|code", place.plain(-1)):
        return numbers.digit_by_digit(word)
    on_street = place.plain(1)[:1].isupper() and any(
        place.word(step) in word_class("streets") for step in (2, 3)
    )
    if len(word) in (3, 4) and (on_street or previous in word_class("labels")):
        return numbers.in_pairs(word) + numbers.digit_by_digit(word) + numbers.quantity(word)
    return []


def _is_telephone(place: TokenPlace) -> bool:
    if place.word(-1) in ("call", "dial", "tel", "phone", "ext") and not _is_counted(place):
        return len(place.word(0)) > 2
    start = end = 0
    while start > -4 and re.fullmatch(r"\d[\d-]*", place.across(start - 1)):
        start -= 1
    while end < 4 and re.fullmatch(r"\d[\d-]*", place.across(end + 1)):
        end += 1
    number = " ".join(place.across(step) for step in range(start, end + 1))
    is_abroad = place.across(start - 1) == "+" and not place.across(start - 2)[-1:].isdigit()
    is_long = sum(map(str.isdigit, number)) > 8
    return is_long and bool(is_abroad or re.fullmatch(r"0\d.*|\d{3} \d{3}[- ]\d{4}", number))


def _attributive(place: TokenPlace) -> list[str]:
    """ "A $5 bill" is a five-dollar bill, and "a 3kg bag" a three-kilogram bag."""
    if place.word(1) in _SCALES or not _describes_noun(place, 0):
        return []
    singular = numbers.say_figures(place.plain(0), singular=True)
    plural = numbers.say_figures(place.plain(0))
    return [] if singular == plural else singular[:3] + plural


def _describes_noun(place: TokenPlace, start: int) -> bool:
    """Whether the measure from `start` to here stands between an article and its noun."""
    following = place.word(1)
    has_article = place.word(start - 1) in word_class("articles")
    return has_article and following.isalpha() and following not in word_class("after measures")


def _amount(place: TokenPlace) -> list[str]:
    word = place.word(0)
    if (large := _SUM.fullmatch(word)) and place.word(1) in _SCALES:
        if large[3]:
            return numbers.say_figures(f"{large[2]}-{large[3]}")
        return numbers.quantity(large[2])
    if re.fullmatch(r"\d/\d\d?", word) and place.word(-1).isdigit():
        return [f"and {way}" for way in numbers.say_figures(word)[1::-1]]
    if re.fullmatch(r"1/2|_1/2", word) and _takes_article(place):
        return ["half a", *numbers.say_figures("1/2")]
    if (millions := re.fullmatch(rf"({numbers.NUMBER})m", word)) and _counts_millions(place):
        return [f"{numbers.quantity(millions[1])[0]} million", *numbers.say_figures(word)]
    if re.fullmatch(r"\d0s", word) and place.word(-1) not in word_class("articles"):
        seconds, decade = f"{numbers.quantity(word[:-1])[0]} seconds", numbers.say_figures(word)
        return (
            [seconds, *decade]
            if place.word(-1) in ("for", "wait", "every", "after")
            else [*decade, seconds]
        )
    is_year = place.word(-1) in ("in", "the", "since")
    if word.isdigit() and len(word) == 4 and _is_counted(place) and not is_year:
        return numbers.quantity(word) + numbers.say_figures(word)
    return []


def _takes_article(place: TokenPlace) -> bool:
    """Half a cup."""
    is_unit = place.word(1) in word_class("rates") or unit_names(place.plain(1), singular=True)
    return (
        bool(is_unit or place.word(1) in ("cup", "teaspoon", "tablespoon"))
        and place.word(1)[0] not in "aeiouh"
    )


def _counts_millions(place: TokenPlace) -> bool:
    return _is_counted(place) and place.word(1) not in ("across", "downwards", "upwards")


def _is_counted(place: TokenPlace) -> bool:
    """Whether a plural or a unit follows, before which 1250 is no year."""
    following = place.word(1)
    is_plural = len(following) > 3 and following.endswith("s")
    is_unit = bool(unit_names(place.plain(1), singular=True))
    return is_plural or is_unit or following in ("people", "yen", "feet", "percent", "men")


def _after_figures(place: TokenPlace) -> list[str]:
    word, previous = place.word(0), place.word(-1)
    if previous == "/":
        return unit_names(place.plain(0), singular=True)[:: -1 if word == "s^2" else 1]
    start = -2 if previous in ("sq", "cu", *_SCALES) else -1
    if not place.word(start)[-1:].isdigit():
        return []
    if word in _SCALES and (large := _SUM.fullmatch(previous)):
        one, many = numbers.CURRENCIES[large[1]][:2]
        return [
            f"{word} {name}"
            for name in ((one, many) if _describes_noun(place, -1) else (many, one))
        ]
    if word in ("am", "pm"):
        return [f"{word[0]}. m."]
    if word == "x" and place.word(1)[:1].isdigit():
        return ["times", "by"] if _in_equation(place) else ["by", "times"]
    return _unit(place, start)


def _unit(place: TokenPlace, start: int) -> list[str]:
    """`start` is where its number stands."""
    word, number, following = place.word(0), place.word(start), place.word(1)
    is_inch = word == "in" and (not following or following in word_class("extents"))
    symbol = "in." if is_inch else place.plain(0)
    one, many = (unit_names(symbol, singular=each) for each in (True, False))
    is_fraction = re.fullmatch(r"\d/\d", number) and not place.word(start - 1).isdigit()
    may_describe = following.isalpha() and following not in word_class("after measures")
    if word == "m" and _counts_millions(place):
        names = ["million", *many]
    elif number == "1":
        names = one
    elif is_fraction or _describes_noun(place, start):
        names = one + many
    else:
        names = many + one if may_describe else many
    # "5 m" is metres, but a lone letter after a number may be only a letter.
    return [*names, f"{word}."] if names and re.fullmatch("[a-z]", word) else names


def _is_month(plain: str) -> bool:
    word = plain.lower()
    is_verb = plain in ("mar", "jan")
    return not is_verb and any(word in (month, month[:3], month[:4]) for month in numbers.MONTHS)
