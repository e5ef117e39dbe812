"""The inside of one seat's panel or tile."""

from pygame import Rect

from game.rules import Zone
from game.ui.drawing.metrics import Metrics
from game.ui.race.laying_out.cutter import Cutter, split, split_down
from game.ui.race.layout import LARGE_TILE, PanelLayout, Shot, nowhere

_ROOMY = 700
"""The height from which a person's panel has room for a prompt beside its tray."""
_TWO_LINES = 50
"""The height from which a row has the runner's place beneath the name, and room for hits."""


def zone_rows(metrics: Metrics, area: Rect, shot: Shot) -> dict[Zone | None, Rect]:
    """A row for each zone's dice, and one for all. With the tray folded away, the misses need one too."""
    zones = [*[Zone.ROLL] * (shot is not Shot.ROLL), Zone.DRAW, Zone.DISCARD, None]
    return dict(zip(zones, metrics.grid(area, 1, len(zones)), strict=True))


def rival_panel(metrics: Metrics, whole: Rect, shot: Shot) -> PanelLayout:
    room = Cutter(metrics, metrics.inset(whole, 10, 5), 0)
    name, counters = split(room.top(34), 0.47)
    hits, totals = split(room.top(58), 0.68) if shot is Shot.ROLL else (nowhere(), nowhere())
    return PanelLayout(whole, name, counters, hits, totals, room.rest)


def person_panel(metrics: Metrics, whole: Rect, shot: Shot, is_remote: bool) -> PanelLayout:
    """One panel among several. Its zones are counted at most, and Explain lists their dice."""
    is_roomy, is_rolling = whole.height >= metrics.px(_ROOMY), shot is Shot.ROLL
    room = Cutter(metrics, metrics.inset(whole, 10, 8), 6 if is_roomy else 4)
    name, counters = (room.top(48), room.top(40)) if is_roomy else split(room.top(38), 0.5)
    hits, totals = split(room.top(84 if is_roomy else 56), 0.58)
    footer = room.bottom(34 if is_remote else 108 if is_roomy else 82)
    tools = () if is_remote else tuple(metrics.grid(room.bottom(34 if is_roomy else 30), 3, 1, 6))
    rows: dict[Zone | None, Rect] = {} if is_rolling else {None: room.bottom(42 if is_roomy else 36)}
    if is_roomy:
        piles = (Zone.DRAW, Zone.DISCARD, None) if is_rolling else (Zone.ROLL, Zone.DRAW, Zone.DISCARD)
        rows |= zip(piles, metrics.grid(room.bottom(32), 3, 1, 6), strict=True)

    tray, line, sheet = nowhere(), nowhere(), room.rest
    if is_rolling:
        # A prompt that needs the tray's place leaves a strip of it, for the misses.
        below_misses = Cutter(metrics, room.rest, 2)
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
        whole, name, counters, hits, totals, line, tray, rows, note, sheet, nowhere(), footer, tools
    )


def row_tile(metrics: Metrics, whole: Rect) -> PanelLayout:
    """A tile that is one row of a list."""
    room = Cutter(metrics, metrics.inset(whole, 6, 5), 4)
    if whole.height < metrics.px(_TWO_LINES):
        name, counters = split(room.left(290), 0.54)
        return PanelLayout(whole, name, counters, nowhere(), room.rest)
    name, counters = split_down(room.left(196), 0.52)
    return PanelLayout(whole, name, counters, *split(room.rest, 0.52))


def tray_tile(metrics: Metrics, whole: Rect, shot: Shot) -> PanelLayout:
    """A tile of a broadcast. A small one tells the seat's round where its tray was."""
    is_large = whole.height >= metrics.px(LARGE_TILE)
    room = Cutter(metrics, metrics.inset(whole, 10, 8), 4)
    name, counters = split_down(room.top(76 if is_large else 58), 0.54)
    hits, totals = split(room.top(68 if is_large else 48), 0.56)
    if is_large:
        line = room.bottom(100)
        room.rest.height = min(room.rest.height, room.rest.width)
        line.union_ip(line.move_to(top=room.rest.bottom + metrics.px(4)))
        return PanelLayout(whole, name, counters, hits, totals, line, room.rest)
    line, tray = (nowhere(), room.rest) if shot is Shot.ROLL else (room.rest, nowhere())
    return PanelLayout(whole, name, counters, hits, totals, line, tray)


def middle_panel(metrics: Metrics, whole: Rect) -> PanelLayout:
    """The roller whom a broadcast is watching: who they are and what they have, beside a large tray."""
    room = Cutter(metrics, metrics.inset(whole, 12))
    words = Cutter(metrics, room.left(400))
    name, counters = split_down(words.top(92), 0.5)
    return PanelLayout(whole, name, counters, *split_down(words.rest, 0.56), tray=room.rest)
