"""Reading many takes at once, for progress, habits and the class table."""
