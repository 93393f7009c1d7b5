"""The Japanese morae, the ways that natives say them, and their confusable pairs."""

import re
from collections.abc import Iterator, Sequence

from tutor.core.prompt import Pronunciation, Unit, Word
from tutor.languages.japanese.accent import pitch_pattern
from tutor.languages.phonology import Change, Contrast, Family, Phonology

LONG, DOUBLE, NASAL = "ー", "ッ", "ン"
VOWELS = "aiueo"

_ROWS = {
    "": "ア イ ウ エ オ",
    "k": "カ キ ク ケ コ",
    "g": "ガ ギ グ ゲ ゴ",
    "s": "サ スィ ス セ ソ",
    "z": "ザ ズィ ズ ゼ ゾ",
    "sh": "シャ シ シュ シェ ショ",
    "j": "ジャ ジ ジュ ジェ ジョ",
    "t": "タ ティ トゥ テ ト",
    "d": "ダ ディ ドゥ デ ド",
    "ch": "チャ チ チュ チェ チョ",
    "ts": "ツァ ツィ ツ ツェ ツォ",
    "n": "ナ ニ ヌ ネ ノ",
    "h": "ハ ヒ - ヘ ホ",
    "f": "ファ フィ フ フェ フォ",
    "b": "バ ビ ブ ベ ボ",
    "p": "パ ピ プ ペ ポ",
    "v": "ヴァ ヴィ ヴ ヴェ ヴォ",
    "m": "マ ミ ム メ モ",
    "y": "ヤ - ユ イェ ヨ",
    "r": "ラ リ ル レ ロ",
    "w": "ワ ウィ - ウェ ウォ",
    "ky": "キャ - キュ キェ キョ",
    "gy": "ギャ - ギュ ギェ ギョ",
    "ny": "ニャ - ニュ ニェ ニョ",
    "hy": "ヒャ - ヒュ ヒェ ヒョ",
    "by": "ビャ - ビュ ビェ ビョ",
    "py": "ピャ - ピュ ピェ ピョ",
    "my": "ミャ - ミュ ミェ ミョ",
    "ry": "リャ - リュ リェ リョ",
    "ty": "テャ - テュ - テョ",
    "dy": "デャ - デュ - デョ",
    "fy": "フャ - フュ - フョ",
    "vy": "ヴャ - ヴュ - ヴョ",
    "kw": "クァ クィ - クェ クォ",
    "gw": "グァ グィ - グェ グォ",
}
PARTS = {
    mora: (consonant, vowel)
    for consonant, row in _ROWS.items()
    for mora, vowel in zip(row.split(), VOWELS, strict=True)
    if mora != "-"
}
"""The consonant and the vowel of every mora but ー, ッ and ン."""
MORA_OF = {parts: mora for mora, parts in PARTS.items()}

_DEVOICED = "°"
_VOICELESS = frozenset({"k", "s", "sh", "t", "ch", "ts", "h", "f", "p", "ky", "hy", "py"})
_SONORANTS = frozenset({"n", "m", "r", "y", "w", "glide", "N"})
_DOUBLED = _VOICELESS - {"h", "f", "hy"}
# Frequent enough in the training speech to own the state in which the consonant meets the vowel.
_COMMON = frozenset("カキクケコガサシスセソタチツテトダデドナニノマミメモヨラリルレワジ")
# Vowels that natives run together into one long vowel.
_MERGING = frozenset({"aa", "ii", "uu", "ee", "oo", "ei", "ou"})

_CONSONANT_PAIRS = (
    *("k/g", "t/d", "p/b", "s/z", "ch/j", "ts/s", "ts/ch", "sh/s", "sh/h"),
    *("z/j", "j/y", "z/y", "h/none", "r/d", "r/n", "d/n"),
)
_LENGTH, _DOUBLING, _GLIDE, _MORAIC_N = "short/long", "single/double", "kyo/kiyo", "na/n-a"
_SAME_ONSET = {"ky": "k", "gy": "g", "py": "p", "by": "b", "hy": "h"}


def _consonant_states(consonant: str, vowel: str) -> tuple[str, str]:
    consonant = consonant.replace("v", "b")  # Natives say ヴ as b.
    if not consonant:
        return f"{vowel}.onset1", f"{vowel}.onset2"
    if len(consonant) == 2 and consonant[1] in "yw":
        return f"{consonant[0]}.1", f"glide.{consonant[1]}"
    return f"{consonant}.1", f"{consonant}.2"


