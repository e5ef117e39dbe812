"""The report after a race."""

from game.ui.scenes.report.scene import ReportScene

__all__ = ["ReportScene"]
