"""A chart drawn: a band for each round, a line for each seat, and its name at the line's end."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import chain, pairwise, product
from math import dist

from pygame import Rect, Surface

from game.i18n import _
from game.rules.course import Point
from game.simulate.report import Report
from game.ui.art import svg
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import MUTED, NIGHT, PANEL, SEATS, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.scenes.report.badges import draw_letter
from game.ui.scenes.report.charts import Chart

WIDTH, HEIGHT = 1130, 450
"""The chart's size, in design units, as are all the places here."""
_LEFT, _RIGHT, _TOP, _BOTTOM = 112, 850, 66, 384
_MARGIN = 16
_LABELS, _LABEL_HEIGHT = 906, 66
_LINE, _THIN_LINE = 7.5, 3.5
_MARK, _MARKS_ON_A_LINE = 30, 3
_DASHES = ("", "18 15", "0.1 12", "26 13 0.1 13")
_MOST_NUMBERED_ROUNDS = 18
_LETTER_GAP = 50


class Plot:
    def __init__(
        self,
        metrics: Metrics,
        rect: Rect,
        chart: Chart,
        report: Report,
        names: Sequence[str],
        own: int | None = None,
    ) -> None:
        """Among more than four lines, only the winner's and that of the `own` seat are bold."""
        self._metrics, self._rect = metrics, rect
        self._chart, self._report, self._names = chart, report, names
        values = [*chart.levels, *(value for line in chart.lines for value in line)]
        self._low, self._high = min(values), max(values)
        self._rounds = len(report.rounds)
        self._lines = [[(self._x(n), self._y(value)) for n, value in enumerate(line)] for line in chart.lines]
        ends = [line[-1][1] for line in self._lines]
        self._is_crowded = len(ends) > len(_DASHES)
        self._bold = {report.winner, own} if self._is_crowded else set(range(len(ends)))
        top, bottom = (36, HEIGHT - 36) if self._is_crowded else (_TOP, _BOTTOM)
        self._label_height = min(_LABEL_HEIGHT, (bottom - top) / (len(ends) - 1))
        self._label_heights = spread(ends, self._label_height, top, bottom)

    def _x(self, rounds: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * rounds / self._rounds

    def _y(self, value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - self._low) / (self._high - self._low or 1)

    def _box(self, left: float, top: float, width: float, height: float) -> Rect:
        return self._metrics.part(self._rect, left, top, width, height)

    def _ground(self) -> list[str]:
        top, height, width = _TOP - _MARGIN, _BOTTOM - _TOP + 2 * _MARGIN, _RIGHT - _LEFT
        parts = [svg.flat(svg.box(_LEFT - _MARGIN, top, width + 2 * _MARGIN, height, 16), svg.web(NIGHT))]
        for number in range(1, self._rounds, 2):
            band = svg.box(self._x(number), top, width / self._rounds, height)
            parts.append(svg.flat(band, svg.web(mix(NIGHT, PANEL, 0.4))))
        parts += [
            svg.line(f"M{_LEFT} {self._y(at):.1f}H{_RIGHT}", 2, svg.web(WELL)) for at in self._chart.levels
        ]
        if self._chart.finish is not None:
            y, side = self._y(self._chart.finish), 9
            squares = (svg.box(_LEFT + n * side, y - n % 2 * side, side, side) for n in range(width // side))
            parts.append(svg.flat("".join(squares), svg.CREAM, 0.55))
        return parts

    def _glow(self, seat: int) -> str:
        area = f"{smooth(self._lines[seat])}V{_BOTTOM}H{_LEFT}Z"
        wash = svg.wash(area, _TOP, _BOTTOM, svg.web(SEATS[seat]), svg.web(mix(NIGHT, SEATS[seat], 0.1)))
        return f'<g opacity="0.38">{wash}</g>'

    def _stroke(self, seat: int) -> str:
        path, colour = smooth(self._lines[seat]), svg.web(SEATS[seat])
        (x, y), label = self._lines[seat][-1], self._label_heights[seat]
        leader = f"M{x} {y:.1f}C{x + 30} {y:.1f} {x + 14} {label:.1f} {_LABELS - 12} {label:.1f}"
        pattern = "" if self._is_crowded else _DASHES[seat]
        dashes = f' stroke-dasharray="{pattern}"' if pattern else ""
        width = _LINE if seat in self._bold else _THIN_LINE
        return (
            svg.line(leader, 2.5, colour, 0.8)
            + svg.tube(path, width - 2, svg.web(mix(NIGHT, SEATS[seat], 0.35)), 3)
            + f"<g{dashes}>{svg.line(path, width, colour)}</g>"
            + svg.shape(svg.disc(x, y, width + 0.5), colour)
        )

    @cached_property
    def _marks(self) -> list[tuple[int, Point]]:
        """Where each line of a crowd carries its seat's shape: wherever it runs clearest of the rest."""
        tracks = [
            [each for n in range(self._rounds) for each in (halfway(line, n), line[n + 1])][:-1]
            for line in self._lines
        ]
        stretch = -(-len(tracks[0]) // _MARKS_ON_A_LINE)
        marks: list[tuple[int, Point]] = []

        def clearance(seat: int, at: int) -> tuple[float, float]:
            point, taken = tracks[seat][at], [*chain(*self._letters), *(spot for _seat, spot in marks)]
            from_marks = min((dist(point, spot) for spot in taken), default=_MARK)
            from_lines = min(dist(point, track[at]) for track in tracks if track is not tracks[seat])
            return min(from_marks, _MARK), from_lines

        for first, seat in product(range(0, len(tracks[0]), stretch), range(len(tracks))):
            best = max(range(len(tracks[seat]))[first : first + stretch], key=partial(clearance, seat))
            if clearance(seat, best)[0] >= _MARK:
                marks.append((seat, tracks[seat][best]))
        return marks

    @cached_property
    def _letters(self) -> list[tuple[Point, Point]]:
        """Each marked decision's place on the seat's line, and a clear spot nearby for its letter."""
        marks: list[tuple[Point, Point]] = []
        for choice in self._chart.marked.values():
            step = max(0, choice.round - 1)  # A sprint's shopping is drawn in round 1.
            x, y = halfway(self._lines[choice.seat], step)
            crossings = [halfway(line, step) for line in self._lines]
            spots = [(x, height) for height in range(_TOP + 10, _BOTTOM - 10, 4)]
            costs = [
                abs(spot[1] - y)
                + sum(dist(spot, crossing) < _LETTER_GAP for crossing in crossings) * HEIGHT
                + sum(dist(spot, taken) < _LETTER_GAP for _on, taken in marks) * HEIGHT * len(crossings)
                for spot in spots
            ]
            marks.append(((x, y), spots[costs.index(min(costs))]))
        return marks

    @cached_property
    def _picture(self) -> Surface:
        winner = self._report.winner
        assert winner is not None
        parts = [*self._ground(), self._glow(winner)]
        parts += map(
            self._stroke,
            sorted(range(len(self._lines)), key=lambda seat: (seat == winner, seat in self._bold)),
        )
        for (x, y), (to_x, to_y) in self._letters:
            parts.append(svg.tube(f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}", 2.5, svg.CREAM, 1.5))
            parts.append(svg.shape(svg.disc(x, y, 7), svg.CREAM))
        return svg.rasterise(svg.document(WIDTH, HEIGHT, 2.5, *parts), self._rect.size)

    def draw(self, pen: Pen) -> None:
        pen.blit(self._picture, self._rect)
        caption = self._box(_LEFT - _MARGIN, 4, _LABELS - _LEFT, 42)
        pen.write(self._chart.caption, caption, 24, MUTED, floor=0)
        self._draw_axes(pen)
        for seat in range(len(self._lines)):
            self._draw_label(pen, seat)
        for seat, spot in self._marks if self._is_crowded else ():
            pen.icon(f"seat-{seat + 1}", _MARK, self._box(*spot, 0, 0).topleft)
        for (letter, choice), (_on, spot) in zip(self._chart.marked.items(), self._letters, strict=True):
            draw_letter(pen, self._box(*spot, 0, 0).topleft, letter, choice.seat)

    def _draw_axes(self, pen: Pen) -> None:
        below = _BOTTOM + _MARGIN + 2
        for level, label in self._chart.levels.items():
            box = self._box(4, self._y(level) - 18, _LEFT - _MARGIN - 12, 36)
            pen.write(label, box, 22, MUTED, align="right")
        pen.write(_("Round"), self._box(4, below, _LEFT - _MARGIN, 36), 22, MUTED, align="right")
        every = -(-self._rounds // _MOST_NUMBERED_ROUNDS)
        for number in range(every, self._rounds + 1, every):
            box = self._box(self._x(number - 0.5) - 20, below, 40, 36)
            pen.write(str(number), box, 22, floor=0, align="centre")

    def _draw_label(self, pen: Pen, seat: int) -> None:
        y = self._label_heights[seat]
        pen.icon(f"seat-{seat + 1}", 44, self._box(_LABELS, y, 0, 0).topleft)
        left, name = _LABELS + 30, self._names[seat]
        half = self._label_height / 2
        above, below = (self._box(left, top, WIDTH - left - 10, max(half, 29)) for top in (y - half, y - 2))
        name = pen.shorten(name, above, 18)
        pen.write(name, above, 26, SEATS[seat], floor=0, heavy=True)
        pen.write(self._chart.notes[seat], below, 22, MUTED, floor=0)


def _slopes(points: Sequence[Point]) -> list[float]:
    """The curve's slope at each point. It is level at each turn, so that it never overshoots."""
    rises = [end[1] - start[1] for start, end in pairwise(points)]
    inner = (2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rises))
    return [rises[0], *inner, rises[-1]]


def halfway(points: Sequence[Point], index: int) -> Point:
    """Where the `smooth` curve passes between a point and the next."""
    (x0, y0), (x1, y1) = points[index : index + 2]
    leaving, arriving = _slopes(points)[index : index + 2]
    return (x0 + x1) / 2, (y0 + y1) / 2 + (leaving - arriving) / 8


def smooth(points: Sequence[Point]) -> str:
    """SVG path data through evenly spaced points."""
    slopes = _slopes(points)
    path = f"M{points[0][0]:.1f} {points[0][1]:.1f}"
    for ((x0, y0), (x1, y1)), (leaving, arriving) in zip(pairwise(points), pairwise(slopes), strict=True):
        third = (x1 - x0) / 3
        handles = f"{x0 + third:.1f} {y0 + leaving / 3:.1f} {x1 - third:.1f} {y1 - arriving / 3:.1f}"
        path += f"C{handles} {x1:.1f} {y1:.1f}"
    return path


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places from `low` to `high`, near the wanted ones and in their order, but `gap` apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    places = list(wanted)
    for index in order:
        places[index] = max(places[index], low)
        low = places[index] + gap
    for index in reversed(order):
        places[index] = min(places[index], high)
        high = places[index] - gap
    return places
