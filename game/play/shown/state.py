"""The race as a screen shows it. It is built from events alone, and trails the rules while they animate."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field, fields, replace
from enum import Enum, auto
from fractions import Fraction
from typing import assert_never

from game.rules import Ask, Die, Effect, Gain, Handicap, Piece, Place, Setup, Stops, View, Zone, events
from game.rules.dice import DICE
from game.rules.movement import Stride, find_stops
from game.rules.odds import bust_chance
from game.rules.piece import START_DIE
from game.rules.state import Player, Table
from game.rules.steps.swords import swords_and_doublers

_AFTER_THE_HITS_PAY = (Ask.PAYMENT, Ask.GAIN, Ask.LOSE, Ask.MOVE)
"""What the Run phase asks between paying out Active and the move. Only a doubling of swords is earlier."""


def summed(gains: Iterable[Gain]) -> Gain:
    return Gain(*map(sum, zip(*map(astuple, gains), strict=True)))


def involves_all(event: events.Event) -> bool:
    return isinstance(event, events.TableEvent | events.DieGiven)


class Status(Enum):
    ROLLING = auto()
    PASSED = auto()
    BUSTED = auto()
    RUNNING = auto()
    SHOPPING = auto()
    DONE = auto()


@dataclass
class SeatRound:
    """What one seat did in one round, kept to be retold."""

    began_at: Place
    happened: list[events.SeatEvent] = field(default_factory=list)
    """The seat's events, all but its rolls."""
    lost_to_a_bust: Gain | None = None
    won_swords: bool = False
    number: int = 1
    """0 for a sprint's shopping."""

    @property
    def route(self) -> list[Stride]:
        return [
            stride for event in self.happened if isinstance(event, events.Moved) for stride in event.route
        ]

    @property
    def ended_at(self) -> Place:
        return route[-1].place if (route := self.route) else self.began_at


