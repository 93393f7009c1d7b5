"""Microphone, playback, audio files and signal quality."""
