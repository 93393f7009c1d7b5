"""ARPAbet as the IPA that speech synthesisers were trained on."""

from collections.abc import Mapping, Sequence

Spelling = Mapping[str, str]
"""Symbols for a phone, a phone with its stress digit, or a vowel and the R that closes it."""

_STRESS_MARKS = {"1": "ˈ", "2": "ˌ"}


def spelling_table(entries: str) -> dict[str, str]:
    """From text such as "AA=ɑ AH0=ə"."""
    return dict(entry.split("=") for entry in entries.split())


COMMON = spelling_table(
    "B=b D=d DH=ð F=f G=ɡ HH=h K=k L=l M=m N=n NG=ŋ P=p R=ɹ S=s SH=ʃ T=t TH=θ V=v W=w Y=j Z=z "
    "ZH=ʒ AH=ʌ AH0=ə EH=ɛ IH=ɪ UH=ʊ"
)
# Piper's English voices are Americans who were transcribed by eSpeak's British rules.
PIPER = COMMON | spelling_table(
    "CH=tʃ JH=dʒ AA=ɒ AE=a AO=ɔː AW=aʊ AY=aɪ ER=ɜː ER0=əɹ EY=eɪ IY=iː IY0=i OW=əʊ OY=ɔɪ UW=uː "
    "AA+R=ɑːɹ AO+R=ɔːɹ EH+R=eəɹ IH+R=iəɹ UH+R=ʊəɹ"
)


def spell(phones: Sequence[str], spelling: Spelling) -> str:
    """One word, from phones whose vowels carry stress digits."""
    symbols, index = "", 0
    while index < len(phones):
        label = phones[index]
        phone = label.rstrip("012")
        joined = spelling.get("+".join((phone, *phones[index + 1 : index + 2], "")[:2]))
        symbols += _STRESS_MARKS.get(label[-1], "") + (
            joined or spelling.get(label) or spelling[phone]
        )
        index += 2 if joined else 1
    return symbols
