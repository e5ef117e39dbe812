"""A seat's haul as it is counted: the cards and perks that have fired, in a row, and their total."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import _
from game.play.words.cards import card_name
from game.play.words.perks import perk_name
from game.play.words.terms import gain_marks
from game.rules import Card, Gain
from game.rules.perks import Perk
from game.ui.app import App
from game.ui.art.cards import card_picture
from game.ui.art.perks import perk_picture
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CORAL, CREAM, DICE, GOLD, NIGHT, OUTLINE, PANEL, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.race.effects import ease
from game.ui.race.layout import PanelLayout
from game.ui.race.parts.hits import RunningTotals
from game.ui.widgets.card import fitting

_CARD, _TOTAL = (200, 196), (440, 92)
_DEAL_SECONDS, _POP_SECONDS = 0.14, 0.22
_RAYS = 14


def _named_face(metrics: Metrics, colour: Colour, name: str) -> tuple[Pen, Rect]:
    """A face with a name at its foot, and the room for its picture."""
    pen = Pen(Surface([metrics.px(side) for side in _CARD], pygame.SRCALPHA), metrics)
    whole = pen.surface.get_rect()
    pen.panel(whole, colour, 16, OUTLINE, 3)
    label = pen.part(whole, 10, 126, 180, 60)
    pen.rounded(label, CREAM, 10)
    room = pen.inset(label, 4, 0)
    name = fitting(pen, room, name.replace("-", "-\N{ZERO WIDTH SPACE}"), heavy=True)
    pen.label(name, room, 26, OUTLINE, floor=0, fixed=True)
    return pen, pen.part(whole, 10, 10, 180, 112)


@lru_cache(maxsize=16)
def card_face(metrics: Metrics, card: Card, name: str) -> Surface:
    """A card as it fires: its picture over its name."""
    pen, picture = _named_face(metrics, DICE[card.die], name)
    pen.framed(card_picture(card.picture_id, card.die, picture.size), picture, 10, 2)
    return pen.surface


@lru_cache(maxsize=16)
def perk_face(metrics: Metrics, perk_id: str, name: str) -> Surface:
    pen, picture = _named_face(metrics, GOLD, name)
    pen.rounded(picture, NIGHT, 10)
    pen.centred(perk_picture(perk_id, picture.height - pen.px(6)), picture.center)
    return pen.surface


@lru_cache(maxsize=6)
def _ground(metrics: Metrics, size: tuple[int, int], is_jackpot: bool) -> Surface:
    pen = Pen(Surface(size, pygame.SRCALPHA), metrics)
    pen.panel(pen.surface.get_rect(), PANEL, 24, GOLD if is_jackpot else WELL, 4)
    return pen.surface


def _pop(age: float) -> float:
    """A swell from 0 to 1 and back, just after something lands."""
    return math.sin(math.pi * age / _POP_SECONDS) if 0 < age < _POP_SECONDS else 0.0


@dataclass(frozen=True)
class Fired:
    card: Card | Perk
    tag: str
    """How many dice set a card off, if several did; or what a perk pays."""
    source: Vector2
    """Where its die or its badge lies."""
    began: float


class Haul:
    def __init__(self, app: App) -> None:
        self._app = app
        self.fired: list[Fired] = []
        self.total = RunningTotals()
        self._now = 0.0
        self.clear()

    def clear(self) -> None:
        self.begin(0, None)
        self._is_showing = False

    def begin(self, cards: int, total: Gain | None) -> None:
        """Make room for so many cards, and for a total that starts at this, if there is to be one."""
        self.fired, self._places, self.goal = [], cards, total
        self.total.shown, self._is_showing = total or Gain(), True
        self._ends, self._landed, self._jackpot_began = math.inf, -math.inf, math.inf

    def fire(self, card: Card | Perk, tag: str, source: Vector2) -> None:
        self.fired.append(Fired(card, tag, source, self._now))

    def count_to(self, total: Gain) -> None:
        self.goal, self._landed = total, self._now

    def hit_the_jackpot(self) -> None:
        self._jackpot_began = self._now

    def linger(self, seconds: float) -> None:
        """End after this long, or as soon as the seat is asked something."""
        self._ends = self._now + seconds

    @property
    def is_jackpot(self) -> bool:
        return self._jackpot_began <= self._now

    def covers(self, at: PanelLayout, area: Rect) -> bool:
        if not (self._is_showing and self.goal):
            return False
        return self.places(at)[1].inflate(0, self._app.metrics.px(20)).colliderect(area)

    def update(self, dt: float, *, is_asked: bool) -> None:
        self._now += dt
        if self._now >= self._ends or (is_asked and self._is_showing):
            self.clear()
        elif self.goal:
            self.total.update(dt, self.goal)

    def places(self, at: PanelLayout) -> tuple[list[Rect], Rect]:
        """Where the cards go, and the total: beside them if there is room, and otherwise beneath."""
        px, room = self._app.metrics.px, self._app.metrics.inset(at.whole, 16, 0)
        card, total = (Rect(0, 0, px(width), px(height)) for width, height in (_CARD, _TOTAL))
        card.top, gaps = (at.hits or at.name).bottom + px(22), max(0, self._places - 1)
        pitch = min(card.width + px(10), (room.width - card.width) / max(1, gaps))
        row = card.width + gaps * pitch if self._places else 0
        beside = total.width + px(10)
        if not self.goal:
            left = float(room.left)  # A card alone keeps to the edge, since dice may be rolling.
        elif row + beside <= room.width:
            left = room.centerx - (row + beside) / 2
            total.midleft = round(left + row) + px(10), card.centery
        else:
            left = room.centerx - row / 2
            total.midtop = room.centerx, card.bottom + px(4)
        return [card.move_to(left=left + n * pitch) for n in range(self._places)], total

    def draw(self, pen: Pen, at: PanelLayout, calm: bool) -> list[Rect]:
        """Draw the haul, and return where. With `calm` set, each thing only appears."""
        if not self._is_showing:
            return []
        (cards, total), now = self.places(at), math.inf if calm else self._now
        # On a ground of their own, since they may lie on the course or over words.
        ground = (total.unionall(cards) if self.goal else cards[0]).inflate(pen.px(20), pen.px(20))
        pen.blit(_ground(pen.metrics, ground.size, self.is_jackpot), ground)
        drawn = [ground, self._draw_star(pen, at, calm)] if self.is_jackpot else [ground]
        for fired, rect in zip(self.fired, cards, strict=False):
            drawn.append(_draw_card(pen, fired, rect, now - fired.began))
        if self.goal:
            marks = f"= {gain_marks(self.total.shown) or 0}"
            box = total.inflate([pen.px(18) * _pop(now - self._landed)] * 2)
            pen.panel(box, NIGHT, 24, GOLD, 5)
            pen.label(
                marks, pen.inset(total, 14, 4), 60, GOLD if self.total.glows else CREAM, floor=0, fixed=True
            )
            drawn.append(box)
        if self.is_jackpot:
            hop = pen.px(36) * _pop(now - self._jackpot_began)
            drawn.append(pen.centred(jackpot_label(pen.metrics, at), self.jackpot_spot(at) - (0, hop)))
        return drawn

    def jackpot_spot(self, at: PanelLayout) -> Vector2:
        cards, total = self.places(at)
        label = jackpot_label(self._app.metrics, at)
        below = label.get_rect(
            centerx=at.whole.centerx, top=total.unionall(cards).bottom + label.height // 12
        )
        return Vector2(below.clamp(at.whole).center)

    def _draw_star(self, pen: Pen, at: PanelLayout, calm: bool) -> Rect:
        """Draw the star that bursts and turns behind a jackpot."""
        heart, age = self.jackpot_spot(at), _POP_SECONDS if calm else self._now - self._jackpot_began
        reach = jackpot_label(pen.metrics, at).width * 0.8 * ease(min(1.0, age / _POP_SECONDS))
        pen.surface.set_clip(pen.inset(at.whole, 4))
        drawn = []
        for colour, size, turn in ((CORAL, 1.0, -30), (GOLD, 0.78, 40)):
            rays = (
                Vector2(reach * size * (1 - 0.3 * (n % 2)), 0).rotate(n * 180 / _RAYS + age * turn)
                for n in range(2 * _RAYS)
            )
            corners = [(heart.x + ray.x, heart.y + ray.y / 2) for ray in rays]
            pygame.draw.polygon(pen.surface, colour, corners)
            drawn.append(pygame.draw.polygon(pen.surface, OUTLINE, corners, pen.px(5)))
        pen.surface.set_clip(None)
        return drawn[0].union(drawn[1])


def jackpot_label(metrics: Metrics, at: PanelLayout) -> Surface:
    return _headline(_("JACKPOT!"), min(metrics.px(132), at.whole.width // 7, at.whole.height // 3))


@lru_cache(maxsize=8)
def _headline(words: str, size: int) -> Surface:
    """Kept apart from other text, which would push it out: so large an outline takes longer than a frame."""
    return text.render(words, size, CREAM, heavy=True, outline=OUTLINE)


def _draw_card(pen: Pen, fired: Fired, rect: Rect, age: float) -> Rect:
    """Draw a card that grows out of its die, and swells as it lands."""
    if isinstance(card := fired.card, Perk):
        face, size = perk_face(pen.metrics, card.id, perk_name(card)), 42
    else:
        face, size = card_face(pen.metrics, card, card_name(card)), 56
    share = ease(min(1.0, age / _DEAL_SECONDS))
    swell = _pop(age - _DEAL_SECONDS)
    if (scale := 0.3 + 0.7 * share + 0.14 * swell) != 1:
        face = pygame.transform.scale_by(face, scale)
    box = pen.centred(face, fired.source.lerp(rect.center, share))
    if not fired.tag or share < 1:
        return box
    tag = text.render(fired.tag, pen.px(size), GOLD, heavy=True, outline=OUTLINE)
    return box.union(pen.place(tag, topleft=(box.left - pen.px(8), box.top - pen.px(24))))
