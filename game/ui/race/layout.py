"""Where everything goes in a race, for any window and any number of people."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.metrics import Metrics, grid

_WIDEST_STAGE = 2640
_PERSON, _BOT, _LOG = 2.0, 1.08, 0.75
"""Shares of a column's height."""
_FULL_COLUMN = 3.0


@dataclass(frozen=True)
class PanelLayout:
    whole: Rect
    header: Rect
    counters: Rect
    active: Rect
    tray: Rect
    draw: Rect
    discard: Rect
    footer: Rect
    """The buttons of a person, or what a bot is doing."""
    tools: Rect
    """Undo, help and hint; empty for a bot."""

    @property
    def sheet(self) -> Rect:
        """The most that a prompt may cover."""
        return self.active.union(self.discard)


@dataclass(frozen=True)
class RaceLayout:
    top: Rect
    course: Rect
    fans: Rect
    cards: tuple[Rect, ...]
    panels: tuple[PanelLayout, ...]
    log: Rect | None
    bar: Rect
    """A strip along the bottom that the scene asked to have for itself."""


def _rows(area: Rect, heights: Sequence[float], gap: int) -> list[Rect]:
    rows, top = [], float(area.top)
    for height in heights:
        rows.append(Rect(area.left, round(top), area.width, round(height)))
        top += height + gap * bool(height)
    return rows


def _panel(metrics: Metrics, whole: Rect, is_person: bool) -> PanelLayout:
    px = metrics.px
    inner = metrics.inset(whole, 11, 9)
    roomy = whole.height > px(600)
    if is_person:
        units = (56, 38, 62, 32, 32, 96, 34) if roomy else (42, 30, 50, 27, 27, 86, 27)
    else:
        units = (50, 34, 54, 30, 30, 40, 0) if whole.height > px(450) else (40, 27, 42, 25, 25, 28, 0)
    header, counters, active, draw, discard, footer, tools = map(px, units)
    gap = px(6 if roomy else 3)
    spare = inner.height - sum(map(px, units)) - gap * (7 if tools else 6)
    # A tray much taller than it is wide looks empty; Active takes what it leaves.
    extra = max(0, min(active, spare - round(inner.width * 0.68)))
    heights = (header, counters, active + extra, spare - extra, draw, discard, footer, tools)
    return PanelLayout(whole, *_rows(inner, heights, gap))


def _columns(people: Sequence[bool]) -> tuple[list[int], list[int]]:
    """The seats in the left and right columns. People get a column, or half of one, each."""
    seats = sorted(range(len(people)), key=lambda seat: not people[seat])
    if sum(people) == 1:
        return seats[:1], seats[1:]
    if sum(people) == 2 or len(seats) == 2:
        return seats[0::2], seats[1::2]
    # Clockwise round the course, as turn order goes.
    return [0, *[3] * (len(people) == 4)], [1, 2]


def lay_out(metrics: Metrics, people: Sequence[bool], bar: int = 0) -> RaceLayout:
    px = metrics.px
    stage = metrics.screen.inflate(min(0, px(_WIDEST_STAGE) - metrics.size[0]), 0)
    stage = metrics.inset(stage, 10, 0)
    top = Rect(stage.left, 0, stage.width, px(58))
    body = Rect(stage.left, top.bottom, stage.width, stage.height - top.height - px(10 + bar))
    gap = px(10)

    wider = (metrics.size[0] / metrics.scale - 1920) * 0.22
    widths = [px(units + min(150, wider)) for units in ((450, 372) if sum(people) == 1 else (411, 411))]
    areas = (
        Rect(body.topleft, (widths[0], body.height)),
        Rect(body.right - widths[1], body.top, widths[1], body.height),
    )
    panels: dict[int, PanelLayout] = {}
    log = None
    for area, column in zip(areas, _columns(people), strict=True):
        shares = [_PERSON if people[seat] else _BOT for seat in column]
        with_log = log is None and sum(shares) + _LOG <= _FULL_COLUMN
        shares += [_LOG] * with_log
        room = area.height - gap * (len(shares) - 1)
        rows = _rows(area, [room * share / sum(shares) for share in shares], gap)
        panels |= {seat: _panel(metrics, row, people[seat]) for seat, row in zip(column, rows, strict=False)}
        log = rows[-1] if with_log else log

    middle = Rect(areas[0].right + gap, body.top, areas[1].left - areas[0].right - 2 * gap, body.height)
    shop_height = px(336) + max(0, body.height - px(1012)) // 3
    heights = (middle.height - shop_height - px(50) - 2 * px(8), px(50), shop_height)
    course, fans, shop = _rows(middle, heights, px(8))
    cards = tuple(grid(shop, 4, 2, px(8)))
    seats = tuple(panels[seat] for seat in range(len(people)))
    return RaceLayout(
        top, course, fans, cards, seats, log, Rect(body.left, body.bottom + px(5), body.width, px(bar))
    )
