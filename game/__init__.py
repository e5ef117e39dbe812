"""Cubitos for the desktop."""

import os

__version__ = "3.0.0"

# pygame's banner would spoil the JSON of a command that draws.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
