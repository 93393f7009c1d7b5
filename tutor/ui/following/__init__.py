"""Lighting up words as they are said."""
