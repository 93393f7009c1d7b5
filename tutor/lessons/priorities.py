"""Which pairs and skills come first for a learner, by first language."""

import tomllib
from functools import cache

from tutor.core.paths import RESOURCES

FIRST_LANGUAGES = {
    "ar": "Arabic",
    "en": "English",
    "fr": "French",
    "de": "German",
    "hi": "Hindi",
    "ja": "Japanese",
    "ko": "Korean",
    "zh": "Mandarin",
    "pt": "Portuguese",
    "ru": "Russian",
    "es": "Spanish",
    "th": "Thai",
    "vi": "Vietnamese",
    "other": "Other",
}


def priorities(language: str, first_language: str | None) -> tuple[str, ...]:
    """Every topic that `drill_for` takes, the typical difficulties of such learners first."""
    lists = _lists()[language]
    typical = lists.get(first_language or "other", "")
    return tuple(dict.fromkeys(f"{typical} {lists['other']}".split()))


@cache
def _lists() -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "lessons" / "priorities.toml").read_text(encoding="utf-8"))
