"""A class's phone recordings, from the zip or the folder that they came in to takes."""
