"""Widgets and dialogs that several pages use."""
