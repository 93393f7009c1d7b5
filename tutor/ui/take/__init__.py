"""The read-only view of one take."""
