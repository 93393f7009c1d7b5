"""Lessons, and what to practise next."""
