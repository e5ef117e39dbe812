"""A cup's scoreboard, and the pick of the next race."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.modes.cup.planning import plan_next, with_head_starts
from game.modes.cup.standings import Cup
from game.modes.cup.words import headline, points_rule, rounds_words, tie_rule
from game.modes.custom.preview import race_title
from game.play.seats.devices import MOUSE, Device
from game.play.seats.entrant import Entrant, seats_of
from game.play.seats.requests import PickRace
from game.play.seats.seating import RACE_OFFERS, RacePick
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, OUTLINE, PANEL, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.online.applause import seats_at_table
from game.ui.scenes.cup.lanes import Lanes
from game.ui.scenes.cup.next_race import NextRaceScene
from game.ui.scenes.cup.show import CupShow
from game.ui.scenes.cup.tiles import OfferTile, draw_heats
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.widget import Button, Widget

_A_GLANCE, _GLANCES = 0.24, 2 * RACE_OFFERS
"""A bot looks the offers over, for this many seconds each, before it picks."""
_BOTS_LINGER = 3.0
"""Seconds after which a table with no people goes on by itself."""


class ScoreboardScene(CupShow):
    """Unless it `leads_on` to the next race, it is only watched. `mid_race` shows the standings at once."""

    def __init__(
        self,
        app: App,
        cup: Cup,
        entrants: Sequence[Entrant],
        *,
        leads_on: bool = False,
        mid_race: bool = False,
    ) -> None:
        super().__init__(app, cup, entrants)
        self._leads_on, self._lanes = leads_on, Lanes(cup, entrants)
        self._offers = () if cup.is_over or mid_race else self.races
        self._tiles: list[OfferTile] = []
        self._has_pictures = not self._offers
        self.cues, self.ends_at = [*self._lanes.cues], self._lanes.settled_at
        self._standing = self.standing_offer if self._offers else None
        self._has_moved_on = False
        if self._standing is not None and not cup.listed and self.pick in (None, RacePick(cup.picker)):
            glances = _GLANCES + self._standing
            self.cues += [(self.ends_at + _A_GLANCE * n, Sound.FOCUS) for n in range(glances)]
            self.ends_at += _A_GLANCE * glances
            self.cues.append((self.ends_at, Sound.JOIN))
        if mid_race:
            self.skip()

    @property
    def _goes_on_alone(self) -> bool:
        return bool(self._leads_on and self._offers) and self.has_no_people and not self._has_moved_on

    @property
    def still(self) -> bool:
        return super().still and not self._goes_on_alone

    @property
    def watched(self) -> bool:
        return self._goes_on_alone

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        cells = self.metrics.grid(rect(60, 726, 1800, 274), RACE_OFFERS, 1, 22)
        self._tiles = [
            OfferTile(
                cell,
                race_title(race.preview.setup, race.preview.name),
                partial(self._choose, index),
                race,
                rounds_words(race, self.entrants),
            )
            for index, (cell, race) in enumerate(
                zip(cells[bool(self.cup.listed) :], self._offers, strict=False)
            )
        ]
        if self.cup.is_over:
            ceremony = partial(
                self.app.flow.ceremony, self.cup, self.entrants, self._another_cup if self._leads_on else None
            )
            place = rect(700, 890, 520, 106)
            return [Button(place, _("Ceremony"), ceremony, colour=GOLD, size=48, icon="trophy", centred=True)]
        if not self.focus.widgets:
            self.focus.index = self._standing or 0
        return [*self._tiles]

    def _choose(self, offer: int) -> None:
        """Pick an offer, or go on with it. Only the host can pick in another's place, after a question."""
        device, standing = self.app.devices.last, self.standing_offer
        if not self._leads_on:
            seats = seats_at_table(self.app)
            if standing is None and self._may_pick(device) and seats.allows(device, PickRace(offer)):
                seats.request(device, PickRace(offer))
            else:
                self._look_at(offer)
        elif offer == standing:
            self._go_on(offer, is_overruled=self.is_overruled)
        elif self._may_pick(device):
            self._go_on(offer)
        else:
            title = _("Pick in place of {name}?").format(name=self.names[self.cup.picker])
            overrule = partial(self._go_on, offer, is_overruled=True)
            words = f"{self._pick_words}.\n" + _("Everybody will be told that the host has picked instead.")
            self.app.push(Dialog(self.app, title, words, [(_("Cancel"), None), (_("Overrule"), overrule)]))

    def _may_pick(self, device: Device) -> bool:
        """Whether a device of this PC speaks for the picker: their own, or until they pick, the mouse.

        If they have none here, any does.
        """
        picker = self.entrants[self.cup.picker]
        if picker.is_played_by_bot or not picker.is_local or self.is_overruled:
            return False
        if self.cup.picker in seats_of(device, self.entrants):
            return True
        return self.standing_offer is None and (
            device == MOUSE or picker.device not in self.app.devices.connected
        )

    def _go_on(self, offer: int, *, is_overruled: bool = False) -> None:
        self.app.session.seats.update(pick=RacePick(self.cup.picker, offer, is_overruled, is_shown=True))
        self._standing, self._has_moved_on = offer, True
        self.app.push(NextRaceScene(self.app, self.cup, self.entrants, leads_on=True))

    def _look_at(self, offer: int) -> None:
        self.app.push(NextRaceScene(self.app, self.cup, self.entrants, offer))

    def _another_cup(self) -> None:
        cup, flow = self.cup.afresh(), self.app.flow
        if cup.listed:
            flow.start(plan_next(cup, self.entrants, 0, self.app.session))
        else:
            flow.next_race(self.cup.heats[-1].setup_id, with_head_starts(cup, self.entrants), cup)

    def hints(self) -> list[Hint]:
        back: Hint = Command.BACK, _("Back")
        if not self.has_ended:
            return [(Command.CONFIRM, _("Skip")), back]
        if isinstance(self.focus.current, OfferTile):
            return [(Command.CONFIRM, _("Choose")), (Command.EXPLAIN, _("Cards")), back]
        return super().hints()

    def hinted_device(self) -> Device:
        picker, last = self.entrants[self.cup.picker], self.app.devices.last
        is_awaited = self._offers and self.standing_offer is None and picker.is_local
        return picker.device or last if is_awaited and not self._may_pick(last) else last

    def handle(self, intent: Intent) -> None:
        tile = self.focus.under(intent.position) if intent.position else self.focus.current
        if self.takes_choices and intent.command is Command.EXPLAIN and isinstance(tile, OfferTile):
            self._look_at(self._tiles.index(tile))
        else:
            super().handle(intent)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._offers and self._offers != self.races:
            self._offers = self.races
            self.layout()
        if not (self._offers and self.has_ended):
            return
        before, self._standing = self._standing, self.standing_offer
        if self._standing is None:
            return
        if self._standing != before:
            self.focus.index = self._standing
            self.app.audio.play(Sound.JOIN)
        if self._goes_on_alone and self.seconds > self.ends_at + _BOTS_LINGER:
            self._go_on(self._standing)

    @property
    def _pick_words(self) -> str:
        if self.has_ended or self.cup.listed:
            return self.pick_words
        return _("{name} is last, and picks the next race").format(name=self.names[self.cup.picker])

    def draw(self, pen: Pen) -> None:
        cup, is_settled = self.cup, self.seconds >= self._lanes.settled_at
        if not self._has_pictures:
            # Unseen, beneath the wallpaper: making their pictures later would stall the show.
            self._has_pictures = True
            self._draw_offers(pen)
        self.draw_frame(pen)
        title, colour = (headline(cup, self.names), GOLD) if is_settled else (_("Scoreboard"), CREAM)
        pen.label(title, pen.rect(290, 34, 1340, 94), 60, colour, floor=20, outline=OUTLINE)
        count = _("[trophy] {run} of {length}").format(run=len(cup.heats), length=cup.length)
        pen.write(count, pen.rect(1640, 46, 220, 70), 36, floor=20, heavy=True, align="right")
        rules = f"{points_rule(len(cup.seats))} {tie_rule()}"
        pen.write(rules, pen.rect(60, 584, 1800, 50), 26, MUTED, floor=20, align="centre")
        self._lanes.draw(pen, self.seconds, self.pose_seconds)
        if is_settled and self._offers:
            pen.label(self._pick_words, pen.rect(60, 646, 1800, 70), 42, MINT, floor=20)
            self._draw_offers(pen)
        else:
            draw_heats(pen, pen.rect(60, 666, 1800, 190), cup, self.entrants)
        if self.has_ended:
            self.focus.draw(pen)
        else:
            self.focus.widgets[-1].draw(pen, False)

    def _draw_offers(self, pen: Pen) -> None:
        """A bot's glance, and then its pick, is lit."""
        lit = standing = self.standing_offer
        if standing is not None and not self.has_ended:
            lit = int((self.seconds - self._lanes.settled_at) / _A_GLANCE) % RACE_OFFERS
        for offer, tile in enumerate(self._tiles):
            tile.colour = GOLD if offer == lit else WELL if standing is None else PANEL
            if not self.has_ended:
                tile.draw(pen, False)
