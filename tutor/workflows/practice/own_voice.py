"""A take in the learner's own voice, with the target's lengths and pitch."""

from pathlib import Path

from tutor.audio.files import read_audio, write_wav
from tutor.core.assessment import Assessment, EngineName
from tutor.core.errors import InputError
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.workflows.files.disk import writing
from tutor.workflows.practice import model_voice


def corrected_take(recording: Recording, take: Assessment, model: Assessment) -> Recording:
    """`model` is the result of the model's own reading of the prompt."""
    from tutor.voice.correction import corrected

    if not take.scores:
        raise InputError("This take cannot be corrected. {0}", take.message or "")
    return corrected(recording, take, model)


def write_corrected(audio: Path, prompt: Prompt, out: Path, engine_name: EngineName | None) -> None:
    from tutor.engine import load_engine

    recording = read_audio(audio)
    if out.exists() and out.samefile(audio):
        raise InputError("The output would replace the recording itself: choose another name.")
    engine = load_engine(engine_name)
    speech = model_voice.speak(prompt, model_voice.Speaker())
    model = engine.assess(speech, prompt, model_voice.ALIGNING)
    result = corrected_take(recording, engine.assess(recording, prompt), model)
    with writing(out) as draft:
        write_wav(draft, result)
