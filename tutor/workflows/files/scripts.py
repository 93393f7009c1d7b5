"""What a speaker is to say, from any file that people keep it in."""

from pathlib import Path

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_SCRIPT_CHARACTERS
from tutor.workflows.files.documents import READERS, document_text
from tutor.workflows.files.subtitles import SUBTITLE_FORMATS, passages, read_cues
from tutor.workflows.files.unspoken import spoken_part

__all__ = ["SCRIPT_ENDINGS", "read_script", "spoken_part"]

SCRIPT_ENDINGS = (*READERS, *SUBTITLE_FORMATS)
# Times, names and layout may take several times the room of the words.
_LONGEST_SOURCE = 5 * MAX_SCRIPT_CHARACTERS


def read_script(path: Path) -> str:
    """The words alone. A heading is a line that starts with `# `; a slide's is `# [Slide 2: …]`."""
    if path.suffix.lower() in SUBTITLE_FORMATS:
        text = "\n\n".join(passage.text for passage in passages(read_cues(path)))
    elif len(text := document_text(path, longest=_LONGEST_SOURCE)) <= _LONGEST_SOURCE:
        text = spoken_part(text)
    if len(text) > MAX_SCRIPT_CHARACTERS:
        raise InputError(
            "{0} is too long for a script: the limit is {1:,} characters.",
            path.name,
            MAX_SCRIPT_CHARACTERS,
        )
    if not text:
        raise InputError("{0} is empty.", path.name)
    return text
