"""The teacher's desk: classes, history, lessons, homework and privacy."""
