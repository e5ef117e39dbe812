"""The tile of a seat that nobody plays on this screen, in a crowd or a broadcast."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.i18n import _
from game.play.seats.entrant import names_of
from game.play.shown.state import ShownSeat, Status
from game.play.words.story import round_gist, round_line
from game.play.words.terms import position_words, seat_mark
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.drawing.palette import CREAM, GOLD, MUTED, PANEL, SEATS, WELL
from game.ui.drawing.pen import Pen
from game.ui.race.layer import Layer
from game.ui.race.layout import LARGE_TILE
from game.ui.race.parts.controls import PanelControls
from game.ui.race.parts.header import COUNTERS
from game.ui.race.parts.panel import Panel

_STATUS_MARKS = {Status.PASSED: "[check]", Status.BUSTED: "[bust]", Status.DONE: "[check]"}
_PLACE_SHARE = 0.55
_WITH_COUNTERS = 340
"""The width from which the line beneath the name has room for the seat's counters."""


def counter_words(state: ShownSeat) -> tuple[str, ...]:
    return f"{state.limit.total}[hand]", f"{state.credits}[credit]", f"{state.fans}[fan]"


class Tile(Panel):
    """Face, name, shape and place, with the hits and their total. In a list, it is one row."""

    is_tile = True

    @property
    def shows_cards(self) -> bool:
        return self.at.whole.height >= self.app.metrics.px(LARGE_TILE)

    @property
    def _has_counters(self) -> bool:
        return self.at.counters.width >= self.app.metrics.px(_WITH_COUNTERS)

    def counter_rects(self) -> dict[str, Rect]:
        """Where the counters lie, on the line of the runner's place. A narrow tile has none."""
        line = self.at.counters
        right = line.clip(line.move(line.width * _PLACE_SHARE, 0))
        return (
            dict(zip(COUNTERS[1:], self.app.metrics.grid(right, 3, 1), strict=True))
            if self._has_counters
            else {}
        )

    def stop_tossing(self) -> None:
        if self.tray:
            self.tray.is_rattling = False
        super().stop_tossing()

    def paint_ground(self, pen: Pen) -> None:
        pen.panel(self.at.whole, PANEL, 20 if self.tray else 12, SEATS[self.seat], 3)

    def paint(self, layer: Layer, controls: PanelControls, position: int) -> None:
        at, standing = self.at, self._standing(controls)
        head, well = at.name.union(at.counters), at.totals.union(at.hits or at.totals)
        who = self.entrant.runner, self.name, controls.mark, standing, position
        paint_head = partial(self._paint_head, controls.mark, standing, position)
        look, paint_well = self._well(well, controls)
        remark = None if at.line else self.speech
        if self.tray:
            layer.part(head, who, paint_head, PANEL)
            layer.part(
                well, (look, remark), partial(remark.paint_words, well) if remark else paint_well, PANEL
            )
        else:
            # A row is one part, since a remark needs all of it but the face.
            def paint_row(pen: Pen) -> None:
                paint_head(pen)
                paint_well(pen)
                if remark:
                    remark.paint_words(row.clip(row.move(row.height + pen.px(2), 0)), pen)

            layer.part(row := head.union(well), (who, look, remark), paint_row, PANEL)
        if at.line:
            self._paint_round(layer, controls)

    def _well(self, well: Rect, controls: PanelControls) -> tuple[Hashable, Callable[[Pen], None]]:
        """What the well's picture depends on, and what paints it."""
        if controls.mark == "risk":
            return "away", partial(self._paint_words, well, _("[risk] Away"))
        if self.state.has_moved and self.state.rounds and not self.at.line:
            return self._line_look, partial(self._paint_gist, well)
        return self._well_look, self._paint_well if self.at.hits else self._paint_total

    def _standing(self, controls: PanelControls) -> tuple[str, tuple[str, ...]]:
        """What the seat is doing, in icons, and its counters."""
        state, shown = self.state, self.shown
        doing = _STATUS_MARKS.get(state.status, "")
        if state.status is Status.ROLLING and state.at_risk:
            doing = "[risk]"
        elif controls.status and not (doing or controls.mark):
            doing = "[hourglass]"
        doing = "[die-start]" * (shown.start_seat == self.seat and bool(shown.round)) + doing
        return doing, counter_words(state)

    def _paint_head(self, badge: str, standing: tuple[str, tuple[str, ...]], position: int, pen: Pen) -> None:
        at, (doing, counters) = self.at, standing
        head = at.name.union(at.counters)
        face = pen.blit(runner_portrait(self.entrant.runner, head.height), head)
        if badge:
            pen.place(icon(badge, face.height * 3 // 5), bottomright=face.bottomright)
        name, line = (each.clip(head.move(face.width + pen.px(2), 0)) for each in (at.name, at.counters))
        size = 32 if name.height > pen.px(38) else 24
        pen.write(pen.shorten(self.name, name, 20), name, size, SEATS[self.seat], floor=0, heavy=True)
        place = position_words(position) if position else ""
        line.width = (
            min((rect.left for rect in self.counter_rects().values()), default=line.right) - line.left
        )
        pen.write(
            f"{seat_mark(self.seat)} {place} {doing}",
            line,
            size - 2,
            GOLD if position == 1 else CREAM,
            floor=0,
            heavy=True,
        )
        for rect, words in zip(self.counter_rects().values(), counters, strict=False):
            pen.write(words, rect, size - 2, MUTED, floor=0, heavy=True, align="right")

    def _paint_total(self, pen: Pen) -> None:
        pen.rounded(self.at.totals, WELL, 10)
        self._paint_totals(pen, self.at.totals, ("feet", "coins"))

    def _paint_gist(self, well: Rect, pen: Pen) -> None:
        told, room = self.state.rounds[-1], pen.inset(well, 8, 0)
        words = round_line(self.shown.setup, names_of(self._entrants), told, short=True)
        if not pen.fits(words, room, 24, 20):
            words = round_gist(told, with_dice=pen.fits(round_gist(told, with_dice=True), room, 24))
        self._paint_words(well, words, pen)

    def _paint_words(self, well: Rect, words: str, pen: Pen) -> None:
        pen.rounded(well, WELL, 10)
        pen.write(words, pen.inset(well, 8, 0), 24, floor=0)
