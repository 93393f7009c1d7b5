"""Marking homework: the grid, the loose ends, marks and comments, and handing back."""
