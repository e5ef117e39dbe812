import random
from collections import Counter

import pytest

from game.rules import Die, Piece, Zone, events
from tests.rules.random_races import random_action, random_race

PURSE = ("feet", "water_feet", "coins", "credits", "fans", "hand_tokens")


class Spectator:
    """Follows a race by its events alone."""

    def __init__(self, table):
        self.dice = [Counter(player.pool) for player in table.players]
        self.purses = [Counter({name: getattr(player, name) for name in PURSE}) for player in table.players]
        self.places = [player.place for player in table.players]

    def shift(self, seat, gone=(), come=()):
        assert Counter(gone) <= self.dice[seat]
        self.dice[seat] = self.dice[seat] - Counter(gone) + Counter(come)

    def see(self, event):
        match event:
            case events.RoundBegan(start_seat=seat):
                self.shift(seat - 1, [piece for piece in self.dice[seat - 1] if piece.die is Die.START])
                self.shift(seat, come=[Piece(Die.START, Zone.ROLL)])
            case events.DiceMoved(seat, pieces, to):
                self.shift(seat, pieces, [piece.moved[to] for piece in pieces])
            case events.Rolled(seat, results):
                self.shift(seat, [piece.moved[Zone.ROLL] for piece in results], results)
            case events.Placed(seat, piece, source):
                self.shift(seat, [source] if source else [], [piece])
            case events.Used(seat, piece):
                self.shift(seat, [piece], [piece.as_used()])
            case events.DiceLost(seat, pieces):
                self.shift(seat, pieces)
            case events.DieGiven(seat, piece, rival):
                self.shift(seat, [piece])
                self.shift(rival, come=[piece.moved[Zone.DISCARD]])
            case events.DieGained(seat, die, _, coins, credits):
                self.shift(seat, come=[Piece(die, Zone.DISCARD)])
                self.purses[seat].subtract(coins=coins, credits=credits)
            case events.Gained(seat, gain):
                self.purses[seat].update({name: getattr(gain, name) for name in PURSE})
            case events.Moved(seat, route, coins, credits, card):
                self.places[seat] = route[-1].place if route else self.places[seat]
                self.purses[seat].subtract(coins=coins, credits=credits)
                if card is None:
                    self.purses[seat]["feet"] = self.purses[seat]["water_feet"] = 0
            case events.TurnEnded(seat):
                self.purses[seat]["coins"] = 0


@pytest.mark.parametrize("seed", range(15))
def test_events_say_all_that_changed(seed):
    race, rng = random_race(f"events {seed}"), random.Random(seed)
    spectator = Spectator(race.table)
    while race.winner is None and race.round <= 8:
        seat = rng.choice(race.waiting_seats())
        for event in race.apply(seat, random_action(rng, race, seat)):
            spectator.see(event)
        assert vars(spectator) == vars(Spectator(race.table))
