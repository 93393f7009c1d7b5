"""From the labels of a result to the sounds and the pair that advice is about."""

from tutor.languages import LANGUAGES


def differing_sounds(language: str, expected: str, heard: str | None) -> tuple[str, str]:
    """The sound to teach and the one said in its place ("" for none): k and g for カ and ガ."""
    return LANGUAGES[language].phonology.differing_sounds(expected, heard or "")


def confusion(language: str, expected: str, heard: str | None) -> tuple[str, str] | None:
    """The pair that was confused and the direction, such as ("L/R", "R>L") for R heard as L."""
    phonology = LANGUAGES[language].phonology
    for before, after in phonology.settings:
        for contrast in phonology.contrasts(phonology.pronounce([*before, expected, *after])):
            if contrast.unit == len(before) and contrast.rival == heard:
                members = contrast.pair.split("/")
                return contrast.pair, f"{members[contrast.side]}>{members[1 - contrast.side]}"
    return None
