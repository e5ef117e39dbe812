"""A medal, and the badge of a result that was got with hints."""

from game.records.progress.results import Result
from game.ui.drawing.palette import NIGHT, OUTLINE
from game.ui.drawing.pen import Pen


def draw_hint_badge(pen: Pen, size: float, centre: tuple[int, int]) -> None:
    pen.disc(centre, size / 2, OUTLINE)
    pen.disc(centre, size / 2 - 2, NIGHT)
    pen.icon("hint", size * 0.8, centre)


def draw_medal(pen: Pen, result: Result, size: float, centre: tuple[int, int]) -> None:
    """Draw a result's medal, if it has one."""
    if result.medal:
        pen.icon(f"medal-{result.medal}", size, centre)
        if result.hinted:
            draw_hint_badge(
                pen, size * 0.5, (centre[0] - pen.px(size * 0.34), centre[1] + pen.px(size * 0.26))
            )
