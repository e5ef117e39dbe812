"""The spaces that seats may choose: bright where the rest is dim, with prices, routes and destinations."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import _, language
from game.play.prompts.controls import Lights
from game.play.prompts.reach import worth_a_tag
from game.rules import Course, Place
from game.rules.course import Point, Space
from game.rules.track import Track
from game.ui.art import svg
from game.ui.art.icons import icon
from game.ui.course.badges import draw_badges, figures_box, has_badges, shortcuts_last
from game.ui.course.viewport import box_around, cell_width, index_of
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT
from game.ui.drawing.palette import GOLD, OUTLINE, SEATS, Colour, mix
from game.ui.race.board.camera import Framing

Label = tuple[Surface, Rect]
"""A picture that nothing may hide, and where it is."""


class _Stop(Enum):
    FREE = auto()
    FOR_SALE = auto()
    BEHIND = auto()
    PASSED = auto()
    """One with a reward, which the route crosses and so does not take."""


BESIDE_A_RUNNER = Vector2(0.52, 0.3)
"""Where the badges of a space go while a runner stands on it."""
_DIM: Colour = (148, 146, 174)
_FOR_SALE: Colour = (205, 196, 190)
_TAG_SPOTS = ((0, 0.4), (0, -0.4), (-0.2, 0.36), (0.2, -0.36), (0.2, 0.36), (-0.2, -0.36), (-0.45, 0.5))
"""Where the price of a space that is not bare may go, the best first."""
_ABOVE_A_SHORTCUT = 0, -0.64
"""Its own price hangs below it, and lifts its arrow to the top of the space."""
_BELOW_A_HUDDLE = 0, 0.75
_SMALLEST_PRICED = 34
_SMALLEST_IN_WORDS = 56
_SEAT_PITCH = 0.075
"""How far apart the lines of two seats run, in spaces."""


def bake_lights(course: Course, zoom: float, seat: int) -> None:
    """Make ahead the pictures that a seat's first choice at a zoom would wait for."""
    for kind in _Stop:
        _ring(_outline_of(course), zoom, kind)
    _target(_outline_of(course), zoom, seat, 0, 1)
    _flag(seat, zoom)
    _price_tag("−4[money]", zoom)


def bake_badges(course: Course, zoom: float) -> Iterator[None]:
    """A chore that makes the badges that lit spaces show at a zoom."""
    for space in dict.fromkeys(map(_bare, filter(has_badges, course.spaces))):
        _badges(space, zoom, language())
        yield


def _bare(space: Space) -> Space:
    """A space with only what its badges show, so that like ones share a picture."""
    return replace(space, neighbours=(), lines_behind=0)


def bake_shared_targets(course: Course, zoom: float, seats: int) -> Iterator[None]:
    """A chore that makes each seat's part of the outline of a space that several choose."""
    for among, seat in product(range(seats, 1, -1), range(seats)):
        for nth in range(max(0, among - seats + seat), min(seat + 1, among)):
            _target(_outline_of(course), zoom, seat, nth, among)
            yield


def _outline_of(course: Course) -> tuple[Point, ...]:
    """The outline of a cell, in spaces."""
    width = cell_width(course.geometry)
    return tuple((x / width, y / width) for x, y in course.geometry.cell_outline)


