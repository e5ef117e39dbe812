"""Where everything goes in each shot, for any window and any number of people.

The race strip, the side on which each seat sits, and its two big buttons are the same in every shot.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import Rect

from game.rules import Zone
from game.ui.drawing.metrics import Metrics

_WIDEST_STAGE = 2640
_GAP = 8
_STRIP = 96
_SIDE = 492
"""The width of a person's panel, and of the column beside someone alone."""
_RIVAL, _RIVAL_ROLLING = 142, 164
"""The height of a rival's panel, and of one that has hits to show."""
_ROOMY = 640
"""The height from which a person's panel has room for a prompt beside its tray."""

Columns = tuple[Sequence[int], Sequence[int]]
"""The seats with a tray, on the left and on the right, from the top down."""


class Shot(Enum):
    ROLL = auto()
    RUN = auto()
    SHOP = auto()


def _nowhere() -> Rect:
    return Rect(0, 0, 0, 0)


@dataclass(frozen=True)
class PanelLayout:
    """Where a panel's parts go. One that it lacks in this shot has an empty rect."""

    whole: Rect
    name: Rect
    counters: Rect
    hits: Rect
    totals: Rect
    line: Rect = field(default_factory=_nowhere)
    """The seat's round in words."""
    tray: Rect = field(default_factory=_nowhere)
    rows: Mapping[Zone | None, Rect] = field(default_factory=dict)
    """The dice of each zone, and under None all of them."""
    note: Rect = field(default_factory=_nowhere)
    """Where a prompt's words go."""
    sheet: Rect = field(default_factory=_nowhere)
    """The most that they may grow to."""
    choices: Rect = field(default_factory=_nowhere)
    """A larger place for dice to choose from."""
    footer: Rect = field(default_factory=_nowhere)
    tools: tuple[Rect, ...] = ()


@dataclass(frozen=True)
class RaceLayout:
    top: Rect
    stage: Rect
    """What changes most from shot to shot."""
    course: Rect
    minimap: Rect | None
    cards: tuple[Rect, ...]
    gift: Rect | None
    """Where someone alone reads what their next fan brings."""
    panels: tuple[PanelLayout, ...]
    bar: Rect
    """A strip along the bottom that the scene asked to have for itself."""


class _Cutter:
    """A rectangle that parts are cut from, by design units."""

    def __init__(self, metrics: Metrics, rect: Rect, gap: float = _GAP) -> None:
        self.rest, self._px, self._gap = rect.copy(), metrics.px, metrics.px(gap)

    def top(self, units: float) -> Rect:
        part = self.rest.move_to(height=self._px(units))
        self._shrink(0, part.height, top=part.bottom + self._gap)
        return part

    def bottom(self, units: float) -> Rect:
        part = self.rest.move_to(height=self._px(units), bottom=self.rest.bottom)
        self._shrink(0, part.height)
        return part

    def left(self, units: float) -> Rect:
        part = self.rest.move_to(width=self._px(units))
        self._shrink(part.width, 0, left=part.right + self._gap)
        return part

    def right(self, units: float) -> Rect:
        part = self.rest.move_to(width=self._px(units), right=self.rest.right)
        self._shrink(part.width, 0)
        return part

    def side(self, units: float, is_right: bool) -> Rect:
        return self.right(units) if is_right else self.left(units)

    def _shrink(self, across: int, down: int, **edge: int) -> None:
        width, height = (
            max(1, length - cut - self._gap * bool(cut))
            for length, cut in zip(self.rest.size, (across, down), strict=True)
        )
        self.rest = self.rest.move_to(width=width, height=height, **edge)


def _split(area: Rect, share: float) -> tuple[Rect, Rect]:
    first = area.move_to(width=round(area.width * share))
    return first, area.move_to(left=first.right, width=area.width - first.width)


