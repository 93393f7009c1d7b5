"""Making a PDF's kanji come out as kanji when it is searched or copied from."""

import re
import unicodedata

_TEXT_MAP = re.compile(rb"beginbfrange.*?endbfrange", re.DOTALL)
_RADICAL = re.compile(rb"(?<=<)2[EF][0-9A-F]{2}(?=>)")
# The radicals that are everyday kanji but that Unicode does not normalise to them.
_SUPPLEMENT = str.maketrans("⺠⻄⻑⻘⻤⻨⻩⻫⻭⻯⻲", "民西長青鬼麦黄斉歯竜亀")


def without_radicals(pdf: bytes) -> bytes:
    """Qt names a glyph by its lowest code point, which for 田 or 山 is a look-alike radical's.

    Each code is replaced by one as long, so the file's offsets still hold.
    """
    return _TEXT_MAP.sub(lambda table: _RADICAL.sub(_kanji, table[0]), pdf)


def _kanji(code: re.Match[bytes]) -> bytes:
    kanji = unicodedata.normalize("NFKC", chr(int(code[0], 16)).translate(_SUPPLEMENT))
    return b"%04X" % ord(kanji)
