"""The seats as they stand, and who may do what with them. Every lobby and every race screen draws this."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, assert_never

from game.cast import LEVELS, RUNNERS
from game.names import same_name
from game.play.seats import requests
from game.play.seats.devices import MOUSE, Device
from game.play.seats.draft import Draft
from game.play.seats.entrant import Entrant, Presence, seats_of
from game.play.seats.regulars import named
from game.play.seats.requests import Offer, SeatRequest, Signal
from game.rules import CARDS, Card, Numbers
from game.rules.numbers import BOX_SEATS
from game.rules.own_cards import Design

MOST_AT_ONE_SCREEN = 4
"""How many people can decide on one PC's screen. Any more play on phones or PCs of their own."""


@dataclass(frozen=True)
class HouseRules:
    hints: bool = True
    undo: bool = True
    idle_seconds: int = 0
    """How long a person may take over one decision before a bot stands in. 0 is no limit."""


@dataclass(frozen=True)
class RaceName:
    setup_id: str
    name: str | None = None
    """What a table has called it, as it was typed."""


@dataclass(frozen=True)
class Preview:
    """The race that a lobby has chosen, or a listed cup's next. A random one hides its courses and cards."""

    setup: str
    courses: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    """The published ones."""
    cup_length: int = 0
    name: str | None = None
    numbers: Numbers | None = None
    """None if they are the box's."""
    designs: tuple[Design, ...] = ()
    minutes: tuple[int, ...] = ()
    """About how long it takes, by the number of people. So nobody's coming makes it another race."""
    later: tuple[RaceName, ...] = ()
    """The races that follow it in a cup from a list."""

    @cached_property
    def known_cards(self) -> tuple[Card, ...]:
        """The published and the own cards, in the order of their colours."""
        cards = [*(CARDS[card] for card in self.cards), *(design.card() for design in self.designs)]
        return tuple(sorted(cards, key=lambda card: card.die))


RACE_OFFERS = 3
"""How many races a cup offers for its next."""


@dataclass(frozen=True)
class RacePick:
    """The pick of a cup's next race, from the finish of the one before."""

    picker: int
    offer: int | None = None
    """Which of the cup's offers has been picked."""
    is_overruled: bool = False
    """The host has picked it, in the picker's place."""
    is_shown: bool = False
    """Its cards are up at the host's, so the race is about to start."""


@dataclass(frozen=True)
class Claim:
    """A newcomer's word that a seat is theirs, which waits for somebody to agree."""

    seat: int
    claimant: Device


