"""The runners in one view: on the course, at its edge when out of frame, or as marks on a small map."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, combinations

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import language
from game.rules.course import Space
from game.ui.art import svg
from game.ui.art.icons import icon
from game.ui.art.runners import RunnerFrames, runner_portrait
from game.ui.course.badges import draw_badges, has_badges, shortcut_tags
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT
from game.ui.drawing.palette import CREAM, OUTLINE, SEATS
from game.ui.race.board.camera import Framing
from game.ui.race.board.figure import Figure, huddle
from game.ui.race.board.lights import BESIDE_A_RUNNER, Label

SPRITE_SIDE = 1.3
"""The side of a runner's picture, in spaces. The cube itself fills about half of it."""
_FEET = 0.36
_TAG_CORNER = -0.5, -0.22
"""Where a runner's tag goes from its feet."""
_TAG_IN_A_HUDDLE, _SMALLEST_TAGGED = (-0.24, -0.06), 30
"""Where the middle of a tag goes in a huddle, and the least size of a runner who has one there."""
_SLIDES = sorted(range(-16, 17), key=abs)
"""How far a marker may move along the edge to be clear of things, in quarters of its width."""
_MARKS_APART, _NUDGES = 0.7, 12
_SMALLEST_BUBBLE = 22
_SMALLEST_IN_PROPORTION = 46


def draw_runners(
    surface: Surface,
    framing: Framing,
    zoom: float,
    frames: RunnerFrames,
    figures: Sequence[Figure],
    on_top: Collection[int],
    labels: Sequence[Label],
    calm: bool,
) -> list[Rect]:
    """Draw the runners, and above them again whatever they would hide. Returns where it drew."""
    near = framing.box(1)
    here = [
        figure for figure in figures if figure.course is framing.course and near.collidepoint(figure.spot)
    ]
    here.sort(
        key=lambda figure: (figure.closeness, figure.seat in on_top and figure.company == 1, figure.spot.y)
    )
    drawn: list[Rect] = []
    tags = []
    enlargement = _enlargement(framing.cell)
    for figure in here:
        cell, aside = framing.cell * figure.size * enlargement, (figure.spot - figure.at) * enlargement
        feet = framing.point(figure.at + aside) + Vector2(0, _FEET * cell - figure.lift * framing.cell)
        side, seconds = round(cell * SPRITE_SIDE), 0 if calm else figure.clock
        is_passing = framing.cell != zoom or figure.is_resizing
        sprite, box = frames.sprite(
            figure.runner, figure.pose, seconds, side, figure.facing_left, is_passing=is_passing
        )
        drawn += _draw_dust(surface, framing, figure)
        drawn.append(surface.blit(sprite, box.move(round(feet.x - side / 2), round(feet.y - side * 0.9))))
        if figure.closeness and figure.steps_run:
            px = max(SMALLEST_FONT, round(zoom * 0.5))
            count = text.render(str(figure.steps_run), px, SEATS[figure.seat], heavy=True, outline=OUTLINE)
            drawn.append(draw.centred(surface, count, (feet.x, feet.y + px * 0.5)))
        elif figure.company == 1:
            tag = _name_tag(figure.seat, figure.lap_label, zoom)
            drawn.append(surface.blit(tag, feet + Vector2(_TAG_CORNER) * cell))
        elif figure.seat in on_top or cell >= _SMALLEST_TAGGED:
            # In a huddle it is small and lies over all, at the feet, where it covers no neighbour's face.
            tag = _name_tag(figure.seat, "", zoom * (0.9 if figure.seat in on_top else 0.62))
            tags.append((tag, tag.get_rect(center=feet + Vector2(_TAG_IN_A_HUDDLE) * cell)))
    for centre, figure in {tuple(figure.at): figure for figure in here if not figure.moving}.items():
        if has_badges(space := figure.track.space(figure.place)):
            share, aside = 0.62, BESIDE_A_RUNNER * max(1, figure.size)
            if figure.company > 1:
                size, spots = huddle(figure.company + 1)
                share, aside = size * 0.86, spots[-1]
            bubble, spot = _bubble(space, zoom * share, language()), aside * framing.cell * enlargement
            box = bubble.get_rect(center=framing.point(centre) + spot)
            tags.append((bubble, box))
            if framing.cell == zoom:
                plate = Rect(0, 0, zoom * share, zoom * share).move_to(center=box.center)
                tags += _prices_under(plate, framing, space, here)
    hidden = [label for label in labels if label[1].collidelist(drawn) >= 0]
    return drawn + (surface.blits([*tags, *hidden]) or [])


def _prices_under(plate: Rect, framing: Framing, space: Space, figures: Sequence[Figure]) -> list[Label]:
    """The prices of shortcuts next to a space that its bubble would cut, making 1 of 11."""
    course, taken = framing.course, {figure.place.space for figure in figures}
    return [
        tag
        for near in space.neighbours
        if course.spaces[near].shortcuts and near not in taken
        for x, y in [framing.point(course.geometry.middle(near))]
        for tag in shortcut_tags(course.spaces[near], (x, y), framing.cell)
        if tag[1].colliderect(plate)
    ]


def _draw_dust(surface: Surface, framing: Framing, figure: Figure) -> list[Rect]:
    puffs = [
        (framing.point(spot) + Vector2(0, 0.3 * framing.cell), round(framing.cell * 0.17 * left))
        for spot, left in figure.trail
    ]
    drawn = [pygame.draw.circle(surface, SEATS[figure.seat], spot, radius * 1.4) for spot, radius in puffs]
    for spot, radius in puffs:
        pygame.draw.circle(surface, CREAM, spot, radius)
    return drawn


