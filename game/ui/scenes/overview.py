"""The whole course and all the cards at once, over a race. Any press returns."""

from pygame import Rect, Surface

from game.i18n import N_, _, language
from game.play.words.literal import literal
from game.play.words.terms import can_swim
from game.rules import COLOURS, Setup
from game.rules.course import RewardKind, Terrain
from game.ui.app import App
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, MUTED, NIGHT
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.race.arena import Arena
from game.ui.race.parts.cards import paint_card
from game.ui.race.parts.fans import paint_fans
from game.ui.scene import Scene

_REWARDS = {
    RewardKind.CREDITS: N_("[credit] Money that you keep"),
    RewardKind.FAN: N_("[fan] A fan, and its gift"),
    RewardKind.GAIN_DIE: N_("[gain-die] A free die"),
    RewardKind.LOSE_DIE: N_("[lose-die] Be rid of any die"),
}


def _marks_on(setup: Setup) -> list[str]:
    """What each mark means, for those that this race has."""
    spaces = [space for course in dict.fromkeys(setup.legs) for space in course.spaces]
    kinds = {reward.kind for space in spaces for reward in space.rewards}
    others = {
        _("[jetpack] Run over it: steps left ×2"): any(space.jetpack for space in spaces),
        _("[shortcut] A shortcut, at a price"): any(space.shortcuts for space in spaces),
        _("[water] Needs a [water-foot]") if can_swim(setup) else _("[water] Closed in this race"): any(
            space.terrain is Terrain.WATER for space in spaces
        ),
        _("[red-line] More dice if you trail"): any(course.red_lines for course in setup.legs),
    }
    rewards = [_(words) for kind, words in _REWARDS.items() if kind in kinds]
    return rewards + [words for words, is_there in others.items() if is_there]


class OverviewScene(Scene):
    def __init__(self, app: App, arena: Arena) -> None:
        super().__init__(app)
        self._arena = arena
        self._picture: Surface | None = None

    @property
    def still(self) -> bool:
        return True

    def layout(self) -> None:
        self._picture = None

    def handle(self, intent: Intent) -> None:
        if intent.is_press:
            self.app.pop()

    def draw(self, pen: Pen) -> None:
        if self._picture is None or text.is_recording():
            self._picture = Surface(pen.surface.size)
            self._paint(pen.on(self._picture))
        pen.blit(self._picture)

    def _paint(self, pen: Pen) -> None:
        arena = self._arena
        pen.fill(NIGHT)
        course = literal(arena.setup.track.course(arena.board.lap).name_in(language()))
        heading = pen.rect(20, 12, 980, 56)
        title = text.shorten(f"{arena.name()} · {course}", pen.px(28), heading.width, True)
        pen.write(title, heading, 40, GOLD, floor=28, heavy=True)
        back = _("Any press goes back to the race")
        pen.write(back, pen.rect(1020, 12, 880, 56), 28, MUTED, align="right")
        arena.board.draw_whole(pen, pen.rect(20, 76, 980, 670))
        self._paint_marks(pen, pen.rect(30, 754, 970, 196))
        paint_fans(pen, pen.rect(20, 958, 980, 106), arena.own_setup, arena.shown)
        for die, rect in zip(COLOURS, pen.grid(pen.rect(1016, 76, 888, 988), 2, 4, 8), strict=True):
            paint_card(pen, rect, arena.own_setup, die, arena.painter.card_state(die, lit=True))

    def _paint_marks(self, pen: Pen, area: Rect) -> None:
        for words, cell in zip(_marks_on(self._arena.own_setup), pen.grid(area, 2, 4, 6), strict=False):
            pen.write(words, cell, 30, floor=22)
