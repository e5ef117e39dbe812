"""Every shot of a race, for any window and any mix of seats."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.rules.numbers import BOX_SEATS
from game.ui.drawing.metrics import Metrics
from game.ui.race.laying_out.cutter import GAP, Cutter, split
from game.ui.race.laying_out.panels import (
    middle_panel,
    person_panel,
    rival_panel,
    row_tile,
    tray_tile,
    zone_rows,
)
from game.ui.race.layout import Columns, PanelLayout, RaceLayout, Shot, nowhere

_WIDEST_STAGE = 2640
_STRIP, _SHELF = 96, 56
_SIDE, _NARROW_SIDE = 492, 380
"""The width of a person's panel, or of the column beside someone alone; and of a large broadcast's tiles."""
_RIVAL, _RIVAL_ROLLING = 142, 164
"""The height of a rival's panel, and of one that has hits to show."""
_ROW, _TALL_ROW, _LOW_ROW, _ROW_GAP = 60, 70, 42, 4
"""The height of a tile in a list: as a rule, where there is room to spare, and with no hits to show."""
_STORY, _WIDE_STORY = 132, 64
"""The height of the round's story in a column, and across the stage."""


@dataclass(frozen=True)
class _Frame:
    """What all shots of a race share."""

    metrics: Metrics
    top: Rect
    body: Rect
    bar: Rect
    seats: int
    has_perks: bool

    @property
    def is_crowd(self) -> bool:
        return self.seats > BOX_SEATS

    def widened(self, side: float) -> float:
        return side + max(0, self.body.width / self.metrics.scale - 1920) / 5

    def in_order(self, panels: dict[int, PanelLayout]) -> tuple[PanelLayout, ...]:
        return tuple(panels[seat] for seat in range(self.seats))

    def rows(self, area: Rect, seats: Sequence[int], across: int = 1) -> dict[int, PanelLayout]:
        cells = self.metrics.grid(area, across, math.ceil(len(seats) / across), _ROW_GAP)
        return {seat: row_tile(self.metrics, cell) for seat, cell in zip(seats, cells, strict=False)}


def _height_of(rows: int, each: float) -> float:
    return rows * (each + _ROW_GAP) - _ROW_GAP


