"""Each language said with the other's sounds."""

from collections.abc import Sequence
from random import Random

from tutor.languages.japanese.morae import DOUBLE, LONG, MORA_OF, NASAL, PARTS
from tutor.voice.ipa import spelling_table

_ENGLISH_CONSONANTS = {"": "", "h": "HH", "j": "JH", "ts": "T S", "sh": "SH", "ch": "CH"}
_STRESSED_VOWELS = {"a": "AA AA AE", "i": "IY IY IH", "u": "UW", "e": "EH EY", "o": "OW"}
_WEAK_VOWELS = {"a": "AH AH AA", "i": "IY IH", "u": "UW", "e": "EY EH", "o": "OW"}
_TENSE_VOWELS = {"a": "AA", "i": "IY", "u": "UW", "e": "EY", "o": "OW"}

_MANDARIN = "z"
_ROMAJI = spelling_table("g=ɡ sh=ʃ ch=ʧ j=ʤ ts=ʦ y=j")
FOREIGN_SOUNDS = {
    _MANDARIN: _ROMAJI
    | spelling_table("k=kʰ g=k t=tʰ d=t p=pʰ b=p z=ʦ ts=ʦʰ sh=ɕ ch=ʨʰ j=ʨ h=x r=l v=w"),
    "e": _ROMAJI | spelling_table("z=s ts=s sh=ʧ j=ʝ h=x v=b"),
    "f": _ROMAJI | spelling_table("r=ʁ h= ch=ʃ j=ʒ"),
    "i": _ROMAJI | spelling_table("h= e=ɛ o=ɔ"),
    "h": _ROMAJI | spelling_table("t=ʈ d=ɖ w=ʋ v=ʋ z=ɟ j=ɟ ts=s"),
}
"""By the letter of Kokoro's voices: Mandarin, Spanish, French, Italian and Hindi."""

_LOAN_VOWELS = spelling_table(
    "AA=o AE=a AH=a AO=oー AW=aウ AY=aイ EH=e ER=aー EY=eイ IH=i IY=iー OW=oー OY=oイ UH=u UW=uー"
)
_LOAN_CONSONANTS = spelling_table("DH=z HH=h JH=j L=r TH=s V=b ZH=j")
_SHORT_VOWELS = ("AA", "AE", "AH", "EH", "IH", "UH")


def in_english_phones(morae: Sequence[str], random: Random) -> list[str]:
    """As an English speaker reads romaji: one stress, reduced vowels, and no ー or ッ."""
    nuclei = [index for index, mora in enumerate(morae) if mora in PARTS]
    stressed = nuclei[-2:][0] if random.random() < 0.7 else random.choice(nuclei)
    phones: list[str] = []
    for index, (mora, following) in enumerate(zip(morae, [*morae[1:], ""], strict=True)):
        if mora == NASAL:
            place = PARTS.get(following, ("", ""))[0][:1]
            phones.append({"k": "NG", "g": "NG", "p": "M", "b": "M", "m": "M"}.get(place, "N"))
        elif mora not in (LONG, DOUBLE):
            consonant, vowel = PARTS[mora]
            onset = _ENGLISH_CONSONANTS.get(consonant)
            if onset is None:
                onset = " ".join(_ENGLISH_CONSONANTS.get(part, part.upper()) for part in consonant)
            vowels = _STRESSED_VOWELS if index == stressed else _WEAK_VOWELS
            if following in (LONG, ""):
                vowels = _TENSE_VOWELS
            stress = 1 if index == stressed else 2 if following == LONG else 0
            phones += [*onset.split(), f"{random.choice(vowels[vowel].split())}{stress}"]
    return phones


def in_foreign_symbols(morae: Sequence[str], language: str, random: Random) -> str:
    """Kokoro's symbols for a word with one of `FOREIGN_SOUNDS`, one stress, and no ー or ッ."""
    sounds = FOREIGN_SOUNDS[language]
    syllables = [
        "".join(sounds.get(part, part) for part in _foreign_parts(mora))
        for mora in morae
        if mora not in (LONG, DOUBLE)
    ]
    nuclei = [index for index, syllable in enumerate(syllables) if syllable != "n"]
    if language == _MANDARIN:
        for index in nuclei:
            syllables[index] += random.choice("→→↗↘↓")
    else:
        stressed = nuclei[-2:][0]
        syllables[stressed] = f"{syllables[stressed][:-1]}ˈ{syllables[stressed][-1]}"
    return "".join(syllables)


def _foreign_parts(mora: str) -> tuple[str, ...]:
    consonant, vowel = PARTS.get(mora, ("n", ""))
    return (*consonant, vowel) if consonant[1:] in ("y", "w") else (consonant, vowel)


def in_katakana(phones: Sequence[str]) -> list[str]:
    """An English word as a loanword: the nearest morae, with a vowel after every consonant."""
    plain = [phone.rstrip("012") for phone in phones]
    morae: list[str] = []
    onset = ""
    for before, phone, after in zip(["", *plain], plain, [*plain[1:], ""], strict=False):
        if phone in _LOAN_VOWELS:
            vowels = "a" if (phone, after) == ("AA", "R") else _LOAN_VOWELS[phone]
            morae += [_nearest_mora(onset, vowels[0]), *vowels[1:]]
            onset = ""
        elif after in _LOAN_VOWELS and phone != "NG":
            onset = _LOAN_CONSONANTS.get(phone, phone.lower())
        else:
            morae += _closing_morae(before, phone, after)
    return morae


def _closing_morae(before: str, phone: str, after: str) -> list[str]:
    """For a consonant that no vowel follows."""
    if phone == "R":
        return {"AA": [LONG], "AO": []}.get(before, ["ア"])
    if phone == "NG" and after not in ("K", "G"):
        return [NASAL, "グ"]
    if phone in ("N", "NG") or (phone == "M" and after in ("P", "B")):
        return [NASAL]
    consonant = _LOAN_CONSONANTS.get(phone, phone.lower())
    vowel = {"t": "o", "d": "o", "ch": "i", "j": "i"}.get(consonant, "u")
    doubled = (
        not after and before in _SHORT_VOWELS and phone in ("P", "T", "K", "CH", "SH", "D", "G")
    )
    return [*[DOUBLE] * doubled, _nearest_mora(consonant, vowel)]


def _nearest_mora(consonant: str, vowel: str) -> str:
    merged = {"si": "シ", "zi": "ジ", "hu": "フ", "yi": "イ", "wu": "ウ"}
    return merged.get(consonant + vowel) or MORA_OF[consonant, vowel]
