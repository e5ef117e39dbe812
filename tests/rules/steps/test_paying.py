from dataclasses import fields

import pytest

from game.rules import PASS, Accept, Card, Cost, Die, Gain
from tests.rules.position import position


def offering(*gains):
    card = Card(Die.BLUE, "Either", 5, "", "", run=lambda turn: turn.gain_either(*gains))
    return position([card], active="blue").run()


@pytest.mark.parametrize(
    "kind", [each.name for each in fields(Gain) if each.name not in ("coins", "credits")]
)
def test_no_kind_of_gain_is_passed_over_for_more_coins(kind):
    gains = Gain(coins=3), Gain(**{kind: 1})
    assert offering(*gains).options == list(map(Accept, gains))


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (Gain(feet=2), Gain(water_feet=2)),
        (Gain(coins=2), Gain(credits=2)),
        (Gain(feet=1), Gain(feet=1, coins=1)),
    ],
)
def test_a_gain_that_is_as_good_in_every_way_is_paid_without_asking(worse, better):
    assert offering(worse, better).gained == offering(better, worse).gained == better


def test_more_feet_on_land_do_not_make_up_for_water_feet():
    assert len(offering(Gain(feet=3), Gain(water_feet=2)).options) == 2


def test_a_cards_cost_is_named_in_the_decision_and_paid_only_with_the_gain():
    cost = Cost("It costs a grey die.", lose_one_of=(Die.LIGHT_GREY,))
    card = Card(Die.BLUE, "Dear", 5, "", "", run=lambda turn: turn.offer_at_cost(Gain(feet=9)), cost=cost)
    me = position([card], active="blue*2", draw="light*2").run()
    assert (me.decision.costs_of(Accept(Gain(feet=9))), me.decision.costs_of(PASS)) == ([cost], [])
    assert me.play(Accept(Gain(feet=9))).decline().pool == "blue*2 light"
