"""The timing of following along, which the window and the evaluation share."""

from tutor.core.units import Seconds

STEP: Seconds = 0.1
"""How often to listen. Half of it is added to the delay, on average."""
CONTEXT: Seconds = 1.2
"""How much to listen to each time: enough to level the speech and take its mean."""
