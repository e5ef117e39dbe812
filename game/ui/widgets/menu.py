"""The base of menu screens. A subclass gives a heading and builds its widgets:

class Options(MenuScene):
    heading = N_("Options")

    def build(self) -> list[Widget]:
        return [Button(self.metrics.rect(760, 500, 400, 90), _("Play"), self.play)]
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import _
from game.play.seats.devices import Device
from game.ui.audio import Sound
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import NIGHT, OUTLINE, PANEL, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.scene import Scene
from game.ui.widgets.focus import Focus
from game.ui.widgets.hints import Hint, draw_hints
from game.ui.widgets.pager import Pager
from game.ui.widgets.widget import Button, Widget

if TYPE_CHECKING:
    from game.ui.app import App

DEAF_SECONDS = 0.4
"""How long a screen whose choices are final ignores them, since a press may be meant for what came before."""


class BackButton(Button):
    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        pen.arrow(26, ink, (face.left + pen.px(28), face.centery), 180)
        words = Rect(face.left + pen.px(44), face.top, face.width - pen.px(56), face.height)
        pen.label(self.label, words, 28, ink)


class MenuScene(Scene):
    has_back_button = True
    """Whether Back stands at the top left. It never does on an overlay."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.focus = Focus(app.audio)
        self.pager = Pager(self.layout)

    @property
    def still(self) -> bool:
        return True

    def build(self) -> Sequence[Widget]:
        """The controls; the first starts in focus. Call `layout` to have them built again."""
        return []

    def draw_ground(self, pen: Pen) -> None:
        pen.blit(wallpaper(pen.metrics))

    def paint(self, pen: Pen) -> None:
        """Draw what lies beneath the controls."""

    def hints(self) -> list[Hint]:
        turn = [(Command.SWITCH, _("Next page"))] if self.pager.pages > 1 else []
        return [(Command.CONFIRM, _("Choose")), *turn, (Command.BACK, _("Back"))]

    def hinted_device(self) -> Device:
        return self.app.devices.last

    def back(self) -> None:
        self.app.pop()

    def back_button(self) -> Widget:
        return BackButton(self.metrics.rect(60, 46, 200, 70), _("Back"), self.back, colour=WELL)

    def layout(self) -> None:
        back = [self.back_button()] if self.has_back_button and not self.overlay else []
        is_first = not self.focus.widgets
        self.focus.place([*self.build(), *back])
        if is_first:
            self.focus_first()

    def focus_first(self) -> None:
        """Put the focus where the screen opens, if that is not its first control."""

    def resume(self) -> None:
        self.layout()

    def handle(self, intent: Intent) -> None:
        if not (self.focus.handle(intent) or self.pager.handle(intent)) and (
            intent.command in (Command.BACK, Command.MENU)
        ):
            self.app.audio.play(Sound.BACK)
            self.back()

    def draw(self, pen: Pen) -> None:
        self.draw_frame(pen)
        self.paint(pen)
        self.focus.draw(pen)

    def draw_frame(self, pen: Pen) -> None:
        """Draw the wallpaper, the heading and the hints."""
        if not self.overlay:
            self.draw_ground(pen)
        pen.label(_(self.heading), pen.rect(420, 34, 1080, 94), 60, outline=OUTLINE)
        row = pen.rect(60, 1012, 1800, 56)
        draw_hints(pen, row, self.app.devices, self.hinted_device(), self.hints())


class LivelyMenu(MenuScene):
    """A menu with a runner that moves, unless motion is reduced."""

    seconds = 0.0

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    def update(self, dt: float) -> None:
        if not self.still:
            self.seconds += dt


@dataclass(frozen=True)
class PauseEntry:
    """An entry that a race adds to the pause menu. The menu closes before its action runs."""

    label: Callable[[], str]
    """Gives the label at each layout, since the language can change while the menu is open."""
    action: Callable[[], object]
    icon: str = "play"


def _cube_tile(side: int) -> Surface:
    """Two tumbling blocks on a tile that repeats, lit from the top left."""
    large = Surface((side * 3, side * 3))
    large.fill(NIGHT)
    for place, turn in ((0.25, 12), (0.75, -20)):
        centre = Vector2(large.size) * place
        corners = [centre + Vector2(0, -side * 0.46).rotate(turn + 60 * step) for step in range(6)]
        for first, light in ((5, 0.5), (3, 0.32), (1, 0.16)):
            face = [centre, *(corners[(first + step) % 6] for step in range(3))]
            pygame.draw.polygon(large, mix(NIGHT, PANEL, light), face)
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=1)
def wallpaper(metrics: Metrics) -> Surface:
    """The night-blue ground of the menus: faint cubes, under a chequered ribbon."""
    picture = Surface(metrics.size)
    tile = _cube_tile(metrics.px(260))
    for y in range(0, picture.height, tile.height):
        for x in range(0, picture.width, tile.width):
            picture.blit(tile, (x, y))
    square = metrics.px(11)
    for column in range(picture.width // square + 1):
        picture.fill(WELL, (column * square, column % 2 * square, square, square))
    return picture