@dataclass
class ShownSeat:
    place: Place
    zones: tuple[list[Piece], ...]
    credits: int
    hand_tokens: int
    limit: events.Limit
    status: Status = Status.ROLLING
    coins: int = 0
    feet: int = 0
    water_feet: int = 0
    fans: int = 0
    swords: int | None = None
    """The seat's swords, or None until they are counted."""
    doublings: int = 0
    """How often its swords have been doubled this round."""
    at_stake: Gain = field(default_factory=Gain)
    """What a bust would have cost as its last push missed. A rescue that fails may empty Active first."""
    brought: tuple[int, int] = 0, 0
    """Its credits and fans as the Run phase began, which are what a card or a perk counts."""
    at_risk: bool = False
    shielded: bool = False
    finished: bool = False
    rounds: list[SeatRound] = field(default_factory=list)

    @property
    def active(self) -> list[Piece]:
        return self.zones[Zone.ACTIVE]

    @property
    def pool(self) -> list[Piece]:
        return [piece for zone in self.zones for piece in zone]

    @property
    def has_stopped_rolling(self) -> bool:
        """Whether the seat has passed or gone bust, and the Run phase has yet to begin."""
        return self.status in (Status.PASSED, Status.BUSTED)

    @property
    def has_moved(self) -> bool:
        return self.status in (Status.SHOPPING, Status.DONE)

    @property
    def had_no_limit(self) -> bool:
        """Whether the last round lifted the limit of this round's draw."""
        before = (event for each in self.rounds[-2:-1] for event in each.happened)
        return any(isinstance(event, events.Affected) and event.effect is Effect.NO_LIMIT for event in before)

    def remove(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            # A record may have been edited; showing it wrongly is better than not at all.
            if piece in self.zones[piece.zone]:
                self.zones[piece.zone].remove(piece)

    def add(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self.zones[piece.zone].append(piece)


@dataclass
class Shown:
    setup: Setup
    seats: list[ShownSeat]
    supply: list[int]
    lost: list[Die] = field(default_factory=list)
    round: int = 0
    running: bool = False
    start_seat: int = 0
    tie_break: bool = False
    standings: tuple[int, ...] = ()
    """The seats, winner first. Empty until the race is won."""
    _stakes: dict[int, tuple[object, Gain]] = field(default_factory=dict, compare=False, repr=False)
    """Each seat's last stake, after what it depends on: a window asks for it in every frame."""

    @classmethod
    def at_start(cls, setup: Setup, handicaps: Sequence[Handicap]) -> "Shown":
        seats = []
        for seat, handicap in enumerate(handicaps):
            numbers = setup.for_seat(seat).numbers
            dice = [Piece(die, Zone.DRAW) for die in numbers.starting_dice]
            credits = numbers.starting_credits + handicap.credits
            limit = events.Limit(numbers.limit, handicap.hand_tokens, 0)
            seats.append(
                ShownSeat(setup.track.start, (dice, [], [], []), credits, handicap.hand_tokens, limit)
            )
        return cls(setup, seats, setup.numbers.supply_for(len(seats)))

    @classmethod
    def after(cls, setup: Setup, handicaps: Sequence[Handicap], happened: Iterable[events.Event]) -> "Shown":
        shown = cls.at_start(setup, handicaps)
        for event in happened:
            shown.apply(event)
        return shown

    @property
    def is_last_round(self) -> bool:
        return any(seat.finished for seat in self.seats)

    @property
    def has_begun(self) -> bool:
        """Whether the first round is under way, or the shopping that comes before it in a sprint."""
        return bool(self.round or self.running)

    @property
    def is_sprint_shopping(self) -> bool:
        return self.running and not self.round

    def position_of(self, seat: int) -> int:
        return self.setup.track.position(self.seats[seat].place, (each.place for each in self.seats))

    def counters_of(self, seat: int) -> tuple[int, int, int, int]:
        """Position, limit, credits and fans. Level runners at the start have no position yet, which is 0."""
        state = self.seats[seat]
        has_begun = any(each.place != self.setup.track.start for each in self.seats)
        return self.position_of(seat) * has_begun, state.limit.total, state.credits, state.fans

    def as_table(self) -> Table:
        """These dice and places as the rules would hold them before anything is paid, to ask them what if."""
        players = []
        for seat in self.seats:
            draw, roll, active, discard = (zone.copy() for zone in seat.zones)
            player = Player(seat.place, seat.place, draw, roll, active, discard)
            player.credits, player.fans, player.hand_tokens = seat.credits, seat.fans, seat.hand_tokens
            player.limit, player.swords = seat.limit.total, seat.swords or 0
            player.at_risk, player.shielded = seat.at_risk, seat.shielded
            for this_round in seat.rounds[-1:]:
                player.began_at, player.won_swords = this_round.began_at, this_round.won_swords
                player.busted = this_round.lost_to_a_bust is not None
            player.busts = sum(each.lost_to_a_bust is not None for each in seat.rounds)
            players.append(player)
        supply, lendable = self.supply.copy(), tuple(die for die in DICE if self.supply[die] > 0)
        return Table(
            self.setup,
            players,
            supply,
            self.start_seat,
            self.round,
            tie_break=self.tie_break,
            lendable=lendable,
        )

    def stake_of(self, seat: int) -> Gain:
        """What the seat's hits are worth. In the Run phase, an offer or a doubling counts only once taken."""
        state = self.seats[seat]
        basis = (
            (*state.active,),
            state.place,
            state.fans,
            state.credits,
            state.status,
            state.swords,
            state.doublings,
            self.round,
            self.running,
        )
        if seat not in self._stakes or self._stakes[seat][0] != basis:
            view = View(self.as_table(), seat)
            if self.running:
                view.me.credits, view.me.fans = state.brought
            stake = view.forecast(offers=not self.running).stake
            if self.running:
                so_far = swords_and_doublers(view.table, view.me)[0] << state.doublings
                stake = replace(stake, swords=so_far if state.swords is None else state.swords)
            self._stakes[seat] = basis, stake
        return self._stakes[seat][1]

    def totals_of(self, seat: int, asked: Ask | None) -> Gain:
        """What the hits will pay; and once they have paid, what there is to run and to shop with."""
        state, stake = self.seats[seat], self.stake_of(seat)
        if not self.running:
            return stake
        held = Gain(state.feet, state.water_feet, state.coins, state.credits)
        is_before_the_fight = state.swords is None and stake.swords
        if state.has_moved or (asked in _AFTER_THE_HITS_PAY and not is_before_the_fight):
            return held
        stake = replace(stake, credits=0, fans=0, hand_tokens=0)
        return Gain(*(max(getattr(held, each.name), getattr(stake, each.name)) for each in fields(Gain)))

    def bust_loss_of(self, seat: int) -> Gain:
        return View(self.as_table(), seat).bust_loss()

    def bust_chance_of(self, seat: int) -> Fraction:
        return bust_chance(self.as_table(), seat)

    def apply(self, event: events.Event) -> None:
        match event:
            case events.RoundBegan():
                self._begin_round(event)
            case events.RunBegan():
                self.running = True
                for seat in self.seats:
                    seat.status, seat.brought = Status.RUNNING, (seat.credits, seat.fans)
            case events.SwordsCounted():
                for number, (seat, swords) in enumerate(zip(self.seats, event.swords, strict=False)):
                    seat.swords = swords
                    for this_round in seat.rounds[-1:]:
                        this_round.won_swords = number in event.winners
            case events.RaceWon():
                self.standings = event.standings
            case _:
                seat = self.seats[event.seat]
                self._apply_to_seat(seat, event)
                seat.at_risk |= len(seat.active) >= self.setup.for_seat(event.seat).numbers.at_risk_from
                if seat.rounds and not isinstance(event, events.Rolled):
                    seat.rounds[-1].happened.append(event)

    def _begin_round(self, event: events.RoundBegan) -> None:
        self.round, self.start_seat, self.tie_break = event.round, event.start_seat, event.tie_break
        self.running = not event.round
        status = Status.SHOPPING if self.running else Status.ROLLING
        self.supply = [held + self.lost.count(die) for die, held in zip(DICE, self.supply, strict=True)]
        self.lost.clear()
        for seat, limit in zip(self.seats, event.limits, strict=False):
            seat.limit, seat.status, seat.swords, seat.at_risk = limit, status, None, False
            seat.doublings, seat.shielded = 0, False
            seat.remove(START_DIE.moved)
            seat.rounds.append(SeatRound(seat.place, number=event.round))
        self.seats[event.start_seat].add([START_DIE])

    def _apply_to_seat(self, seat: ShownSeat, event: events.SeatEvent) -> None:
        match event:
            case events.DiceMoved():
                seat.remove(event.pieces)
                seat.add(piece.moved[event.to] for piece in event.pieces)
            case events.Rolled():
                if event.could_bust and not any(piece.face for piece in event.results):
                    seat.at_stake = self.bust_loss_of(event.seat)
                seat.remove(piece.moved[Zone.ROLL] for piece in event.results)
                seat.add(event.results)
                seat.shielded &= not event.push
            case events.Placed():
                seat.remove([] if event.source is None else [event.source])
                seat.add([event.piece])
            case events.Used():
                if event.piece in seat.active:
                    seat.active[seat.active.index(event.piece)] = event.piece.as_used()
            case events.Busted():
                seat.status = Status.BUSTED
                for this_round in seat.rounds[-1:]:
                    this_round.lost_to_a_bust = seat.at_stake
            case events.Passed():
                seat.status = Status.PASSED
            case events.Gained():
                for name in ("feet", "water_feet", "coins", "credits", "fans", "hand_tokens"):
                    setattr(seat, name, getattr(seat, name) + getattr(event.gain, name))
            case events.Moved():
                seat.place = event.route[-1].place if event.route else seat.place
                seat.coins, seat.credits = seat.coins - event.coins, seat.credits - event.credits
                if event.card is None:
                    seat.feet, seat.water_feet, seat.status = 0, 0, Status.SHOPPING
            case events.Finished():
                seat.finished = True
            case events.DieGained():
                self.supply[event.die] -= 1
                seat.add([Piece(event.die, Zone.DISCARD)])
                seat.coins, seat.credits = seat.coins - event.coins, seat.credits - event.credits
            case events.DiceLost():
                seat.remove(event.pieces)
                self.lost += [piece.die for piece in event.pieces if not piece.borrowed]
            case events.DieGiven():
                seat.remove([event.piece])
                self.seats[event.rival].add([event.piece.moved[Zone.DISCARD]])
            case events.TurnEnded():
                seat.status, seat.coins = Status.DONE, 0
            case events.Affected():
                seat.doublings += event.effect is Effect.DOUBLE_SWORDS
                seat.shielded |= event.effect is Effect.SHIELD
            case events.RewardTaken() | events.SoldOut():
                pass
            case _:
                assert_never(event)


def reach_of(setup: Setup, place: Place, stake: Gain, money: int) -> Stops:
    return find_stops(setup.track, place, stake.feet, stake.water_feet, money, setup.numbers.foot_price)
