"""Aligning a prompt, and recognising sounds freely."""
