"""Which language a text is in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from tutor.languages.facts import DEFAULT_LANGUAGE, JAPANESE_LETTERS

GLOSS = re.compile(r"[(\[【〔（［][^()\[\]【】〔〕（）［］\n]*[)\]】〕）］]|(?<=\S) *\t.*")
"""A translation or a note beside a text: in brackets, or in the next column of a list."""

_LATIN = "A-Za-zÀ-ÖØ-öø-žɐ-ʯθ"
_WORD = re.compile(
    rf"""
      (?P<japanese>[{JAPANESE_LETTERS}][{JAPANESE_LETTERS}ー]*)
    | \d[\d{_LATIN}°]*                                 # 350ms is no word of either language.
    | (?P<latin>[{_LATIN}]+(?:['’][{_LATIN}]+)*)
    """,
    re.VERBOSE,
)
_JAPANESE_WORD = re.compile("[ァ-ヺー]+|[ぁ-ゖー]{1,3}|[^ぁ-ゖァ-ヺー]{1,2}")
"""Near enough to count by, without loading a dictionary."""
_PARTICLE = re.compile(" ?(?:[はがをにでとのもへ]|って|から|さん)")
_ONLY_ROMAJI = re.compile(
    r"\b(?:desu|deshita|kudasai|arigat[oōô]u?|konn?ichiwa|ko[nm]banwa|ohay[oōô]u?|hajimemashite"
    r"|\w{2,}(?:masu|masen|mashita|mash[oōô]u?))\b"
)
_WORD_AND_MEANING = re.compile(f"[a-z]{{2,}} +(?!{_PARTICLE.pattern})[{JAPANESE_LETTERS}ー]{{1,8}}")
_ROMAJI_SHARE = 0.7
"""Of a text's words. The rest may be names, such as Emily."""


def detect_language(text: str, default: str | None = None) -> str:
    """That of most of its words. `default`, the learner's own, settles what is open."""
    text = unicodedata.normalize("NFKC", text)
    words = list(_words(GLOSS.sub(" ", text))) or list(_words(text))
    if not words:
        return default or DEFAULT_LANGUAGE
    counts = Counter(code for code, _ in words)
    latin = [word.lower() for code, word in words if code == "en"]
    if _WORD_AND_MEANING.fullmatch(text.strip()):
        return default or "en"
    if counts["ja"] > counts["en"] or _spell_japanese(latin, expected=default == "ja"):
        return "ja"
    return "en" if counts["en"] > counts["ja"] else default or words[0][0]


def language_of_list(rows: Iterable[tuple[str, str]]) -> str:
    """From each text and its reading. One in kana counts; one in Latin letters tells nothing."""
    lines = (text if reading.isascii() else text + reading for text, reading in rows)
    return detect_language("\n".join(lines))


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Each word after its language. Latin words that Japanese grammar holds are Japanese."""
    pending: list[str] = []
    end = 0
    for match in _WORD.finditer(text):
        if text[end : match.start()] not in ("", " ", "-"):
            yield from (("en", word) for word in pending)
            pending = []
        if match["latin"]:
            pending.append(match[0])
        elif match["japanese"]:
            is_name = all(not word.islower() for word in pending[1:])
            is_joined = match.start() == end and len(pending) == 1
            held = is_joined or (is_name and _PARTICLE.match(text, end))
            yield from (("ja" if held else "en", word) for word in pending)
            yield from (("ja", word) for word in _JAPANESE_WORD.findall(match[0]))
            pending = []
        end = match.end()
    yield from (("en", word) for word in pending)


def _spell_japanese(words: list[str], *, expected: bool) -> bool:
    from tutor.languages.japanese.romaji import is_romaji

    fitting = [word for word in words if is_romaji(word)]
    if _ONLY_ROMAJI.search(" ".join(fitting)) and 2 * len(fitting) >= len(words):
        return True
    if len(fitting) < _ROMAJI_SHARE * len(words):
        return False
    from tutor.languages.english.dictionary import cmudict_entries

    unknown = sum(not cmudict_entries(word) for word in fitting)
    if expected:
        # "I see no one" could be spelt in kana, but nobody means that.
        return unknown > 0 or len(words) < 3 or not {"wa", "ga", "wo", "ni", "o"}.isdisjoint(words)
    has_particle = not {"wa", "ga", "wo", "ni"}.isdisjoint(words[1:])
    return (unknown > 1 and 2 * unknown > len(words)) or (has_particle and unknown > 0)
