"""The types, errors, paths and settings that every other package shares."""
