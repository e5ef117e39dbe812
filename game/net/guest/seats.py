"""The seats of another PC's table as this PC's window has them, with its own people on their own devices."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from game.net.guest.guest import Guest
from game.play.seats import requests
from game.play.seats.devices import Device, Kind
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.lobby import after_request
from game.play.seats.requests import Offer, SeatRequest, Signal
from game.play.seats.seating import MOST_AT_ONE_SCREEN, Seating

if TYPE_CHECKING:
    from game.net.guest.visit import Visit

_SHOWN_AT_ONCE = requests.Rename, requests.ChooseRunner, requests.ChooseRegular, requests.Ready


class GuestSeats:
    is_host = False

    def __init__(
        self, visit: "Visit", race: str | None = None, own: Mapping[int, Guest] | None = None
    ) -> None:
        """With a `race` and this PC's `own` seats in it, it follows that race alone; else the lobby."""
        self._visit, self._race, self._own_in_race = visit, race, own
        self._hosts = self._state = Seating()
        self._changes = -1
        self.signals: deque[Signal] = deque(maxlen=16)
        self._follow()

    @property
    def own(self) -> Mapping[int, Guest]:
        """This PC's people, by seat."""
        if self._own_in_race is not None:
            return self._own_in_race
        return {guest.seat: guest for guest in self._visit.guests if guest.seat is not None}

    @property
    def state(self) -> Seating:
        self._follow()
        return self._state

    def _follow(self) -> None:
        if self._changes == self._visit.changes:
            return
        self._changes, told = self._visit.changes, self._visit.state
        if told and (self._race is None or self._is_of_this_race(told.race, told.seating)):
            self._hosts = told.seating
        state = self._with_own_choices(self._hosts)
        seats = tuple(each and self._seen_from_here(seat, each) for seat, each in enumerate(state.seats))
        self._state = replace(state, seats=seats)

    def _is_of_this_race(self, race: str | None, seating: Seating) -> bool:
        return race == self._race and len(self._hosts.seats) in (0, len(seating.seats))

    def _with_own_choices(self, seating: Seating) -> Seating:
        """The lobby as it will be once the host has answered, so that no cursor waits for the network."""
        for guest in self._visit.guests:
            for request in guest.unanswered if guest.state else ():
                assert guest.state
                if isinstance(request, _SHOWN_AT_ONCE) and seating.allows(guest.state.device, request):
                    seating = after_request(seating, guest.state.device, request)
        return seating

    def _seen_from_here(self, seat: int, entrant: Entrant) -> Entrant:
        if guest := self.own.get(seat):
            is_there = guest.device is not None and guest.device not in self._visit.lost_pads
            return replace(
                entrant, device=guest.device, presence=Presence.HERE if is_there else Presence.AWAY
            )
        if not entrant.is_human or (self._hosts.is_lobby and (entrant.is_remote or not entrant.device)):
            return entrant
        return replace(entrant, device=Device(Kind.OTHER_PC))

    def _asker(self, request: SeatRequest) -> Guest | None:
        """The person of this PC from whom the host would take a request."""
        guests = (guest for guest in self._visit.guests if guest.state and guest.is_connected)
        return next(
            (each for each in guests if each.state and self._hosts.allows(each.state.device, request)), None
        )

    def offers(self) -> dict[int, Offer]:
        self._follow()
        offers = self._hosts.offers(Device(Kind.OTHER_PC))
        for guest in self._visit.guests:
            if guest.state and (claim := self._hosts.claim_of(guest.state.device)):
                offers.pop(claim.seat, None)
            elif guest.state and guest.state.device in self._hosts.refused:
                return {}
            elif guest.state:
                offers |= self._hosts.offers(guest.state.device)
        return offers

    def allows(self, device: Device, request: SeatRequest) -> bool:
        state = self.state
        if isinstance(request, requests.PickCard) and not state.allows(device, request):
            return False
        if not isinstance(request, requests.Sit):
            return self._asker(request) is not None
        if request.seat is None:
            return False
        if request.seat in self.own:
            entrant = state.seats[request.seat] if request.seat < len(state.seats) else None
            return entrant is not None and (state.is_race or entrant.presence is not Presence.HERE)
        return self._is_open(request.seat) and self._has_room(device) and self._visit.is_connected

    def _is_open(self, seat: int) -> bool:
        return seat in self.offers() or seat == self._hosts.next_free(Device(Kind.OTHER_PC))

    def _has_room(self, device: Device) -> bool:
        """It counts connections, since the host can give any of them back a seat that it once had."""
        return len(self._visit.guests) < MOST_AT_ONE_SCREEN or bool(self._seatless(device))

    def _seatless(self, device: Device) -> list[Guest]:
        """The connections that a device could ask for a seat on."""
        guests = self._visit.guests
        has_no_more = len(guests) >= MOST_AT_ONE_SCREEN
        return [
            each
            for each in guests
            if each.seat is None and not (each.state and self._hosts.claim_of(each.state.device))
            if each.device in (None, device) or each is guests[0] or (has_no_more and not each.wants_a_seat)
        ]

    def lacks_room(self, device: Device, seat: int | None = None) -> bool:
        self._follow()
        seat = self._hosts.next_free(Device(Kind.OTHER_PC)) if seat is None else seat
        return seat is not None and self._is_open(seat) and not self._has_room(device)

    def next_free(self, device: Device) -> int | None:
        waiting = (
            seat
            for seat in self.own
            if seat < len(self.state.seats) and self.allows(device, requests.Sit(seat))
        )
        return next(waiting, self._hosts.next_free(Device(Kind.OTHER_PC)) if self._has_room(device) else None)

    def request(self, device: Device, request: SeatRequest) -> None:
        if not self.allows(device, request):
            return
        if not isinstance(request, requests.Sit):
            guest = self._asker(request)
            assert guest
            if isinstance(request, requests.Stand) and not self.state.is_race:
                self._visit.dismiss(guest)
            else:
                guest.ask(request)
        elif request.seat is not None and request.seat in self.own:
            lost = self.own[request.seat].device
            for seat, guest in self.own.items():
                if seat == request.seat or (guest.device == lost and lost in self._visit.lost_pads):
                    guest.device = device
        else:
            self._sit(device, request)
        self._visit.changes += 1

    def _sit(self, device: Device, request: requests.Sit) -> None:
        """Somebody at this PC who has no seat asks for one, over a new connection if need be."""
        is_race = self.state.is_race
        guest = (
            (self._asker(request) if is_race else None)
            or next(iter(self._seatless(device)), None)
            or self._visit.add_guest()
        )
        guest.device, guest.wants_a_seat, guest.wanted_seat = device, True, request.seat if is_race else None
        guest.sit_if_wanted()

    def take_signals(self) -> list[Signal]:
        signals = [self.signals.popleft() for _each in range(len(self.signals))]
        return [each for each in signals if (each.seat or 0) < len(self.state.seats)]
