"""The three-minute check: reading its sentences, and then a level, habits and a plan."""
