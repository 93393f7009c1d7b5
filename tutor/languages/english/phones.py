"""The English phones, their syllables and their confusable pairs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from tutor.core.prompt import Pronunciation, Unit
from tutor.languages.phonology import Contrast, Family, Phonology


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


VOWELS = _names("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW")
CONSONANTS = _names("B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH")
DIPHTHONGS = _names("AW AY EY OW OY")

PAPER_PAIRS = _names("L/R M/N S/SH S/TH B/V B/D Z/DH Z/D DH/D")
_OTHER_PAIRS = _names(
    "F/HH V/W TH/F N/L N/NG P/B T/D K/G F/V S/Z TH/DH SH/ZH CH/JH IH/IY AE/EH AE/AH UH/UW AO/ER"
)
_ADDED_VOWELS = _names("AH UH UW OW IH IY")
_SONORANTS = _names("L M N NG R W Y")
_VOWEL_LIKE = _names("L R W Y")
_ENDINGS = _names("S Z T D")
_CLUSTER_ONSETS = frozenset(
    tuple(onset.split("-"))
    for onset in _names(
        "P-R P-L P-Y B-R B-L B-Y T-R T-W D-R D-W K-R K-L K-W K-Y G-R G-L G-W F-R F-L F-Y V-Y TH-R "
        "SH-R M-Y HH-Y HH-W S-P S-T S-K S-M S-N S-L S-W S-P-R S-P-L S-T-R S-K-R S-K-W S-K-Y"
    )
)


def syllable_numbers(phones: Sequence[str]) -> list[int]:
    """Each phone's syllable, from 0. A syllable takes the longest onset that English allows."""
    nuclei = [index for index, phone in enumerate(phones) if phone in VOWELS]
    starts = [
        next(start for start in range(left + 1, right + 1) if _is_onset(phones[start:right]))
        for left, right in pairwise(nuclei)
    ]
    return [sum(start <= index for start in starts) for index in range(len(phones))]


def _is_onset(phones: Sequence[str]) -> bool:
    return tuple(phones) in _CLUSTER_ONSETS if len(phones) > 1 else "NG" not in phones


class EnglishPhonology(Phonology):
    code = "en"
    pairs = PAPER_PAIRS + _OTHER_PAIRS
    classic_pairs = PAPER_PAIRS
    hesitations = (("AH", "M"),)
    prominence = "stress"
    mother_tongue = "ja"
    separator = " "

    def __init__(self) -> None:
        self.sounds = {
            phone: tuple(f"{phone}.{state}" for state in (1, 2, 3)) for phone in VOWELS + CONSONANTS
        }
        self._rivals: dict[str, list[tuple[str, int, str]]] = {phone: [] for phone in self.sounds}
        for pair in self.pairs:
            members = pair.split("/")
            for side, phone in enumerate(members):
                self._rivals[phone].append((pair, side, members[1 - side]))

    def label(self, sound: str) -> str:
        return sound

    def intruders(self, units: Sequence[Unit], index: int) -> tuple[str, ...]:
        beside_vowel = any(unit.sounds[0] in VOWELS for unit in units[index : index + 2])
        return () if beside_vowel else _ADDED_VOWELS

    def contrasts(self, units: Sequence[Unit]) -> Iterator[Contrast]:
        for index, unit in enumerate(units):
            for pair, side, rival in self._rivals.get(unit.label, ()):
                if rival not in unit.sounds:
                    yield Contrast(pair, side, index, rival, index, index)

    def pronounce(self, labels: Sequence[str]) -> Pronunciation:
        """Labels may carry stress digits. Each unit accepts its own phone alone."""
        phones = [label.rstrip("012") for label in labels]
        return tuple(
            Unit(phone, (phone,), beat, stress=int(label[len(phone) :] or 0))
            for label, phone, beat in zip(labels, phones, syllable_numbers(phones), strict=True)
        )

    def split(self, heard: str) -> list[str]:
        return heard.split()

    def confusable(self, unit: Unit, label: str) -> bool:
        """Consonant for consonant, or vowel for stressed vowel: weak vowels vary too freely."""
        if label in VOWELS:
            return self.carries_beat(unit) and unit.stress == 1
        return not self.carries_beat(unit)

    def family(self, state: str) -> Family:
        phone = state.partition(".")[0]
        if phone in VOWELS:
            return Family.VOWEL
        return Family.SONORANT if phone in _SONORANTS else Family.OBSTRUENT

    def could_be(self, expected: str, label: str) -> bool:
        vowels = (expected in VOWELS) + (label in VOWELS)
        return vowels != 1 or expected in _VOWEL_LIKE or label in _VOWEL_LIKE

    def opens_word(self, label: str, units: Sequence[Unit]) -> bool:
        onset = takewhile(lambda phone: phone not in VOWELS, (unit.sounds[0] for unit in units))
        return label not in VOWELS + _ENDINGS and _is_onset([label, *onset])

    def carries_beat(self, unit: Unit) -> bool:
        return unit.sounds[0] in VOWELS


PHONOLOGY = EnglishPhonology()
