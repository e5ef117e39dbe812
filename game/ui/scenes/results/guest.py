"""The podium at a guest's PC. What comes next is for the host to say."""

from functools import partial

from game.i18n import _
from game.modes.cup.standings import cup_of, has_a_race_to_follow
from game.modes.custom.preview import is_worth_keeping
from game.play.seats.requests import Ready
from game.play.seats.seating import Seats
from game.ui.drawing.palette import MINT
from game.ui.scenes.results.scene import ResultsScene
from game.ui.widgets.shelving import keep_raced
from game.ui.widgets.widget import Button, Entry, Widget


class GuestResultsScene(ResultsScene):
    _is_at_table = True

    def _ways_on(self) -> list[Entry]:
        flow = self.app.flow
        cup, stay = cup_of(self.record), (_("Stay for more"), "globe", self._stay)
        standings = [(_("Scoreboard"), "trophy", partial(flow.watch_cup, cup, self.entrants))] if cup else []
        return [*standings, *[stay] * bool(self.app.visiting.visit)]

    def _stay(self) -> None:
        seats = self._seats()
        for seat in range(len(self.entrants)):
            seats.request(self.app.devices.last, Ready(True, seat))
        if not has_a_race_to_follow(self.record):
            self.app.flow.guest_lobby()

    def _signposts(self) -> list[Widget]:
        if not is_worth_keeping(setup := self.record.setup):
            return []
        keep = partial(keep_raced, self.app, setup, self.record.tags)
        rect = self.metrics.rect(1470, 128, 390, 86)
        return [Button(rect, _("Keep this set-up"), keep, colour=MINT, size=28, icon="plus")]

    def _seats(self) -> Seats:
        visit = self.app.visiting.visit
        return visit.race.seats if visit and visit.race else super()._seats()

    def entries(self) -> list[Entry]:
        entries = super().entries()
        return (
            [*entries[:-1], (_("Leave"), "menu", self.app.flow.title)] if self.app.visiting.visit else entries
        )

    def back(self) -> None:
        """One press too many must not leave the table."""
        self.app.flow.guest_lobby()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_at_table and not self.app.visiting.visit:
            self._is_at_table = False
            self.layout()