def _sound_states() -> dict[str, tuple[str, ...]]:
    sounds: dict[str, tuple[str, ...]] = {}
    for mora, (consonant, vowel) in PARTS.items():
        onset = _consonant_states(consonant, vowel)
        joint = f"{consonant}{vowel}.joint" if mora in _COMMON else f"{vowel}.1"
        sounds[mora] = (*onset, joint, f"{vowel}.2")
        if consonant in _VOICELESS and vowel in "iu":
            sounds[mora + _DEVOICED] = (*onset, onset[1], f"{vowel}.devoiced")
    for vowel in VOWELS:
        sounds[LONG + vowel] = (f"{vowel}.long1",) * 2 + (f"{vowel}.long2",) * 2
    sounds[DOUBLE] = ("Q.1", "Q.1", "Q.2", "Q.2")
    sounds[NASAL] = ("N.1", "N.2", "N.3", "N.4")
    return sounds


def _parts(label: str) -> tuple[str, str]:
    """Consonant and vowel, with the label itself for the consonant of ー, ッ, ン or nothing."""
    return PARTS.get(label, (label or "#", ""))


def _accepted(mora: str, vowel_before: str, following: str) -> tuple[str, ...]:
    if mora == LONG:
        if not vowel_before:
            return (NASAL,)
        return (LONG + vowel_before, "イ") if vowel_before == "e" else (LONG + vowel_before,)
    consonant, vowel = _parts(mora)
    if not consonant and vowel_before + vowel in _MERGING:
        return mora, LONG + vowel_before
    if consonant in _VOICELESS and vowel in "iu":
        if _parts(following)[0] in _VOICELESS:
            return mora + _DEVOICED, mora
        if following in ("", DOUBLE) or mora == "ス":
            return mora, mora + _DEVOICED
    return (mora,)


# Consonants that are made in another place before a certain vowel.
_COLOURED = {("h", "i"): "hy", ("n", "i"): "ny"}
# Onsets of loanwords, taught as their first consonant.
_PLAIN = {onset: onset[0] for onset in ("ty", "dy", "fy", "vy", "kw", "gw")}


def _first_sound(consonant: str, vowel: str) -> str:
    return _COLOURED.get((consonant, vowel)) or _PLAIN.get(consonant, consonant) or vowel


class JapanesePhonology(Phonology):
    code = "ja"
    pairs = (_LENGTH, _DOUBLING, *_CONSONANT_PAIRS, _GLIDE, _MORAIC_N)
    classic_pairs = (_LENGTH, _DOUBLING, "k/g", "t/d", "ts/s", "sh/s", "r/n")
    long_vowels = frozenset(LONG + vowel for vowel in VOWELS)
    holds = long_vowels | {DOUBLE}
    timed_labels = frozenset({LONG, DOUBLE, NASAL})
    prominence = "accent"
    separator = ""
    settings = tuple((("ア",), (after,)) for after in "カアイウエオヤユヨ")

    def __init__(self) -> None:
        self.sounds = _sound_states()

    def label(self, sound: str) -> str:
        return LONG if sound.startswith(LONG) else sound.removesuffix(_DEVOICED)

    def differing_sounds(self, expected: str, heard: str) -> tuple[str, str]:
        consonant, vowel = PARTS.get(expected, (expected, ""))
        other_consonant, other_vowel = PARTS.get(heard, (heard, ""))
        if vowel and other_vowel and consonant == other_consonant:
            return vowel, other_vowel
        return _first_sound(consonant, vowel), _first_sound(other_consonant, other_vowel)

    def pitch_pattern(self, words: Sequence[Word]) -> list[tuple[bool, ...]]:
        return pitch_pattern(words)

    def intruders(self, units: Sequence[Unit], index: int) -> tuple[str, ...]:
        vowel = _parts(units[index].label)[1]
        following = units[index + 1].label if index + 1 < len(units) else ""
        if not vowel or following == LONG:
            return ()
        doubling = (DOUBLE,) if _parts(following)[0] in _DOUBLED | {"d", "g"} else ()
        return (LONG + vowel, *doubling)

    def contrasts(self, units: Sequence[Unit]) -> Iterator[Contrast]:
        labels = ["", *(unit.label for unit in units), ""]
        for index in range(len(units)):
            before, mora, after = labels[index : index + 3]
            yield from _length_contrasts(index, before, mora, after)
            yield from _joining_contrasts(index, before, mora, after)
            yield from _consonant_contrasts(index, mora)

    def pronounce(self, labels: Sequence[str]) -> Pronunciation:
        units, vowel = [], ""
        for beat, (mora, following) in enumerate(zip(labels, [*labels[1:], ""], strict=False)):
            # A ッ with no consonant to double is a catch in the throat, which cannot be timed.
            silent = mora == DOUBLE and (beat == 0 or not following)
            units.append(Unit(mora, _accepted(mora, vowel, following), beat, optional=silent))
            if mora != LONG:
                vowel = _parts(mora)[1]
        return tuple(units)

    def split(self, heard: str) -> list[str]:
        return re.findall(".[ァィゥェォャュョ]?", heard)

    def confusable(self, unit: Unit, label: str) -> bool:
        """Morae that share their consonant or their vowel."""
        if unit.label not in PARTS or label not in PARTS:
            return False
        return any(a == b for a, b in zip(PARTS[unit.label], PARTS[label], strict=True))

    def family(self, state: str) -> Family:
        sound, _, part = state.partition(".")
        if sound == "Q" or part.startswith("long"):
            return Family.HOLD
        if sound[-1] in VOWELS and part != "devoiced" and sound != "glide":
            return Family.VOWEL
        return Family.SONORANT if sound in _SONORANTS else Family.OBSTRUENT

    def could_be(self, expected: str, label: str) -> bool:
        """A mora with the same consonant or vowel, or a plain vowel or nasal for ー or ン."""
        if expected in (LONG, NASAL):
            return _parts(label)[0] in ("", "n", "m", NASAL)
        return any(a == b for a, b in zip(_parts(expected), _parts(label), strict=True))

    def carries_beat(self, unit: Unit) -> bool:
        return True


