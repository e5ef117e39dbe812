"""The rules, page by page."""

from game.ui.scenes.rules.scene import RulesScene

__all__ = ["RulesScene"]
