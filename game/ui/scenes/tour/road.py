"""The map of the Tour: a road through the country, with a signboard at each stop."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.modes.tour.words import feat_icon
from game.paths import ASSETS
from game.play.seats.entrant import Entrant
from game.records.progress.results import Result
from game.rules import Course
from game.ui.art.icons import icon
from game.ui.art.svg import cover
from game.ui.course.picture import preview
from game.ui.drawing.palette import CREAM, GOLD, MUTED, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.widgets.medal import draw_medal
from game.ui.widgets.portraits import draw_rival
from game.ui.widgets.widget import Button

MAP_FILE = ASSETS / "brand" / "tour.svg"
CANVAS = (1800, 620)
MILESTONES = tuple((180 + 240 * stop, 334 if stop % 2 else 286) for stop in range(7))
"""Where each stop lies on the road, in the map's units."""
SIGNS = tuple((x - 160, 384 if stop % 2 else 20, 320, 216) for stop, (x, _y) in enumerate(MILESTONES))
_DUSK = (125, 150, 235)


@lru_cache(maxsize=1)
def map_picture(size: tuple[int, int], at_dusk: bool) -> Surface:
    picture = cover(MAP_FILE.read_text(encoding="utf-8"), CANVAS, size, focus=0.5)
    if at_dusk:
        picture.fill(_DUSK, special_flags=BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=8)
def _course_picture(course: Course, size: tuple[int, int], is_open: bool) -> Surface:
    picture = preview(course, size)
    if is_open:
        return picture
    shaded = picture.copy()
    shaded.fill((110, 112, 160), special_flags=BLEND_RGB_MULT)
    return shaded


def draw_milestone(pen: Pen, area: Rect, number: int, *, is_open: bool, is_won: bool) -> None:
    x, y = MILESTONES[number]
    stone = pen.part(area, x - 32, y - 32, 64, 64)
    pen.disc(stone.center, 32, OUTLINE)
    pen.disc(stone.center, 28, GOLD if is_won else CREAM if is_open else MUTED)
    pen.label(str(number + 1), stone, 38, OUTLINE, fixed=True)


@dataclass(eq=False)
class Sign(Button):
    course: Course
    host: Entrant
    best: Result | None
    feats: list[bool]
    is_open: bool

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.shadow(self.rect, 18, 16)
        face, ink = self.draw_key(pen, focused)
        window = pen.part(face, 8, 10, 298, 134)
        picture = _course_picture(self.course, window.size, self.is_open)
        pen.framed(picture, window, 12, 3)
        if not self.is_open:
            pen.icon("lock", 72, window.center)
        else:
            for place, is_earned in enumerate(self.feats):
                star = icon(feat_icon(is_earned), pen.px(46))
                pen.blit(star, pen.part(window, 8 + 46 * place, 6, 0, 0))
        pen.write(self.label, pen.part(face, 12, 146, 218, 58), 28, ink, floor=20, heavy=True)
        draw_rival(pen, pen.part(face, 274, 164, 0, 0).topleft, 72, self.host)
        if self.best:
            draw_medal(pen, self.best, 112, pen.part(face, 274, 44, 0, 0).topleft)


def draw_entrant(pen: Pen, row: Rect, entrant: Entrant, seat: int) -> None:
    draw_rival(pen, (row.left + pen.px(31), row.centery), 62, entrant)
    words = row.move_to(left=row.left + pen.px(76), width=row.width - pen.px(76))
    pen.write(entrant.name_and_level(seat), words, 28, floor=18)
