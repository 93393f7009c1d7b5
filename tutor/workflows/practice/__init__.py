"""What a learner does around one take or talk."""