class Lighting:
    """The lights of all seats, as one framing shows them.

    Pictures are made for `zoom`, where the camera will rest, and stretched until it does.
    """

    def __init__(self, track: Track, framing: Framing, zoom: float, lights: Mapping[int, Lights]) -> None:
        self._track, self._framing, self._zoom, self._lights = track, framing, zoom, lights
        course = framing.course
        self._outline = _outline_of(course)
        self._stretched: dict[Surface, Surface] = {}
        self._prices: dict[int, int] = {}
        """The least that each lit space costs any seat."""
        for lit in lights.values():
            for place, price in lit.prices.items():
                if track.course(place.lap) is course:
                    self._prices[place.space] = min(price, self._prices.get(place.space, price))
        cells = list(index_of(course).cells_in(framing.box(0.7))) if self._prices else []
        self._cells = [(space, framing.point(centre)) for space, centre in cells if space in self._prices]
        self._passed = self._rewards_passed()
        passed = {place.space for place in self._passed}
        # A shortcut's price is drawn again even where it is unlit: a ring across a 6 makes a 5 of it.
        self._marked = shortcuts_last(
            (_bare(course.spaces[space]), framing.point(centre))
            for space, centre in cells
            if space in self._prices or course.spaces[space].shortcuts
            if has_badges(course.spaces[space]) and space not in passed
        )

    @property
    def _is_shared(self) -> bool:
        return len(self._lights) > 1

    def _rewards_passed(self) -> list[Place]:
        """The rewards that a route crosses, and that nobody is stopping on."""
        stops, space = [lit.cursor for lit in self._lights.values()], self._track.space
        crossed = dict.fromkeys(place for lit in self._lights.values() for place in lit.route)
        return [
            place
            for place in crossed
            if place not in stops and self._spots(place) and space(place).rewards
            if not (space(place).jetpack or space(place).shortcuts)
        ]

    def paint(self, surface: Surface, dimness: float, scratch: Surface, origins: Sequence[Place]) -> None:
        """Paint the lights and routes. `scratch` is as large as the view; seats run from `origins`."""
        if dimness:
            self._dim(surface, dimness, scratch)
        rings = [(_Stop.PASSED, spot) for place in self._passed for spot in self._spots(place)]
        rings += [(_Stop.FOR_SALE, spot) for space, spot in self._cells if self._prices[space]]
        if self._is_shared:
            for nth, seat in enumerate(self._lights):
                self._paint_border(surface, seat, nth)
        else:
            spaces = self._framing.course.spaces  # A ring would cut across a jetpack's lane.
            rings += [
                (_Stop.FREE, spot)
                for space, spot in self._cells
                if not (self._prices[space] or spaces[space].jetpack)
            ]
            behind = (at for lit in self._lights.values() for at, price in lit.behind.items() if not price)
            rings += [(_Stop.BEHIND, spot) for place in behind for spot in self._spots(place)]
        surface.fblits([self._at(_ring(self._outline, self._zoom, kind), spot) for kind, spot in rings])
        for seat, lit in self._lights.items():
            sharing = [other for other, each in self._lights.items() if each.cursor == lit.cursor]
            target = _target(self._outline, self._zoom, seat, sharing.index(seat), len(sharing))
            surface.fblits([self._at(target, spot) for spot in self._spots(lit.cursor)])
        for nth, seat in enumerate(self._lights):
            self._paint_route(surface, seat, origins[seat], nth)
        surface.fblits(
            [self._at(_badges(space, self._zoom, language()), spot) for space, spot in self._marked]
        )

    def _paint_border(self, surface: Surface, seat: int, nth: int) -> None:
        """Paint one line round all that a seat which is choosing can reach for nothing."""
        lit, framing = self._lights[seat], self._framing
        free = (
            at.space for at, price in lit.prices.items() if lit.cursor and not price and self._is_here(at)
        )
        edges = _edges(self._outline, framing.cell * (0.93 - nth * _SEAT_PITCH))
        for centre, side in _border(framing.course, frozenset(free)):
            spot, (start, end) = framing.point(centre), edges[side]
            pygame.draw.aaline(
                surface, SEATS[seat], spot + start, spot + end, max(2, round(framing.cell * 0.05))
            )

    def _dim(self, surface: Surface, dimness: float, scratch: Surface) -> None:
        """Dim all but the lit spaces. Only the box around those needs a stencil."""
        rect, cell = self._framing.rect, self._framing.cell
        dim, for_sale = (mix(draw.WHITE, colour, dimness) for colour in (_DIM, _FOR_SALE))
        reach = 2 * cell * Vector2(*map(max, zip(*self._outline, strict=True))) + (4, 4)
        spots = [(spot.x, spot.y) for _space, spot in self._cells] or [rect.center]
        lit = Rect(box_around(spots).inflate(reach)).clip(rect) or Rect(rect.topleft, (0, 0))
        for strip in (
            Rect(rect.left, rect.top, rect.width, lit.top - rect.top),
            Rect(rect.left, lit.bottom, rect.width, rect.bottom - lit.bottom),
            Rect(rect.left, lit.top, lit.left - rect.left, lit.height),
            Rect(lit.right, lit.top, rect.right - lit.right, lit.height),
        ):
            if shown := strip.clip(surface.get_clip()):
                surface.fill(dim, shown, pygame.BLEND_RGB_MULT)
        stencil = scratch.subsurface((0, 0), lit.size)
        draw.fill(stencil, dim, stencil.get_rect())
        corners = [(x * cell - lit.left, y * cell - lit.top) for x, y in self._outline]
        for space, (x, y) in self._cells:
            colour = for_sale if self._prices[space] else draw.WHITE
            pygame.draw.polygon(stencil, colour, [(x + across, y + down) for across, down in corners])
        surface.blit(stencil, lit, special_flags=pygame.BLEND_RGB_MULT)

    def _paint_route(self, surface: Surface, seat: int, origin: Place, nth: int) -> None:
        """Paint a route: an arrow for each step. It runs over the rewards that it does not take."""
        cell, places = self._framing.cell, (origin, *self._lights[seat].route)
        aside = Vector2(0.8, 1.6) * cell * _SEAT_PITCH * (nth - (len(self._lights) - 1) / 2)
        pieces: list[tuple[Vector2, Vector2]] = []
        end = None
        for here, there in pairwise(places):
            starts, ends = self._spots(here), self._spots(there)
            if not starts or not ends:
                continue
            start = min(starts, key=end.distance_to) if end else starts[seat % len(starts)]
            end = min(ends, key=start.distance_to)
            first, last = (
                0.44 * cell * (has_badges(self._track.space(place)) and place not in self._passed)
                for place in (here, there)
            )
            # A new lap can begin far from the finish, and a line to there would cross the whole course.
            is_carried = here.lap != there.lap and start.distance_to(end) > 2 * cell
            if start != end and not is_carried:
                pieces.append((start.move_towards(end, first) + aside, end.move_towards(start, last) + aside))
        edge, radius = max(1, round(cell * 0.022)), max(1, round(cell * 0.034))
        for colour, extra in ((OUTLINE, edge), (SEATS[seat], 0)):
            for start, end in pieces:
                pygame.draw.aaline(surface, colour, start, end, 2 * (radius + extra))
                draw.disc(surface, (round(start.x), round(start.y)), radius + extra, colour)
        for start, end in pieces:
            head = _arrowhead(seat, self._zoom, round((end - start).as_polar()[1] / 5) * 5)
            surface.blit(*self._at(head, end))

    def labels(self, occupied: Counter[int]) -> list[Label]:
        """With several seats, a flag on each one's stop. Then as many prices as lie clear of each other."""
        cell = self._framing.cell
        labels: list[Label] = []
        stops = {seat: self._stop_of(lit) for seat, lit in self._lights.items() if self._is_shared}
        for seat, stop in stops.items():
            sharing = [other for other in stops if stops[other] == stop]
            above = Vector2((sharing.index(seat) - (len(sharing) - 1) / 2) * 0.4, -0.56) * cell
            labels += [self._at(_flag(seat, self._zoom), spot + above) for spot in self._spots(stop)[:1]]
        figures = [box for space, spot in self._marked if (box := figures_box(space, spot, cell))]
        plate = Vector2(0.6 * cell)
        figures += [
            Rect(spot + BESIDE_A_RUNNER * cell - plate / 2, plate)
            for space, spot in self._cells
            if space in occupied and has_badges(self._framing.course.spaces[space])
        ]
        chosen = [lit.cursor for lit in self._lights.values()]
        for place, words in self._price_words(occupied):
            is_bare = not (has_badges(self._track.space(place)) or place.space in occupied or place in chosen)
            tag, taken = _price_tag(words, self._zoom), [box for _tag, box in labels]
            for spot in self._spots(place)[:1]:
                ways = [(0, 0), *_TAG_SPOTS][not is_bare :]
                if place.space in occupied:
                    ways = [way for way in ways if way[1] > 0]  # Clear of the face
                elif self._track.space(place).shortcuts:
                    ways = [_ABOVE_A_SHORTCUT]
                ways = [_BELOW_A_HUDDLE] if occupied[place.space] > 1 else ways
                beside = [self._at(tag, spot + Vector2(way) * cell) for way in ways]
                label = min(beside, key=partial(_overlap, [*figures, *taken]))
                if place in chosen or label[1].collidelist(taken) < 0:
                    labels.append(label)
        return labels

    def _stop_of(self, lit: Lights) -> Place | None:
        """The stop in focus or, for a seat that is not choosing here, the furthest that is free."""
        free = (place for place, price in lit.prices.items() if not price)
        return lit.cursor or max(free, key=self._track.rank, default=None)

    def _price_words(self, occupied: Counter[int]) -> Iterator[tuple[Place, str]]:
        """The prices to show, the most important first. Seats that share the view get one each."""
        for seat, lit in self._lights.items():
            # Beneath a runner, a tag would seem to be the next space's.
            places = [
                at for at in worth_a_tag(self._track, lit) if at == lit.cursor or not occupied[at.space]
            ]
            if self._zoom < _SMALLEST_PRICED or (self._is_shared and not lit.cursor):
                places = [place for place in places if place == lit.cursor]
            for nth, place in enumerate(places[:1] if self._is_shared else places):
                price, whose = lit.prices[place], f"[seat-{seat + 1}]" * self._is_shared
                # The first says in a word what all the dashed spaces mean.
                is_worded = not nth and self._zoom >= _SMALLEST_IN_WORDS
                words = _("Pay {price}[money]").format(price=price) if is_worded else f"−{price}[money]"
                yield place, whose + words

    def rewards(self) -> list[Rect]:
        """Where the badges of lit spaces, and of shortcuts, are."""
        side = Vector2(self._framing.cell * 0.7)
        return [Rect(spot - side / 2, side) for _space, spot in self._marked]

    def _is_here(self, place: Place) -> bool:
        return self._track.course(place.lap) is self._framing.course

    def _spots(self, place: Place | None) -> list[Vector2]:
        centres = self._framing.course.geometry.centres[place.space] if place and self._is_here(place) else ()
        return [self._framing.point(centre) for centre in centres]

    def _at(self, picture: Surface, centre: Vector2) -> Label:
        if self._framing.cell != self._zoom:
            if picture not in self._stretched:
                self._stretched[picture] = pygame.transform.scale_by(picture, self._framing.cell / self._zoom)
            picture = self._stretched[picture]
        return picture, picture.get_rect(center=centre // 1)


@lru_cache(maxsize=8)
def _border(course: Course, spaces: frozenset[int]) -> list[tuple[Point, int]]:
    """The cells' sides that face away from some spaces: each as its cell's centre and its number."""
    centres, width = course.geometry.centres, cell_width(course.geometry)
    across = [start + end for start, end in _edges(course.geometry.cell_outline, 1)]
    border = []
    for space in sorted(spaces):
        near = [at for each in spaces & {space, *course.spaces[space].neighbours} for at in centres[each]]
        border += [
            (centre, side)
            for centre, (side, way) in product(centres[space], enumerate(across))
            if all((way + centre).distance_to(other) > width / 3 for other in near)
        ]
    return border


def _overlap(boxes: Sequence[Rect], label: Label) -> int:
    shared = (label[1].clip(boxes[n]) for n in label[1].collidelistall(boxes))
    return sum(box.width * box.height for box in shared)


def _around(outline: tuple[Point, ...], cell: float, *strokes: str) -> Surface:
    """A picture of strokes that were drawn around the origin, for a cell 100 wide."""
    width, height = (2 * round(max(side) * cell * 1.16) for side in zip(*outline, strict=True))
    drawing = svg.at(width / 2, height / 2, *strokes, scale=cell / 100)
    return svg.rasterise(svg.document(width, height, 1, drawing), (width, height))


def _edges(outline: tuple[Point, ...], size: float) -> list[tuple[Vector2, Vector2]]:
    return list(pairwise(Vector2(corner) * size for corner in (*outline, outline[0])))


def _path(edges: list[tuple[Vector2, Vector2]]) -> str:
    return "".join(f"M{start.x:.1f} {start.y:.1f}L{end.x:.1f} {end.y:.1f}" for start, end in edges)


@lru_cache(maxsize=48)
def _ring(outline: tuple[Point, ...], cell: float, kind: _Stop) -> Surface:
    """A stop's ring: whole and white if it is in reach, gold and broken if money could buy it."""
    width = max(3.6, 150 / cell)
    edges = _edges(outline, 86)
    if kind is _Stop.PASSED:
        veil = svg.polygon((start.x, start.y) for start, _end in edges)
        return _around(outline, cell, svg.flat(veil, svg.CREAM, 0.62))
    if kind is not _Stop.FOR_SALE:
        return _around(
            outline, cell, svg.line(_path(edges), width, svg.WHITE, 0.32 if kind is _Stop.BEHIND else 1)
        )
    dashes = [
        (start.lerp(end, at), start.lerp(end, at + 0.16)) for start, end in edges for at in (0.17, 0.67)
    ]
    return _around(outline, cell, svg.tube(_path(dashes), width, svg.GOLD, width * 0.3))


@lru_cache(maxsize=64)
def _target(outline: tuple[Point, ...], cell: float, seat: int, nth: int, among: int) -> Surface:
    """The outline of a seat's chosen space. Seats that choose the same one each take a part."""
    edges = _edges(outline, 97)
    path = _path(edges[len(edges) * nth // among : len(edges) * (nth + 1) // among])
    width = max(7.0, 280 / cell)
    inks = ((svg.WHITE, 2.1), (svg.INK, 1.6), (svg.web(SEATS[seat]), 1))
    return _around(outline, cell, *(svg.line(path, width * share, ink) for ink, share in inks))


@lru_cache(maxsize=128)
def _badges(space: Space, cell: float, _language: str) -> Surface:
    """A space's badges, drawn again over the course's own so that no outline crosses them."""
    picture = Surface((2 * round(cell * 0.8),) * 2, pygame.SRCALPHA)
    draw_badges(picture, space, picture.get_rect().center, cell, True)
    return picture


@lru_cache(maxsize=96)
def _arrowhead(seat: int, cell: float, degrees: int) -> Surface:
    head = svg.at(50, 50, svg.shape("M-30 -32L30 0L-30 32L-16 0Z", svg.web(SEATS[seat]), 8), turn=degrees)
    return svg.rasterise(svg.document(100, 100, 1, head), (max(10, round(cell * 0.36)),) * 2)


def _flag(seat: int, cell: float) -> Surface:
    return icon(f"seat-{seat + 1}", max(SMALLEST_FONT + 4, round(cell * 0.4)))


@lru_cache(maxsize=128)
def _price_tag(words: str, cell: float) -> Surface:
    """A space's price: dark, so that it is not taken for a reward, and edged in the gold of its dashes."""
    px = max(SMALLEST_FONT, round(cell * 0.22))
    label = text.render(words, px, GOLD, heavy=True)
    label = label.subsurface(label.get_bounding_rect())
    tag = Surface((label.width + px * 2 // 3, max(label.height, px) + px // 3), pygame.SRCALPHA)
    draw.panel(tag, tag.get_rect(), OUTLINE, px // 3, GOLD, max(1, px // 12))
    draw.centred(tag, label, tag.get_rect().center)
    return tag
