"""Japanese text and sounds."""