def _enlargement(cell: float) -> float:
    """How much runners are enlarged in a small view, where they could not otherwise be told apart."""
    return min(1.2, max(1.0, _SMALLEST_IN_PROPORTION / cell))


@lru_cache(maxsize=64)
def _name_tag(seat: int, lap: str, cell: float) -> Surface:
    mark = icon(f"seat-{seat + 1}", max(SMALLEST_FONT, round(cell * 0.3)))
    if not lap or cell < 4 * SMALLEST_FONT:
        return mark
    label = text.render(lap, max(SMALLEST_FONT, round(cell * 0.15)), CREAM, heavy=True, outline=OUTLINE)
    tag = Surface((mark.width + label.width, mark.height + label.height // 2), pygame.SRCALPHA)
    tag.blit(mark)
    tag.blit(label, label.get_rect(bottomright=tag.size))
    return tag


@lru_cache(maxsize=32)
def _bubble(space: Space, width: float, _language: str) -> Surface:
    """A bubble with the badges of the space that a runner stands on."""
    cell = max(_SMALLEST_BUBBLE, width)
    side = 2 * round(cell * 0.8)
    bubble, middle = Surface((side, side), pygame.SRCALPHA), (side // 2, side // 2)
    radius = round(cell * 0.46)
    plate = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=middle)
    draw.panel(bubble, plate, CREAM, radius // 2, OUTLINE, max(1, radius // 10))
    draw_badges(bubble, space, middle, cell, True)
    return bubble


def draw_markers(
    surface: Surface, rect: Rect, side: int, absent: Sequence[tuple[Figure, Vector2]], avoid: Sequence[Rect]
) -> list[Rect]:
    """Draw the face of each runner that is out of frame at the edge, pointing to where it is."""
    rail, taken = rect.inflate(-1.7 * side, -1.7 * side), list(avoid)
    drawn: list[Rect] = []
    for figure, spot in absent:
        way = spot - rect.center or Vector2(1, 0)
        across, down = abs(way.x) / max(1, rail.width), abs(way.y) / max(1, rail.height)
        at, along = way / (2 * max(across, down)) + rect.center, Vector2((0, 1) if across > down else (1, 0))
        boxes = (
            Rect(inside(rail, at + along * side * n / 4) - (side / 2, side / 2), (side, side))
            for n in _SLIDES
        )
        first = next(boxes)
        box = next((box for box in chain([first], boxes) if box.collidelist(taken) < 0), first)
        taken.append(box)
        pointer = _pointer(figure.seat, side, round(way.angle_to((1, 0)) / 15) * 15)
        tip = way.normalize() * side * 0.6 + box.center
        drawn.append(draw.centred(surface, pointer, (tip.x, tip.y)))
        drawn.append(surface.blit(marker(figure.seat, figure.runner, side), box))
    return drawn


@lru_cache(maxsize=96)
def _pointer(seat: int, side: int, degrees: int) -> Surface:
    head = svg.at(50, 50, svg.shape("M-24 -34L30 0L-24 34Z", svg.web(SEATS[seat]), 11), turn=-degrees)
    return svg.rasterise(svg.document(100, 100, 1, head), (round(side * 0.6),) * 2)


@lru_cache(maxsize=32)
def marker(seat: int, runner: str, side: int) -> Surface:
    picture, middle = Surface((side, side), pygame.SRCALPHA), (side // 2, side // 2)
    draw.disc(picture, middle, side // 2, OUTLINE)
    draw.disc(picture, middle, side // 2 - max(1, side // 16), SEATS[seat])
    draw.disc(picture, middle, side // 2 - max(2, side // 8), CREAM)
    draw.centred(picture, runner_portrait(runner, round(side * 0.8)), middle)
    return picture


def marks_on_map(framing: Framing, figures: Sequence[Figure], side: int) -> list[tuple[int, int, int]]:
    """The seat and the spot of each runner on a small map, moved apart where they would cover each other."""
    room = framing.rect.inflate(-side, -side)
    here = {
        each.seat: inside(room, framing.point(each.at)) for each in figures if each.course is framing.course
    }
    spots = _moved_apart(tuple((round(x), round(y)) for x, y in here.values()), side * _MARKS_APART)
    return [(seat, round(spot.x), round(spot.y)) for seat, spot in zip(here, spots, strict=True)]


@lru_cache(maxsize=8)
def _moved_apart(points: tuple[tuple[int, int], ...], apart: float) -> list[Vector2]:
    # Each begins a hair to its own side, so that those on one space spread round it.
    spots = [Vector2(0.1, 0).rotate(45 + 360 / len(points) * n) + point for n, point in enumerate(points)]
    for _ in range(_NUDGES):
        close = [pair for pair in combinations(spots, 2) if pair[0].distance_to(pair[1]) < apart - 1]
        # All pushes are found before any is made, or the last pair would go furthest.
        aways = [one - other or Vector2(1, 0) for one, other in close]
        for (one, other), away in zip(close, aways, strict=True):
            push = away.normalize() * (apart - away.length()) / 4
            one += push
            other -= push
        if not close:
            break
    return spots


def inside(rect: Rect, spot: Vector2) -> Vector2:
    return Vector2(min(max(spot.x, rect.left), rect.right - 1), min(max(spot.y, rect.top), rect.bottom - 1))
