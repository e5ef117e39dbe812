"""A series of races. Each one depends on the series and its own number, and on nothing else."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.bots import Bot, make_bot
from game.errors import InputError
from game.records import Match, Participant, write_record
from game.rules import Race, Setup
from game.rules.state import Table
from game.rules.stream import seeded_number
from game.simulate.tally import Tally

MAX_ROUNDS = 200
_OBJECTS_BETWEEN_COLLECTIONS = 30_000
_MOST_ACTIONS_IN_A_ROUND = 10_000
"""The bound on a round's actions. A bot with two dice can roll one of them again for ever."""


def play_out(game: Race | Match, bots: Sequence[Bot], max_rounds: int = MAX_ROUNDS) -> int:
    """Play until the race is won or has had its rounds, and count the actions."""
    race = game.race if isinstance(game, Match) else game
    table, decision_of, apply = race.table, race.decision, game.apply
    seats = [(seat, bot.choose, race.view(seat)) for seat, bot in enumerate(bots)]
    actions = 0
    while table.winner is None and (this_round := table.round) <= max_rounds:
        most = actions + _MOST_ACTIONS_IN_A_ROUND
        while table.round == this_round and table.winner is None:
            for seat, choose, view in seats:
                while table.round == this_round and (decision := decision_of(seat)):
                    if actions == most:
                        return actions
                    apply(seat, choose(view, decision))
                    actions += 1
    return actions


def round_by_round(race: Race, bots: Sequence[Bot], max_rounds: int = MAX_ROUNDS) -> Iterator[Table]:
    """Play as `play_out` does, and yield the table as each round begins."""
    shown = 0
    play_out(race, bots, shown)  # A sprint's shopping.
    while race.winner is None and shown < race.round <= max_rounds:
        shown = race.round
        yield race.table
        play_out(race, bots, shown)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Collect garbage less often. Races leave few cycles, and it would take a twelfth of their time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@dataclass(frozen=True)
class Series:
    setup_for: Callable[[int], Setup]
    """Makes a race's set-up from its seed. It goes to the workers, so it must pickle."""
    players: tuple[str, ...]
    seed: int
    races: int
    max_rounds: int = MAX_ROUNDS
    save_in: Path | None = None
    """A folder for a record of each race."""

    def race_seed(self, number: int) -> int:
        return seeded_number(f"{self.seed}:race:{number}", 2**48)

    @collecting_seldom()
    def play(self, numbers: range) -> Tally:
        tally = Tally.empty(len(self.players))
        for number in numbers:
            try:
                self._play_one(number, tally)
            except InputError as error:
                raise InputError(f"{error}\nThat was race {number + 1} of --seed {self.seed}.") from error
        return tally

    def _play_one(self, number: int, tally: Tally) -> None:
        seed, seats = self.race_seed(number), len(self.players)
        bots = [make_bot(player, seed, seat) for seat, player in enumerate(self.players)]
        setup, first = self.setup_for(seed), number % seats
        if self.save_in is None:
            race = Race(setup, seats, seed, start_seat=first, quiet=True)
            actions = play_out(race, bots, self.max_rounds)
        else:
            match = Match.begin(
                setup, [Participant(player) for player in self.players], seed, start_seat=first
            )
            race, actions = match.race, play_out(match, bots, self.max_rounds)
            _save(match, self.save_in / f"race-{self.seed}-{number + 1:0{len(str(self.races))}}.json")
        tally.count(race.table, first, min(race.round, self.max_rounds), actions)


def _save(match: Match, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_record(match.record, file)
    except OSError as error:
        raise InputError(f"Cannot save a record in {file.parent}: {error.strerror or error}.") from error
