"""The reference voice's reading of a text, as a file."""

from pathlib import Path

from tutor import voice
from tutor.audio.files import write_wav
from tutor.core.prompt import Prompt
from tutor.core.voices import VoiceName
from tutor.workflows.files.disk import writing


def write_reading(prompt: Prompt, path: Path, name: VoiceName) -> None:
    speech = voice.speak(prompt, voice=name)
    with writing(path) as draft:
        write_wav(draft, speech)
