"""Work across the tables: moving, deleting and salvaging rows."""
