"""The one owner of the seats, from the lobby through race, podium and next race. It reads no clock."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.names import clean_name, same_name
from game.play.seats import requests
from game.play.seats.devices import NO_PHONE_YET, Device, Kind
from game.play.seats.draft import Draft
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.lobby import FIRST_LINEUP, Arranger, after_request, for_one_screen
from game.play.seats.regulars import MOST_OFFERED, Regulars, as_regulars, named
from game.play.seats.requests import Offer, SeatRequest, Signal
from game.play.seats.seating import Claim, HouseRules, Seating
from game.records.record import HUMAN
from game.rules import Handicap
from game.rules.setup import FEWEST_SEATS, MOST_SEATS

CLAIM_SECONDS, GIVE_WAY_SECONDS = 10.0, 30.0
"""How long a person must be away before their seat is offered: in a race, and in a lobby."""
_CHEER_SECONDS, _NUDGE_SECONDS, _REFUSED_SECONDS = 2.0, 5.0, 10.0
_WATCHERS_AT_ONCE = 3


class HostSeats:
    is_host = True

    def __init__(self, *, has_window: bool = True) -> None:
        self.state = Seating()
        self.void: set[int] = set()
        """The seats of this race that have passed from one person to another."""
        self.last_racers: list[Entrant] = []
        """The entrants of this race or the last, since a podium can be come back to from a lobby."""
        self.on_signal: Callable[[Signal], object] | None = None
        self.regulars = Regulars()
        self._has_window = has_window
        self._guests: dict[Device, bool] = {}
        """Every guest who may come in, and whether it is a bot."""
        self._away = {NO_PHONE_YET}
        self._unseen = {NO_PHONE_YET}
        """The guests of a saved race who have not connected since it was opened. They may be unable to."""
        self._kept_seats: dict[Device, tuple[int, Entrant]] = {}
        """The seat that each guest gets in the next lobby."""
        self._arrange: Arranger | None = None
        self._is_unclaimed = False
        """The race was opened with no window and no guest, so nobody has a seat to defend."""
        self._away_for: dict[int, float] = {}
        self._thought_for: dict[int, float] = {}
        """The seconds on the clock, by the id of the decision. A claim to be judged has a negative one."""
        self._asked: Mapping[int, int] = {}
        self._resting: dict[object, float] = {}
        """The seconds until a cheer, a nudge or a claim can be repeated."""
        self._favourites: Sequence[str] = ()
        """The draft's cards, in the order that bots and chance take them."""
        self._turn_lasted = 0.0
        """The seconds of the draft's present turn."""
        self._signals: deque[Signal] = deque(maxlen=16)

    # From one lobby or race to the next

    def with_guests(self, remembered: Sequence[Entrant]) -> list[Entrant]:
        """This PC's last line-up, with the guests back in the seats that bots have kept for them."""
        lineup = [
            replace(each, device=None) if each.device in self._away else each
            for each in (remembered if len(remembered) >= FEWEST_SEATS else FIRST_LINEUP)
        ]
        for seat, guest in sorted(self._kept_seats.values(), key=lambda kept: kept[0]):
            free = [at for at, each in enumerate(lineup) if not each.is_human]
            kept = lineup[seat] if seat < len(lineup) else None
            if kept and kept.device is None and same_name(kept.name, guest.name):
                free.append(seat)
            at = seat if seat in free else next(iter(free), len(lineup))
            lineup[at : at + 1] = [guest]
        return lineup[:MOST_SEATS]

    def open_lobby(self, lobby: Seating, arrange: Arranger | None = None) -> None:
        self._arrange = arrange
        self._begin(lobby)

    def begin_race(self, entrants: Sequence[Entrant]) -> None:
        """Each person holds their seat from now on. One whose guest is unknown here is this PC's."""
        held = [each if each.is_remote else replace(each, presence=Presence.HERE) for each in entrants]
        seats, before = tuple(self._taken_home(held, lend=False)), self.state
        is_same_table = [each.device for each in before.entrants] == [each.device for each in seats]
        self._is_unclaimed = not (self._has_window or any(each.is_remote for each in seats))
        self._begin(Seating(seats, claims=before.claims if is_same_table else ()), is_same_table)

    def _taken_home(self, entrants: Sequence[Entrant], *, lend: bool) -> list[Entrant]:
        """The entrants, with the seats of guests who are unknown here as this PC's, as far as it has room."""
        own = [
            seat
            for seat, each in enumerate(entrants)
            if each.is_human and each.device not in self._guests
            if lend or not (each.is_remote and each.presence is Presence.VACANT)
        ]
        if not self._has_window:
            return [
                replace(each, device=None, presence=Presence.HERE) if seat in own and each.is_remote else each
                for seat, each in enumerate(entrants)
            ]
        own.sort(key=lambda seat: (entrants[seat].is_remote, entrants[seat].has_stand_in))
        return for_one_screen(entrants, own, lend=lend)

    def finish_race(self) -> None:
        """With a window another race may follow, so the guests are asked who is staying for more."""
        if self._has_window:
            self.update(asks_who_is_ready=True)

    def rest(self) -> None:
        """Empty the seats, while the host chooses what comes next."""
        self._begin(Seating())

    def _begin(self, fresh: Seating, is_same_table: bool = False) -> None:
        self.void, self._asked = set(), {}
        self._signals.clear()
        if not is_same_table:
            self._away_for = {}
        kept, fresh = self.state, _with_nobody_ready(fresh)
        self._publish(
            replace(fresh, rules=kept.rules, is_door_closed=kept.is_door_closed, watchers=kept.watchers)
        )

    def update(self, **fields: Any) -> None:
        """Set those fields of the state that are about the whole table, such as its `rules`."""
        if any(getattr(self.state, name) != value for name, value in fields.items()):
            state = replace(self.state, **fields)
            # Whoever was ready for one race has not seen the next.
            is_another = state.is_lobby and state.preview != self.state.preview
            self._publish(_with_nobody_ready(state) if is_another else state)

    # The draft

    def begin_draft(self, draft: Draft, favourites: Sequence[str]) -> None:
        """Nobody is ready for cards that are yet to be picked. `update(draft=None)` ends it."""
        self._favourites = favourites
        self._publish(_with_nobody_ready(replace(self.state, draft=draft)))

    def skip_turn(self) -> None:
        """Pick for the seat whose turn it is, as a bot would."""
        if self.state.drafter is not None:
            self._publish(self._with_favourite(self.state, self.state.drafter))

    def finish_draft(self) -> None:
        """Draw the colours that are still open."""
        state = self.state
        while state.draft and not state.draft.is_over:
            state = self._with_favourite(state, None)
        self._publish(state)

    def _with_favourite(self, state: Seating, seat: int | None) -> Seating:
        assert state.draft
        card = next(filter(state.draft.is_open, self._favourites))
        return replace(state, draft=state.draft.with_pick(card, seat))

    def _waits_for_drafter(self, state: Seating) -> bool:
        """A draft waits only for a person, and not long for a guest who is away."""
        if state.drafter is None or not (entrant := state.seats[state.drafter]) or not entrant.is_human:
            return False
        if not (entrant.device and entrant.is_remote):
            return True
        is_near = entrant.presence is Presence.HERE or self._away_for.get(state.drafter, 0) < CLAIM_SECONDS
        return is_near and not self._guests.get(entrant.device)

    # Devices come and go

    def enrol(self, guest: Device, *, is_bot: bool = False) -> None:
        """Know a guest, who is away until they `connect`. One who was removed has their seat again."""
        if guest not in self._guests:
            self._away.add(guest)
            self._unseen.add(guest)
        self._guests[guest] = is_bot
        seats = (
            replace(each, presence=Presence.AWAY) if each and each.device == guest else each
            for each in self.state.seats
        )
        self._publish(replace(self.state, seats=tuple(seats)))

    def connect(self, guest: Device) -> None:
        self._away.discard(guest)
        self._unseen.discard(guest)
        self._publish(self.state)

    def disconnect(self, device: Device) -> None:
        """Keep a guest's seat for them. A pad never returns as the same device, so its seats wait for any."""
        self._away.add(device)
        state = self.state
        for seat in state.held_by(device) if state.is_lobby and not device.is_remote else ():
            entrant = state.seats[seat]
            assert entrant
            state = state.with_entrant(seat, replace(entrant, device=None, presence=Presence.VACANT))
        self._publish(state)

    def remove(self, guest: Device) -> None:
        """Forget a guest. In a race their seat is freed, and a bot plays it until somebody takes it."""
        if self.state.is_lobby:
            self.request(guest, requests.Stand())
        state = self.state
        for seat in state.held_by(guest):
            freed = replace(state.entrants[seat], presence=Presence.VACANT, has_stand_in=True)
            state = state.with_entrant(seat, freed)
        self._guests.pop(guest, None)
        self.regulars.passing.pop(guest, None)
        self._kept_seats.pop(guest, None)
        self._publish(state)

    def stop_hosting(self) -> None:
        """Forget every guest and the house rules. The guests' seats of a race come back to this PC.

        Bots play those for which its screen has no room.
        """
        for guest in list(self._guests) if self.state.is_lobby else ():
            self.remove(guest)
        self._away -= self._guests.keys()
        self._guests, self._kept_seats = {}, {}
        self.last_racers = self._taken_home(self.last_racers, lend=True)
        seats = tuple(self.last_racers) if self.state.is_race else self.state.seats
        self._publish(replace(self.state, seats=seats, rules=HouseRules(), is_door_closed=False, watchers=0))

    def has_a_right(self, guest: Device) -> bool:
        """Whether the guest holds a seat, has claimed one, can take one back, or has one kept for a lobby."""
        held = (device for each in self.state.entrants for device in (each.device, *each.former))
        return guest in held or guest in self._kept_seats or self.state.claim_of(guest) is not None

    # Requests

    def allows(self, device: Device, request: SeatRequest) -> bool:
        return self.state.allows(device, request)

    def next_free(self, device: Device) -> int | None:
        return self.state.next_free(device)

    def lacks_room(self, device: Device, seat: int | None = None) -> bool:
        state = self.state
        if seat is None:
            return state.next_free(device) is None and state.next_free(Device(Kind.PHONE)) is not None
        return state.is_open(seat) and not state.allows(device, requests.Sit(seat))

    def offers(self) -> dict[int, Offer]:
        return {}

    def take_signals(self) -> list[Signal]:
        return [self._signals.popleft() for _each in range(len(self._signals))]

    def request(self, device: Device, request: SeatRequest) -> None:
        state = self.state
        if not state.allows(device, request):
            return
        if isinstance(request, requests.Cheering):
            if self._may_cheer(device, request.seat):
                self._signal(request)
        elif isinstance(request, requests.Nudge):
            if request.seat in self._asked and self._is_rested(request, _NUDGE_SECONDS):
                self._signal(request)
        elif isinstance(request, requests.Judge):
            self._judge(request)
        elif isinstance(request, requests.PickRace):
            assert state.pick
            self.update(pick=replace(state.pick, offer=request.offer))
        elif isinstance(request, requests.PickCard):
            assert state.draft
            self.update(draft=state.draft.with_pick(request.card_id, state.drafter))
        elif isinstance(request, requests.Ready):
            self._publish(after_request(state, device, request))
        elif state.is_lobby:
            assert isinstance(request, requests.LobbyRequest)
            self._request_in_lobby(device, request)
        else:
            assert not isinstance(request, requests.TableRequest)
            self._request_in_race(device, request.seat, request)

    def _request_in_lobby(self, device: Device, request: requests.LobbyRequest) -> None:
        after = after_request(self.state, device, request)
        after = self._arrange(self.state, after) if self._arrange else after
        # A phone renames its seat at each letter.
        for each in self.people() if not isinstance(request, requests.Rename) else ():
            if each.name and not named(after.entrants, each.name):
                self.regulars.see_off(each)
        self._publish(after)

    def people(self) -> list[Entrant]:
        """The lobby's people as they should be remembered. A fixed lobby takes away nobody's head start."""
        return [
            replace(each, handicap=self.regulars.head_start_of(each.name)) if self.state.is_fixed else each
            for each in self.state.entrants
            if each.is_human
        ]

    def _request_in_race(self, device: Device, seat: int | None, request: SeatRequest) -> None:
        state = self.state
        seat = state.seat_of(device) if seat is None else seat
        if seat is None or (isinstance(request, requests.Stand) and state.claim_of(device)):
            self._publish(
                replace(state, claims=tuple(each for each in state.claims if each.claimant != device))
            )
            return
        entrant = state.entrants[seat]
        if isinstance(request, requests.HandBack):
            self._give(seat, entrant.former[-1], entrant.former[:-1])
        elif not isinstance(request, requests.Sit):
            is_lent = not isinstance(request, requests.Lend) or request.is_lent
            self._publish(state.with_entrant(seat, replace(entrant, has_stand_in=is_lent)))
        elif device.is_remote:
            self._take_offer(seat, device, clean_name(request.name or ""))
        else:
            self._take_over(seat, device)

    def _take_offer(self, seat: int, guest: Device, name: str) -> None:
        entrant, offer = self.state.entrants[seat], self.state.offers(guest)[seat]
        if offer is Offer.CLAIM:
            self._publish(replace(self.state, claims=(*self.state.claims, Claim(seat, guest))))
            return
        if offer is Offer.FREE:
            self._replace_person(seat, guest, name)
        else:
            # To take the seat from a guest who claimed it is to say that they were somebody else.
            if entrant.is_remote or entrant.former[-1] != guest:
                self.void.add(seat)
            self._give(seat, guest, entrant.former[: entrant.former.index(guest)])
        self._signal(requests.Reseated(seat, offer))

    def _take_over(self, seat: int, device: Device) -> None:
        """A device of this PC takes a seat. Seats that were on one lost pad come back together."""
        entrants = self.state.entrants
        own, entrant = [at for at, each in enumerate(entrants) if each.is_local], entrants[seat]
        if entrant.is_local:
            is_lost = entrant.device in self._away
            for at in (at for at in own if at == seat or (is_lost and entrants[at].device == entrant.device)):
                self._give(at, device, entrants[at].former)
            return
        if len(own) == 1 and (entrants[own[0]].device is None or entrants[own[0]].device in self._away):
            # Any device played for the one person here, who must not lose that to the second.
            self.state = self.state.with_entrant(own[0], replace(entrants[own[0]], device=device))
        if entrant.presence is Presence.VACANT:
            self._replace_person(seat, device, "")
        else:
            self._give(seat, device)

    def _judge(self, verdict: requests.Judge) -> None:
        state, claim = self.state, self.state.claim_of(verdict.claimant)
        assert claim
        if verdict.agrees:
            self._grant(claim)
        else:
            self._resting[claim.claimant] = _REFUSED_SECONDS
            self._publish(replace(state, claims=tuple(each for each in state.claims if each != claim)))

    def _grant(self, claim: Claim) -> None:
        self._give(claim.seat, claim.claimant)
        self._signal(requests.Reseated(claim.seat, Offer.CLAIM))

    def _give(self, seat: int, device: Device, former: tuple[Device, ...] | None = None) -> None:
        """The seat's person plays on with another device. A guest who held it can take it back."""
        was = self.state.entrants[seat]
        if former is None:
            former = (*was.former, was.device) if was.device and was.is_remote else was.former
        back = replace(was, presence=Presence.HERE, has_stand_in=False, says_ready=None)
        self._reseat(seat, replace(back, device=device, former=former))

    def _replace_person(self, seat: int, device: Device, name: str) -> None:
        was = self.state.entrants[seat]
        self.void.add(seat)
        self._reseat(seat, Entrant(HUMAN, name, was.runner, device, was.handicap))

    def _reseat(self, seat: int, entrant: Entrant) -> None:
        if was := self.state.entrants[seat].device:
            self._kept_seats.pop(was, None)
        self._away_for.pop(seat, None)
        self._thought_for.pop(self._asked.get(seat, 0), None)
        claims = tuple(claim for claim in self.state.claims if claim.seat != seat)
        self._publish(replace(self.state.with_entrant(seat, entrant), claims=claims))

    def _may_cheer(self, device: Device, seat: int | None) -> bool:
        """Each person rests between cheers, and however many watch, only a few of them are heard at once."""
        if not self._is_rested(
            ("cheer", device if device.is_remote or seat is None else seat), _CHEER_SECONDS
        ):
            return False
        voices = (self._is_rested(("stands", n), _CHEER_SECONDS) for n in range(_WATCHERS_AT_ONCE))
        return seat is not None or any(voices)

    def _is_rested(self, what: object, seconds: float) -> bool:
        if what in self._resting:
            return False
        self._resting[what] = seconds
        return True

    def _signal(self, signal: Signal) -> None:
        self._signals.append(signal)
        if self.on_signal:
            self.on_signal(signal)

    # Time

    def tick(self, seconds: float, asked: Mapping[int, int], able: Collection[int]) -> None:
        """Let time pass. `asked` has each seat's decision, and `able` the seats that could answer now."""
        state, self._asked = self.state, asked
        self._resting = {what: left - seconds for what, left in self._resting.items() if left > seconds}
        self._away_for = {
            seat: self._away_for.get(seat, 0.0) + seconds
            for seat, each in enumerate(state.seats)
            if each and each.presence in (Presence.AWAY, Presence.GONE)
        }
        # The clock stands while a claimant waits at the door for somebody to agree.
        claimed = {claim.seat for claim in state.claims if claim.claimant not in self._away}
        thought_for, self._thought_for = self._thought_for, {}
        # With no window, a claim is a question to each of its judges, which one who has left cannot hold up.
        judges = self._judges(state).keys() - claimed if claimed and not self._has_window else ()
        judging = {seat: -1 - seat for seat in judges if state.entrants[seat].presence is not Presence.HERE}
        for seat, decision in {**judging, **asked}.items() if state.rules.idle_seconds else ():
            entrant = state.entrants[seat]
            if not entrant.is_played_by_bot:
                is_shut_out = self._has_window and entrant.device in self._unseen
                runs = (seat in able or seat in judging) and seat not in claimed and not is_shut_out
                self._thought_for[decision] = thought_for.get(decision, 0.0) + seconds * runs
                if self._thought_for[decision] > state.rules.idle_seconds:
                    state = state.with_entrant(seat, replace(entrant, has_stand_in=True))
        self._turn_lasted += seconds
        if state.drafter is not None and 0 < state.rules.idle_seconds < self._turn_lasted:
            state = self._with_favourite(state, state.drafter)
        if state is not self.state or self._away_for or state.refused:
            self._publish(state)

    # What follows from the rest

    def _publish(self, state: Seating) -> None:
        seats = tuple(each and self._as_it_is(state, seat, each) for seat, each in enumerate(state.seats))
        state = replace(state, seats=seats)
        while state.draft and not state.draft.is_over and not self._waits_for_drafter(state):
            state = self._with_favourite(state, state.drafter)
        if (state.draft, state.drafter) != (self.state.draft, self.state.drafter):
            self._turn_lasted = 0.0
        claims = tuple(
            claim
            for claim in state.claims
            if claim.claimant in self._guests and not state.held_by(claim.claimant)
            if state.entrants[claim.seat].presence is Presence.GONE
        )
        judges = self._judges(state)
        state = replace(
            state,
            claims=claims,
            regulars=self._on_offer(state),
            refused=tuple(guest for guest in self._guests if guest in self._resting),
            claimants_may_agree=not (self._has_window or Presence.HERE in judges.values()),
        )
        if state != self.state:
            self._keep_seats(state)
            self.state = state
            self.last_racers = state.entrants if state.is_race else self.last_racers
        for claim in claims:
            is_unheld = self._is_unclaimed and state.entrants[claim.seat].device is None
            if is_unheld or not (self._has_window or judges.keys() - {claim.seat}):
                self._grant(claim)
                return

    def _on_offer(self, state: Seating) -> tuple[Entrant, ...]:
        """The regulars who are in no seat, after those whose seats wait for them."""
        if not state.is_lobby:
            return ()
        people = [each for each in state.entrants if each.is_human]
        seated = [each for each in people if not each.gives_way]
        known = as_regulars([*people, *self.regulars.all()], MOST_OFFERED + len(people))
        return tuple(each for each in known if not named(seated, each.name))[:MOST_OFFERED]

    def _as_it_is(self, state: Seating, seat: int, entrant: Entrant) -> Entrant:
        presence = self._presence(state, seat, entrant)
        has_stand_in = entrant.has_stand_in and not (state.is_lobby and presence is Presence.HERE)
        says_ready = None
        if (
            state.asks_who_is_ready
            and entrant.device in self._guests
            and not (state.is_race and has_stand_in)
        ):
            # A guest's bot is always ready. A reload or a short sleep does not make a person less so.
            is_bot = self._guests[entrant.device]
            says_ready = bool(is_bot or entrant.says_ready) and presence is not Presence.GONE
        return replace(
            entrant,
            presence=presence,
            has_stand_in=has_stand_in,
            says_ready=says_ready,
            former=tuple(guest for guest in entrant.former if guest in self._guests),
        )

    def _presence(self, state: Seating, seat: int, entrant: Entrant) -> Presence:
        if entrant.presence is Presence.VACANT:
            return Presence.VACANT
        is_alone = (
            self._has_window and entrant.is_local and sum(each.is_local for each in state.entrants) == 1
        )
        has_device = entrant.device not in self._away if entrant.device else state.is_lobby
        if has_device or is_alone or not entrant.is_human:
            return Presence.HERE
        is_due = self._away_for.get(seat, 0.0) >= (GIVE_WAY_SECONDS if state.is_lobby else CLAIM_SECONDS)
        return Presence.GONE if is_due or not (entrant.device or self._has_window) else Presence.AWAY

    def _judges(self, state: Seating) -> dict[int, Presence]:
        """The guests whose word a claim needs: people, but not those who have left their seat to a bot."""
        return {
            seat: each.presence
            for seat, each in enumerate(state.entrants)
            if each.device in self._guests and not self._guests[each.device]
            if each.presence is Presence.HERE or not each.has_stand_in
        }

    def _keep_seats(self, state: Seating) -> None:
        """A race that a guest only watches does not cost them their seat in the next lobby."""
        earlier = self._kept_seats
        self._kept_seats = {} if state.is_lobby else dict(earlier)
        for seat, each in enumerate(state.entrants):
            if each.device and each.device in self._guests:
                # A cup's head start is for one race.
                usual = earlier[each.device][1].handicap if each.device in earlier else Handicap()
                self._kept_seats[each.device] = (
                    seat,
                    each if state.is_lobby else replace(each, handicap=usual),
                )


def _with_nobody_ready(state: Seating) -> Seating:
    return replace(state, seats=tuple(each and replace(each, says_ready=None) for each in state.seats))
