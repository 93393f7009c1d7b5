"""How a text will be judged, as `tutor reading` prints it."""

from collections.abc import Iterator, Mapping
from typing import Any

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, Word
from tutor.languages import LANGUAGES, Language, detect_language
from tutor.workflows.batch.manifest import ManifestEntry

_NOTES = {
    "guessed": "guessed",
    "reading_in_doubt": "in doubt",
    "accent_in_doubt": "accent in doubt",
}


def reading_json(text: str, language: str | None) -> dict[str, Any]:
    """A text that cannot be read has `error` in place of `words`."""
    try:
        prompt = ManifestEntry(text=text).prompt(language)
    except InputError as error:
        code = language or detect_language(text[:MAX_PROMPT_CHARACTERS])
        return {"text": text, "language": code, "error": str(error)}
    # Of a row pasted from a list, the prompt is one column.
    offset = max(0, text.find(prompt.text))
    words = [_word_json(LANGUAGES[prompt.language], word, offset) for word in prompt.words]
    return {"text": text, "language": prompt.language, "words": words}


def reading_lines(reading: Mapping[str, Any]) -> Iterator[str]:
    yield reading["text"]
    if "error" in reading:
        yield f"  {reading['error']}"
    for word in reading.get("words", ()):
        notes = [note for key, note in _NOTES.items() if word[key]]
        if word["accent"] is not None:
            notes.insert(0, f"accent {word['accent']}")
        columns = dict.fromkeys((word["respelling"], " | ".join(word["readings"])))
        yield f"  {word['text']}: {'  '.join(columns)}" + f"  ({', '.join(notes)})" * bool(notes)


def _word_json(language: Language, word: Word, offset: int) -> dict[str, Any]:
    return {
        "text": word.text,
        "span": [offset + edge for edge in word.span],
        "readings": language.passing_readings(word),
        "respelling": language.respell(word),
        "accent": word.accents[0] if word.accents else None,
        "accents_certain": word.accents_certain,
        "guessed": word.guessed,
        "reading_in_doubt": word.reading_in_doubt,
        "accent_in_doubt": word.accent_in_doubt,
    }
