"""The shape of the Whisper model that the neural engine listens with. No other file states it."""

BANDS = 80
WIDTH, HEADS, LAYERS = 512, 8, 6
TAPPED_LAYERS = (2, 4, 6)
FEATURES = WIDTH * len(TAPPED_LAYERS)
"""The tapped layers stand side by side in a row of features."""
MIDDLE, UPPER = slice(WIDTH, 2 * WIDTH), slice(WIDTH, FEATURES)
"""A row's second tapped layer, and all but the first."""
