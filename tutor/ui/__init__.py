"""The desktop window. `app.py` starts it and lists its pages."""
