"""Dresses a board: the ground, the gates, the fans and all that grows."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, cycle, islice, product

from game.courses.generator.board import GATE_SIZE, GRID, Board, Box, apart, centre
from game.courses.generator.chance import Chance
from game.courses.generator.landscapes import GROUND_SIZE, LANDSCAPES, SHORE_WIDTH, Props, beach_shore
from game.courses.generator.marks import Mark
from game.rules.course import Point, Terrain

OVERHANG = (400, 260)
"""How far the ground reaches past the map, to fill windows of other shapes."""
_DOT = 12
_SPOT = 52
_CROPPED = 36
"""How far a crowd may reach past the top or the bottom of the map."""
_ISLAND_LEVELS = (("shoal", 0, 40), ("sand", 0, 0), ("jungle", 0.13, -10))
"""Each with the share of an island that it lies inland, and the pixels that it reaches out."""
_SINE_OF_60 = 0.866


@dataclass(frozen=True)
class Prop:
    picture: str
    box: Box
    flips: tuple[bool, bool] = (False, False)
    rotation: int = 0
    """Degrees clockwise, about the bottom left corner."""


class _Mask:
    """A part of the picture, as a number for each row of dots."""

    def __init__(self, area: Box) -> None:
        self._area = area
        self._rows = [0] * (int(area.size[1] // _DOT) + 1)

    def _dots(self, box: Box) -> tuple[slice, int]:
        left, top = self._area.left, self._area.top
        first, last = max(0, int(box.left - left) // _DOT), max(0, int(box.right - left) // _DOT)
        rows = slice(max(0, int(box.top - top) // _DOT), max(0, int(box.bottom - top) // _DOT + 1))
        return rows, (2 << last) - (1 << first)

    def add(self, box: Box) -> None:
        rows, dots = self._dots(box)
        self._rows[rows] = [row | dots for row in self._rows[rows]]

    def remove(self, box: Box) -> None:
        rows, dots = self._dots(box)
        self._rows[rows] = [row & ~dots for row in self._rows[rows]]

    def touches(self, box: Box) -> bool:
        rows, dots = self._dots(box)
        return any(map(dots.__and__, self._rows[rows]))


def _strips(oval: Box) -> Iterator[Box]:
    (x, y), (width, height) = oval.middle, oval.size
    for down in range(-int(height / 2), int(height / 2), _DOT):
        half = width * math.sqrt(max(0, 0.25 - down * down / (height * height)))
        yield Box(x - half, y + down, x + half, y + down)


def dress(
    board: Board,
    marks: Iterable[Mark],
    frame: Box,
    landscape: str,
    sizes: Mapping[str, Point],
    chance: Chance,
) -> dict[str, list[Prop]]:
    """The layers of props that lie under the track, from the bottom up."""
    scene = _Scene(board, frame, sizes, chance)
    bridges = [
        prop for mark in marks if mark.exit for prop in scene.bridge(centre(mark.cell), centre(mark.exit))
    ]
    ground = scene.ground(landscape)
    scene.fill(LANDSCAPES[landscape].land, LANDSCAPES[landscape].sea)
    return {"ground": ground, "bridges": bridges, "scenery": scene.props}


class _Scene:
    def __init__(self, board: Board, frame: Box, sizes: Mapping[str, Point], chance: Chance) -> None:
        self._board, self._frame, self._sizes, self._chance = board, frame, sizes, chance
        self._area = area = frame.grown(*OVERHANG)
        self._track, self._crowded, self._taken, self._wet, self._dry = (_Mask(area) for _ in range(5))
        for x, y in map(centre, board.spaces):
            for box in Box(x - 62, y - 44, x + 62, y + 62), Box(x - 28, y - 62, x + 28, y + 84):
                self._track.add(box)
                self._taken.add(box)
        self.props: list[Prop] = []
        for name, foot in zip(("gate", "finish-gate"), board.gates, strict=False):
            self._put(
                name, Box.standing(foot, (GATE_SIZE[0], sizes[name][1] * GATE_SIZE[0] / sizes[name][0]))
            )
        spots = [
            (x + chance.whole(0, _SPOT), y + chance.whole(0, _SPOT))
            for x in range(int(area.left) + 120, int(area.right) - 150, _SPOT)
            for y in range(int(area.top) + 160, int(area.bottom) - 90, _SPOT)
        ]
        self._spots: list[Point] = chance.shuffled(
            spot for spot in spots if not self._track.touches(Box(*spot, *spot))
        )
        self._in_frame = list(filter(frame.grown(0, _CROPPED).holds, self._spots))
        self._view = Box.around(board.spaces).grown(130, 70)
        """What a picture of the whole course shows."""

    def bridge(self, one: Point, other: Point) -> list[Prop]:
        """The bridge under a shortcut, unless water would hide a part of it."""
        (x, y), (u, v) = sorted((one, other))
        length, width = math.sqrt(apart(one, other)) - 70, self._sizes["bridge"][1]
        turn = (v > y) - (v < y)
        cosine, sine = (0.5, turn * _SINE_OF_60) if turn else (1, 0)
        left, bottom = x + 35 * cosine - width / 2 * sine, y + 35 * sine + width / 2 * cosine
        along = [(x + (u - x) * part / 12, y + (v - y) * part / 12) for part in range(13)]
        for point in along:
            self._taken.add(Box(*point, *point).grown(50, 50))
        if any(self._board.cells.get(GRID.cell_at(point)) is Terrain.WATER for point in along):
            return []
        return [Prop("bridge", Box(left, bottom - width, left + length, bottom), rotation=60 * turn)]

    def ground(self, landscape: str) -> list[Prop]:
        area, chance = self._area, self._chance
        flips = chance.happens(0.5), chance.happens(0.5)
        if landscape == "lagoon":
            self._wet.add(area)
            ovals = [Box(x, y - 60, x, y - 60).grown(380, 200) for x, y in self._board.gates]
            for x, y in islice(self._by_room(self._sizes["volcano"]), 1):
                ovals.append(Box(x, y - 70, x, y - 70).grown(340, 210))
            return [Prop("open-ground", area, (flips[0], False)), *self._islands(ovals)]
        if landscape != "beach":
            self._dry.add(area)
            return [Prop("open-ground", area, flips)]

        def shore(y: float, flips: tuple[bool, bool]) -> float:
            down = (area.bottom - y if flips[1] else y - area.top) / area.size[1]
            across = beach_shore(down * GROUND_SIZE[1]) / GROUND_SIZE[0] * area.size[0]
            return area.right - across if flips[0] else area.left + across

        def appeal(flips: tuple[bool, bool]) -> tuple[bool, list[float]]:
            """Gates are best on the sand, and worst on the shore."""
            inland = [min(400, (x - shore(y, flips)) * (1 if flips[0] else -1)) for x, y in self._board.gates]
            return all(abs(each) > SHORE_WIDTH + 120 for each in inland) and inland[0] > 0, inland

        flips = max(chance.shuffled(product((False, True), (False, True))), key=appeal)
        for y in range(int(area.top), int(area.bottom), _DOT):
            west = Box(area.left, y, shore(y, flips) + SHORE_WIDTH, y)
            east = Box(shore(y, flips) - SHORE_WIDTH, y, area.right, y)
            self._dry.add(east if flips[0] else west)
            self._wet.add(west if flips[0] else east)
        at_sea = [(x, y) for x, y in self._board.gates if self._wet.touches(Box(x - 100, y, x + 100, y))]
        sandbanks = [Box(x, y - 10, x, y - 10).grown(290, 130) for x, y in at_sea]
        return [Prop("open-ground", area, flips), *self._islands(sandbanks)]

    def _islands(self, ovals: list[Box]) -> list[Prop]:
        """Raise land out of the sea, a level at a time, so that islands that touch run together."""
        for oval in ovals:
            for strip in _strips(oval.grown(-16, -16)):
                self._wet.remove(strip)
            for strip in _strips(oval.grown(50, 50)):
                self._dry.add(strip)
        return [
            Prop(name, oval.grown(*(rim - inland * side for side in oval.size)), (n % 2 == 1, False))
            for name, inland, rim in _ISLAND_LEVELS
            if name in self._sizes
            for n, oval in enumerate(ovals)
        ]

    def fill(self, land: Props, sea: Props) -> None:
        """Place the large before the small, on land and at sea."""
        both = (land, self._wet), (sea, self._dry)
        gates = self._board.gates
        for props, barred in both:
            for group in Props.listed(props.landmarks)[:1]:
                self._group(group, self._by_room(self._sizes[group[0]]), barred)
        for group, gate in zip(Props.listed(land.stands), cycle(gates)):
            near = (spot for spot in self._near(gate, 800) if self._shows(group[0], spot))
            self._group(group, chain(near, self._by_room(self._sizes[group[0]])), self._wet)
        for props, barred in both:
            for group in Props.listed(props.landmarks)[1:]:
                self._group(group, self._by_room(self._sizes[group[0]]), barred)
        trackside = [spot for spot in self._in_frame if self._is_trackside(spot)]
        for props, barred in both:
            for group in Props.listed(props.crowds):
                self._group(
                    group, (spot for spot in trackside if self._shows(group[0], spot)), barred, room=50
                )
        for props, barred in both:
            self._scatter(Props.listed(props.groups), barred, props.room)
        for props, barred in both:
            self._scatter(Props.listed(props.small), barred, props.room * 0.3 + 25)

    def _box(self, name: str, foot: Point) -> Box:
        return Box.standing(foot, self._sizes[name])

    def _shows(self, name: str, foot: Point) -> bool:
        box, frame = self._box(name, foot), self._frame.grown(0, _CROPPED)
        return frame.holds((box.left, box.top)) and frame.holds((box.right, box.bottom))

    def _is_trackside(self, foot: Point) -> bool:
        return self._track.touches(Box(foot[0] - 60, foot[1] - 170, foot[0] + 60, foot[1] + 40))

    def _near(self, point: Point, reach: float) -> list[Point]:
        around = Box(*point, *point).grown(reach, reach * 0.5)
        return sorted(
            filter(around.holds, self._in_frame),
            key=lambda spot: apart(spot, point) + 3 * apart((0, spot[1]), (0, point[1])),
        )

    def _by_room(self, size: Point) -> Iterator[Point]:
        """The map's free spots for something of this size: first those in view, with room around."""
        inside = Box(
            self._frame.left + size[0] / 2,
            self._frame.top + size[1],
            self._frame.right - size[0] / 2,
            self._frame.bottom,
        )
        free = [
            spot
            for spot in self._in_frame
            if inside.holds(spot) and not self._taken.touches(Box.standing(spot, size))
        ]
        for is_in_view in (True, False):
            for room in (70, 35, 0):
                for spot in free:
                    box = Box.standing(spot, size)
                    if self._view.holds(box.middle) == is_in_view and not self._taken.touches(
                        box.grown(room, room / 2)
                    ):
                        yield spot

    def _scatter(self, groups: list[list[str]], barred: _Mask, room: float) -> None:
        spots = iter(self._spots)
        for group in cycle(self._chance.shuffled(groups)):
            if not self._group(group, spots, barred, room):
                return

    def _group(self, names: list[str], spots: Iterable[Point], barred: _Mask, room: float = 0) -> bool:
        """Put the first prop on the first spot that has room, and the others as close to it as they fit."""
        foot = next((spot for spot in spots if self._fits(names[0], spot, barred, room)), None)
        if foot is None:
            return False
        box = self._put(names[0], self._box(names[0], foot))
        for name in names[1:]:
            half, side = self._sizes[name][0] / 2 + _DOT, self._chance.pick((1, -1))
            beside = [(box.left - half, foot[1]), (box.right + half, foot[1])][::side]
            tries = [(x, y + down) for down in (self._chance.whole(-10, 24), 50, -40) for x, y in beside]
            if spot := next((spot for spot in tries if self._fits(name, spot, barred, 0)), None):
                new = self._put(name, self._box(name, spot))
                box = Box(min(box.left, new.left), box.top, max(box.right, new.right), box.bottom)
        return True

    def _fits(self, name: str, foot: Point, barred: _Mask, room: float) -> bool:
        box = self._box(name, foot)
        return not (
            self._taken.touches(box)
            or self._crowded.touches(box.grown(room, room * 0.7))
            or barred.touches(Box(box.left + 15, box.bottom - 24, box.right - 15, box.bottom))
        )

    def _put(self, name: str, box: Box) -> Box:
        self.props.append(Prop(name, box))
        self._taken.add(box.grown(-_DOT / 2, -_DOT / 2))
        self._crowded.add(box.grown(-_DOT / 2, -_DOT / 2))
        return box
