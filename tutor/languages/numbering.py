"""How a reader says an item's number before the item: in the list's language, or in their own."""

from tutor.core.prompt import Prompt
from tutor.languages import make_prompt

MOST_NUMBERS = 99
_WAYS = {"en": ("{0}", "number {0}"), "ja": ("{0}", "{0}番")}
# English numbers as a listener to Japanese hears them, and Japanese ones as a listener to English.
_ONES = (
    *(
        "",
        "ワン",
        "トゥー",
        "スリー",
        "フォー",
        "ファイブ",
        "シックス",
        "セブン",
        "エイト",
        "ナイン",
    ),
    *("テン", "イレブン", "トゥエルブ", "サーティーン", "フォーティーン", "フィフティーン"),
    *("シックスティーン", "セブンティーン", "エイティーン", "ナインティーン"),
)
_TENS = (
    *("", "", "トゥエンティ", "サーティ", "フォーティ", "フィフティ", "シックスティ"),
    *("セブンティ", "エイティ", "ナインティ"),
)
_DIGITS = (
    *("", "IY1 CH IY0", "N IY1", "S AA1 N", "Y OW1 N", "G OW1"),
    *("R OW1 K UW0", "N AA1 N AA0", "HH AA1 CH IY0", "K Y UW1"),
)


def number_prompts(language: str, number: int) -> list[Prompt]:
    """For a number from 1 to MOST_NUMBERS."""
    own = _WAYS.get(language, ("{0}",))
    ways = [make_prompt(way.format(number), language=language) for way in own]
    tens, ones = divmod(number, 10)
    if language == "ja":
        said = _ONES[number] if number < len(_ONES) else _TENS[tens] + _ONES[ones]
        texts = said, f"ナンバー{said}"
        return [*ways, *(make_prompt(text, language=language, reading=text) for text in texts)]
    if language != "en":
        return ways
    said = " ".join((_DIGITS[tens] * (tens > 1), "JH UW1" * (tens > 0), _DIGITS[ones]))
    readings = said, f"{said} B AA1 N"
    return [*ways, *(make_prompt("number", language=language, reading=each) for each in readings)]
