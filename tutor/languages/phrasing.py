"""How closely two neighbouring words with no punctuation between them belong together."""

from typing import Literal

from tutor.languages.english.lists import word_set

Bond = Literal["tight", "loose", "none"]

# They lean on the next word, and hardly ever end a phrase.
_LEANING = word_set(
    "a an the my your our their its every of to from into with at for during than very "
    "i we they he she i'm we're they're i've we've i'll we'll"
)
# A clause or a phrase starts with them, so a breath may come first.
_OPENING = word_set(
    "and but or nor so yet because although though while whereas if unless until when whenever "
    "where that which who whom whose as since before after then however than "
    "in on at by for from with without to into through during about between like"
)


def bond(language: str, first: str, second: str, *, same_phrase: bool) -> Bond:
    """`same_phrase` is whether the words share a `Word.phrase`."""
    if language == "ja":
        return "tight" if same_phrase else "loose"
    if first.lower().replace("’", "'") in _LEANING:
        return "tight"
    return "none" if second.lower() in _OPENING else "loose"
