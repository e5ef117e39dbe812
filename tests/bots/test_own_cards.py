"""How the learned bots read a card that a player has made."""

import numpy as np
import pytest

from game.bots import make_bot
from game.bots.learned.traits import traits_of
from game.modes.custom.choice import RaceChoice
from game.rules import CARDS, Buy, Die, Numbers, Race
from game.rules.interpreter import at_once, each_push, on_run
from game.rules.own_cards import Design
from game.rules.vocabulary import Deed, Measure


def dice_bought(player, clause, price):
    """How many dice of an orange card a bot buys with a sprint's purse."""
    design = Design("Mine", Die.ORANGE, price, (clause,))
    race = Race(RaceChoice(cards=(design,), numbers=Numbers(sprint=30)).build(), 2, 1)
    bot, bought = make_bot(player, 1, 0), 0
    while not race.round and (decision := race.decision(0)):
        action = bot.choose(race.view(0), decision)
        race.apply(0, action)
        bought += action == Buy(Die.ORANGE)
    return bought


@pytest.mark.parametrize("player", ["normal", "hard", "master"])
@pytest.mark.parametrize(
    "clause",
    [
        on_run(Deed.FEET, 4, only_if=Measure.HITS, at_least=4),
        on_run(Deed.FEET, 3, per=Measure.RIVALS_AHEAD),
        at_once(Deed.CREDITS, 9),
        each_push(Deed.CREDITS, 9),
    ],
    ids=["with 4 hits", "per rival ahead", "credits", "credits for each push"],
)
def test_bots_buy_a_strong_card_when_it_is_cheap(player, clause):
    assert dice_bought(player, clause, price=2) > 0


@pytest.mark.parametrize("player", ["normal", "hard", "master"])
def test_bots_leave_a_dear_card_whose_condition_is_easy_and_whose_pay_is_poor(player):
    assert dice_bought(player, on_run(Deed.COINS, 2, only_if=Measure.HITS, at_least=2), price=9) == 0


@pytest.mark.parametrize("card", ["schmutz", "wizard", "mr-soldier", "cheese-boy"])
def test_a_copy_of_a_published_card_is_read_as_the_original(card):
    one, other = (traits_of(RaceChoice(cards=(each,)).build()) for each in (card, Design.of(CARDS[card])))
    assert np.array_equal(one.table, other.table) and np.array_equal(one.synergy, other.synergy)
