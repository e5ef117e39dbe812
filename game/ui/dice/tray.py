"""A seat's dice tray. It only shows what the rules have rolled, and nothing but time moves it."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pygame
from pygame.typing import RectLike

from game.rules.dice import FACES, Die, Face
from game.ui.dice import cube, felt, motion
from game.ui.dice.baking import bake_tray, prepare
from game.ui.dice.floor import CROWD_SIZES, Floor
from game.ui.dice.painter import DicePainter, DieLayers, DieLook, Repainter
from game.ui.dice.physics import Impact
from game.ui.dice.piece import BLANK_SIDE, TrayPiece
from game.ui.dice.toss import WIND_UP, Toss

__all__ = ["Impact", "Tray"]

_LEAST_SIZE = (32, 24)
_USUAL_COUNT = 9


class Tray:
    def __init__(
        self, seed: int, plain: frozenset[Die] = frozenset(), faces: tuple[tuple[Face, ...], ...] = FACES
    ) -> None:
        """Make an empty tray. The kinds in `plain` have their power face drawn as the plain symbol."""
        self._plain = plain
        self.faces = faces
        """The faces of each kind, for the dice that come from now on."""
        self._rng = random.Random(seed)
        self._now = 0.0
        self._pieces: list[TrayPiece] = []
        self._picked_up: list[TrayPiece] = []
        self._vanishing: list[tuple[TrayPiece, float]] = []
        self._toss: Toss | None = None
        self._still_from = 0.0
        self.is_rattling = False
        """Whether the dice are in hand, and what they will show is not known yet."""
        self._changes = 0
        self._rect = pygame.Rect(0, 0, 370, 190)
        self._room_for = 0
        self._floor = self._floor_for(0)
        self._painter = self._new_painter()
        self._repainter: Repainter | None = None
        self._painted_look = self.look
        self._baking = bake_tray(self._rect.size, self._die_sizes())

    @property
    def settled(self) -> bool:
        return self._toss is None

    @property
    def look(self) -> tuple[int, float]:
        """A value that stays the same for as long as the tray's picture does."""
        is_still = self.settled and not self.is_rattling
        return self._changes, min(self._now, self._still_from) if is_still else self._now

    @property
    def die_size(self) -> int:
        return self._painter.die_size

    def resize(self, rect: RectLike) -> None:
        rect = pygame.Rect(rect)
        rect.size = max(rect.width, _LEAST_SIZE[0]), max(rect.height, _LEAST_SIZE[1])
        reshaped = rect.size != self._rect.size
        self._rect = rect
        if reshaped:
            # A toss plays out on the floor that it began on, stretched to fit.
            self._painter = self._new_painter()
            self._baking = bake_tray(rect.size, self._die_sizes())
            self._changes += 1
            if self.settled:
                self._fit()

    def set_dice(self, dice: Sequence[Die]) -> None:
        """Lay just these dice here, showing blanks. Naming those of a toss under way does nothing."""
        if sorted(dice) == sorted(piece.die for piece in self._pieces) and not (
            self.settled and any(piece.is_hit for piece in self._pieces)
        ):
            return
        self._land()
        kept, missing = self._match(dice)
        self._vanishing += [(piece, self._now) for piece in self._pieces if piece not in kept]
        for piece in kept:
            if piece.is_hit:
                piece.side, piece.still = BLANK_SIDE, None
                piece.appeared = self._now - motion.POP_SECONDS / 4
        self._pieces = kept
        self._room_for = max(self._room_for, len(dice)) if kept else len(dice)
        self._fit([self._new_piece(die, Face.BLANK) for die in missing])

    def toss(self, rolled: Sequence[tuple[Die, Face]], *, slow: bool = False) -> None:
        """Throw these dice, picking up those that lie here. With `slow`, one lingers on its corner."""
        if not rolled:
            return
        self._land()
        self.is_rattling = False
        thrown = [self._new_piece(die, face) for die, face in rolled]
        self._picked_up, _ = self._match(die for die, _ in rolled)
        lying = self._pieces = [piece for piece in self._pieces if piece not in self._picked_up]
        self._room_for = max(self._room_for if lying else 0, len(lying) + len(thrown))
        self._fit()
        self._pieces = thrown + lying
        self._toss = Toss(self._floor, thrown, lying, slow, self._rng.getrandbits(64))

    def update(self, dt: float) -> list[Impact]:
        """Move on by `dt` seconds. Gives the impacts in that time, the loudest first."""
        dt = min(max(dt, 0.0), 60.0)
        self._now += dt
        self._vanishing = [
            (piece, at) for piece, at in self._vanishing if self._now - at < motion.POP_SECONDS
        ]
        if self._toss is None:
            knocks = int(self._now / motion.RATTLE) != int((self._now - dt) / motion.RATTLE)
            return [Impact(0.35, False)] if self.is_rattling and knocks else []
        before = self._toss.elapsed
        impacts = self._toss.advance(dt)
        if before < WIND_UP:
            prepare(self._painter, self._toss.thrown, before / WIND_UP, self._toss.elapsed / WIND_UP)
        if self._toss.elapsed >= self._toss.duration:
            self._land()
        return impacts

    def finish(self) -> None:
        """Jump to rest."""
        self._land()
        self._vanishing = []
        self._now = max(self._now, self._still_from)

    def take(self, die: Die, face: Face) -> tuple[float, float]:
        """Remove a die that shows `face`, or else any of its kind, and give its centre on the screen."""
        self._land()
        candidates = [piece for piece in self._pieces if piece.die is die]
        if not candidates:
            return self._rect.center
        piece = min(candidates, key=lambda piece: (piece.face is not face, piece.is_hit, piece.spot))
        self._pieces.remove(piece)
        self._changes += 1
        return self._centre(piece)

    def die_at(self, point: Sequence[float]) -> tuple[Die, Face] | None:
        if self.settled and self._pieces:
            piece = min(self._pieces, key=lambda piece: math.dist(self._centre(piece), point))
            if math.dist(self._centre(piece), point) <= 0.7 * self.die_size:
                return piece.die, piece.face
        return None

    def warm(self) -> Iterator[None]:
        """A chore that bakes what this tray needs, at whatever size it has by then."""
        while not next(self._baking, True):
            yield

    def draw(self, surface: pygame.Surface) -> None:
        self._repainter, self._painted_look = Repainter(surface, self._rect, self._stacks()), self.look

    def repaint(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Update a surface that holds this tray's last `draw` or `repaint`, and give the parts that changed.

        A tray that is new, moved or resized is drawn whole, and its old place is the caller's to clear.
        """
        if self._repainter is None or self._repainter.rect != self._rect:
            self.draw(surface)
            return [self._rect.copy()]
        if self._painted_look == self.look:
            return []
        self._painted_look = self.look
        return self._repainter.repaint(surface, self._stacks())

    def _stacks(self) -> list[DieLayers]:
        return self._painter.stacks(self._rect.topleft, self._looks())

    def _looks(self) -> list[DieLook]:
        painter, toss = self._painter, self._toss
        looks = [motion.vanishing(painter, piece, self._now - at) for piece, at in self._vanishing]
        if toss is None:
            here = (piece for piece in self._pieces if piece.appeared < self._now)
            lying = [motion.lying(painter, piece, self._now) for piece in here]
            return looks + (motion.rattled(painter, lying, self._now) if self.is_rattling else lying)
        if toss.elapsed >= WIND_UP:
            return looks + motion.tossed(painter, toss)
        looks += [motion.lying(painter, piece, self._now) for piece in toss.lying]
        return looks + motion.picked_up(painter, self._picked_up, toss)

    def _land(self) -> None:
        """End the toss, if there is one, with every die where it would have come to rest."""
        toss, self._toss = self._toss, None
        if toss is None:
            return
        for piece, (x, y) in zip(self._pieces, toss.ends.tolist(), strict=True):
            piece.spot, piece.sprite = (x, y), None
        for piece, seconds in zip(toss.thrown, toss.still_for(), strict=True):
            piece.stopped = self._now - seconds
        self._picked_up = []
        self._fit()

    def _fit(self, newcomers: Sequence[TrayPiece] = ()) -> None:
        """Suit the floor to the tray and its dice, find the newcomers places, and move others if need be."""
        self._floor = floor = self._floor_for(self._room_for)
        self._painter = self._new_painter()
        places = np.array([piece.spot for piece in self._pieces]).reshape(-1, 2) * floor.size
        if newcomers:
            places = np.vstack([places, floor.free_places(places, len(newcomers), self._rng)])
        spots = (floor.spread(places, settled=len(self._pieces)) / floor.size).tolist()
        for piece, (x, y) in zip(self._pieces, spots, strict=False):
            if math.dist(piece.spot, (x, y)) > 1e-9:
                piece.came_from, piece.spot, piece.shifted = piece.spot, (x, y), self._now
        for number, (piece, (x, y)) in enumerate(zip(newcomers, spots[len(self._pieces) :], strict=True)):
            piece.spot = x, y
            piece.appeared = self._now + motion.POP_SECONDS * number / len(newcomers)
        blurred = [piece for piece in self._pieces if piece.still and piece.still_size != self.die_size]
        for number, piece in enumerate(blurred):
            piece.sharpens = self._now + motion.POP_SECONDS * number / len(blurred)
        self._pieces += newcomers
        moments = [
            max(piece.appeared, piece.shifted, piece.stopped, piece.sharpens) for piece in self._pieces
        ]
        moments += [at for _, at in self._vanishing]
        self._still_from = max(moments, default=-math.inf) + motion.POP_SECONDS
        self._changes += 1

    def _match(self, dice: Iterable[Die]) -> tuple[list[TrayPiece], list[Die]]:
        """The pieces here that are among `dice`, misses before hits, and the dice left over."""
        wanted = Counter(dice)
        found = []
        for piece in sorted(self._pieces, key=lambda piece: piece.is_hit):
            if wanted[piece.die]:
                wanted[piece.die] -= 1
                found.append(piece)
        return found, list(wanted.elements())

    def _new_piece(self, die: Die, face: Face) -> TrayPiece:
        if face not in (faces := self.faces[die]):
            raise ValueError(f"the {die.id} die has no {face.id} face")
        side = BLANK_SIDE if face is Face.BLANK else faces.index(face)
        return TrayPiece(die, faces, side, self._rng.choice(cube.REST_YAWS), die in self._plain)

    def _area(self) -> pygame.Rect:
        rim = felt.rim_width(self._rect.size)
        return pygame.Rect((0, 0), self._rect.size).inflate(-2 * rim, -2 * rim)

    def _floor_for(self, count: int) -> Floor:
        area = self._area()
        return Floor.for_dice(count, area.width / area.height)

    def _die_size_on(self, floor: Floor) -> int:
        area = self._area()
        return max(1, int(min(area.width / floor.width, area.height / floor.depth)))

    def _die_sizes(self) -> list[int]:
        """The sizes of dice that this tray can call for, the likeliest first."""
        counts = sorted(CROWD_SIZES, key=lambda count: abs(count - _USUAL_COUNT))
        return [self._die_size_on(self._floor_for(count)) for count in counts]

    def _new_painter(self) -> DicePainter:
        return DicePainter(self._area(), self._die_size_on(self._floor))

    def _centre(self, piece: TrayPiece) -> tuple[float, float]:
        x, y = self._painter.point(piece.spot)
        return self._rect.x + x, self._rect.y + y
