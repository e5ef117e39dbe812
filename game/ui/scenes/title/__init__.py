"""The title screen."""

from game.ui.scenes.title.scene import TitleScene

__all__ = ["TitleScene"]
