"""Learners, their classes and their access."""
