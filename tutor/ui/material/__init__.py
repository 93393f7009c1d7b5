"""A learner's own material: lists, scripts, recordings to shadow, and readings."""
