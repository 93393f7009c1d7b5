"""Romaji as people type them, Hepburn or as for a keyboard, to katakana."""

import re
import unicodedata

from tutor.languages.japanese.morae import DOUBLE, LONG, NASAL, PARTS

_LETTERS = "[A-Za-zＡ-Ｚａ-ｚÀ-ÖØ-öø-ž\u0302\u0304]+"
LATIN_WORD = re.compile(f"{_LETTERS}(?:['’-]{_LETTERS})*(?:(?<=[aiueo])-(?![0-9]))?")

_KEYBOARD = (
    "siシ tiチ tuツ huフ ziジ diヂ duヅ woヲ syaシャ syuシュ syeシェ syoショ tyaチャ tyuチュ "
    "tyeチェ tyoチョ zyaジャ zyuジュ zyeジェ zyoジョ jyaジャ jyuジュ jyoジョ dzuヅ thiティ "
    "dhiディ dhuデュ twuトゥ dwuドゥ whoウォ xaァ xiィ xuゥ xeェ xoォ xyaャ xyuュ xyoョ "
    "xtuッ xtsuッ ltuッ ltsuッ"
)
_KANA = {"".join(parts): mora for mora, parts in PARTS.items()} | dict(
    re.findall(r"([a-z]+)(\S+)", _KEYBOARD)
)
_HEPBURN = {"ti": "ティ", "di": "ディ"}
_PIECE = re.compile(
    "(?P<mora>" + "|".join(sorted(_KANA, key=len, reverse=True)) + ")"
    # The nn of konnichiwa is ン and the next mora's n; that of konnnichiha and honn is ン alone.
    r"|(?P<nasal>nn(?![aiueoy])|n|m(?=[bpm]))"
    r"|(?P<double>([kgszjtdhfbpcr])(?=\4)|t(?=ch))"
    r"|(?P<long>(?<=[aiueo])(?:[\u0304\u0302]|-(?![a-z])|(?<=o)h(?![aiueoy]|n$)))"
    r"|(?P<hyphen>(?<=[a-z\u0304\u0302])['’-])"
)
_MARKS = {"nasal": NASAL, "double": DOUBLE, "long": LONG, "hyphen": ""}


def romaji_kana(word: str) -> str:
    """The katakana that one word spells, with ー for a macron; "" if it spells none."""
    letters = unicodedata.normalize("NFKD", word).lower()
    # On a keyboard a hyphen is ー (ko-hi-, ra-men); in print it parts words (o-cha, tanaka-san).
    if not re.search("^g?o-|-(?:san|sama|kun|chan|sensei|tachi|go|jin|ji|ya|en|eki)$", letters):
        letters = re.sub("(?<=[aiueo])-", "\u0304", letters)
    # Keyboards have no macron, so beside one ti is that of pātī, not チ.
    table = _KANA | _HEPBURN if re.search("[āīē]", word.lower()) else _KANA
    kana, position = "", 0
    while position < len(letters):
        if not (piece := _PIECE.match(letters, position)):
            return ""
        kana += table[piece[0]] if piece["mora"] else _MARKS[piece.lastgroup or ""]
        position = piece.end()
    return kana


def is_romaji(word: str) -> bool:
    return bool(romaji_kana(word))
