"""The podium, and what the race earned."""

from game.ui.scenes.results.scene import ResultsScene

__all__ = ["ResultsScene"]
