"""Scoring files from the command line."""
