import pytest

from game.rules import PASS, PUSH, Ask, Gain, MoveTo, Place
from tests.rules.position import position


def test_reckless_cheese_steps_after_each_safe_push_and_a_bust_keeps_the_steps():
    me = position("reckless-cheese", active="yellow yellow:power", roll="light*2")
    me.push("miss").move(1).move(2).push("light").move(3).decline().push("miss")
    assert (me.busted, me.place.space, me.asked) == (True, 3, Ask.DISCARD)


def test_reckless_cheese_does_not_count_the_push_that_brought_it():
    assert position("reckless-cheese", roll="yellow light").push("yellow").asked is Ask.PUSH


def test_reckless_cheese_takes_no_reward_jetpack_shortcut_or_swim():
    course = "S c3+J+to4m0 ~ . . F"
    me = position("reckless-cheese", course=course, active="yellow", roll="light").push("miss").move(1)
    assert me.gained == Gain()
    assert me.push("miss").options == [MoveTo(Place(0, 0)), PASS]


def test_the_move_step_may_end_on_the_reward_that_reckless_cheese_reached():
    me = position("reckless-cheese", course="S c3 F", active="yellow", roll="light").push("miss").move(1)
    assert me.run().credits == 3


def test_reckless_cheese_can_finish_the_race():
    me = position("reckless-cheese", course="S . F", at=1, active="yellow", roll="light").push("miss")
    assert me.move(2).finish_round().race.winner == 0


@pytest.mark.parametrize(
    ("active", "fans", "feet"), [("yellow", 0, 1), ("yellow", 3, 1), ("yellow", 7, 3), ("yellow*2", 4, 4)]
)
def test_the_big_cheese(active, fans, feet):
    assert position("the-big-cheese", active=active, fans=fans).run().gained == Gain(feet=feet)


def test_ledercheesen_rolls_one_from_draw_after_each_safe_push():
    me = position("ledercheesen", active="yellow*2", roll="light", draw="yellow dark*3").push("miss")
    me.pick("yellow", rolling="yellow").pick("dark", rolling="miss")
    assert (me.roll, me.asked) == ("light dark", Ask.PUSH)
    assert (me.push("miss").asked, me.draw) == (Ask.DISCARD, "dark*2")


@pytest.mark.parametrize(
    ("active", "feet"),
    [
        ("yellow light*7", 0),
        ("yellow:power light*2", 0),
        ("yellow:power brown*6", 1),
        ("yellow:power*2 light*6", 4),
    ],
)
def test_ledercheesens_power_counts_full_fours_in_active(active, feet):
    assert position("ledercheesen", active=active).run().gained.feet == feet


def test_stinky_cheese_gives_feet_and_without_power_nothing_else():
    me = position("stinky-cheese", active="yellow*2").finish_round()
    assert (me.gained, me.free_dice) == (Gain(feet=4), ())


def test_stinky_cheeses_power_frees_the_greys_next_round():
    me = position("stinky-cheese", active="yellow:power*2", roll="light*3", draw="dark*2 white*10")
    me.finish_round().pick("white*9", rolling="miss")
    assert (me.gained.feet, me.roll) == (4, "light*3 dark*2 white*9")


def test_stinky_cheese_and_punch_guy_free_dice_together():
    me = position("stinky-cheese punch-guy", active="yellow:power red", draw="light white blue*10")
    assert me.finish_round().pick("blue*9", rolling="miss").roll == "light white blue*9"


@pytest.mark.parametrize(
    ("active", "gain", "kept"),
    [
        ("yellow", Gain(feet=2), "yellow"),
        ("yellow:power", Gain(feet=2, coins=3), ""),
        ("yellow yellow:power*2", Gain(feet=6, coins=6), "yellow"),
    ],
)
def test_bad_cheese(active, gain, kept):
    me = position("bad-cheese", active=active).run()
    assert (me.gained, me.active) == (gain, kept)


def test_several_cheeses_that_stand_alone_ask_for_one_push():
    me = position("the-cheese-stands-alone", roll="yellow*2 light").push("yellow yellow:power")
    assert me.options == [PUSH]
    assert me.push("miss").run().gained == Gain(feet=6)


def test_a_cheese_that_the_forced_push_brings_asks_again():
    assert position("the-cheese-stands-alone", roll="yellow*2 light").push("yellow").push(
        "yellow"
    ).options == [PUSH]


def test_the_cheese_stands_alone_asks_nothing_with_no_dice_to_push():
    assert position("the-cheese-stands-alone", roll="yellow").push("yellow").feet == 3


def test_the_cheese_stands_alone_calls_for_no_push_in_the_run_phase():
    me = position("the-cheese-stands-alone chilly-mcchillster", active="blue", roll="yellow light").run()
    me.pick(rolling="yellow | miss")
    assert (me.feet, me.must_push, me.asked) == (3, False, Ask.MOVE)


@pytest.mark.parametrize(("active", "feet"), [("yellow", 0), ("yellow brown*2", 2), ("yellow*2 brown", 4)])
def test_cheese_boy_gives_feet_if_brown_is_active(active, feet):
    me = position("cheese-boy", active=active, roll="light orange").run()
    assert me.gained.feet == feet and me.asked is not Ask.LOSE


def test_cheese_boy_may_lose_a_die_from_roll_if_orange_is_active():
    me = position("cheese-boy", active="yellow*2 orange", roll="light*2", draw="dark").run()
    assert me.offered == {"light"}
    assert me.pick("light").decline().pool == "yellow*2 orange light dark"


def test_the_cheese_stands_alone_does_not_force_a_die_back_to_roll():
    assert (
        PASS
        in position("the-cheese-stands-alone rock-on", active="green", roll="yellow").push("yellow").options
    )
