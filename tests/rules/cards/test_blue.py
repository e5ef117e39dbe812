import pytest

from game.rules import PASS, Ask, Gain, Place, TakeReward
from tests.rules.position import position


def reward(space):
    return TakeReward(Place(0, space))


def test_bob_reaches_one_or_two_steps_across_water_but_not_his_own_space():
    me = position("bob", course="S . c1 c2 ~ c4 c8 F", active="blue dark:foot", at=2).run().move(3)
    assert me.options == [reward(2), reward(5), PASS]
    assert me.play(reward(5)).credits == 2 + 4


def test_two_bobs_may_choose_the_same_space_without_moving():
    me = position("bob", course="S c3+fan F", active="blue blue:power").run()
    assert me.play(reward(1)).play(reward(1)).gained == Gain(credits=3 + 2 + 3, fans=2, hand_tokens=1)


def test_bob_with_no_reward_in_reach_asks_nothing():
    assert position("bob", course="S J . c3 F", active="blue").run().asked is Ask.DRAW


def test_bobs_reward_counts_for_the_abilities_that_follow_it():
    me = position("bob schmutz", course="S lose F", active="white blue light").run().stay()
    assert me.play(reward(1)).pick("light").credits == 3


@pytest.mark.parametrize(
    ("card", "active", "gain"),
    [
        ("undercover-fish", "blue", Gain(water_feet=2)),
        ("undercover-fish", "blue*2 blue:two-coins", Gain(water_feet=4, coins=2)),
        ("llama-rama", "blue", Gain(coins=3)),
        ("llama-rama", "blue:power", Gain(coins=3, fans=1)),
        ("llama-rama", "blue:power*2", Gain(coins=6, fans=2, hand_tokens=1)),
        ("bahama-llama", "blue", Gain(coins=3, water_feet=1)),
        ("bahama-llama", "blue*2", Gain(coins=6, water_feet=2)),
    ],
)
def test_payments(card, active, gain):
    assert position(card, active=active).run().gained == gain


def test_water_feet_swim_and_do_not_last():
    me = position("undercover-fish", course="S ~ ~ ~ F", active="blue").run()
    assert me.stops == {0: 0, 1: 0, 2: 0}
    assert me.move(1).water_feet == 0


def test_llama_ramas_fan_pays_nothing_at_the_end_of_the_track():
    assert position("llama-rama", active="blue:power", fans=13).run().gained == Gain(coins=3)


@pytest.mark.parametrize(("reds", "discard"), [(0, ""), (1, "red"), (5, "red*2")])
def test_llama_shaman_gains_red_dice_while_they_last(reds, discard):
    me = position("llama-shaman", active="blue*2", supply={"red": reds}).run()
    while me.asked is Ask.GAIN:
        me.take("red")
    assert (me.gained, me.discard) == (Gain(coins=4), discard)


def test_llama_shamans_die_may_be_declined():
    assert position("llama-shaman", active="blue").run().decline().pool == "blue"


def test_stogie_rolls_the_grey_and_white_dice_of_draw_and_roll():
    me = position("stogie", active="light*3", roll="blue light red", draw="white dark red", discard="light")
    me.push("blue").pick(rolling="white")
    assert (me.active, me.roll) == ("light*3 blue white", "light dark red")
    assert (me.draw, me.discard) == ("red", "light")


def test_two_stogies_roll_twice_and_cannot_bust():
    me = position("stogie", active="light", roll="blue*2 light").push("blue*2")
    assert me.pick(rolling="miss").pick(rolling="miss").asked is Ask.PUSH


def test_stogie_with_nothing_to_roll_asks_nothing():
    assert position("stogie", roll="blue red", discard="light").push("blue").asked is Ask.PUSH


def test_chilly_mcchillster_rolls_everything_in_roll_twice_with_no_risk():
    me = position("chilly-mcchillster", active="blue light*2", roll="start white dark").run()
    me.pick(rolling="miss | white start:foot")
    assert (me.gained, me.roll, me.busted) == (Gain(feet=3, coins=4), "dark", False)


def test_a_chilly_mcchillster_that_comes_up_rolls_twice_more():
    me = position("chilly-mcchillster", active="blue", roll="blue purple").run()
    me.pick(rolling="blue | miss").pick(rolling="miss | purple")
    assert me.gained == Gain(feet=4, coins=4)


def test_a_now_ability_resolves_between_chilly_mcchillsters_rolls():
    me = position("chilly-mcchillster dugout", active="blue", roll="orange", draw="purple").run()
    assert me.pick(rolling="orange").pick(rolling="miss | purple").feet == 4


def test_chilly_mcchillster_pays_if_it_is_declined_or_roll_is_empty():
    assert position("chilly-mcchillster", active="blue", roll="light").run().decline().coins == 2
    assert position("chilly-mcchillster", active="blue*2").run().coins == 4
