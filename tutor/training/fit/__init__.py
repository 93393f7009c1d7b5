"""Fitting each model."""
