"""Taking a take to Praat."""

from pathlib import Path

from tutor.audio.files import write_wav
from tutor.records import Records
from tutor.reports.textgrid import write_textgrid
from tutor.workflows.files.disk import writing
from tutor.workflows.scoring.takes import recording_of


def praat_paths(path: Path) -> tuple[Path, Path]:
    """The TextGrid and the WAV. Praat pairs them by their name."""
    stem = path.stem if path.suffix.lower() in (".textgrid", ".wav") else path.name
    return path.with_name(f"{stem}.TextGrid"), path.with_name(f"{stem}.wav")


def export_textgrid(records: Records, take_id: int, path: Path) -> tuple[Path, Path]:
    """Write a take's TextGrid and its WAV side by side, and return their paths."""
    take = records.takes.get(take_id)
    recording = recording_of(records, take)
    grid, sound = praat_paths(path)
    with writing(grid) as grid_draft, writing(sound) as sound_draft:
        text = take.script.text if take.script else take.text
        write_textgrid(grid_draft, take.assessment, text, recording.seconds)
        write_wav(sound_draft, recording)
    return grid, sound