def _rows(metrics: Metrics, area: Rect, shot: Shot) -> dict[Zone | None, Rect]:
    """A row for each zone's dice, and one for all. With the tray folded away, the misses need one too."""
    zones = [*[Zone.ROLL] * (shot is not Shot.ROLL), Zone.DRAW, Zone.DISCARD, None]
    return dict(zip(zones, metrics.grid(area, 1, len(zones)), strict=True))


def _rival(metrics: Metrics, whole: Rect, shot: Shot) -> PanelLayout:
    room = _Cutter(metrics, metrics.inset(whole, 10, 5), 0)
    name, counters = _split(room.top(34), 0.47)
    hits, totals = _split(room.top(58), 0.68) if shot is Shot.ROLL else (_nowhere(), _nowhere())
    return PanelLayout(whole, name, counters, hits, totals, room.rest)


def _alone(
    metrics: Metrics, top: Rect, body: Rect, bar: Rect, person: int, seats: int, shot: Shot, is_remote: bool
) -> RaceLayout:
    """The layout for one person: the stage with their own things round it, and a column of rivals."""
    table = _Cutter(metrics, body)
    column = _Cutter(metrics, table.right(_SIDE))
    note, rival = (column.bottom(168), _RIVAL_ROLLING) if shot is Shot.ROLL else (column.bottom(204), _RIVAL)
    rivals = {seat: column.bottom(rival) for seat in reversed(range(seats)) if seat != person}
    small = column.rest
    # In the shop the card itself says it all, and the rivals' lines are new.
    sheet = note if shot is Shot.SHOP else note.unionall(list(rivals.values()))
    idle = _Cutter(metrics, note)
    gift = idle.bottom(56)

    room = _Cutter(metrics, metrics.inset(table.rest, 12, 10))
    dock = _Cutter(metrics, room.bottom(156), 16)
    buttons = _Cutter(metrics, dock.right(420 if is_remote else 760), 6)
    tools = () if is_remote else tuple(metrics.grid(buttons.bottom(36), 3, 1, 8))
    tray = choices = _nowhere()
    if shot is Shot.ROLL:
        name, counters = _split(room.top(48), 0.42)
        hits, totals = _split(room.top(104), 0.6)
        stage = room.rest.copy()
        cards = metrics.grid(room.bottom(184), 4, 2, 4)
        tray = room.rest
        choices = metrics.inset(tray, 22).move_to(height=min(metrics.px(330), tray.height * 2 // 3))
        choices.bottom = tray.bottom - metrics.px(22)
    else:
        bar_of_hits = _Cutter(metrics, room.top(80))
        name, counters = metrics.grid(bar_of_hits.left(440), 1, 2, 2)
        hits, totals = _split(bar_of_hits.rest, 0.56)
        stage = room.rest
        cards = metrics.grid(stage, 4, 2, 10) if shot is Shot.SHOP else []
        if shot is Shot.RUN:
            choices = metrics.inset(stage, 14)
    panels = {seat: _rival(metrics, whole, shot) for seat, whole in rivals.items()}
    panels[person] = PanelLayout(
        *(table.rest, name, counters, hits, totals, metrics.inset(idle.rest, 10, 0), tray),
        *(_rows(metrics, dock.rest, shot), note, sheet, choices, buttons.rest, tools),
    )
    course, minimap = (stage, small) if shot is Shot.RUN else (small, None)
    in_order = tuple(panels[seat] for seat in range(seats))
    return RaceLayout(top, stage, course, minimap, tuple(cards), gift, in_order, bar)


def _person(metrics: Metrics, whole: Rect, shot: Shot, is_remote: bool) -> PanelLayout:
    """One panel among several. Its zones are counted at most, and Explain lists their dice."""
    is_roomy, is_rolling = whole.height >= metrics.px(_ROOMY), shot is Shot.ROLL
    room = _Cutter(metrics, metrics.inset(whole, 10, 8), 6 if is_roomy else 4)
    name, counters = (room.top(48), room.top(40)) if is_roomy else _split(room.top(38), 0.5)
    hits, totals = _split(room.top(84 if is_roomy else 56), 0.58)
    footer = room.bottom(34 if is_remote else 108 if is_roomy else 82)
    tools = () if is_remote else tuple(metrics.grid(room.bottom(34 if is_roomy else 30), 3, 1, 6))
    rows: dict[Zone | None, Rect] = {} if is_rolling else {None: room.bottom(42 if is_roomy else 36)}
    if is_roomy:
        piles = (Zone.DRAW, Zone.DISCARD, None) if is_rolling else (Zone.ROLL, Zone.DRAW, Zone.DISCARD)
        rows |= zip(piles, metrics.grid(room.bottom(32), 3, 1, 6), strict=True)

    tray, line, sheet = _nowhere(), _nowhere(), room.rest
    if is_rolling:
        # A prompt that needs the tray's place leaves a strip of it, for the misses.
        below_misses = _Cutter(metrics, room.rest, 2)
        below_misses.top(60 if is_roomy else 38)
        sheet = below_misses.rest
    if is_roomy:
        note = room.bottom(108 if is_rolling else 190)
        tray, line = (room.rest, note) if is_rolling else (tray, room.rest)
    elif is_rolling:
        tray, note = room.rest, sheet.move_to(height=metrics.px(80), bottom=sheet.bottom)
    else:
        note = line = sheet
    return PanelLayout(
        whole, name, counters, hits, totals, line, tray, rows, note, sheet, _nowhere(), footer, tools
    )


def _together(
    metrics: Metrics,
    top: Rect,
    body: Rect,
    bar: Rect,
    columns: Columns,
    seats: int,
    shot: Shot,
    remote: Collection[int],
) -> RaceLayout:
    """The layout for several people: the course and the cards stay put, with panels on either side."""
    width = _SIDE + max(0, body.width / metrics.scale - 1920) / 5
    table, panels = _Cutter(metrics, body), {}
    rivals = [seat for seat in range(seats) if seat not in (*columns[0], *columns[1])]
    for is_right, people in enumerate(columns):
        column = _Cutter(metrics, table.side(width, bool(is_right)))
        if rivals and len(people) == 1:
            seat = rivals.pop(0)
            panels[seat] = _rival(metrics, column.bottom(_RIVAL_ROLLING), shot)
        for seat, whole in zip(people, metrics.grid(column.rest, 1, len(people), _GAP), strict=True):
            panels[seat] = _person(metrics, whole, shot, seat in remote)

    stage = table.rest
    cards = metrics.grid(table.bottom(340), 4, 2, 6)
    in_order = tuple(panels[seat] for seat in range(seats))
    return RaceLayout(top, stage, table.rest, None, tuple(cards), None, in_order, bar)


def lay_out(
    metrics: Metrics, columns: Columns, seats: int, bar: int = 0, remote: Collection[int] = ()
) -> dict[Shot, RaceLayout]:
    """The layout of each shot. `remote` seats have their buttons elsewhere, so their dice get that room."""
    screen = metrics.screen.inflate(min(0, metrics.px(_WIDEST_STAGE) - metrics.size[0]), 0)
    room = _Cutter(metrics, metrics.inset(screen, 10, 0), 4)
    top = room.top(_STRIP)
    room.bottom(4)
    strip = room.bottom(bar) if bar else _nowhere()
    if not columns[1]:
        person = columns[0][0]
        return {
            shot: _alone(metrics, top, room.rest, strip, person, seats, shot, person in remote)
            for shot in Shot
        }
    roll, run = (
        _together(metrics, top, room.rest, strip, columns, seats, shot, remote)
        for shot in (Shot.ROLL, Shot.RUN)
    )
    # One may shop while another still moves, so the shop lies beneath the course.
    return {Shot.ROLL: roll, Shot.RUN: run, Shot.SHOP: run}
