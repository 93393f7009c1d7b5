"""Running text from a file, which users often have as a document instead."""

from pathlib import Path

from tutor.core.errors import InputError
from tutor.workflows.files.disk import read_text, reading

# These two formats can be plain ASCII, and their commands would be taken for words.
_DOCUMENTS = ("{\\rtf", "%PDF-")


def read_prose(path: Path) -> str:
    """With plain line ends, and no space around it."""
    not_text = InputError("{0} is not plain text. Save it as a .txt file.", path.name)
    with reading(path):
        path.open("rb").close()
    try:
        text = "\n".join(read_text(path).splitlines()).strip()
    except InputError as error:
        raise not_text from error
    if text.startswith(_DOCUMENTS):
        raise not_text
    return text
