"""A runner's face on a disc."""

from pygame import Rect

from game.cast import Rival
from game.play.seats.entrant import Entrant
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.drawing import draw
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, OUTLINE, VIOLET, Colour
from game.ui.drawing.pen import Pen

_LEVEL_COLOURS = {"easy": MINT, "normal": GOLD, "hard": CORAL, "master": VIOLET}


def draw_portrait(pen: Pen, box: Rect, runner: str, ground: Colour, otherwise: str = "person") -> None:
    """Draw it as tall as `box`. With no runner, it has that icon."""
    side = box.height
    draw.disc(pen.surface, box.center, side // 2, OUTLINE)
    draw.disc(pen.surface, box.center, round(side * 0.46), ground)
    face = runner_portrait(runner, round(side * 0.84)) if runner else icon(otherwise, round(side * 0.6))
    pen.centred(face, box.center)


def rival_entrant(rival: Rival, level: str) -> Entrant:
    return Entrant(rival.at(level), runner=rival.runner)


def draw_rival(pen: Pen, centre: tuple[int, int], size: int, who: Entrant) -> None:
    """Draw a portrait on the colour of the bot's level."""
    box = pen.rect(0, 0, size, size).move_to(center=centre)
    draw_portrait(pen, box, who.runner, _LEVEL_COLOURS.get(who.level or "", CREAM))
