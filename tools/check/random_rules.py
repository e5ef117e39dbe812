"""Races on random house rules and own cards: `python -m tools.check.random_rules [--races N]`.

Each set-up goes through its file, and each race must end or reach the round limit, with a record that checks.
"""

import json
from random import Random

from game.bots import make_bot
from game.modes.custom.file import choice_from_json, choice_json
from game.records import Match, Participant, check
from game.records.format.files import record_from_json, record_to_json
from game.rules.setup import MOST_SEATS
from game.simulate.series import MAX_ROUNDS, play_out
from tools.check.seeds import try_seeds
from tools.driving.random_setups import random_choice

_PLAYERS = {"baseline": 40, "random": 25, "easy": 20, "normal": 8, "hard": 3, "master": 2, "mochi@hard": 2}
"""How often each sits down. The quick ones do most, so that thousands of races can be run."""
_LARGE_TABLES = 10
"""One race in so many has any number of seats, and the others two or three."""


def race_on_random_rules(seed: int) -> tuple[bool, int]:
    """Whether the race was won, and its rounds. Raises if anything is amiss."""
    choice, chance = random_choice(seed), Random(f"{seed}:seats")
    assert choice_from_json(json.loads(json.dumps(choice_json(choice)))) == choice, "the file differs"
    seats = chance.randint(2, 3 if seed % _LARGE_TABLES else MOST_SEATS)
    players = chance.choices(list(_PLAYERS), list(_PLAYERS.values()), k=seats)
    match = Match.begin(choice.build(seed), [Participant(player) for player in players], seed)
    play_out(match, [make_bot(player, seed, seat) for seat, player in enumerate(players)])
    race = match.race
    assert race.winner is not None or race.round > MAX_ROUNDS, "a round never ended"
    if divergence := check(record_from_json(record_to_json(match.record))).divergence:
        raise divergence
    return race.winner is not None, race.round


def _outcome(seed: int) -> str:
    is_won, rounds = race_on_random_rules(seed)
    return f"won within {rounds + -rounds % 25:3} rounds" if is_won else "at the round limit"


if __name__ == "__main__":
    try_seeds(_outcome, __doc__, "--races", 5000)
