"""A series of races. Each one depends on the series and its own number, and on nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.bots import Bot, make_bot
from game.errors import InputError
from game.rules import Race, Setup
from game.rules.stream import seeded_number
from game.simulate.tally import Tally

MAX_ROUNDS = 200
_MOST_ACTIONS_IN_A_ROUND = 10_000
"""A bot with two dice can roll one of them again for ever, so a round needs a bound too."""


def play_out(race: Race, bots: Sequence[Bot], max_rounds: int = MAX_ROUNDS) -> int:
    """Play until the race is won or has had its rounds, and count the actions."""
    table = race.table
    seats = [(seat, bot.choose, race.view(seat)) for seat, bot in enumerate(bots)]
    actions = 0
    while table.winner is None and (this_round := table.round) <= max_rounds:
        most = actions + _MOST_ACTIONS_IN_A_ROUND
        while table.round == this_round and table.winner is None:
            for seat, choose, view in seats:
                while table.round == this_round and (decision := race.decision(seat)):
                    if actions == most:
                        return actions
                    race.apply(seat, choose(view, decision))
                    actions += 1
    return actions


@dataclass(frozen=True)
class Series:
    setup_for: Callable[[int], Setup]
    """From a race's seed to its set-up. It goes to the workers, so it must pickle."""
    players: tuple[str, ...]
    seed: int
    races: int
    max_rounds: int = MAX_ROUNDS

    def race_seed(self, number: int) -> int:
        return seeded_number(f"{self.seed}:race:{number}", 2**48)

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
        race = Race(self.setup_for(seed), seats, seed, start_seat=number % seats, quiet=True)
        actions = play_out(race, bots, self.max_rounds)
        tally.count(race.table, number % seats, min(race.round, self.max_rounds), actions)
