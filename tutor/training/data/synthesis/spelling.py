"""Phones and morae in the spelling that Kokoro was trained on, which is that of misaki."""

import re
from collections.abc import Sequence

from tutor.languages.japanese.morae import DOUBLE, LONG, NASAL, PARTS
from tutor.voice.ipa import COMMON, spelling_table

_ENGLISH = COMMON | spelling_table("CH=ʧ JH=ʤ AW=W AY=I EY=A OY=Y IY0=i UW0=u")
AMERICAN = _ENGLISH | spelling_table("AA=ɑ AE=æ AO=ɔ ER=ɜɹ ER0=əɹ IY=i OW=O UW=u")
# With every R kept, so that the phones of the label are the phones said.
BRITISH = _ENGLISH | spelling_table("AA=ɒ AA+R=ɑɹ AE=a AO=ɔː ER=ɜɹ ER0=əɹ IY=iː OW=Q UW=uː")

_ONSETS = spelling_table(
    "g=ɡ z=ʣ sh=ɕ j=ʥ ch=ʨ ts=ʦ f=ɸ y=j r=ɾ w=β ky=kʲ gy=ɡʲ ny=ɲ hy=ç by=bʲ py=pʲ my=mʲ ry=ɾʲ "
    "ty=tʲ dy=dʲ fy=ɸʲ vy=bʲ kw=kᵝ gw=ɡᵝ"
)
_BEFORE_I = spelling_table("k=kʲ g=ɡʲ n=ɲ h=ç b=bʲ p=pʲ m=mʲ r=ɾʲ t=tʲ d=dʲ f=ɸʲ v=vʲ ts=ʦʲ z=z")
_FRONTING_U = ("s", "z", "sh", "j", "ch", "ts")
_NASALS = {"(?=[mpb])": "m", "(?=[kɡ])": "ŋ", "(?=[ɲʨʥ])": "ɲ", "(?=[ntdɾz])": "n"}


def japanese_symbols(morae: Sequence[str]) -> str:
    symbols = "".join(map(_mora_symbols, morae))
    for place, nasal in _NASALS.items():
        symbols = re.sub(f"ɴ{place}", nasal, symbols)
    return symbols


def _mora_symbols(mora: str) -> str:
    if mora not in PARTS:
        return {LONG: "ː", DOUBLE: "ʔ", NASAL: "ɴ"}[mora]
    consonant, vowel = PARTS[mora]
    onset = _ONSETS.get(consonant, consonant)
    if vowel == "i":
        return _BEFORE_I.get(consonant, onset) + vowel
    if vowel == "u":
        fronted = consonant in _FRONTING_U or consonant[1:] == "y"
        return onset.replace("ʣ", "z") + ("ɨ" if fronted else "ɯ")
    return onset + vowel
