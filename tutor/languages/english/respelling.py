"""Readings as people write them who know no ARPAbet: "ri-KORD", "rhymes with bed", IPA or kana."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from tutor.core.errors import InputError
from tutor.languages.english.arpabet import bare, checked, from_ipa, is_arpabet, usual_phones
from tutor.languages.english.borrowed import JAPANESE, borrowed_form
from tutor.languages.english.dictionary import look_up
from tutor.languages.english.guess import guess
from tutor.languages.english.phones import CONSONANTS, VOWELS, syllable_numbers


def _pairs(text: str) -> dict[str, list[str]]:
    return {key: value.split(",") for key, value in (pair.split(":") for pair in text.split())}


_SPELLINGS = {phone: [phone.lower()] for phone in CONSONANTS} | _pairs(
    "HH:h JH:j G:g,gh S:s,ss TH:th,tth AA:ah,aa AE:a,ae AH:uh,u AO:aw,o AW:ow,ou,aow AY:y,igh,eye "
    "EH:e,eh ER:ur,er,urr EY:ay,ey,aay IH:i,ih IY:ee,eee OW:oh,oa OY:oy,oi UH:uu UW:oo,ooh"
)
"""The first that reads back as the same sounds is shown."""
_SOUNDS = {each: [phone] for phone, spellings in _SPELLINGS.items() for each in spellings} | _pairs(
    "o:AA ai:EY au:AO ea:IY ie:AY oe:OW ew:UW ue:UW ir:ER ar:AA,R or:AO,R air:EH,R eer:IH,R "
    "oor:UH,R c:K ck:K q:K qu:K,W x:K,S ph:F wh:W kh:K tch:CH dge:JH nk:NG,K"
)
_LETTERS = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))
_RHYME = re.compile(r"(?:it )?rhymes? (?:with|w/) (.+)", re.IGNORECASE)
_LIKE = re.compile(r"(?:(?:it )?(?:sounds|said) )?(?:like|as in|same as) (.+)", re.IGNORECASE)
_QUOTES = " \"'“”‘’."


def respelled(phones: Sequence[str]) -> str:
    """Syllables between hyphens, the stressed one in capitals."""
    syllables = _syllables(phones)
    return "-".join(
        _spelt(each).upper() if len(syllables) > 1 and "1" in "".join(each) else _spelt(each)
        for each in syllables
    )


def typed_phones(typed: str, word: str, now: Sequence[str]) -> list[str]:
    """What a user means by `typed`, for a word that is read as `now` so far."""
    typed = " ".join(unicodedata.normalize("NFKC", typed).split())
    if typed == respelled(now):
        return list(now)
    if is_arpabet(typed):
        return checked(typed.split(), word)
    if re.search(JAPANESE, typed):
        return usual_phones(borrowed_form(typed))
    if rhyme := _RHYME.fullmatch(typed):
        return _rhymed(now, _known(rhyme[1]))
    if like := _LIKE.fullmatch(typed):
        return _known(like[1])
    if re.search(r"^[/\[]|[æðŋθɐ-˿]", typed):
        return checked(from_ipa(typed), word)
    if not re.fullmatch(r"[A-Za-z][A-Za-z ·.'’-]*", typed := typed.strip(_QUOTES)):
        raise InputError(
            "Spell {0!r} as it sounds, as in “ri-KORD”, or write “rhymes with” and a word.", word
        )
    return checked(_read_syllables(re.findall("[A-Za-z'’]+", typed), now), word)


def _syllables(phones: Sequence[str]) -> list[list[str]]:
    numbers = syllable_numbers([*map(bare, phones)])
    for index, phone in enumerate(phones[:-2]):
        # A short vowel reads as short only in a closed syllable: "HAP-ee".
        is_short = phone[:-1] in ("AE", "EH", "IH", "UH") and not phone.endswith("0")
        if (is_short and phones[index + 1] in CONSONANTS) or phone + phones[index + 1] == "AO1R":
            numbers[index + 1] = numbers[index]
    places = groupby(zip(numbers, phones, strict=True), key=lambda place: place[0])
    return [[phone for _, phone in group] for _, group in places]


def _spelt(syllable: Sequence[str]) -> str:
    sounds = [*map(bare, syllable)]
    usual = [_SPELLINGS[sound][0] for sound in sounds]
    for index, (sound, following) in enumerate(zip(sounds, [*sounds[1:], ""], strict=True)):
        if following == "R":
            usual[index] = {"AO": "o", "AA": "a", "EH": "ai", "IH": "ee"}.get(sound, usual[index])
        elif sound == "AY" and not index:
            usual[index] = "eye"
        elif sound == "AH" and following and "0" not in syllable[index]:
            usual[index] = "u"
    others = (
        [*usual[:index], spelling, *usual[index + 1 :]]
        for index in sorted(range(len(sounds)), key=lambda index: sounds[index] not in VOWELS)
        for spelling in _SPELLINGS[sounds[index]]
    )
    candidates = ["".join(letters) for letters in (usual, *others)]
    return next((each for each in candidates if [*map(bare, _read(each))] == sounds), candidates[0])


def _read_syllables(pieces: Sequence[str], now: Sequence[str]) -> list[str]:
    """Capitals mark the stress. With none, it stays on the syllable where it was."""
    shown = {_spelt(each): each for each in _syllables(now)}
    read = [shown.get(piece.lower()) or _read(piece.lower().replace("’", "'")) for piece in pieces]
    if len(pieces) == 1:
        if len(parts := re.findall("[A-Z]{2,}|[A-Z]?[a-z]+", pieces[0])) > 1:
            return _read_syllables(parts, now)
        if "1" in "".join(read[0]):
            return read[0]
    capitals = [piece.isupper() for piece in pieces]
    before = ["1" in "".join(each) for each in _syllables(now)]
    stressed = capitals if any(capitals) and not all(capitals) else before
    if len(stressed) != len(pieces) or not any(stressed):
        stressed = [index == 0 for index in range(len(pieces))]
    return [
        phone
        for piece, has_stress in zip(read, stressed, strict=True)
        for phone in _with_stress(piece, has_stress)
    ]


def _with_stress(phones: Sequence[str], has_stress: bool) -> list[str]:
    vowels = [index for index, phone in enumerate(phones) if bare(phone) in VOWELS]
    main = next((index for index in vowels if phones[index].endswith("1")), min(vowels, default=0))
    return [
        bare(phone) + ("1" if has_stress and index == main else "0") if index in vowels else phone
        for index, phone in enumerate(phones)
    ]


def _read(piece: str) -> list[str]:
    """A real word as itself, one syllable by the key, and anything longer by its spelling."""
    by_key = _by_key(piece)
    vowels = sum(phone in VOWELS for phone in by_key)
    # CMUdict has "shi" and "chi" as names.
    is_open_i = vowels == 1 and by_key[-1] == "IH"
    if len(piece) > 2 and vowels and not is_open_i and (forms := look_up(piece)):
        phones = usual_phones(forms[0])
        # Not an abbreviation, such as "ira", that is said letter by letter.
        if sum(bare(phone) in VOWELS for phone in phones) <= vowels + piece.endswith("le"):
            return phones
    return by_key if vowels <= 1 else guess(piece).split()


def _by_key(piece: str) -> list[str]:
    letters = _LETTERS.findall(piece)
    phones: list[str] = []
    for spelling, following in zip(letters, [*letters[1:], ""], strict=False):
        sounds = _SOUNDS[spelling]
        if spelling == "y" and following and _SOUNDS[following][0] in VOWELS:
            sounds = ["Y"]
        elif spelling == "y":
            sounds = ["AY"]
        if phones[-1:] != sounds or sounds[0] in VOWELS:
            phones += sounds
    return phones


def _known(words: str) -> list[str]:
    phones = []
    for word in words.strip(_QUOTES).lower().replace("’", "'").split():
        if not (forms := look_up(word)):
            raise InputError("{0!r} is not in the dictionary: try a commoner word.", word[:40])
        phones += usual_phones(forms[0])
    return checked(phones, words)


def _rhymed(now: Sequence[str], model: Sequence[str]) -> list[str]:
    """The word up to the vowel where the rhyme fits best, then the model from its last stress."""
    stresses = [index for index, phone in enumerate(model) if phone[-1] in "12"]
    rhyme = [phone.replace("2", "1") for phone in model[max(stresses, default=0) :]]

    def misfit(cut: int) -> tuple[int, int]:
        ours, theirs = ([p for p in each if p in CONSONANTS] for each in (now[cut:], rhyme))
        unlike = len({*ours} ^ {*theirs}) + abs(len(ours) - len(theirs))
        return unlike, abs(len(now) - cut - len(rhyme))

    vowels = [index for index, phone in enumerate(now) if bare(phone) in VOWELS]
    cut = min(vowels, key=misfit, default=len(now))
    return [*(phone.replace("1", "2") for phone in now[:cut]), *rhyme]
