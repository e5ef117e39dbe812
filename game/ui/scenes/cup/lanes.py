"""The standings as a race: each runner runs on by their new points, and then the lanes change places."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect
from pygame.math import clamp, lerp

from game.i18n import _
from game.modes.cup.standings import Cup, points_by_place
from game.modes.cup.words import tie_break, wins_words
from game.play.seats.entrant import Entrant
from game.rules.numbers import BOX_SEATS
from game.ui.art.runners import Pose, runner_sprite
from game.ui.audio import Sound
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, NIGHT, OUTLINE, PANEL, SEATS, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.race.effects import ease

_WAIT, _A_POINT, _BETWEEN_RUNNERS, _SWAP = 0.6, 0.2, 0.3, 0.7
"""Seconds, at a table of up to four. A larger one takes no longer in all."""
_TOP, _ROOM, _TALLEST, _GAP = 140, 444, 150, 8
_NARROWEST_NUMBERED = 16
_STRIP, _RUNNER = 100, 120
"""The height of what a lane holds, and the size of its runner, where there is room."""


class _Columns(NamedTuple):
    """Where things lie in a lane: the left and width, then the top and height in hundredths of the strip."""

    name: tuple[int, int, int, int]
    note: tuple[int, int, int, int]
    track: tuple[int, int, int, int]
    head_start: tuple[int, int, int, int]


_TWO_LINES = _Columns((90, 390, 6, 52), (90, 390, 54, 40), (490, 1010, 20, 60), (1515, 165, 8, 84))
_ONE_LINE = _Columns((90, 300, 4, 92), (400, 250, 0, 100), (660, 820, 14, 72), (1490, 200, 4, 92))


def _box(pen: Pen, strip: Rect, left: int, width: int, top: int, height: int) -> Rect:
    down = strip.height / 100
    return Rect(strip.left + pen.px(left), strip.top + top * down, pen.px(width), height * down)


class Lanes:
    """Times are in seconds from the scoreboard's opening."""

    def __init__(self, cup: Cup, entrants: Sequence[Entrant]) -> None:
        self._cup, self._before, self._entrants = cup, cup.before_last_heat(), entrants
        self._heat = heat = cup.heats[-1]
        self._sets_off: dict[int, float] = {}
        self.cues: list[tuple[float, Sound]] = []
        self._is_crowded = len(cup.seats) > BOX_SEATS
        self._columns = _ONE_LINE if self._is_crowded else _TWO_LINES
        scale = points_by_place(len(cup.seats))
        self._a_point = _A_POINT * min(1, sum(points_by_place(BOX_SEATS)) / sum(scale))
        self._longest = max(cup.points) + (0 if cup.is_over else scale[0])
        at = _WAIT
        for seat in sorted(cup.seats, key=heat.points):
            self._sets_off[seat] = at
            self.cues += [(at + self._a_point * (n + 1), Sound.TALLY) for n in range(heat.points(seat))]
            at += self._a_point * heat.points(seat) + _BETWEEN_RUNNERS * min(1, BOX_SEATS / len(cup.seats))
        self._swap_at = self.settled_at = at
        if self._before.standings != cup.standings:
            self.cues.append((at, Sound.OVERTAKE))
            self.settled_at += _SWAP

    def _gained(self, seat: int, seconds: float) -> float:
        return clamp((seconds - self._sets_off[seat]) / self._a_point, 0, self._heat.points(seat))

    def draw(self, pen: Pen, seconds: float, pose_seconds: float) -> None:
        cup = self._cup
        pitch = min(_TALLEST, _ROOM / len(cup.seats))
        top = _TOP + (_ROOM - pitch * len(cup.seats)) / 2
        swapped = ease(clamp((seconds - self._swap_at) / _SWAP, 0, 1))
        for seat in reversed(cup.standings):
            row = lerp(self._before.standings.index(seat), cup.standings.index(seat), swapped)
            lane = pen.rect(60, top + pitch * row, 1800, pitch - _GAP / (1 + self._is_crowded))
            is_settled = seconds >= self.settled_at
            leads = is_settled and cup.position(seat) == 1
            pen.panel(lane, PANEL, min(24, pitch / 3), GOLD if leads else WELL, min(4, pitch / 20))
            strip = lane.inflate(0, min(0, pen.px(_STRIP) - lane.height))
            self._write(pen, strip, seat, int(self._gained(seat, seconds)), is_settled)
            self._draw_track(pen, strip, seat, self._gained(seat, seconds), pose_seconds, leads)

    def _write(self, pen: Pen, strip: Rect, seat: int, gained: int, is_settled: bool) -> None:
        cup, at = self._cup if is_settled else self._before, self._columns
        if cup.heats:
            pen.label(str(cup.position(seat)), _box(pen, strip, 12, 70, 10, 80), 54, floor=24, fixed=True)
        name = self._entrants[seat].marked_name(seat).replace(" ", "\N{NO-BREAK SPACE}")
        pen.write(
            name,
            _box(pen, strip, *at.name),
            32 if self._is_crowded else 38,
            SEATS[seat],
            floor=18,
            heavy=True,
        )
        tie = tie_break(cup, seat)
        note = tie or wins_words(cup.wins(seat))
        pen.write(note, _box(pen, strip, *at.note), 26, GOLD if tie else MUTED, floor=18)
        total = str(self._before.points[seat] + gained)
        pen.write(
            total,
            _box(pen, strip, 1670, 110, 6, 88),
            64,
            GOLD,
            floor=24,
            fixed=True,
            heavy=True,
            align="right",
        )
        if is_settled and not cup.is_over and (credits := cup.head_start(seat)):
            words = _("Head start {gifts}").format(gifts=f"+{credits}[credit]")
            words = words if self._is_crowded else words.replace(" +", "\n+")
            pen.write(words, _box(pen, strip, *at.head_start), 26, MINT, floor=18, align="centre")

    def _draw_track(
        self, pen: Pen, strip: Rect, seat: int, gained: float, pose_seconds: float, leads: bool
    ) -> None:
        """A block for each race, as long as its points, and the runner at their end."""
        cup, track = self._cup, _box(pen, strip, *self._columns.track)
        pen.rounded(track, NIGHT, 16)
        size = strip.height * _RUNNER // _STRIP
        a_point = (track.width - size) / self._longest
        left = float(track.left)
        for number, heat in enumerate(cup.heats, start=1):
            is_new = number == len(cup.heats)
            points = gained if is_new else heat.points(seat)
            block = Rect(left, track.top, a_point * points - pen.px(3), track.height)
            colour = SEATS[seat] if is_new else mix(SEATS[seat], NIGHT, 0.62)
            if block.width > 0:
                pen.rounded(block, colour, 14)
            if points >= 1 and block.width >= pen.px(_NARROWEST_NUMBERED):
                words = f"+{int(points)}" if is_new and block.width > pen.px(56) else str(int(points))
                ink = OUTLINE if is_new else CREAM
                pen.label(words, block, 34, ink, floor=20, fixed=True)
            left += a_point * points
        is_running = 0 < gained < self._heat.points(seat)
        pose = Pose.RUN if is_running else Pose.VICTORY if leads else Pose.IDLE
        entrant = self._entrants[seat]
        sprite = runner_sprite(entrant.runner, pose, pose_seconds + seat, size, hat=entrant.hat)
        pen.blit(sprite, (left, strip.bottom - size + pen.px(4)))
