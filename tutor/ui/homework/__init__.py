"""Homework on both sides: setting, handing in, collecting, marking and handing back."""
