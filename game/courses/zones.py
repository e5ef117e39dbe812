"""Red lines as the borders of zones, which a course's maker paints or leaves to the game."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from game.courses import limits
from game.courses.errors import CourseError
from game.courses.grid import Cell
from game.courses.space_map import SpaceMap
from game.i18n import _
from game.rules.course import Point, Terrain

CellPair = tuple[Cell, Cell]


@dataclass(frozen=True)
class Border:
    """Where two zones meet."""

    steps: tuple[CellPair, ...]
    """The steps across it, each in one direction."""
    space: int
    """A space beside it in the smaller zone, which is the likelier to be a slip of the brush."""

    def edges(self, board: SpaceMap) -> Iterator[tuple[Point, Point]]:
        """The side that the two cells of each step share."""
        sides = list(pairwise([*board.grid.outline, board.grid.outline[0]]))
        for here, there in self.steps:
            (x, y), (far_x, far_y) = board.centre(here), board.centre(there)
            # The middle of that side is half a step away, so its two ends add up to the step.
            off = [math.dist((a[0] + b[0], a[1] + b[1]), (far_x - x, far_y - y)) for a, b in sides]
            start, end = sides[off.index(min(off))]
            yield (x + start[0], y + start[1]), (x + end[0], y + end[1])


def painted_borders(board: SpaceMap, paint: Mapping[Cell, int]) -> list[Border]:
    """Bare spaces are a zone too. The start and the finish belong to whichever zone they touch."""
    inner = (space for space in range(len(board.cells)) if space not in (board.start, board.finish))
    return _borders(board, {space: paint.get(board.cells[space][0], 0) for space in inner}) if paint else []


def even_borders(board: SpaceMap, every: int) -> list[Border]:
    """Borders about `every` steps apart, none of which a runner can go round, by land or water."""
    behind, ahead = _effort(board, board.start, every), _effort(board, board.finish, every)
    if board.finish not in behind:
        return []
    lap = behind[board.finish]
    count = max(1, (lap + every // 2) // every)
    # Measuring from both ends lays a border straight across the track, and none in a dead end.
    due = {
        space: min(count - 1, (behind[space] - ahead[space] + lap) * count // (2 * lap)) for space in behind
    }
    # Each zone grows from the edge of the last, so that no step skips one, and none is cut off.
    zones: dict[int, int] = {}
    edge, zone = {board.start}, 0
    while edge:
        zones |= dict.fromkeys(edge, zone)
        growing, edge = list(edge), set()
        while growing:
            for there in board.neighbours[growing.pop()]:
                if there not in zones and due[there] > zone:
                    edge.add(there)
                elif there not in zones:
                    zones[there] = zone
                    growing.append(there)
        zone += 1
    return _borders(board, zones)


def _effort(board: SpaceMap, origin: int, wet_step: int) -> dict[int, int]:
    """The fewest steps to each space, where one into or out of water counts as `wet_step`.

    A swimmer crosses at most one line a step, so that is all the lap that a stroke may skip.
    """
    found: dict[int, int] = {}
    waiting = [(0, origin)]
    while waiting:
        steps, here = heapq.heappop(waiting)
        if here not in found:
            found[here] = steps
            for there in board.neighbours[here]:
                if there not in found:
                    is_wet = Terrain.WATER in (board.terrains[here], board.terrains[there])
                    heapq.heappush(waiting, (steps + (wet_step if is_wet else 1), there))
    return found


def _borders(board: SpaceMap, zones: Mapping[int, int]) -> list[Border]:
    patches = _patches(board, zones)
    steps: dict[tuple[int, int], list[CellPair]] = defaultdict(list)
    sizes = Counter(patches.values())
    for cell, here in board.space_of.items():
        for beside in board.grid.neighbours(cell) if here in patches else ():
            there = board.space_of.get(beside, -1)
            if there in patches and there in board.neighbours[here]:
                ours, theirs = patches[here], patches[there]
                if (sizes[ours], ours) < (sizes[theirs], theirs):
                    steps[ours, theirs].append((cell, beside))
    if sum(map(len, steps.values())) > limits.RED_LINE_CELLS:
        message = _(
            "The red lines are over {limit} cells long. Paint fewer zones, or raise “red_lines_every”."
        )
        raise CourseError(message.format(limit=limits.RED_LINE_CELLS))
    return [Border(tuple(across), board.space_of[across[0][0]]) for across in steps.values()]


def _patches(board: SpaceMap, zones: Mapping[int, int]) -> dict[int, int]:
    """For each space, the first space of its unbroken patch: one colour may serve for several zones."""
    patches: dict[int, int] = {}
    for first in sorted(zones):
        growing = [] if first in patches else [first]
        patches.setdefault(first, first)
        while growing:
            for there in board.neighbours[growing.pop()]:
                if there not in patches and zones.get(there) == zones[first]:
                    patches[there] = first
                    growing.append(there)
    return patches