def _alone(frame: _Frame, person: int, shot: Shot) -> RaceLayout:
    """The layout for one person: the stage with their own things round it, and a column of rivals."""
    metrics, is_rolling = frame.metrics, shot is Shot.ROLL
    table = Cutter(metrics, frame.body)
    column = Cutter(metrics, table.right(_SIDE))
    note = column.bottom(204 if not is_rolling else _STORY + GAP + 56 if frame.is_crowd else 168)
    idle = Cutter(metrics, note)
    gift, line, story = idle.bottom(56), metrics.inset(idle.rest, 10, 0), None
    rivals = [seat for seat in range(frame.seats) if seat != person]
    if frame.is_crowd:
        story, line = (idle.rest, nowhere()) if is_rolling else (column.bottom(_STORY), line)
        height = _LOW_ROW if not is_rolling else _TALL_ROW if len(rivals) <= 5 else _ROW
        panels = frame.rows(column.bottom(_height_of(len(rivals), height)), rivals)
    else:
        height = _RIVAL_ROLLING if is_rolling else _RIVAL
        panels = {seat: rival_panel(metrics, column.bottom(height), shot) for seat in reversed(rivals)}
    small = column.rest
    # In the shop the card itself says it all, and the rivals' lines are new.
    sheet = note if shot is Shot.SHOP else note.unionall([each.whole for each in panels.values()])

    room = Cutter(metrics, metrics.inset(table.rest, 12, 10))
    perks = room.top(_SHELF) if frame.has_perks else nowhere()
    dock = Cutter(metrics, room.bottom(156), 16)
    buttons = Cutter(metrics, dock.right(760), 6)
    tools = tuple(metrics.grid(buttons.bottom(36), 3, 1, 8))
    tray = choices = nowhere()
    if is_rolling:
        name, counters = split(room.top(48), 0.42)
        hits, totals = split(room.top(104), 0.6)
        stage = room.rest.copy()
        cards = metrics.grid(room.bottom(184), 4, 2, 4)
        tray = room.rest
        choices = metrics.inset(tray, 22).move_to(height=min(metrics.px(330), tray.height * 2 // 3))
        choices.bottom = tray.bottom - metrics.px(22)
    else:
        bar_of_hits = Cutter(metrics, room.top(80))
        name, counters = metrics.grid(bar_of_hits.left(440), 1, 2, 2)
        hits, totals = split(bar_of_hits.rest, 0.56)
        stage = room.rest
        cards = metrics.grid(stage, 4, 2, 10) if shot is Shot.SHOP else []
        if shot is Shot.RUN:
            choices = metrics.inset(stage, 14)
    panels[person] = PanelLayout(
        *(table.rest, name, counters, hits, totals, line, tray),
        *(zone_rows(metrics, dock.rest, shot), note, sheet, choices, buttons.rest, tools, perks),
    )
    course, minimap = (stage, small) if shot is Shot.RUN else (small, None)
    # A round begins with no hits, so its news hides nothing there. It would hide most of so small a course.
    news = hits.union(totals) if is_rolling else course
    return RaceLayout(
        *(frame.top, stage, course, news, tuple(cards), frame.in_order(panels), frame.bar),
        minimap=minimap,
        gift=gift,
        story=story,
    )


def _together(frame: _Frame, columns: Columns, shot: Shot, remote: Collection[int]) -> RaceLayout:
    """The layout for several people: the course and the cards stay put, with panels on either side."""
    metrics, table = frame.metrics, Cutter(frame.metrics, frame.body)
    sides = [Cutter(metrics, table.side(frame.widened(_SIDE), is_right)) for is_right in (False, True)]
    stage, cards = table.rest, metrics.grid(table.bottom(340), 4, 2, 6)
    others = [seat for seat in range(frame.seats) if seat not in (*columns[0], *columns[1])]
    spare = [side for side, people in zip(sides, columns, strict=True) if len(people) == 1]
    if frame.is_crowd:
        panels, story = _tiles_among(frame, others, spare, table)
    else:
        places = zip(others, spare, strict=False)
        panels = {seat: rival_panel(metrics, side.bottom(_RIVAL_ROLLING), shot) for seat, side in places}
        story = None
    for side, people in zip(sides, columns, strict=True):
        for seat, whole in zip(people, metrics.grid(side.rest, 1, len(people), GAP), strict=True):
            panels[seat] = person_panel(metrics, whole, shot, seat in remote)
    course = table.rest
    return RaceLayout(
        frame.top, stage, course, course, tuple(cards), frame.in_order(panels), frame.bar, story=story
    )


def _tiles_among(
    frame: _Frame, seats: Sequence[int], spare: Sequence[Cutter], stage: Cutter
) -> tuple[dict[int, PanelLayout], Rect]:
    """Cut tiles and the story from the `spare` sides, which have one person each, or else from the stage."""
    if not spare:
        across = min(2, len(seats))
        story = stage.bottom(_WIDE_STORY)
        return frame.rows(stage.bottom(_height_of(math.ceil(len(seats) / 2), 54)), seats, across), story
    if len(spare) == 1:
        story = spare[0].bottom(_STORY)
        rows = spare[0].bottom(_height_of(len(seats), _ROW if len(seats) > 2 else _TALL_ROW))
        return frame.rows(rows, seats), story
    # The story takes the place of two tiles or three, so that both people's panels end level.
    count = math.ceil(len(seats) / 2) + 1
    left, right = (side.bottom(_height_of(count, _TALL_ROW)) for side in spare)
    tiles, rest = frame.rows(left, seats[:count]), Cutter(frame.metrics, right, _ROW_GAP)
    for seat in seats[count:]:
        tiles[seat] = row_tile(frame.metrics, rest.top(_TALL_ROW))
    return tiles, rest.rest


def _broadcast(frame: _Frame, shot: Shot) -> RaceLayout:
    """The layout for a screen on which nobody decides: the trays lie round the course, clockwise."""
    metrics, table, story = frame.metrics, Cutter(frame.metrics, frame.body), None
    panels: dict[int, PanelLayout] = {}
    on_the_right = (frame.seats + 1) // 2
    left = [0, *reversed(range(on_the_right + 1, frame.seats))]
    for is_right, seats in enumerate((left, range(1, on_the_right + 1))):
        side = table.side(frame.widened(_NARROW_SIDE if frame.is_crowd else _SIDE), bool(is_right))
        cells = metrics.grid(side, 1, on_the_right, GAP)
        panels |= {seat: tray_tile(metrics, whole, shot) for seat, whole in zip(seats, cells, strict=False)}
        story = cells[-1] if len(seats) < len(cells) else story
    if frame.is_crowd and not story:
        story = table.bottom(_WIDE_STORY)
    middle, cards = None, []
    stage = table.rest
    if shot is Shot.ROLL:
        middle = middle_panel(metrics, table.bottom(300))
    elif shot is Shot.SHOP:
        cards = metrics.grid(table.bottom(456 if frame.is_crowd else 340), 4, 2, 6)
    course = table.rest
    return RaceLayout(
        *(frame.top, stage, course, course, tuple(cards), frame.in_order(panels), frame.bar),
        story=story,
        middle=middle,
    )


def lay_out(
    metrics: Metrics,
    columns: Columns,
    seats: int,
    bar: int = 0,
    remote: Collection[int] = (),
    *,
    has_perks: bool = False,
) -> dict[Shot, RaceLayout]:
    """The layout of each shot. `remote` seats have their buttons elsewhere, so their dice get that room."""
    screen = metrics.screen.inflate(min(0, metrics.px(_WIDEST_STAGE) - metrics.size[0]), 0)
    room = Cutter(metrics, metrics.inset(screen, 10, 0), 4)
    top = room.top(_STRIP)
    room.bottom(4)
    strip = room.bottom(bar) if bar else nowhere()
    frame = _Frame(metrics, top, room.rest, strip, seats, has_perks)
    if not columns[0]:
        return {shot: _broadcast(frame, shot) for shot in Shot}
    if not columns[1]:
        return {shot: _alone(frame, columns[0][0], shot) for shot in Shot}
    roll, run = (_together(frame, columns, shot, remote) for shot in (Shot.ROLL, Shot.RUN))
    # One may shop while another still moves, so the shop lies beneath the course.
    return {Shot.ROLL: roll, Shot.RUN: run, Shot.SHOP: run}
