"""Chooses the shot, and whom the camera follows."""

from collections.abc import Mapping, Sequence

from game.play.prompts.controls import Lights
from game.play.shown.state import Shown, Status
from game.rules import COLOURS, Ask
from game.ui.race.layout import Shot
from game.ui.race.parts.controls import PanelControls


class Director:
    """Chooses the shot from what the scripts call for and what the prompts ask."""

    def __init__(self, shown: Shown, audience: Sequence[int], panels: int) -> None:
        """`audience` is as the arena has it, and `panels` is how many people have one."""
        self._shown, self.audience = shown, audience
        self.is_solo, self.is_broadcast = panels == 1, not panels
        self.shot = Shot.RUN
        self.spotlight: Sequence[int] = ()
        """The runners that everyone is watching. Runs take turns, so that each is seen."""
        self.pack: set[int] = set()
        """Those who are running without waiting for the spotlight, as most of a crowd do."""
        self.tossing: set[int] = set()

    def call_for(self, shot: Shot) -> None:
        """Ask for a shot. It holds until another is asked for. The shop waits for all to run."""
        have_run = all(self._shown.seats[seat].has_moved for seat in self.audience)
        if shot is not Shot.SHOP or have_run:
            self.shot = shot

    def forget(self, seat: int | None) -> None:
        """Forget what the dropped scripts of one seat, or of all, had asked for."""
        if seat is None or seat in self.spotlight:
            self.spotlight = ()
        self.pack = set() if seat is None else self.pack - {seat}
        self.tossing = set() if seat is None else self.tossing - {seat}
        if seat is None:
            self.shot = Shot.RUN

    def choose(self, controls: Sequence[PanelControls]) -> Shot:
        """A round's shots go one way. It turns back only for a question that needs the tray or the course."""
        shown, asks = self._shown, {each.ask for each in controls} - {None}
        seats = [shown.seats[seat] for seat in self.audience]
        # A rival who runs while the shop is open is seen in the small view.
        is_shopping = self.shot is Shot.SHOP and any(seat.status is Status.SHOPPING for seat in seats)
        # A choice between grey dice needs no cards.
        is_at_the_cards = any(set(COLOURS) & set(each.on_offer or ()) for each in controls)
        if shown.is_sprint_shopping:
            self.shot = Shot.SHOP
        elif self.is_broadcast and shown.running:
            # A shopper has the cards on their own screen too, so the course stays large until half have run.
            is_due = is_at_the_cards and 2 * sum(seat.has_moved for seat in seats) >= len(seats)
            is_shop = is_shopping or ((is_due or self.shot is Shot.SHOP) and not self.spotlight)
            self.shot = Shot.SHOP if is_shop else Shot.RUN
        elif not shown.round or ((self.spotlight or self.pack) and not is_shopping):
            self.shot = Shot.RUN
        elif not shown.running or self.tossing or Ask.ROLL in asks:
            self.shot = Shot.ROLL
        elif asks:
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
        return sorted(
            {*self.audience, *self.pack},
            key=lambda seat: (seat not in self.audience, self._shown.position_of(seat), seat),
        )
