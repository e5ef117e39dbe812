"""Cubitos for the desktop."""

import os

__version__ = "1.0.0"

# pytmx imports pygame, whose banner would spoil the commands' JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
