"""From scores to what a learner is told."""
