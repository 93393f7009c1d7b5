"""Rebuilding the models in stages, each of which reruns when its inputs or its code change."""
