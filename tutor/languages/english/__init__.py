"""English text and sounds."""
