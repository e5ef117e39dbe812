"""What each die looks like at a given moment: popping in or out, shifting, picked up or tumbling."""

from game.ui.dice.painter import Figure, Painter
from game.ui.dice.physics import RATE
from game.ui.dice.piece import Piece
from game.ui.dice.toss import WIND_UP, Toss

FLOURISH = 0.22
"""Seconds that a pop, a shift or the lighting of a hit takes."""


def _progress(age: float) -> float:
    return min(1.0, max(0.0, age / FLOURISH))


def _overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def lying(painter: Painter, piece: Piece, now: float) -> Figure:
    scale = _overshoot(_progress(now - piece.appeared))
    to_go = (1 - _progress(now - piece.shifted)) ** 2
    (x, y), (old_x, old_y) = piece.spot, piece.came_from
    spot = x + (old_x - x) * to_go, y + (old_y - y) * to_go
    glow = _overshoot(_progress(now - piece.stopped)) if piece.is_hit else 0.0
    return Figure(painter.resting(piece, scale), spot, glow=glow, casts_shadow=scale > 0.7)


def vanishing(painter: Painter, piece: Piece, age: float) -> Figure:
    scale = _overshoot(1 - _progress(age))
    return Figure(painter.resting(piece, scale), piece.spot, casts_shadow=scale > 0.7)


def picked_up(painter: Painter, piece: Piece, toss: Toss) -> Figure:
    """Lifted, and swept out over the left rim into the hand that throws it."""
    progress = toss.elapsed / WIND_UP
    swept = progress**2
    x, y = piece.spot
    hand = -1.2 * painter.die_size / painter.area.width
    return Figure(painter.resting(piece), (x + (hand - x) * swept, y + (0.65 - y) * swept * 0.6), progress)


def tossed(painter: Painter, toss: Toss) -> list[Figure]:
    plan, frame = toss.plan, round(toss.frame)
    places = toss.places()
    figures = []
    for number, (piece, (x, y, height)) in enumerate(zip(toss.thrown, places, strict=False)):
        still_for = (toss.frame - plan.tumble.stops[number]) / RATE
        if still_for >= 0:
            glow = _overshoot(_progress(still_for)) if piece.is_hit else 0.0
            figures.append(Figure(painter.resting(piece), (x, y), glow=glow))
        elif x * painter.area.width > -painter.die_size:
            sprite = painter.moving(piece, plan.symmetries[frame][number], plan.poses[frame][number], height)
            figures.append(Figure(sprite, (x, y), height))
    for piece, (x, y, _) in zip(toss.lying, places[len(toss.thrown) :], strict=True):
        figures.append(Figure(painter.resting(piece), (x, y), glow=float(piece.is_hit)))
    return figures
