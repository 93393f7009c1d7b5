"""Morphemes and their readings, from Open JTalk."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from tutor.languages.japanese.kana import KANA, Morae, split_morae
from tutor.languages.japanese.spelling import PlainText

_LOCK = threading.Lock()
_HOMOGRAPH_PATHS = 24
"""Parses searched for the other readings of one word; 生 alone has about twenty."""


@dataclass(frozen=True, slots=True)
class Morpheme:
    surface: str
    span: tuple[int, int]
    """In the typed text."""
    tags: tuple[str, ...]
    """The part of speech and its subclasses, in IPADIC's terms."""
    conjugation: str
    form: str
    lemma: str
    spelt: Morae
    """The reading as kana spell it. Empty for punctuation and for what cannot be read."""
    said: Morae
    accent: int
    """In the first morpheme of an accent phrase, the mora of the phrase that the fall follows."""
    chained: bool
    """Whether it continues the accent phrase before it."""
    known: bool

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)


@cache
def _open_jtalk() -> Any:
    import pyopenjtalk

    return pyopenjtalk.OpenJTalk(dn_mecab=pyopenjtalk.OPEN_JTALK_DICT_DIR)


@lru_cache(maxsize=64)
def analyse(plain: PlainText) -> tuple[Morpheme, ...]:
    """The morphemes of a text in order, punctuation included."""
    if not plain.text.strip():
        return ()
    with _LOCK:
        import pyopenjtalk

        entries = pyopenjtalk.g2p_mapping(
            plain.text, use_sudachi_kanji_yomi=False, jtalk=_open_jtalk()
        )
    morphemes: list[Morpheme] = []
    for entry in entries:
        start, end = entry["char_span"]
        # The 十 that is read into 23 stands nowhere in the text.
        reached = morphemes[-1].span[1] if morphemes else plain.origins[0][0]
        span = plain.typed_span(start, end) if start < end else (reached, reached)
        morphemes.append(_morpheme(entry, plain.text[start:end], span))
    return tuple(morphemes)


def _morpheme(entry: Mapping[str, Any], typed: str, span: tuple[int, int]) -> Morpheme:
    in_kana = KANA.fullmatch(typed) and entry["pos_group1"] != "数"
    return Morpheme(
        surface=typed if in_kana else entry["surface"],
        span=span,
        tags=(entry["pos"], entry["pos_group1"], entry["pos_group2"]),
        conjugation=entry["ctype"],
        form=entry["cform"],
        lemma=entry["orig"],
        spelt=split_morae(entry["read"]),
        said=split_morae(entry["pron"]),
        accent=entry["accent_nucleus"],
        chained=entry["chain_flag"] == 1,
        known=not entry["is_unknown"],
    )


def homographs(written: str) -> Iterator[Morpheme]:
    """Every dictionary entry that is written this way, the likeliest first."""
    with _LOCK:
        paths = _open_jtalk().run_mecab_nbest_features(written, _HOMOGRAPH_PATHS)
    blank = Morpheme(written, (0, len(written)), (), "*", "*", written, (), (), 0, False, True)
    for path in paths:
        if len(path["morphs"]) == 1 and not path["morphs"][0]["is_unknown"]:
            _, *tags, _, conjugation, form, _, spelt, said, accent = path["morphs"][0]["features"][
                :11
            ]
            # Set phrases have one accent for each part, with colons between.
            if ":" not in accent and (fall := accent.partition("/")[0]).isdigit():
                yield replace(
                    blank,
                    tags=tuple(tags),
                    conjugation=conjugation,
                    form=form,
                    spelt=split_morae(spelt),
                    said=split_morae(said),
                    accent=int(fall),
                )
