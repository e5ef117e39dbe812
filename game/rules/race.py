"""A race: the one interface that the window, the bots, the simulator and replays all use."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from fractions import Fraction
from operator import sub
from typing import Self

from game.rules import stages
from game.rules.actions import Action, Pick
from game.rules.decisions import Decision, DiceOptions, IllegalAction, Refusal, Wait
from game.rules.dice import Zone
from game.rules.events import Event
from game.rules.numbers import Gain
from game.rules.odds import bust_chance
from game.rules.piece import Piece
from game.rules.setup import FEWEST_SEATS, MOST_SEATS, Handicap, Setup
from game.rules.state import Player, Stage, Table
from game.rules.steps.paying import Offer
from game.rules.steps.roll_phase import kept_on_bust
from game.rules.steps.run_phase import Count
from game.rules.steps.swords import most_swords
from game.rules.stream import Stream, seeded_number
from game.rules.turn import Turn

_RUN = Stage.RUN


def _streams(seed: int, seats: int) -> list[Stream]:
    return [Stream(f"{seed}:{seat}") for seat in range(seats)]


def _new_table(setup: Setup, start_seat: int, handicaps: Sequence[Handicap]) -> Table:
    start, players = setup.track.start, []
    for seat, handicap in enumerate(handicaps):
        numbers = setup.for_seat(seat).numbers
        dice = [Piece(die, Zone.DRAW) for die in numbers.starting_dice]
        credits = numbers.starting_credits + handicap.credits
        players.append(Player(start, start, dice, credits=credits, hand_tokens=handicap.hand_tokens))
    return Table(setup, players, setup.numbers.supply_for(len(players)), start_seat)


class Race:
    """A race, which says what each seat must decide and takes the answers. It never calls a player.

    A `quiet` race reports no events, and runs faster for it.
    """

    opening: tuple[Event, ...]
    """The events before the first action."""
    _turns: list[Turn]

    def __init__(
        self,
        setup: Setup,
        seats: int,
        seed: int,
        *,
        start_seat: int | None = None,
        handicaps: Sequence[Handicap] = (),
        quiet: bool = False,
    ) -> None:
        if not FEWEST_SEATS <= seats <= MOST_SEATS:
            raise ValueError(f"a race has {FEWEST_SEATS} to {MOST_SEATS} seats, not {seats}")
        if handicaps and len(handicaps) != seats:
            raise ValueError("give one handicap for each seat, or none")
        if setup.perks and len(setup.perks) != seats:
            raise ValueError(f"this set-up has perks for {len(setup.perks)} seats")
        if start_seat is None:
            start_seat = seeded_number(f"{seed}:start", seats)
        table = _new_table(setup, start_seat % seats, handicaps or [Handicap()] * seats)
        self._attach(table, _streams(seed, seats), quiet)
        stages.begin_race(table, self._turns)
        self._advance_all()
        self.opening = tuple(self._take_events())

    @classmethod
    def resume(cls, table: Table, streams: list[Stream], *, quiet: bool = False) -> Self:
        """Go on from a moment of a race. The race takes over the table and the streams."""
        race = cls.__new__(cls)
        race._attach(table, streams, quiet)
        race._advance_all()
        race.opening = tuple(race._take_events())
        return race

    def _attach(self, table: Table, streams: list[Stream], quiet: bool) -> None:
        self.table = table
        self.streams = streams
        self.opening = ()
        self._log: list[Event] | None = None if quiet else []
        self._turns = [Turn(table, seat, stream, self._log) for seat, stream in enumerate(streams)]
        self._decisions: list[Decision | None] = [None] * len(streams)
        self._waits: dict[int, Wait] = {}

    def copy(self, *, quiet: bool | None = None) -> "Race":
        twin = Race.__new__(Race)
        streams = [stream.copy() for stream in self.streams]
        twin._attach(self.table.copy(), streams, self._log is None if quiet is None else quiet)
        twin._decisions, twin._waits = self._decisions.copy(), self._waits.copy()
        return twin

    @property
    def winner(self) -> int | None:
        return self.table.winner

    @property
    def round(self) -> int:
        return self.table.round

    def waiting_seats(self) -> list[int]:
        """The seats that have something to decide. They may act in any order."""
        return [decision.seat for decision in self._decisions if decision is not None]

    def decision(self, seat: int) -> Decision | None:
        return self._decisions[seat]

    def held_up(self, seat: int) -> Wait | None:
        return self._waits.get(seat)

    def view(self, seat: int) -> "View":
        return View(self.table, seat)

    def refusal(self, seat: int, action: object) -> Refusal | None:
        """Why an action is illegal now, or None if it is legal."""
        if self.winner is not None:
            return Refusal.RACE_OVER
        decision = self._decisions[seat] if 0 <= seat < len(self._decisions) else None
        if decision is None:
            return Refusal.NOT_ASKED
        if action in decision.options:
            return None
        if isinstance(action, Pick) and isinstance(decision.options, DiceOptions):
            return Refusal.WRONG_DICE
        turn = self._turns[seat]
        return turn.player.agenda[-1].refusal(turn, action)

    def apply(self, seat: int, action: Action) -> list[Event]:
        """Play an action and all that follows by itself. An illegal one raises, and changes nothing."""
        decision = self._decisions[seat] if 0 <= seat < len(self._decisions) else None
        if decision is None or action not in decision.options:
            raise IllegalAction(seat, action, self.refusal(seat, action) or Refusal.NOT_OFFERED)
        turn, table = self._turns[seat], self.table
        sold_out = table.supply.count(0) if table.stage is _RUN else -1
        turn.player.agenda.pop().answer(turn, action)
        self._advance(turn)
        others_affected = sold_out >= 0 and (self._waits or table.supply.count(0) != sold_out)
        if others_affected or not (turn.player.agenda or any(self._decisions)):
            self._advance_all()
        return self._take_events() if self._log else []

    def _take_events(self) -> list[Event]:
        if not self._log:
            return []
        taken = self._log.copy()
        self._log.clear()
        return taken

    def _advance(self, turn: Turn) -> None:
        """Work through a seat's agenda until it must ask, must wait, or is empty."""
        agenda, queued = turn.player.agenda, turn.queued
        if self._waits:
            self._waits.pop(turn.seat, None)
        while True:
            while queued:
                agenda.append(queued.pop())
            if not agenda:
                self._decisions[turn.seat] = None
                return
            step = agenda.pop()
            need = step.run(turn)
            if need is not None:
                agenda.append(step)
                if type(need) is Decision:
                    self._decisions[turn.seat] = need
                else:
                    assert isinstance(need, Wait)
                    self._decisions[turn.seat], self._waits[turn.seat] = None, need
                return

    def _advance_all(self) -> None:
        """Ask every seat afresh, in turn order, and begin new stages until somebody has a decision."""
        table = self.table
        while table.winner is None:
            # One pass is enough: a claim waits only for earlier seats, and a gift for a decision.
            for seat in table.order:
                turn = self._turns[seat]
                if turn.player.agenda or turn.queued or self._decisions[seat] or self._waits:
                    self._advance(turn)
            if any(self._decisions):
                return
            if not self._waits:
                stages.begin_next_stage(table, self._turns)


