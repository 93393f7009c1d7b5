"""Learning a teacher's marks, so that the overall score follows them."""
