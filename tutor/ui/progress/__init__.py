"""The progress page: level, trend, sounds, and the first take against the latest."""
