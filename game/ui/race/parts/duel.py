"""The sword fight's poster, on which the runners charge, clash and fall."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.play.seats.entrant import Entrant
from game.play.words.terms import seat_mark
from game.rules.setup import MOST_SEATS
from game.ui.art.icons import icon
from game.ui.art.runners import Pose, bake_sprite, runner_portrait, runner_sprite
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, MUTED, NIGHT, OUTLINE, PANEL, SEATS, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.race.effects import ease
from game.ui.widgets.card import fitting

CHARGE_SECONDS, BOUT_SECONDS, _FALL_SECONDS = 0.36, 0.26, 0.36
POSES = (Pose.IDLE, Pose.RUN, Pose.BUST, Pose.VICTORY)

_STILL_AT = 0.3
_SIZE = 880, 580
_ON_THE_FLOOR, _BENCH = 4, 64
"""The most who fight on the floor, and the height of the row beneath it for the others."""
_FIGURE, _SWORD = 230, 140
_GROUND, _BLADES = 340, 200
"""How far down the poster the fighters stand, and their swords meet."""
_LEANING, _CROSSED = 45, 40
"""The degrees by which a blade leans forward in its icon, and as it strikes."""


@lru_cache(maxsize=MOST_SEATS * len(POSES))
def fighter_still(metrics: Metrics, runner: str, hat: str, pose: Pose) -> Surface:
    """One frame of a pose. Moving stills about is far cheaper than drawing each frame this large."""
    return runner_sprite(runner, pose, _STILL_AT, metrics.px(_FIGURE), hat=hat)


def bake_fighter(metrics: Metrics, runner: str, hat: str, pose: Pose) -> Iterator[None]:
    """A chore that makes a still ahead."""
    yield from bake_sprite(runner, pose, _STILL_AT, metrics.px(_FIGURE), hat)
    fighter_still(metrics, runner, hat, pose)


@lru_cache(maxsize=48)
def _sword(size: int, lean: int, is_left: bool) -> Surface:
    return pygame.transform.flip(
        pygame.transform.rotozoom(icon("sword", size), _LEANING - lean, 1), is_left, False
    )


@dataclass(frozen=True)
class Duel:
    title: str
    rule: str
    verdict: str
    entrants: Sequence[Entrant]
    names: Sequence[str]
    swords: Sequence[int]
    winners: Sequence[int]

    @property
    def armed(self) -> list[int]:
        return [seat for seat, swords in enumerate(self.swords) if swords]

    @property
    def level(self) -> list[int]:
        """The seats that share the most swords, if several do."""
        best = [seat for seat, swords in enumerate(self.swords) if swords == max(self.swords)]
        return best if len(best) > 1 else []

    @property
    def losers(self) -> list[int]:
        unbeaten = self.winners or self.level
        return [seat for seat in range(len(self.swords)) if seat not in unbeaten]

    @property
    def clashes(self) -> int:
        """How often the swords meet. The last time decides the fight."""
        return 3 if len(self.armed) > 1 else 1

    @property
    def decided_at(self) -> float:
        return CHARGE_SECONDS + (self.clashes - 1) * BOUT_SECONDS

    def blades(self, metrics: Metrics, stage: Rect) -> Vector2:
        """Where the swords meet."""
        return Vector2(stage.centerx, stage.centery + metrics.px(_BLADES - (_SIZE[1] + self._drop) / 2))

    @cached_property
    def _ranked(self) -> list[int]:
        return sorted(
            range(len(self.swords)), key=lambda seat: (-self.swords[seat], seat not in self.winners)
        )

    @property
    def _drop(self) -> int:
        """How far the bench pushes down what lies beneath it."""
        return _BENCH * (len(self.swords) > _ON_THE_FLOOR)

    @cached_property
    def _line(self) -> list[int]:
        """The seats on the floor from left to right: the best armed face each other in the middle."""
        ranked = self._ranked[:_ON_THE_FLOOR]
        left, right = sorted((ranked[::2], ranked[1::2]))
        return [*reversed(left), *right]

    @cached_property
    def _first_on_the_right(self) -> int:
        return max(map(self._line.index, self._ranked[:2]))

    def _forward(self, seat: int) -> int:
        return 1 if self._line.index(seat) < self._first_on_the_right else -1

    def _plates(self, pen: Pen, whole: Rect) -> dict[int, Rect]:
        row = pen.part(whole, 0, _GROUND, min(_SIZE[0] - 40, 340 * len(self._line)), 96)
        plates = pen.grid(row.move_to(centerx=whole.centerx), len(self._line), 1, 10)
        return dict(zip(self._line, plates, strict=True))

    def _bench(self, pen: Pen, whole: Rect) -> dict[int, Rect]:
        if not (seats := self._ranked[_ON_THE_FLOOR:]):
            return {}
        row = pen.part(whole, 0, _GROUND + 104, (_SIZE[0] - 30) * len(seats) / _ON_THE_FLOOR - 10, _BENCH - 8)
        return dict(zip(seats, pen.grid(row.move_to(centerx=whole.centerx), len(seats), 1, 10), strict=True))

    def poster(self, screen: Pen) -> Surface:
        pen = screen.on(Surface((screen.px(_SIZE[0]), screen.px(_SIZE[1] + self._drop)), pygame.SRCALPHA))
        whole, width = pen.surface.get_rect(), _SIZE[0] - 40
        pen.panel(whole, NIGHT, 26, GOLD, 5)
        pen.label(self.title, pen.part(whole, 20, 10, width, 52), 36, GOLD, floor=20, fixed=True)
        pen.rounded(pen.part(whole, 20, 66, width, _GROUND - 72), WELL, 18)
        for seat, plate in self._plates(pen, whole).items():
            pen.panel(plate, PANEL, 14, SEATS[seat], 3)
            name, swords = pen.part(plate, 0, 4, 0, 34), pen.part(plate, 0, 34, 0, 58)
            name.width = swords.width = plate.width
            name = pen.inset(name, 8, 0)
            pen.label(pen.shorten(self.names[seat], name, 18), name, 28, SEATS[seat], floor=18, fixed=True)
            pen.label(
                f"{self.swords[seat]}[sword]", swords, 44, CREAM if self.swords[seat] else MUTED, fixed=True
            )
        for seat, plate in self._bench(pen, whole).items():
            pen.panel(plate, PANEL, 14, SEATS[seat], 3)
            inner = pen.inset(plate, 10, 4)
            face = pen.blit(runner_portrait(self.entrants[seat].runner, inner.height), inner)
            words, ink = (
                f"{seat_mark(seat)} {self.swords[seat]}[sword]",
                CREAM if self.swords[seat] else MUTED,
            )
            pen.label(words, inner.clip(inner.move(face.width, 0)), 32, ink, fixed=True)
        room = pen.part(whole, 20, 498 + self._drop, width, 72)
        pen.write(fitting(pen, room, self.rule), room, 28, MUTED, floor=0, align="centre")
        return pen.surface

    def act(self, pen: Pen, whole: Rect, age: float) -> None:
        """Draw the fight as it stands after `age` seconds."""
        plates, after = self._plates(pen, whole), age - self.decided_at
        for seat in self.winners if after >= 0 else ():
            if seat in plates:
                self._draw_spotlight(pen, plates[seat], whole)
            pen.outline((plates | self._bench(pen, whole))[seat], GOLD, 14, 7)
        for seat in sorted(plates, key=lambda seat: (seat in self.winners and after >= 0, self.swords[seat])):
            home = Vector2(plates[seat].centerx, plates[seat].top - pen.px(10))
            behind = abs(self._line.index(seat) - self._first_on_the_right + 0.5) - 0.5
            front = Vector2(whole.centerx - pen.px(100 + 120 * behind) * self._forward(seat), home.y)
            front = front if self.swords[seat] else home
            if after < 0:
                self._draw_fighting(pen, seat, home, front, age)
            elif seat in self.winners or seat in self.losers:
                self._draw_outcome(pen, seat, home, front, after)
            else:
                # Neither gives way: they strain against each other's swords.
                strain = math.sin(after * 40) * pen.px(4) if after < math.inf else 0
                self._draw_figure(pen, seat, Pose.RUN, front - (strain, 0), _CROSSED)
        if after < 0:
            return
        if not self.winners:
            equal = " = ".join(str(self.swords[seat]) for seat in self.level)
            label = text.render(equal, pen.px(64), GOLD, heavy=True, outline=OUTLINE)
            pen.centred(label, (whole.centerx, whole.top + pen.px(108)))
        pen.label(
            self.verdict, pen.part(whole, 20, 442 + self._drop, _SIZE[0] - 40, 56), 36, floor=20, fixed=True
        )

    def _draw_spotlight(self, pen: Pen, plate: Rect, whole: Rect) -> None:
        top, floor, narrow = whole.top + pen.px(66), plate.top - pen.px(7), plate.width // 5
        beam = (
            (plate.centerx - narrow, top),
            (plate.centerx + narrow, top),
            (plate.right, floor),
            (plate.left, floor),
        )
        pygame.draw.polygon(pen.surface, mix(WELL, GOLD, 0.6), beam)

    def _draw_fighting(self, pen: Pen, seat: int, home: Vector2, front: Vector2, age: float) -> None:
        if not self.swords[seat]:
            self._draw_figure(pen, seat, Pose.IDLE, home - (math.sin(age * 70) * pen.px(3), 0))
            return
        bouts = age / CHARGE_SECONDS if age < CHARGE_SECONDS else 1 + (age - CHARGE_SECONDS) / BOUT_SECONDS
        # Each bout is a leap back with the sword raised, and a faster one forward.
        back = math.sin(math.pi * (bouts % 1) ** 1.5)
        feet = home.lerp(front, min(1.0, bouts)) - (
            pen.px(80) * back * self._forward(seat),
            pen.px(36) * back,
        )
        raised = back if bouts >= 1 else 1 - bouts**4
        self._draw_figure(pen, seat, Pose.RUN, feet, _CROSSED - 70 * raised)

    def _draw_outcome(self, pen: Pen, seat: int, home: Vector2, front: Vector2, after: float) -> None:
        fall = min(1.0, after / _FALL_SECONDS)
        feet = front.lerp(home, ease(fall))
        if seat in self.losers:
            feet.y -= pen.px(70) * math.sin(math.pi * fall)
            self._draw_figure(pen, seat, Pose.BUST, feet, spin=360 * fall % 360)
            return
        feet.y -= pen.px(22) * abs(math.sin(math.pi * after / _FALL_SECONDS)) if after < math.inf else 0
        self._draw_figure(pen, seat, Pose.VICTORY, feet, _CROSSED * (1 - fall))
        prize = text.render("[crown]", pen.px(56))
        pen.centred(prize, feet - (0, pen.px(_FIGURE * 0.88)))

    def _draw_figure(
        self, pen: Pen, seat: int, pose: Pose, feet: Vector2, lean: float | None = None, spin: float = 0
    ) -> None:
        """Draw a runner and, with a `lean` in degrees from upright, its sword."""
        entrant, forward = self.entrants[seat], self._forward(seat)
        figure = fighter_still(pen.metrics, entrant.runner, entrant.hat, pose)
        if spin:
            figure = pygame.transform.rotate(figure, spin)
        if forward < 0:
            figure = pygame.transform.flip(figure, True, False)
        pen.centred(figure, feet - (0, pen.px(_FIGURE * 0.4)))
        if lean is not None:
            hand = feet + Vector2(pen.px(104 - lean) * forward, -pen.px(56))
            blade = Vector2(0, -pen.px(_SWORD / 2)).rotate(lean * forward)
            pen.centred(_sword(pen.px(_SWORD), round(lean / 10) * 10, forward < 0), hand + blade)
