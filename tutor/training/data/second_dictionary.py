"""Misaki's American and British dictionaries, in ARPAbet."""

import json
import re
from pathlib import Path

from tutor.languages.english.arpabet import IPA, bare, with_s_ending
from tutor.languages.english.phones import VOWELS

_OWN = (
    "A:EY I:AY O:OW Q:OW W:AW Y:OY ᵊ:AH ə:AH ᵻ:IH a:AE ɒ:AA/AO ɜ:ER ɜɹ:ER əɹ:ER ɹ:R ɾ:T ʔ:T-AH "
    "ʤ:JH ʧ:CH"
)
_PHONES = {symbol: [phone] for phone, symbol in IPA.items() if len(symbol) == 1} | {
    pair.split(":")[0]: pair.split(":")[1].split("-") for pair in _OWN.split()
}
_SYMBOL = re.compile("|".join([*sorted(_PHONES, key=len, reverse=True), "ˈ", "ˌ"]))


def read_dictionary(path: Path, *, spelling: str = "[a-z]{3,}") -> dict[str, str]:
    """The words so spelt that have one reading, as patterns."""
    entries = json.loads(path.read_bytes())
    return {
        word.lower(): pattern_of(symbols)
        for word, symbols in entries.items()
        if isinstance(symbols, str) and "ˈ" in symbols and re.fullmatch(spelling, word)
    }


def pattern_of(symbols: str) -> str:
    places, digit = [], "0"
    for symbol in _SYMBOL.findall(symbols):
        digit = {"ˈ": "1", "ˌ": "2"}.get(symbol, digit)
        for place in _PHONES.get(symbol, ()):
            if place[:2] in VOWELS:
                place, digit = place[:2] + digit + place[2:], "0"
            places.append(place)
    return " ".join(places)


def stems(word: str) -> list[tuple[str, str]]:
    """Each word of which this could be a regular form, with the ending."""
    found = []
    for ending in ("'s", "s", "ed", "ing"):
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        if ending.endswith("s"):
            spellings = [stem, re.sub("ie$", "y", stem), re.sub("(?<=[sxzho])e$", "", stem)]
        else:
            spellings = [f"{stem}e", stem, re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)]
        found += [(spelling, ending) for spelling in dict.fromkeys(spellings)]
    return found


def inflected(stem: str, pattern: str, ending: str) -> str:
    last = bare(pattern.split()[-1].split("/")[0])
    if ending == "ing":
        linking = " R" if re.search("re?$", stem) and last not in ("R", "ER") else ""
        return f"{pattern}{linking} IH0 NG".replace("AH0 R IH0 NG", "ER0 IH0 NG")
    if ending == "ed":
        is_voiceless = last in ("P", "K", "F", "TH", "S", "SH", "CH")
        return f"{pattern} {'IH0 D' if last in ('T', 'D') else 'T' if is_voiceless else 'D'}"
    return with_s_ending(pattern)
