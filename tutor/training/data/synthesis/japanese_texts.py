"""Japanese words and phrases to synthesise, as morae."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from tutor.languages.japanese.morae import DOUBLE, LONG, MORA_OF, NASAL, PARTS, PHONOLOGY

Morae = tuple[str, ...]

_SPECIAL = (LONG, DOUBLE, NASAL)
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ"))}
_SAME_SOUND = str.maketrans("ヂヅヲ", "ジズオ")
_DOUBLED = frozenset({"k", "s", "sh", "t", "ch", "ts", "p", "ky", "py", "d", "g"})
_HARD_CONSONANTS = frozenset({"ts", "ch", "z", "j", "p", "b"})
_WORD_MORAE = range(2, 7)
_PHRASE_MORAE = range(7, 17)


def morae_of(kana: str) -> Morae:
    """With ー for every long vowel. Empty if the text has anything outside the inventory."""
    morae: list[str] = []
    vowel = ""
    for mora in re.findall(
        ".[ァィゥェォャュョ]?", kana.translate(_TO_KATAKANA).translate(_SAME_SOUND)
    ):
        if mora not in PARTS and mora not in _SPECIAL:
            return ()
        consonant, own_vowel = PARTS.get(mora, (mora, ""))
        lengthens = not consonant and (own_vowel == vowel or vowel + own_vowel == "ou")
        morae.append(LONG if lengthens else mora)
        vowel = "" if lengthens else own_vowel
    return tuple(morae)


def sayable(morae: Sequence[str]) -> bool:
    """Whether every ー and ッ has something to lengthen, so that it can be heard."""
    if not morae or morae[0] in _SPECIAL or morae[-1] == DOUBLE:
        return False
    return not any(
        (second in (LONG, DOUBLE) and first not in PARTS)
        or (first == DOUBLE and PARTS.get(second, "?")[0] not in _DOUBLED)
        or first == second == NASAL
        for first, second in pairwise(morae)
    )


def japanese_labels(morae: Sequence[str]) -> dict[str, Any]:
    return {"language": "ja", "text": "".join(morae), "morae": list(morae)}


class JapaneseTexts:
    def __init__(self, corpora: Path) -> None:
        rows = map(json.loads, (corpora / "ja-tofugu/manifest.jsonl").read_bytes().splitlines())
        readings = [row["reading"] for row in rows if row["split"] == "train"]
        lines = [
            line.rpartition(",")
            for name in ("ja-ita.txt", "ja-rohan4600.txt")
            for line in (corpora / "text" / name).read_text(encoding="utf-8").splitlines()
        ]
        loanwords = [word for text, _, _ in lines for word in re.findall("[ァ-ヴー]+", text)]
        clauses = [clause for _, _, kana in lines for clause in re.findall("[ァ-ヴー]+", kana)]
        self._native = _usable(readings, _WORD_MORAE)
        self._phrases = _usable(clauses, _PHRASE_MORAE)
        by_mora = defaultdict(list)
        for word in self._native + _usable(loanwords, _WORD_MORAE):
            for mora in word:
                by_mora[mora].append(word)
        self._by_mora = [
            by_mora[mora]
            or [(mora, *word[-2:]) for word in self._native if sayable((mora, *word[-2:]))]
            for mora in PARTS
        ]
        self._hard = [
            by_mora[DOUBLE],
            by_mora[DOUBLE],
            by_mora[LONG],
            [word for word in by_mora[NASAL] if _has_pair(word, "kyo/kiyo", "na/n-a", side=1)],
            [word for word in self._native if _has_pair(word, "kyo/kiyo", side=0)],
            [word for word in self._native if _has_pair(word, "kyo/kiyo", side=1)],
            [
                word
                for word in self._native
                if any(PARTS.get(mora, "?")[0] in _HARD_CONSONANTS for mora in word)
            ],
        ]

    def real_word(self, random: Random) -> Morae:
        """Any word, a word with a hard contrast, or a word for a mora drawn evenly from all."""
        pools = random.choices([[self._native], self._hard, self._by_mora], [2, 4, 4])[0]
        return random.choice(random.choice(pools))

    def word(self, random: Random) -> Morae:
        """A third are one slip away from a real word, so that a model cannot lean on vocabulary."""
        word = self.real_word(random)
        return altered(word, random) if random.random() < 1 / 3 else word

    def phrase(self, random: Random) -> Morae:
        return random.choice(self._phrases)


def altered(word: Morae, random: Random) -> Morae:
    """The word with the other member of a confusable pair, or with one mora changed."""
    contrasts = list(PHONOLOGY.contrasts(PHONOLOGY.pronounce(word)))
    while True:
        index = random.randrange(len(word))
        last, said = index, random.choice(list(MORA_OF.values()))
        if contrasts and random.random() < 0.85:
            pair = random.choice(sorted({contrast.pair for contrast in contrasts}))
            contrast = random.choice([each for each in contrasts if each.pair == pair])
            index, said = contrast.unit, contrast.rival
            last = index + (contrast.side == 1 and pair in ("kyo/kiyo", "na/n-a"))
        result = morae_of("".join((*word[:index], said, *word[last + 1 :])))
        if result != word and sayable(result):
            return result


def _has_pair(word: Morae, *pairs: str, side: int) -> bool:
    contrasts = PHONOLOGY.contrasts(PHONOLOGY.pronounce(word))
    return any(contrast.pair in pairs and contrast.side == side for contrast in contrasts)


def _usable(texts: Sequence[str], lengths: range) -> list[Morae]:
    return sorted(
        {morae for morae in map(morae_of, texts) if len(morae) in lengths and sayable(morae)}
    )
