"""The window around the pages, and its start."""
