"""The strip along the top: the round, every runner's place and steps to go, and the way to the menu."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from statistics import fmean

from pygame import Rect, Vector2

from game.i18n import N_, _, ngettext
from game.play.shown.finish_watch import Hopes
from game.play.shown.state import Shown
from game.play.words.signs import shortest_way
from game.play.words.story import round_title
from game.rules import Place
from game.rules.track import Track
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, MUTED, NIGHT, OUTLINE, PANEL, RED_LINE, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.race.board.ghost import ShownGhost, draw_mark
from game.ui.race.board.sprites import marker
from game.ui.race.layer import Layer
from game.ui.race.layout import Shot
from game.ui.race.parts.buttons import draw_pill

_PHASES = {Shot.ROLL: N_("Roll"), Shot.RUN: N_("Run"), Shot.SHOP: N_("Shop")}
_BUTTONS = {Command.OVERVIEW: ("map", N_("Course and cards")), Command.MENU: ("menu", N_("Menu"))}
_TITLE, _BUTTON = 300, 290
_LANE = 1280
"""The width in which the lane is laid out, in design units. A wider one stretches it."""
_FACE, _MARKER, _WORDED, _LINE, _FLAG = 56, 62, 116, 12, 54
"""The width of a face, and the room for a marker, one with words, a red line and the flag."""
_HAIR = 1e-6
"""Of two level runners, the one who has crossed a red line is ahead by this, so that it fits between them."""
_GLIDE_RATE = 9.0


def strip_buttons(metrics: Metrics, top: Rect) -> dict[Command, Rect]:
    area = metrics.inset(top.move_to(width=metrics.px(_BUTTON), right=top.right), 0, 8)
    return dict(zip(reversed(_BUTTONS), metrics.grid(area, 1, 2, 6), strict=True))


def phases_rect(metrics: Metrics, top: Rect) -> Rect:
    """Where the round's three phases are named."""
    return metrics.part(top, 8, 54, _TITLE - 20, 34)


def lane_rect(metrics: Metrics, top: Rect) -> Rect:
    """The part in which the runners stand."""
    return top.move_to(
        left=top.left + metrics.px(_TITLE), width=top.width - metrics.px(_TITLE + _BUTTON + 10)
    )


@lru_cache(maxsize=4)
def _red_lines(track: Track) -> list[float]:
    """The steps to go at each red line, along a shortest way round."""
    return [
        track.steps_to_go(here) - 0.5
        for here, there in pairwise((track.start, *shortest_way(track, track.start)))
        for _line in range(track.lines_behind(there) - track.lines_behind(here))
    ]


def _spread(wanted: Sequence[float], widths: Sequence[float]) -> list[float]:
    """Centres as near the wanted ones as things of these widths can stand, in the order given."""
    starts = [0, *accumulate(widths)]
    # How far each would like to be from where it stands when all are packed to the left
    shifts = [at - width / 2 - start for at, width, start in zip(wanted, widths, starts, strict=False)]
    groups: list[list[float]] = []
    for shift in shifts:
        groups.append([shift])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = [max(0.0, min(_LANE - starts[-1], fmean(group))) for group in groups for _each in group]
    return [start + shift + width / 2 for start, shift, width in zip(starts, shifts, widths, strict=False)]


