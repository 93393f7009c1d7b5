"""Keeping the data folder whole."""
