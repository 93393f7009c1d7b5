"""The presentations page, and the view of a talk that the teacher's desk shares."""
