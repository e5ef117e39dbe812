"""The parts of a card's trial. `tests/commands/test_check_setup.py` runs a whole one."""

from random import Random
from threading import Event

import pytest

from game.modes.custom.choice import RaceChoice
from game.rules import Die, Numbers
from game.rules.interpreter import on_run
from game.rules.own_cards import Design
from game.rules.vocabulary import Deed
from game.simulate.card_trial import try_card
from game.simulate.duel import Duel, duel
from game.simulate.fair_price import PriceSearch


def searched(fair, seed=1, *, noise=2, bought=2, work=800):
    """A search among made-up duels, whose luck hides the price far more than their noise does."""
    chance, search = Random(seed), PriceSearch()
    while search.done < 1:
        lucky = [(price, chance.gauss(0, 10)) for price in search.next_prices()]
        search.add(
            [
                Duel(price, fair - price + luck + chance.gauss(0, noise), bought, (luck,), work)
                for price, luck in lucky
            ]
        )
    return search


@pytest.mark.parametrize("fair", [2, 6, 17])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_search_finds_the_price_at_which_neither_side_leads(fair, seed):
    assert searched(fair, seed).fair.exact == pytest.approx(fair, abs=0.75)


def test_a_price_beyond_the_allowed_ones_is_told_as_such():
    low, high = searched(-4).fair, searched(30).fair
    assert (low.price, low.is_below_lowest, low.is_above_highest) == (1, True, False)
    assert (high.price, high.is_below_lowest, high.is_above_highest) == (20, False, True)


def test_a_die_that_nobody_could_buy_has_no_fair_price():
    assert searched(5, bought=0).fair is None


def test_a_search_that_cannot_settle_stops_sooner_if_its_races_are_slow():
    quick, slow = (len(searched(6, noise=50, work=work).duels) for work in (1000, 4000))
    assert slow < quick / 3


def test_buyers_lead_with_a_strong_cheap_card_and_trail_with_a_weak_dear_one():
    def lead(feet, price):
        design = Design("Tried", Die.ORANGE, 5, (on_run(Deed.FEET, feet),))
        setup = RaceChoice(cards=(design,), numbers=Numbers(starting_credits=30)).build()
        return sum(duel(setup, Die.ORANGE, price, seed, seed).lead for seed in range(3))

    assert lead(9, 2) > 0 > lead(1, 14)


def test_a_cancelled_trial_has_no_result():
    cancel = Event()
    cancel.set()
    assert try_card(RaceChoice().build(), Die.WHITE, cancel=cancel) is None
