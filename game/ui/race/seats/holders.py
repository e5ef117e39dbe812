"""Which of its seats each device's presses go to, and which empty seat a free one points at."""

from collections.abc import Callable
from functools import cache, partial

from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant, Presence, seats_of
from game.play.seats.requests import Lend, Sit
from game.play.seats.seating import Seating, Seats


class _Roles:
    """Who is what in one seating. Every frame asks many times."""

    def __init__(self, seating: Seating) -> None:
        def where(is_wanted: Callable[[Entrant], object]) -> list[int]:
            return [seat for seat, each in enumerate(seating.entrants) if is_wanted(each)]

        self.seating = seating
        self.people = where(lambda each: each.is_local)
        self.stand_ins = where(lambda each: each.has_stand_in)
        self.bots = where(lambda each: each.is_played_by_bot)
        self.rivals = where(lambda each: each.is_played_by_bot or each.is_at_other_pc)
        self.bare = where(lambda each: each.is_local and each.presence is not Presence.HERE)
        self.devices = {each.device for each in seating.entrants if each.device and each.is_local}
        self.seats_of = cache(partial(seats_of, entrants=seating.entrants))


class Holders:
    def __init__(self, seats: Seats, *, in_order: bool) -> None:
        """With `in_order`, empty seats go to free devices as they press, with no question."""
        self.seats, self.in_order = seats, in_order
        self.pointing: dict[Device, int] = {}
        """The empty seat that each free device is about to take."""
        self._focus: dict[Device, int] = {}
        self._known = _Roles(seats.state)

    @property
    def entrants(self) -> list[Entrant]:
        return self.seats.state.entrants

    @property
    def _roles(self) -> _Roles:
        if self._known.seating is not self.seats.state:
            self._known = _Roles(self.seats.state)
        return self._known

    @property
    def people(self) -> list[int]:
        """The seats of those who play with this PC's own devices."""
        return self._roles.people

    @property
    def stand_ins(self) -> list[int]:
        return self._roles.stand_ins

    @property
    def bots(self) -> list[int]:
        return self._roles.bots

    @property
    def rivals(self) -> list[int]:
        """The seats that nobody in front of this screen is playing."""
        return self._roles.rivals

    @property
    def empty(self) -> list[int]:
        """This PC's seats that wait for a device. One person alone never waits, since any will do."""
        return self._roles.bare if len(self.people) > 1 else []

    @property
    def dropped(self) -> list[int]:
        """The empty seats whose pad has gone."""
        return [seat for seat in self.empty if self.entrants[seat].device]

    def seats_of(self, device: Device) -> list[int]:
        return self._roles.seats_of(device)

    def device_of(self, seat: int, last_used: Device) -> Device | None:
        return last_used if len(self.people) == 1 else self.entrants[seat].device

    def focus(self, device: Device) -> int | None:
        """The seat that this device's presses go to."""
        seats = self.seats_of(device)
        return self._focus[device] if self._focus.get(device) in seats else next(iter(seats), None)

    def turn_to(self, device: Device, seat: int) -> None:
        self._focus[device] = seat

    def switch(self, device: Device, is_wanted: Callable[[int], bool]) -> None:
        """Turn to the device's next seat that is wanted, if it has one."""
        seats, current = self.seats_of(device), self.focus(device)
        if current is not None:
            later = sorted(seats, key=lambda seat: (seat - current - 1) % len(self.entrants))
            self._focus[device] = next(filter(is_wanted, later), current)

    def follow(self, is_playing: Callable[[int], bool]) -> None:
        """Turn each device with several seats from one that is done to one that is not."""
        for device in self._roles.devices:
            current = self.focus(device) if len(self.seats_of(device)) > 1 else None
            if current is not None and not is_playing(current):
                self.switch(device, is_playing)
        if self.pointing:
            self.pointing = {device: at for device, at in self.pointing.items() if at in self.empty}

    def take(self, device: Device, seat: int) -> None:
        self.seats.request(device, Sit(seat))
        self.pointing.pop(device, None)
        self.turn_to(device, seat)

    def lend(self, device: Device, seat: int, is_lent: bool) -> None:
        self.seats.request(device, Lend(is_lent, seat))
        self.pointing = {other: at for other, at in self.pointing.items() if at != seat}

    def approach(self, device: Device, onward: int = 0) -> None:
        """Give a free device a seat if only one can be meant, and else let it point at one to choose."""
        empty = self.empty
        owners = {self.entrants[seat].device or seat for seat in empty}
        if len(owners) == 1 or (self.in_order and not self.dropped):
            self.take(device, empty[0])
            return
        at = self.pointing.get(device)
        unwanted = [seat for seat in empty if seat not in self.pointing.values()] or empty
        self.pointing[device] = empty[(empty.index(at) + onward) % len(empty)] if at in empty else unwanted[0]
