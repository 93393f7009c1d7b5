"""Saving a recording and having it scored."""
