import pytest

from game.rules import Ask, Gain
from game.rules.cards import brown
from tests.rules.position import position

every_dog = pytest.mark.parametrize("card", [card.id for card in brown.CARDS])


@every_dog
def test_only_the_dogs_that_show_the_symbol_are_lost(card):
    me = position(card, active="brown*2 brown:three-coins", roll="brown").finish_round()
    assert (me.pool, me.left("brown")) == ("brown*2", 8)


@every_dog
def test_a_dog_that_a_bust_discarded_is_not_lost(card):
    assert position(card, active="brown*3", roll="light").push("miss").finish_round().pool == "brown*3 light"


@every_dog
def test_losing_a_borrowed_dog_only_ends_the_loan(card):
    me = position(card, active="brown:borrowed", discard="brown").finish_round()
    assert (me.pool, me.left("brown")) == ("brown", 9)


@pytest.mark.parametrize(
    ("card", "one", "two"),
    [
        ("rich-dog", Gain(coins=3), Gain(coins=6)),
        ("captain-bark", Gain(credits=2), Gain(credits=4)),
        ("dr-livingstone", Gain(feet=2), Gain(feet=4)),
        ("mr-dog", Gain(credits=2), Gain(credits=4)),
        ("muggles", Gain(coins=2), Gain(coins=4)),
    ],
)
def test_plain_payments(card, one, two):
    assert [position(card, active=active).run().gained for active in ("brown", "brown*2")] == [one, two]


@pytest.mark.parametrize(
    ("active", "gain"),
    [
        ("brown white:foot", Gain(feet=1, credits=2)),
        ("brown red", Gain(credits=2)),
        ("brown white:foot red", Gain(feet=1, credits=2, fans=1)),
        ("brown*2 white:foot red", Gain(feet=1, credits=4, fans=2, hand_tokens=1)),
    ],
)
def test_captain_barks_fan_needs_white_and_red_and_pays_no_credits(active, gain):
    assert position("captain-bark punch-guy", active=active).run().gained == gain


def test_wizard_pays_for_each_push_that_does_not_bust_hit_or_not():
    me = position("wizard", active="brown*2", roll="light*2").push("miss").push("light")
    assert me.credits == 4
    assert me.push("miss").credits == 4 + 2


def test_wizard_does_not_count_the_push_that_brought_it():
    me = position("wizard", roll="brown light").push("brown")
    assert me.credits == 0
    assert me.push("miss").credits == 1


def test_wizard_does_not_count_an_abilitys_roll():
    me = position("wizard dugout", active="brown", roll="orange", draw="light*3").push("orange")
    assert me.pick(rolling="light").credits == 1


def test_wizard_pays_for_a_push_that_was_rescued():
    me = position("wizard keep-on-rollin", active="brown green light", roll="light").push("miss")
    assert me.use("green").credits == 1


@pytest.mark.parametrize(
    ("active", "gain"),
    [
        ("brown*2 light*3", Gain(coins=9)),
        ("brown dark:foot dark:coin", Gain(feet=2, coins=2)),
        ("brown start:two-coins white:foot", Gain(feet=1, coins=2)),
    ],
)
def test_dapper_doggie_pays_the_grey_dice_again(active, gain):
    assert position("dapper-doggie", active=active).run().gained == gain


def test_muggles_rolls_two_from_draw_for_each_die():
    me = position("muggles", roll="brown*2", draw="light*3").push("brown*2")
    me.pick("light*2", rolling="light").pick(rolling="miss")
    assert (me.active, me.roll, me.asked) == ("brown*2 light", "light*2", Ask.PUSH)


def test_muggles_is_lost_even_if_its_roll_is_declined():
    assert position("muggles", roll="brown", draw="light").push("brown").decline().pool == "light"
