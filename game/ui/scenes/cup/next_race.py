"""The cards of a cup's next race, for the whole table to read before it starts."""

from collections.abc import Sequence

from game.i18n import _
from game.modes.cup.planning import plan_next, setup_ahead, with_head_starts
from game.modes.cup.standings import Cup
from game.modes.cup.words import race_words, rounds_words
from game.play.seats.entrant import Entrant
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing.palette import CORAL, GOLD, MINT, MUTED, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.scenes.cup.show import CupShow
from game.ui.widgets.race_sheet import draw_race_sheet
from game.ui.widgets.widget import Button, Entry, buttons

_BOTS_LINGER = 6.0
"""Seconds after which a table with no people starts by itself."""


class NextRaceScene(CupShow):
    """With no `offer`, it shows the race that has been picked. It can start that only if it `leads_on`."""

    def __init__(
        self,
        app: App,
        cup: Cup,
        entrants: Sequence[Entrant],
        offer: int | None = None,
        *,
        leads_on: bool = False,
    ) -> None:
        super().__init__(app, cup, entrants)
        self.offer, self._leads_on = (self.standing_offer or 0) if offer is None else offer, leads_on
        self._setup = setup_ahead(cup, self.offer) if leads_on else None
        if offer is None:
            app.audio.play(Sound.JOIN)

    @property
    def _goes_on_alone(self) -> bool:
        return self._leads_on and self.has_no_people

    @property
    def still(self) -> bool:
        return self.takes_choices and not self._goes_on_alone

    @property
    def watched(self) -> bool:
        return self._goes_on_alone

    def build(self) -> list[Button]:
        if not self._leads_on:
            return []
        entries: list[Entry] = [(_("Start"), "finish", self._start), (_("Another race"), "undo", self.back)]
        return buttons(self.metrics.grid(self.metrics.rect(500, 922, 920, 84), 2, 1, 24), entries)

    def _start(self) -> None:
        scene = self.app.flow.start(plan_next(self.cup, self.entrants, self.offer, self.app.session))
        # After a restart nobody has a device, and the seats have points: each person finds their own.
        scene.holders.in_order = False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._goes_on_alone and self.seconds > _BOTS_LINGER:
            self._start()

    def work_ahead(self) -> bool:
        if not (self._setup and self.takes_choices):
            return False
        return self.app.flow.rehearsal.work_on(self._setup, with_head_starts(self.cup, self.entrants))

    def close(self) -> None:
        self.app.flow.rehearsal.drop()

    def paint(self, pen: Pen) -> None:
        race, is_picked = self.races[self.offer], self.offer == self.standing_offer
        title = f"{race_words(race)} · {rounds_words(race, self.entrants)}"
        pen.label(title, pen.rect(290, 34, 1340, 94), 52, GOLD, floor=20, outline=OUTLINE)
        count = _("[trophy] {run} of {length}").format(run=self.cup.next_number, length=self.cup.length)
        pen.write(count, pen.rect(1640, 46, 220, 70), 36, floor=20, heavy=True, align="right")
        if is_picked:
            colour = CORAL if self.is_overruled else MINT
            pen.label(self.pick_words, pen.rect(60, 124, 1800, 54), 34, colour, floor=20)
        draw_race_sheet(pen, pen.rect(60, 184, 1800, 724), race.preview)
        if is_picked and not self._leads_on and self.app.visiting.visit:
            pen.label(_("The host starts the race."), pen.rect(60, 922, 1800, 84), 34, MUTED)
