"""English sentences for the model of homographs: labelled ones, and plain ones tagged by spaCy."""

import csv
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from tutor.languages.english.arpabet import bare, from_ipa, usual_phones
from tutor.languages.english.homographs import Sense, homographs

_SLIPS = {
    "'tiːɹ": "'tɪɹ",
    "mɑːdɚ'eɪt": "'mɑːdɚˌeɪt",
    "ə'ntɹæns": "ən'tɹæns",
    "ˌɔɹːnə'mɛnt": "'ɔɹnəˌmɛnt",
}
"""Readings in the corpus's list that are nearer to the wrong sense as written."""


class HomographCase(NamedTuple):
    sentence: str
    start: int
    """Of the homograph, in characters."""
    word: str
    sense: Sense


def wikipedia_cases(corpora: Path, *, held_out: bool) -> list[HomographCase]:
    """Wikipedia Homograph Data. A fifth of it, chosen by a checksum, is never fitted."""
    readings = _rows(corpora / "text" / "en-homograph-readings.tsv")
    senses = {row["wordid"]: _sense_of(row["homograph"], row["pronunciation"]) for row in readings}
    return [
        HomographCase(
            row["sentence"],
            len(row["sentence"].encode()[: int(row["start"])].decode()),
            row["homograph"],
            senses[row["wordid"]],
        )
        for row in _rows(corpora / "text" / "en-homographs.tsv")
        if (zlib.crc32(row["sentence"].encode()) % 5 == 0) == held_out
    ]


def everyday_cases(*, held_out: bool) -> list[HomographCase]:
    """Sentences like a learner's, which a language model wrote and labelled."""
    path = Path(__file__).with_name(f"homographs-{'test' if held_out else 'train'}.txt")
    named = {sense.name: sense for senses in homographs().values() for sense in senses}
    cases = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, sentences = line.split(" = ")
            for sentence in sentences.split(" | "):
                found = re.search(rf"\b{name.split()[0]}(e?s)?\b", sentence, re.IGNORECASE)
                if not found or name not in named:
                    raise ValueError(f"{sentence!r} is no case of {name!r}")
                sense = next(each for each in homographs()[found[0].lower()] if each.name == name)
                cases.append(HomographCase(sentence, found.start(), found[0].lower(), sense))
    return cases


def tanaka_sentences(corpora: Path) -> list[str]:
    """The file is in lower case, with its marks set apart. This writes it as people type."""
    lines = (corpora / "text" / "en-tanaka.txt").read_text(encoding="utf-8").splitlines()
    joined = (re.sub(r"\bi\b", "I", re.sub(r" (?=['.,?!])", "", line)) for line in lines)
    return [line[:1].upper() + line[1:] for line in dict.fromkeys(joined)]


def tagged_sentences(corpora: Path, cache: Path) -> dict[str, dict[int, str]]:
    """Each training sentence's Penn tags, by where their words start."""
    if not cache.exists():
        import spacy

        tagger = spacy.load("en_core_web_sm", enable=["tok2vec", "tagger"])
        texts = [case.sentence for case in wikipedia_cases(corpora, held_out=False)]
        documents = tagger.pipe(texts + tanaka_sentences(corpora))
        tags = {each.text: [(token.idx, token.tag_) for token in each] for each in documents}
        cache.write_text(json.dumps(tags), encoding="utf-8")
    return {text: dict(tags) for text, tags in json.loads(cache.read_bytes()).items()}


def _sense_of(word: str, ipa: str) -> Sense:
    """The one whose first form is nearest in sounds and main stress."""

    def outline(phones: list[str]) -> list[str]:
        marked = (p if p.endswith("1") else bare(p).replace("IH", "AH") for p in phones)
        return [sign for phone in marked for sign in (bare(phone), *"11" * phone.endswith("1"))]

    theirs = outline(from_ipa(_SLIPS.get(ipa, ipa)))
    return min(
        homographs()[word],
        key=lambda sense: Levenshtein.distance(outline(usual_phones(sense.forms[0])), theirs),
    )


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t")
