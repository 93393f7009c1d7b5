"""An assessment as the JSON object and the table row that docs/command-line.md describes."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import msgspec

from tutor.core.assessment import Assessment, LengthError, Scores, UnitResult, WordResult
from tutor.core.errors import InputError
from tutor.lessons import Tip, tips_for
from tutor.workflows.files.disk import writing
from tutor.workflows.files.tables import Cell, write_table

Result = dict[str, Any]

_ONLY_WHERE_SET = frozenset({"stress", "accent", "talk"})
_LEFT_OUT = frozenset({"pitch", "close"})
_SCORE_DECIMALS, _OTHER_DECIMALS, _MEASURE_DIGITS = 2, 4, 6
_SCORES = tuple(field.name for field in fields(Scores))
_BEFORE_SCORES = ("id", "audio", "speaker", "text", "language", "status")
_AFTER_SCORES = ("message", "engine", "model_version")
_WORD_ERRORS = ("mispronounced", "omitted")


def result_of(assessment: Assessment) -> Result:
    result = _plain(assessment, "")
    result["tips"] = [_plain_tip(tip) for tip in tips_for(assessment)]
    if assessment.talk:
        _add_talk_figures(result["talk"], assessment)
    result["measures"] = {
        name: float(f"{value:.{_MEASURE_DIGITS}g}") if math.isfinite(value) else None
        for name, value in assessment.measures.items()
    }
    return result


def fault_of(label: str, heard: str | None, length: LengthError | None) -> str:
    """What was wrong with a flagged unit, in a few words."""
    if length:
        return f"{label} too {length}"
    if heard is None:
        return f"{label} unclear"
    return f"{label} heard as {heard}" if heard else f"{label} left out"


def write_results(path: Path, results: Iterable[Result]) -> None:
    """Write each result as it comes. An earlier file stays until the last one has."""
    kind = path.suffix.lower()
    if kind == ".jsonl":
        with writing(path) as draft, draft.open("wb") as file:
            file.writelines(msgspec.json.encode(result) + b"\n" for result in results)
    elif kind in (".csv", ".xlsx"):
        header = (*_BEFORE_SCORES, *_SCORES, *_WORD_ERRORS, "sounds", *_AFTER_SCORES, "tips")
        write_table(path, header, map(_table_row, results))
    else:
        raise InputError("The results file must end in .jsonl, .csv or .xlsx: {0}", path.name)


def _add_talk_figures(talk: Result, assessment: Assessment) -> None:
    from tutor.reports.talk import figures_of

    for sentence in talk["sentences"]:
        sentence["text"] = talk["text"][slice(*sentence["span"])]
    talk |= {"delivery": None, "along": {}, "weak_words": [], "weak_sounds": []}
    if figures := figures_of(assessment):
        talk["delivery"] = _plain(figures.delivery, "")
        del talk["delivery"]["time_limit"]  # A result alone has none.
        talk["along"] = {str(size): _plain(line, "") for size, line in figures.along.items()}
        talk["weak_words"] = _plain(figures.words, "")
        talk["weak_sounds"] = _plain(figures.sounds, "")


def _plain_tip(tip: Tip) -> Result:
    fault = tip.fault
    place = {"word": fault.word, "unit": fault.unit}
    return {"kind": tip.kind, "text": tip.text, **place, "confidence": fault.confidence}


def _plain(value: Any, name: str) -> Any:
    if isinstance(value, Scores):
        return {each: _plain(getattr(value, each), "score") for each in _SCORES}
    if isinstance(value, float):
        return round(float(value), _SCORE_DECIMALS if name == "score" else _OTHER_DECIMALS)
    if isinstance(value, tuple):
        return [_plain(item, name) for item in value]
    if is_dataclass(value):
        parts = ((field.name, getattr(value, field.name)) for field in fields(value))
        grade = {"grade": value.grade} if isinstance(value, UnitResult | WordResult) else {}
        return {
            key: _plain(part, key)
            for key, part in parts
            if key not in _LEFT_OUT and not (part is None and key in _ONLY_WHERE_SET)
        } | grade
    return value


def _table_row(result: Mapping[str, Any]) -> list[Cell]:
    scores, words = result["scores"] or {}, result["words"]
    spoken = (word for word in words if word["error"] != "omitted")
    faults = (
        f"{word['text']}: {fault_of(unit['label'], unit['heard'], unit['length'])}"
        for word in spoken
        for unit in word["units"]
        if unit["flagged"]
    )
    return [
        *(result[name] for name in _BEFORE_SCORES),
        *(scores.get(name) for name in _SCORES),
        *(" ".join(w["text"] for w in words if w["error"] == error) for error in _WORD_ERRORS),
        "; ".join(faults),
        *(result[name] for name in _AFTER_SCORES),
        " ".join(tip["text"] for tip in result["tips"]),
    ]
