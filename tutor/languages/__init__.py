"""Text to a Prompt."""
