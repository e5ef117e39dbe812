"""What each runner did in a race, read from its record alone. Awards and feats are judged on this."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from game.play.shown.state import Shown
from game.records import Record
from game.rules import Gain, Piece, events
from game.rules.odds import bust_chance

E = TypeVar("E", bound=events.SeatEvent)


@dataclass(frozen=True)
class Highlight:
    """A stretch of one round, as places in `Record.events`. Both ends belong to it."""

    round: int
    first: int
    last: int


@dataclass
class RiskyPush:
    """A push made at risk."""

    chance: Fraction
    """The chance of a bust, as the screen gave it."""
    stake: Gain
    hit: bool
    moment: Highlight
    bust: bool = False


@dataclass
class Round:
    """What one runner did in one round."""

    number: int
    happened: dict[int, events.SeatEvent] = field(default_factory=dict)
    """The runner's events, by their places in `Record.events`."""
    gambles: list[RiskyPush] = field(default_factory=list)
    counted: tuple[Piece, ...] = ()
    """The dice in Active as their feet and coins were paid."""
    began: int = 0
    run_began: int = 0
    won_swords: bool = False
    steps: int = 0
    """How much nearer the finish it brought the runner."""
    reached_a_reward: bool = False
    lead: int = 0
    """The steps ahead of the best rival as the round ended; below 0 for a runner who trails."""

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.happened.values() if isinstance(event, kind)]

    @property
    def hits(self) -> int:
        return sum(bool(piece.face) for roll in self.every(events.Rolled) for piece in roll.results)

    @property
    def pushes_held(self) -> list[RiskyPush]:
        return [gamble for gamble in self.gambles if gamble.hit]

    @property
    def run(self) -> Highlight:
        """The run: from the counting of the dice, or an earlier step that a card gave, to the last step."""
        moves = [at for at, event in self.happened.items() if isinstance(event, events.Moved)]
        return Highlight(self.number, min([self.run_began, *moves]), max(moves, default=self.run_began))


@dataclass
class Deeds:
    seat: int
    rounds: list[Round] = field(default_factory=list)
    sprint_dice: list[events.DieGained] = field(default_factory=list)
    """What it bought before the start of a sprint. That is in no round, and earns no award."""

    def every(self, kind: type[E]) -> list[E]:
        return [event for each in self.rounds for event in each.every(kind)]

    @property
    def gambles(self) -> Iterator[RiskyPush]:
        return (gamble for each in self.rounds for gamble in each.gambles)

    @property
    def won(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].lead > 0

    @property
    def busts(self) -> int:
        return len(self.every(events.Busted))

    @property
    def fans(self) -> int:
        return sum(event.gain.fans for event in self.every(events.Gained))

    @property
    def fights_won(self) -> int:
        return sum(each.won_swords for each in self.rounds)


def deeds_of(record: Record) -> list[Deeds]:
    """What each runner did, by seat."""
    shown = Shown.at_start(record.setup, [participant.handicap for participant in record.runners])
    everyone = [Deeds(seat) for seat in range(len(record.runners))]
    for at, event in enumerate(record.events()):
        rounds = [each for deeds in everyone for each in deeds.rounds[-1:]]
        if isinstance(event, events.RoundBegan) and event.round:
            _close(rounds, shown)
            for deeds in everyone:
                deeds.rounds.append(Round(event.round, began=at + 1, run_began=at + 1))
        elif isinstance(event, events.TableEvent):
            _note_table_event(rounds, at, event)
        elif rounds:
            _note(rounds[event.seat], at, event, shown)
        elif isinstance(event, events.DieGained):
            everyone[event.seat].sprint_dice.append(event)
        shown.apply(event)
    _close([each for deeds in everyone for each in deeds.rounds[-1:]], shown)
    return everyone


def _note_table_event(rounds: list[Round], at: int, event: events.TableEvent) -> None:
    for seat, each in enumerate(rounds):
        if isinstance(event, events.RunBegan | events.SwordsCounted):
            each.run_began = at + 1
        if isinstance(event, events.SwordsCounted):
            each.won_swords = seat in event.winners


def _note(this_round: Round, at: int, event: events.SeatEvent, before: Shown) -> None:
    this_round.happened[at] = event
    if isinstance(event, events.Rolled) and event.could_bust:
        table = before.as_table()
        table.players[event.seat].at_risk = True
        hit, moment = any(piece.face for piece in event.results), Highlight(this_round.number, at, at)
        this_round.gambles.append(
            RiskyPush(bust_chance(table, event.seat), before.bust_loss_of(event.seat), hit, moment)
        )
    elif isinstance(event, events.Moved) and event.card is None and event.route:
        this_round.reached_a_reward = bool(before.setup.track.space(event.route[-1].place).rewards)
    elif isinstance(event, events.Gained) and event.card is None and not (event.from_space or event.perk):
        if event.gain.feet or event.gain.coins:  # Otherwise it is the fan track that pays.
            this_round.counted = tuple(before.seats[event.seat].active)
    elif isinstance(event, events.Busted):
        for gamble in this_round.gambles[-1:]:
            gamble.bust, gamble.moment = True, Highlight(this_round.number, gamble.moment.first, at)


def _close(rounds: list[Round], shown: Shown) -> None:
    to_go = shown.setup.track.steps_to_go
    left = [to_go(seat.place) for seat in shown.seats]
    for seat, each in enumerate(rounds):
        each.steps = to_go(shown.seats[seat].rounds[-1].began_at) - left[seat]
        each.lead = min(left[:seat] + left[seat + 1 :]) - left[seat]
