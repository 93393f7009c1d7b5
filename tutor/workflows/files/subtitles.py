"""Subtitles, as the words that are said and their times."""

import html
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.core.errors import InputError
from tutor.core.units import Seconds
from tutor.languages.spacing import space_after
from tutor.workflows.files.disk import parsing, read_text
from tutor.workflows.files.documents import MAX_TEXT_FILE_BYTES
from tutor.workflows.files.unspoken import speakers_in, without_directions, without_names

MAX_SUBTITLES = 10_000
SUBTITLE_FORMATS = {".srt": "srt", ".vtt": "vtt", ".ass": "ass", ".ssa": "ssa"}

_ENDS_SENTENCE = re.compile(r"[.!?…。！？][\"'”’」』)）]*$")
# Japanese subtitles seldom have a full stop, even where some sentences do.
_ENDS_IN_JAPANESE = re.compile(
    r"(?:[でま]す|ません|[でま]した|だ|った|ください|ょう|[すたのい][かねよ])$"
)
# pysubs2 would add a note, or the next cue's name, to the cue before; and a reading to its kanji.
_NOT_IN_A_CUE = re.compile(
    r"^(?:NOTE|STYLE|REGION)\b.*(?:\n.+)*|(?<=\n\n)(?!.*-->).+\n(?=.*-->)|<r[tp]>[^<]*</r[tp]>",
    re.MULTILINE,
)
_TAG = re.compile(r"</?[a-zA-Z\d][^<>]{0,80}>")
_LONGEST_GAP_IN_SENTENCE: Seconds = 2.0


@dataclass(frozen=True, slots=True)
class Cue:
    start: Seconds
    end: Seconds
    text: str


def read_cues(path: Path) -> list[Cue]:
    """In order of time, and without those in which nothing is said."""
    from pysubs2 import SSAFile

    text = "\n".join(read_text(path, limit=MAX_TEXT_FILE_BYTES).splitlines())
    if text.count("-->") + text.count("Dialogue:") > MAX_SUBTITLES:
        raise InputError("{0} is over the limit of {1:,} subtitles.", path.name, MAX_SUBTITLES)
    kind = SUBTITLE_FORMATS[path.suffix.lower()]
    spoilt = InputError("{0} is not a file of subtitles, or is damaged.", path.name)
    with parsing(spoilt), warnings.catch_warnings(action="ignore"):
        file = SSAFile.from_string(_NOT_IN_A_CUE.sub("", text) if kind == "vtt" else text, kind)
        shown = [
            Cue(each.start / 1000, each.end / 1000, html.unescape(_TAG.sub("", each.plaintext)))
            for each in sorted(file.get_text_events(), key=lambda event: event.start)
        ]
    if not (cues := list(_spoken(shown))):
        raise InputError("{0} has no subtitles with words to say.", path.name)
    return cues


def passages(cues: Sequence[Cue]) -> list[Cue]:
    """Cues joined where a sentence runs on. Subtitles with no full stops stay as they are."""
    punctuated = 5 * sum(bool(_ENDS_SENTENCE.search(cue.text)) for cue in cues) >= len(cues)
    groups: list[list[Cue]] = []
    for cue in cues:
        last = groups[-1][-1] if groups else None
        if (
            last
            and (punctuated or last.text[-1] in ",、")
            and not (_ENDS_SENTENCE.search(last.text) or _ENDS_IN_JAPANESE.search(last.text))
            and (cue.start - last.end <= _LONGEST_GAP_IN_SENTENCE or cue.text[0].islower())
        ):
            groups[-1].append(cue)
        else:
            groups.append([cue])
    return [Cue(g[0].start, g[-1].end, _joined([cue.text for cue in g])) for g in groups]


def _spoken(cues: Sequence[Cue]) -> Iterator[Cue]:
    names = speakers_in("\n".join(cue.text for cue in cues))
    rows = [[line.strip() for line in cue.text.split("\n") if line.strip()] for cue in cues]
    # Automatic captions roll: each shows again the last line of the one before.
    repeats = [now[:1] == before[-1:] for before, now in zip([[], *rows], rows, strict=False)]
    rolling = 2 * sum(repeats) >= len(rows) > 2 and any(len(lines) > 1 for lines in rows)
    for cue, lines, repeated in zip(cues, rows, repeats, strict=True):
        said = without_directions(without_names("\n".join(lines[rolling and repeated :]), names))
        text = _joined([line.strip().lstrip("-–— ") for line in said.split("\n")])
        if any(map(str.isalnum, text)):
            yield Cue(cue.start, cue.end, " ".join(text.split()))


def _joined(lines: Sequence[str]) -> str:
    return "".join(line + space_after(line) for line in lines).strip()
