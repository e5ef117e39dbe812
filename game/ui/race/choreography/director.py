"""Chooses the shot, and whom the camera follows."""

from collections.abc import Mapping, Sequence

from game.play.prompts.controls import Lights
from game.play.shown.state import Shown, Status
from game.rules import COLOURS, Ask
from game.ui.race.layout import Shot
from game.ui.race.parts.controls import PanelControls


class Director:
    """Chooses the shot from what the scripts call for and what the prompts ask."""

    def __init__(self, shown: Shown, with_trays: Sequence[int]) -> None:
        self._shown, self._with_trays = shown, with_trays
        self.shot = Shot.RUN
        self.spotlight: Sequence[int] = ()
        """The runners that everyone is watching. Runs take turns, so that each is seen."""
        self.tossing: set[int] = set()

    @property
    def is_solo(self) -> bool:
        return len(self._with_trays) == 1

    def call_for(self, shot: Shot) -> None:
        """Ask for a shot. It holds until another is asked for. The shop waits for all to run."""
        have_run = all(self._shown.seats[seat].has_moved for seat in self._with_trays)
        if shot is not Shot.SHOP or have_run:
            self.shot = shot

    def forget(self, seat: int | None) -> None:
        """Forget what the dropped scripts of one seat, or of all, had asked for."""
        if seat is None or seat in self.spotlight:
            self.spotlight = ()
        self.tossing = set() if seat is None else self.tossing - {seat}
        if seat is None:
            self.shot = Shot.RUN

    def choose(self, controls: Sequence[PanelControls]) -> Shot:
        """A round's shots go one way. It turns back only for a question that needs the tray or the course."""
        shown, asks = self._shown, {each.ask for each in controls} - {None}
        seats = [shown.seats[seat] for seat in self._with_trays]
        # A rival who runs while the shop is open is seen in the small view.
        is_shopping = self.shot is Shot.SHOP and any(seat.status is Status.SHOPPING for seat in seats)
        if not shown.round or (self.spotlight and not is_shopping):
            self.shot = Shot.RUN
        elif not shown.running or self.tossing or Ask.ROLL in asks:
            self.shot = Shot.ROLL
        elif asks:
            # A choice between grey dice needs no cards.
            is_at_the_cards = any(set(COLOURS) & set(each.on_offer or ()) for each in controls)
            have_run = all(seat.has_moved for seat in seats) and not any(each.lights for each in controls)
            self.shot = Shot.SHOP if have_run and (is_at_the_cards or is_shopping) else Shot.RUN
        return self.shot

    def followed(self, lights: Mapping[int, Lights]) -> list[int]:
        """The seats that the camera follows, the most important first."""
        choosing = [seat for seat, lit in lights.items() if lit.cursor]
        # Where they are on two courses, the one that most of them choose on is shown.
        laps = [self._shown.seats[seat].place.lap for seat in choosing]
        choosing.sort(
            key=lambda seat: (-laps.count(self._shown.seats[seat].place.lap), self._shown.position_of(seat))
        )
        if self.spotlight or choosing:
            return list(dict.fromkeys([*self.spotlight, *choosing]))
        return sorted(self._with_trays, key=self._shown.position_of)