@lru_cache(maxsize=8)
def line_up(track: Track, places: tuple[Place, ...]) -> list[float]:
    """Where each runner, then each red line and last the flag stand along the lane, with none on another.

    Runners keep the order of their steps to go. A line that runs askew gives way, to stay between the
    runners who have crossed it and the others.
    """
    to_go = [track.steps_to_go(place) - _HAIR * track.lines_behind(place) for place in places]
    widths = [
        _WORDED if steps == min(to_go) and n == to_go.index(steps) else _MARKER
        for n, steps in enumerate(to_go)
    ]
    lines = []
    for number, line in enumerate(_red_lines(track)):
        sides = [(steps, track.lines_behind(at) > number) for steps, at in zip(to_go, places, strict=True)]
        least = max((steps + _HAIR / 4 for steps, has_crossed in sides if has_crossed), default=-math.inf)
        most = min((steps - _HAIR / 4 for steps, has_crossed in sides if not has_crossed), default=math.inf)
        lines.append(min(most, max(least, line)) if least <= most else line)
    to_go += [*lines, 0.25]
    widths += [min(_LINE, _LANE // 4 // max(1, len(lines)))] * len(lines) + [_FLAG]
    order = sorted(range(len(to_go)), key=lambda n: (-to_go[n], -n))
    length = track.steps_to_go(track.start)
    wanted = [_MARKER / 2 + (_LANE - _MARKER) * (1 - to_go[n] / length) for n in order]
    centres = dict(zip(order, _spread(wanted, [widths[n] for n in order]), strict=True))
    return [centres[n] for n in range(len(to_go))]


def _to_go_words(to_go: int) -> str:
    if to_go > 0:
        return ngettext("{count} to go", "{count} to go", to_go).format(count=to_go)
    return _("{count} past").format(count=-to_go) if to_go else "[finish]"


class RaceStrip:
    def __init__(self, app: App, shown: Shown, runners: Sequence[str]) -> None:
        self._app, self._shown, self._runners = app, shown, runners
        self.could_finish: Sequence[int] = ()
        """The seats that had a fair chance to finish as this round began."""
        self._hopes = Hopes(shown)
        self._track = shown.setup.track
        self._places = [self._track.start] * len(runners)
        self._spots = line_up(self._track, tuple(self._places))
        self._shown_ghost: ShownGhost | None = None

    def add_ghost(self, shown_ghost: ShownGhost) -> None:
        """Show a ghost. It has a marker after the last seat's, and no position."""
        self._shown_ghost = shown_ghost
        self._spots = line_up(self._track, tuple(self._marked))

    @property
    def _marked(self) -> list[Place]:
        return [*self._places, self._shown_ghost.figure.place] if self._shown_ghost else self._places

    def update(self, dt: float, places: Sequence[Place]) -> None:
        """Follow the `places` of the figures on the course, stride by stride."""
        self._places = list(places)
        share = min(1.0, dt * _GLIDE_RATE)
        self._spots = [
            goal if abs(goal - spot) < 1 else spot + (goal - spot) * share
            for spot, goal in zip(self._spots, line_up(self._track, tuple(self._marked)), strict=True)
        ]

    def position_of(self, seat: int) -> int:
        """A seat's position: from 1 for the leader, and 0 while all are level."""
        is_level = len(set(map(self._track.rank, self._places))) == 1
        return 0 if is_level else self._track.position(self._places[seat], self._places)

    @property
    def flagged(self) -> tuple[int, ...]:
        """The seats that could still finish in this round, until somebody has."""
        return () if self._shown.is_last_round else tuple(filter(self._hopes.has_hope, self.could_finish))

    def paint(self, layer: Layer, top: Rect, shot: Shot) -> None:
        app, metrics = self._app, self._app.metrics
        title, lane = top.move_to(width=metrics.px(_TITLE)), lane_rect(metrics, top)
        layer.part(title, (round_title(self._shown), shot), partial(self._paint_title, title, shot), NIGHT)
        look = tuple(self._marked), tuple(self._spots), self.flagged, self._shown.round
        layer.part(lane, look, partial(self._paint_lane, lane), NIGHT)
        for command, rect in strip_buttons(metrics, top).items():
            layer.part(rect, app.devices.last, partial(self._paint_button, rect, command), NIGHT)

    def _paint_button(self, rect: Rect, command: Command, pen: Pen) -> None:
        devices, (name, label), side = self._app.devices, _BUTTONS[command], pen.px(28)
        mark = devices.prompt_glyph(devices.last, command, side) or icon(name, side)
        draw_pill(pen, rect, mark, _(label))

    def _paint_title(self, area: Rect, shot: Shot, pen: Pen) -> None:
        shown, phases = self._shown, phases_rect(pen.metrics, area)
        colour = GOLD if shown.is_last_round else CREAM
        pen.write(round_title(shown), pen.part(area, 8, 4, _TITLE - 20, 48), 40, colour, floor=22, heavy=True)
        for cell, (phase, name) in zip(pen.grid(phases, 3, 1, 4), _PHASES.items(), strict=True):
            pen.rounded(cell, GOLD if phase is shot else PANEL, 10)
            ink = OUTLINE if phase is shot else MUTED
            pen.write(_(name), cell, 22, ink, floor=0, heavy=phase is shot, align="centre")

    def _paint_lane(self, lane: Rect, pen: Pen) -> None:
        px, count = pen.px, len(self._marked)
        *xs, flag = (lane.left + round(spot * lane.width / _LANE) for spot in self._spots)
        road = Rect(lane.left + px(14), lane.top + px(30), flag - lane.left - px(14), px(14))
        pen.rounded(road, WELL, 7)
        for x in xs[count:]:
            pen.rounded(Rect(x - px(3), road.top - px(7), px(6), road.height + px(14)), RED_LINE, 3)
        pen.icon("finish", _FLAG, (flag, road.centery - px(2)))
        if self._shown.round == 1 and set(self._marked) == {self._track.start} and xs[count:]:
            # Everyone is still at the start, which leaves room to say what the marks ahead are.
            left = max(xs[:count]) + px(_WORDED / 2 + 24)
            words = _("Furthest past [finish] wins. Each red line that you trail by gives 1 more die.")
            words = _("Repeatable dice: no medal, feat or record.") if self._shown_ghost else words
            pen.write(words, Rect(left, lane.top + px(60), lane.right - left, px(36)), 24, MUTED, floor=0)
        goals = line_up(self._track, tuple(self._marked))[:count]
        for seat in sorted(range(count), key=xs.__getitem__):
            gap = min((abs(goal - goals[seat]) for goal in goals if goal != goals[seat]), default=math.inf)
            has_room = gap >= _WORDED and goals[seat] >= _WORDED / 2
            self._paint_marker(pen, seat, (xs[seat], road.centery), has_room or goals[seat] == max(goals))

    def _paint_marker(self, pen: Pen, seat: int, centre: tuple[int, int], is_worded: bool) -> None:
        """Paint a face, and beneath it the steps to go."""
        px, (x, y) = pen.px, centre
        if seat < len(self._places):
            pen.centred(marker(seat, self._runners[seat], px(_FACE)), centre)
            pen.icon(f"seat-{seat + 1}", 20, (x - px(21), y + px(18)))
            if self.position_of(seat) == 1:
                pen.icon("crown", 28, (x - px(16), y - px(23)))
            if seat in self.flagged:
                pen.icon("finish", 28, (x + px(20), y - px(21)))
        else:
            draw_mark(pen.surface, pen.surface.get_rect(), Vector2(centre), px(_FACE - 6))
        to_go = self._track.steps_to_go(self._marked[seat])
        words = _to_go_words(to_go) if is_worded or not to_go else f"+{-to_go}" if to_go < 0 else str(to_go)
        box = Rect(0, y + px(25), px(_WORDED if is_worded else _MARKER), px(32)).move_to(centerx=x)
        pen.write(words, box, 26, floor=0, fixed=True, heavy=True, align="centre")