@dataclass(frozen=True, slots=True)
class Forecast:
    """What Active would pay if the seat passed now, before any roll or contest of the Run phase."""

    gain: Gain
    swords: int

    @property
    def stake(self) -> Gain:
        """The gain, with the swords in it."""
        return replace(self.gain, swords=self.swords)


@dataclass(slots=True)
class View:
    """All that a seat can see, which is all but the coming rolls. It is for reading only."""

    table: Table
    seat: int

    @property
    def me(self) -> Player:
        return self.table.players[self.seat]

    @property
    def setup(self) -> Setup:
        """The set-up as this seat plays it."""
        return self.table.setup.for_seat(self.seat)

    def bust_chance(self) -> Fraction:
        return bust_chance(self.table, self.seat)

    def bust_loss(self) -> Gain:
        """What a bust would cost now: what Active would pay, less all that would be paid even so."""
        after, kept = View(self.table.copy(only=self.seat), self.seat), kept_on_bust(self.setup, self.me)
        after.me.active, after.me.busted = [piece for piece in self.me.active if piece.die in kept], True
        losses = map(sub, astuple(self.forecast().stake), astuple(after.forecast().stake))
        return Gain(*(max(0, loss) for loss in losses))

    def imagine(self, seed: int, *, quiet: bool = True) -> Race:
        """A copy of the race with made-up rolls, for looking ahead."""
        return Race.resume(self.table.copy(), _streams(seed, len(self.table.players)), quiet=quiet)

    def forecast(self, *, offers: bool = True) -> Forecast:
        """What Active would pay. A payment to be asked about counts as its first option, or not at all."""
        turn = Turn(self.table.copy(only=self.seat), self.seat, Stream(""), None)
        swords = most_swords(self.table, self.me)
        Count().run(turn)
        for step in turn.queued:
            if isinstance(step, Offer) and isinstance(asked := step.run(turn), Decision) and offers:
                step.answer(turn, asked.options[0])
        before, after = self.me, turn.player
        gain = Gain(
            after.feet,
            after.water_feet,
            after.coins,
            after.credits - before.credits,
            after.fans - before.fans,
            after.hand_tokens - before.hand_tokens,
        )
        return Forecast(gain, swords)