def _length_contrasts(index: int, before: str, mora: str, after: str) -> Iterator[Contrast]:
    if mora == LONG and before:
        yield Contrast(_LENGTH, 1, index, "", index - 1, index, Change.HOLD_LOST)
    elif mora == DOUBLE and before and after:
        yield Contrast(_DOUBLING, 1, index, "", index - 1, index + 1, Change.HOLD_LOST)
    elif mora in PARTS and after != LONG:
        yield Contrast(_LENGTH, 0, index, mora + LONG, index, index, Change.HOLD_ADDED)
        if _parts(after)[0] in _DOUBLED:
            yield Contrast(_DOUBLING, 0, index, mora + DOUBLE, index, index + 1, Change.HOLD_ADDED)


def _joining_contrasts(index: int, before: str, mora: str, after: str) -> Iterator[Contrast]:
    """One mora against two: キョ and キヨ, ナ and ンア."""
    consonant, vowel = _parts(mora)
    next_consonant, next_vowel = _parts(after)
    if mora[1:] in ("ャ", "ュ", "ョ") and _parts(mora[0])[1] == "i":
        yield Contrast(
            _GLIDE, 0, index, mora[0] + MORA_OF["y", vowel], index, index, Change.REGROUPED
        )
    elif vowel == "i" and next_consonant == "y":
        joined = mora + after.translate(str.maketrans("ヤユヨ", "ャュョ"))
        if joined in PARTS:
            yield Contrast(_GLIDE, 1, index, joined, index, index + 1, Change.REGROUPED)
    if consonant in ("n", "ny") and before in PARTS:
        parted = NASAL + MORA_OF[consonant[1:], vowel]
        yield Contrast(_MORAIC_N, 0, index, parted, index, index, Change.REGROUPED)
    elif mora == NASAL and next_consonant in ("", "y"):
        joined = MORA_OF["n" + next_consonant, next_vowel]
        yield Contrast(_MORAIC_N, 1, index, joined, index, index + 1, Change.REGROUPED)


def _consonant_contrasts(index: int, mora: str) -> Iterator[Contrast]:
    consonant, vowel = _parts(mora)
    plain = _SAME_ONSET.get(consonant, consonant) or "none"
    glide = consonant[1:] if consonant in _SAME_ONSET else ""
    for pair in _CONSONANT_PAIRS:
        members = pair.split("/")
        if plain in members:
            side = members.index(plain)
            other = members[1 - side]
            rival = MORA_OF.get((other.replace("none", "") + glide, vowel))
            if rival:
                yield Contrast(pair, side, index, rival, index, index)


PHONOLOGY = JapanesePhonology()