@dataclass(frozen=True)
class Seating:
    """A lobby, a race from its start through its podium, or with no `seats`, the time between."""

    seats: tuple[Entrant | None, ...] = ()
    """Only a lobby has empty seats."""
    is_lobby: bool = False
    is_fixed: bool = False
    """The lobby's race chooses the bots and the head starts."""
    reserved: tuple[int, ...] = ()
    """The lobby's seats that nobody can take."""
    preview: Preview | None = None
    rules: HouseRules = HouseRules()
    is_door_closed: bool = False
    claims: tuple[Claim, ...] = ()
    refused: tuple[Device, ...] = ()
    """The guests whose claim was refused a moment ago."""
    claimants_may_agree: bool = False
    """No seated person is there to agree, so those who claim different seats vouch for each other."""
    watchers: int = 0
    is_stalled: bool = False
    """The race cannot be saved, and waits until it can."""
    pick: RacePick | None = None
    regulars: tuple[Entrant, ...] = ()
    """The known people whom a lobby offers, the latest first. Nobody who is in a seat is among them."""
    asks_who_is_ready: bool = False
    """It is a lobby or a podium from which the host will start a race."""
    draft: Draft | None = None
    """A lobby's draft, from its start until the host takes its cards or drops it."""

    @cached_property
    def entrants(self) -> list[Entrant]:
        """Those who race. A race closes up the lobby's empty seats."""
        return [each for each in self.seats if each]

    @property
    def is_race(self) -> bool:
        return bool(self.seats) and not self.is_lobby

    @property
    def is_ready(self) -> bool:
        """Whether every seat has its person present, or a bot."""
        return all(each.presence is Presence.HERE for each in self.entrants)

    @property
    def unready(self) -> list[int]:
        """The places in the race of the guests who are asked, and are away or have not said yes."""
        asked = ((place, each) for place, each in enumerate(self.entrants) if each.says_ready is not None)
        return [place for place, each in asked if not (each.says_ready and each.presence is Presence.HERE)]

    @property
    def is_screen_full(self) -> bool:
        """Whether the host's PC has as many people as its screen can hold."""
        return sum(each.is_local for each in self.entrants) >= MOST_AT_ONE_SCREEN

    @cached_property
    def drafter(self) -> int | None:
        """The seat whose turn it is in the draft."""
        return self.draft.picker([at for at, each in enumerate(self.seats) if each]) if self.draft else None

    def drafts_now(self, device: Device) -> bool:
        """Whether it is this device's turn. The mouse picks for anybody at its PC."""
        if self.drafter is None:
            return False
        place = self.place_in_race(self.drafter)
        entrant = self.entrants[place]
        if device.is_remote or not entrant.is_local:
            return entrant.device == device
        return device == MOUSE or entrant.device is None or place in seats_of(device, self.entrants)

    def place_in_race(self, seat: int) -> int:
        return sum(each is not None for each in self.seats[:seat])

    def with_entrant(self, seat: int, entrant: Entrant | None) -> "Seating":
        return replace(self, seats=(*self.seats[:seat], entrant, *self.seats[seat + 1 :]))

    def held_by(self, device: Device) -> list[int]:
        taken = ((seat, each) for seat, each in enumerate(self.seats) if each)
        return [
            seat for seat, each in taken if each.device == device and each.presence is not Presence.VACANT
        ]

    def seat_of(self, device: Device) -> int | None:
        return next(iter(self.held_by(device)), None)

    def next_free(self, device: Device, name: str = "") -> int | None:
        """The lobby's seat for a newcomer: one under their name, or else the one that costs others least."""

        is_shut_out = not device.is_remote and self.is_screen_full

        def cost(seat: int, entrant: Entrant | None) -> int | None:
            if is_shut_out and not (entrant and entrant.is_local):
                return None
            if entrant is None:
                # A table grows past four only once it has no bot to replace.
                return 2 if seat < BOX_SEATS else 4
            if not entrant.is_human:
                return 3
            if not entrant.gives_way:
                return None
            if name and same_name(name, entrant.name):
                return 0
            if entrant.presence is Presence.GONE:
                return 6
            return 5 if entrant.name and device.is_remote else 1

        costs = [(cost(at, each), at) for at, each in enumerate(self.seats) if at not in self.reserved]
        free = [(each, seat) for each, seat in costs if each is not None]
        return min(free)[1] if free and self.is_lobby else None

    def spare_runners(self, seat: int, *, from_rivals: bool) -> list[str]:
        """The runners that a seat can have at no person's cost."""
        kept = {
            each.runner
            for other, each in enumerate(self.seats)
            if each and other != seat
            if (each.is_human and not (self.is_fixed and each.presence is Presence.VACANT))
            or (each.rival and (not from_rivals or other in self.reserved))
        }
        return [runner for runner in RUNNERS if runner not in kept]

    def runners_for(self, device: Device, seat: int) -> list[str]:
        """The runners that a seat can have, by a swap if another seat has it.

        A guest takes one from a rival only at a large table, where few are free. A person who has no other
        choice can swap with any person who has not said that they are ready.
        """
        is_large = len(self.entrants) > BOX_SEATS and not self.is_fixed
        spare, own = self.spare_runners(seat, from_rivals=is_large or not device.is_remote), self.seats[seat]
        if len(spare) == 1 and own and own.is_human:
            spare += [each.runner for each in self.entrants if each.is_human and not each.says_ready]
        return [runner for runner in RUNNERS if runner in spare]

    def claim_of(self, device: Device) -> Claim | None:
        return next((claim for claim in self.claims if claim.claimant == device), None)

    def offers(self, device: Device) -> dict[int, Offer]:
        """The seats of a race that a guest can ask for, the likeliest first."""
        if not self.is_race or self.held_by(device) or self.claim_of(device):
            return {}
        offers = {}
        for seat, entrant in enumerate(self.entrants):
            if device in entrant.former:
                offers[seat] = Offer.TAKE_BACK
            elif entrant.presence is Presence.VACANT:
                offers[seat] = Offer.FREE
            elif entrant.presence is Presence.GONE and not (self.is_door_closed or device in self.refused):
                offers[seat] = Offer.CLAIM
        return dict(sorted(offers.items(), key=lambda offer: offer[1]))

    def claims_to_judge(self, device: Device) -> list[Claim]:
        if not device.is_remote or self.held_by(device):
            return list(self.claims)
        own = self.claim_of(device)
        return [claim for claim in self.claims if own and self.claimants_may_agree and claim.seat != own.seat]

    def is_open(self, seat: int) -> bool:
        """Whether a device of the host's PC could take the seat, if its screen had room."""
        entrant = self.seats[seat]
        if entrant and entrant.is_human:
            return entrant.presence is not Presence.HERE or (entrant.is_local and self.is_race)
        return self.is_lobby and seat not in self.reserved

    def allows(self, device: Device, request: SeatRequest) -> bool:
        """Whether a request is legal. A guest acts on their own seat only, and the host's PC on any."""
        is_guest, own = device.is_remote, self.seat_of(device)
        if isinstance(request, requests.Cheering):
            seat = request.seat
            return seat is None or (self.is_race and seat < len(self.seats) and (seat == own or not is_guest))
        if isinstance(request, requests.Judge):
            return any(claim.claimant == request.claimant for claim in self.claims_to_judge(device))
        if isinstance(request, requests.Nudge):
            return self.is_race and not (is_guest and own is None)
        if isinstance(request, requests.PickRace):
            return own is not None and self.pick == RacePick(own) and request.offer < RACE_OFFERS
        if isinstance(request, requests.PickCard):
            return bool(self.draft and self.draft.is_open(request.card_id)) and self.drafts_now(device)
        is_hosts_choice = self.is_lobby and not (is_guest or self.is_fixed)
        if isinstance(request, requests.FillTable):
            return is_hosts_choice and None in self.seats
        if isinstance(request, requests.ShrinkTable):
            # It moves seats, and a draft knows its pickers by those.
            people = sum(each.is_human for each in self.entrants)
            return is_hosts_choice and people <= BOX_SEATS and not self.draft
        if is_guest and own is None:
            if isinstance(request, requests.Sit):
                return request.seat in self.offers(device) or self.next_free(device) is not None
            claim = self.claim_of(device)
            return (
                isinstance(request, requests.Stand)
                and claim is not None
                and request.seat in (None, claim.seat)
            )
        seat = own if request.seat is None else request.seat
        if seat is None or seat >= len(self.seats) or seat in self.reserved or (is_guest and seat != own):
            return False
        entrant = self.seats[seat]
        person = entrant if entrant and entrant.is_human else None
        match request:
            case requests.Sit():
                has_room = bool(person and person.is_local) or not self.is_screen_full
                return not is_guest and self.is_open(seat) and has_room
            case requests.Stand():
                return person is not None
            case requests.Rename():
                return self.is_lobby and person is not None
            case requests.ChooseRunner():
                is_free = request.runner in self.runners_for(device, seat)
                return self.is_lobby and is_free and bool(person or (entrant and is_hosts_choice))
            case requests.ChooseRegular():
                return person is not None and named(self.regulars, request.name) is not None
            case requests.Ready():
                return is_guest and person is not None and person.says_ready is not None
            case requests.SetBot():
                return is_hosts_choice and request.level in (None, *LEVELS)
            case requests.SetHandicap():
                return is_hosts_choice and entrant is not None
            case requests.Lend():
                return self.is_race and person is not None and person.presence is not Presence.VACANT
            case requests.HandBack():
                return not is_guest and bool(person and person.is_local and person.former)
            case _:
                assert_never(request)


class Seats(Protocol):
    """The seats as a window has them: its own, or those of the table that it is visiting."""

    @property
    def state(self) -> Seating:
        """The same object for as long as nothing has changed."""

    @property
    def is_host(self) -> bool: ...

    def allows(self, device: Device, request: SeatRequest) -> bool: ...

    def request(self, device: Device, request: SeatRequest) -> None:
        """Do as a device asks, or nothing if that is not allowed."""

    def next_free(self, device: Device) -> int | None:
        """The seat of the lobby that a device of this PC would get."""

    def lacks_room(self, device: Device, seat: int | None = None) -> bool:
        """Whether only the limit of one screen keeps a device of this PC from this seat, or from any."""

    def offers(self) -> dict[int, Offer]:
        """The seats of the race that this PC can ask another for."""

    def take_signals(self) -> list[Signal]:
        """The announcements since the last call."""
