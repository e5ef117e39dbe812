"""In a race: move a seat to another device, lend it to a bot, ask for one, or judge a newcomer's claim."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.play.seats import requests, words
from game.play.seats.entrant import Presence
from game.play.seats.seating import Claim
from game.rules.numbers import BOX_SEATS
from game.ui.app import App
from game.ui.art.runners import runner_portrait
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, SEATS, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.race.seats.holders import Holders
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.refusals import refuse_a_fifth
from game.ui.widgets.widget import Button, Widget

_DOUBLE_PRESS_SECONDS = 0.5


class SeatsScene(MenuScene):
    heading = N_("Seats")

    def __init__(
        self, app: App, holders: Holders, before_lending: Callable[[Callable[[], object]], object]
    ) -> None:
        super().__init__(app)
        self._before_lending = before_lending
        self._holders, self._seats = holders, holders.seats
        self._seating = self._seats.state
        self._rest_left = 0.0

    @property
    def _is_long(self) -> bool:
        return sum(each.is_human for each in self._seating.entrants) > BOX_SEATS

    def _rows(self) -> dict[int, Rect]:
        people = [seat for seat, each in enumerate(self._seating.entrants) if each.is_human]
        pitch, height = (109, 102) if self._is_long else (200, 176)
        top = 570 - pitch * len(people) / 2
        return {seat: self.metrics.rect(100, top + pitch * n, 1720, height) for n, seat in enumerate(people)}

    def layout(self) -> None:
        is_first, before, self._seating = not self.focus.widgets, self._seating, self._seats.state
        super().layout()
        # So that a double press, or one meant for what was there a moment ago, gives away nobody's seat.
        if is_first or before.claims != self._seating.claims:
            self._rest_left = 0.0 if is_first else _DOUBLE_PRESS_SECONDS
            holders, widgets = self._holders, self.focus.widgets
            own = holders.seats_of(self.app.devices.last) or holders.empty
            rows = [self._rows()[seat] for seat in own if not self._claim_to(seat)][:1]
            self.focus.move_to(
                next((each for each in widgets if each.rect.collidelist(rows) >= 0), widgets[-1])
            )

    def update(self, dt: float) -> None:
        self._rest_left -= dt
        if self._seats.state is not self._seating:
            self.layout()

    def _claim_to(self, seat: int) -> Claim | None:
        return next((claim for claim in self._seating.claims if claim.seat == seat), None)

    def _is_own_claim(self, seat: int) -> bool:
        """Whether somebody at this PC has claimed the seat, and nobody here can agree."""
        claim, allows = self._claim_to(seat), partial(self._seats.allows, self.app.devices.last)
        return bool(claim and not allows(requests.Judge(claim.claimant)) and allows(requests.Stand(seat)))

    def _choices(self, seat: int) -> list[tuple[str, requests.SeatRequest, Colour]]:
        entrant, device, seats = self._seating.entrants[seat], self.app.devices.last, self._seats
        choices: list[tuple[str, requests.SeatRequest, Colour]] = []
        if (claim := self._claim_to(seat)) and seats.allows(device, requests.Judge(claim.claimant)):
            return [
                (_("Refuse"), requests.Judge(claim.claimant, False), CREAM),
                (_("Agree"), requests.Judge(claim.claimant, True), MINT),
            ]
        if self._is_own_claim(seat):
            return [(_("Cancel"), requests.Stand(seat), CREAM)]
        if (offer := seats.offers().get(seat)) is not None:
            return [(words.offer_label(self._seating, seat, offer), requests.Sit(seat), GOLD)]
        if entrant.is_remote or len(self._holders.people) > 1:
            choices.append((_("Play with this device"), requests.Sit(seat), CREAM))
        lend = _("Take it back from the bot") if entrant.has_stand_in else _("Let a bot play")
        choices.append((lend, requests.Lend(not entrant.has_stand_in, seat), CREAM))
        choices.append((_("Hand it back to the guest"), requests.HandBack(seat), CREAM))
        return [each for each in choices if seats.allows(device, each[1]) or self._is_a_fifth(each[1])]

    def _is_a_fifth(self, request: requests.SeatRequest) -> bool:
        return isinstance(request, requests.Sit) and self._seats.lacks_room(
            self.app.devices.last, request.seat
        )

    def _cells(self, row: Rect, count: int) -> list[Rect]:
        width, (top, height) = 300 if count > 2 else 400, (13, 76) if self._is_long else (38, 100)
        lefts = (1704 - (width + 16) * (count - n) for n in range(count))
        return [self.metrics.part(row, left, top, width, height) for left in lefts]

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for seat, row in self._rows().items():
            choices = self._choices(seat)
            for cell, (label, request, colour) in zip(self._cells(row, len(choices)), choices, strict=True):
                ground = WELL if self._is_a_fifth(request) else colour
                widgets.append(Button(cell, label, partial(self._ask, request), size=28, colour=ground))
        return widgets

    def _ask(self, request: requests.SeatRequest) -> None:
        if self._rest_left > 0:
            return
        if self._is_a_fifth(request):
            refuse_a_fifth(self.app)
        elif isinstance(request, requests.Sit) and request.seat is not None:
            self._holders.take(self.app.devices.last, request.seat)
        elif isinstance(request, requests.Lend) and request.is_lent:
            self._before_lending(partial(self._seats.request, self.app.devices.last, request))
        else:
            self._seats.request(self.app.devices.last, request)
        self.layout()

    def _about(self, seat: int) -> tuple[str, Colour]:
        entrant, offer = self._seating.entrants[seat], self._seats.offers().get(seat)
        if claim := self._claim_to(seat):
            tell = words.own_claim_words if self._is_own_claim(seat) else words.claim_words
            return tell(self._seating, claim), GOLD
        if offer is not None:
            return words.offer_words(self._seating, seat, offer), GOLD
        is_alone = self._holders.people == [seat] and not entrant.has_stand_in
        if is_alone and entrant.presence is Presence.HERE:
            return self.app.devices.last.label, MUTED
        return " · ".join(words.seat_facts(entrant)), MUTED

    def paint(self, pen: Pen) -> None:
        for seat, row in self._rows().items():
            entrant, (about, colour) = self._seating.entrants[seat], self._about(seat)
            pen.board(row, border=SEATS[seat])
            if self._is_long:
                face, name = pen.part(row, 16, 10, 82, 82), pen.part(row, 110, 4, 630, 44)
                cells = self._cells(row, len(self._choices(seat)))
                right = (cells[0].left if cells else row.right) - pen.px(10)
                box = pen.part(row, 110, 46, 0, 54).move_to(width=right - name.left)
            else:
                face, name = pen.part(row, 24, 23, 130, 130), pen.part(row, 170, 14, 570, 62)
                box = pen.part(row, 170, 76, 570 if colour is MUTED else 690, 90)
            pen.blit(runner_portrait(entrant.runner, face.width), face)
            pen.write(entrant.marked_name(seat), name, 40, floor=20, heavy=True)
            pen.write(about, box, 28, colour, floor=18, valign="top")
