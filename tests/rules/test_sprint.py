"""A sprint's shopping, which comes before round 1."""

from dataclasses import replace

import pytest

from game.courses.setups import build_setup
from game.rules import PASS, Ask, Buy, Die, Handicap, Numbers, Race, Refusal, house_rules

CAT, DOG, DINOSAUR = Buy(Die.WHITE), Buy(Die.BROWN), Buy(Die.PURPLE)
"""In the first race they cost 5, 2 and 12."""


def sprint(seats=2, purse=20, supply=None, **options):
    numbers = house_rules.with_supply(Numbers(sprint=purse), supply or {})
    return Race(replace(build_setup(), numbers=numbers), seats, 1, start_seat=1, **options)


def buy(race, seat, *actions):
    for action in actions:
        race.apply(seat, action)


def test_everyone_shops_at_once_and_starts_round_1_with_those_dice_and_no_coins():
    race = sprint()
    assert (race.round, race.waiting_seats()) == (0, [0, 1])
    assert [(race.decision(seat).ask, race.view(seat).me.coins) for seat in (0, 1)] == [(Ask.SHOP, 20)] * 2
    buy(race, 0, CAT, CAT, CAT, DOG, PASS)
    buy(race, 1, PASS)
    me = race.view(0).me
    assert (race.round, race.table.start_seat, me.money, me.discard) == (1, 1, 0, [])
    assert [piece.die for piece in me.draw[9:]] == [Die.WHITE] * 3 + [Die.BROWN]
    assert {Die.WHITE, Die.BROWN} < {piece.die for piece in race.decision(0).options.offered}
    assert [[piece.die for piece in player.roll] for player in race.table.players] == [[], [Die.START]]


@pytest.mark.parametrize(
    ("seats", "dogs", "share"), [(2, 11, 5), (3, 10, 3), (4, 10, 2), (8, 10, 2), (4, 3, 0)]
)
def test_each_seat_gets_the_same_share_whoever_is_quickest(seats, dogs, share):
    race = sprint(seats, supply={Die.BROWN: dogs})
    for seat in range(seats):
        buy(race, seat, *[DOG] * share)
        assert race.refusal(seat, DOG) is Refusal.SHARE_TAKEN
    assert race.waiting_seats() == list(range(seats))


def test_credits_are_spent_after_the_purse_and_the_rest_of_them_keep():
    race = sprint(purse=10, handicaps=[Handicap(credits=3), Handicap()])
    assert race.refusal(1, DINOSAUR) is Refusal.TOO_DEAR
    buy(race, 0, DINOSAUR)
    assert (race.waiting_seats(), race.view(0).me.coins, race.view(0).me.credits) == ([1], 0, 1)


def test_a_purse_that_buys_nothing_leads_straight_to_round_1():
    race = sprint(purse=1)
    assert (race.round, race.decision(0).ask, race.view(0).me.coins) == (1, Ask.DRAW, 0)
