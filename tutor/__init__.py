"""A pronunciation tutor for English and Japanese."""
