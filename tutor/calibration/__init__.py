"""Putting the engine's scores on a teacher's scale."""
