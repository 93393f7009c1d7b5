"""The progress page: habits, level, trend, and the first take against the latest."""
