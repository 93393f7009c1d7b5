"""Assignments, what was sent in for them, and the marks given."""
