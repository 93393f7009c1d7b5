"""Marking takes and homework, and handing it back."""
