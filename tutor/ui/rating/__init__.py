"""Rating takes, calibrating to the ratings, and saving reports."""
