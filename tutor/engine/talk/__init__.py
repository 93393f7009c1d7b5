"""Talks and passages: a long recording is located in its text, and scored sentence by sentence."""

from tutor.engine.talk.mishearing import allowing_for_mishearing
from tutor.engine.talk.pipeline import assess_talk
from tutor.engine.talk.script import check_script
from tutor.engine.talk.transcription import transcribe

__all__ = ["allowing_for_mishearing", "assess_talk", "check_script", "transcribe"]
