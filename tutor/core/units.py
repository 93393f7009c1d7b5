"""Aliases that say what a number or an array holds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Seconds = float
Hertz = float
Decibels = float
Score = float
"""From 0 to 100."""

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
