import pytest

from game.rules import PASS, PUSH, Accept, Ask, Gain
from game.rules.dice import GREYS
from tests.rules.position import position


@pytest.mark.parametrize(("active", "feet"), [("white", 2), ("white*2", 4), ("white:foot", 1)])
def test_smelly_cat(active, feet):
    assert position("smelly-cat", active=active).run().gained == Gain(feet=feet)


@pytest.mark.parametrize(("fans", "colours"), [(0, set()), (3, {"brown", "red"})])
def test_cat_tastrophy_gains_a_die_priced_up_to_the_fans(fans, colours):
    me = position("cat-tastrophy", active="white", fans=fans).run()
    assert me.offered == {"light", "dark"} | colours
    assert me.decline().pool == "white"


def test_two_cat_tastrophies_gain_two_dice_while_the_supply_lasts():
    me = position("cat-tastrophy", active="white*2", fans=3, supply={"red": 1}).run().take("red")
    assert "red" not in me.offered
    assert me.take("brown").pool == "white*2 red brown"


def test_cat_tastrophy_counts_a_fan_gained_this_round():
    assert "brown" in position("cat-tastrophy llama-rama", active="white blue:power", fans=1).run().offered


THREE_FEET = Accept(Gain(feet=3))


def test_fat_cats_feet_come_with_a_grey_die():
    me = position("fat-cat", active="white").run()
    assert me.options == [THREE_FEET, PASS]
    assert [cost.gain_one_of for cost in me.decision.costs_of(THREE_FEET)] == [GREYS]
    assert me.play(THREE_FEET).offered == {"light", "dark"} and PASS not in me.options
    assert (me.take("dark").gained, me.discard) == (Gain(feet=3, coins=1), "dark")


def test_each_fat_cats_feet_may_be_declined_and_the_grey_die_with_them():
    me = position("fat-cat", active="white*2").run().decline().play(THREE_FEET).take("light")
    assert (me.gained, me.discard) == (Gain(feet=3, coins=2), "light")


def test_fat_cat_pays_without_asking_when_no_grey_is_left():
    me = position("fat-cat", active="white*2", supply={"light": 0, "dark": 0}).run()
    assert (me.gained.feet, me.discard, me.asked) == (6, "", Ask.MOVE)


def test_the_last_grey_goes_to_the_earlier_fat_cat_however_slow():
    me = position("fat-cat", active="white", rivals=[{"active": "white"}], supply={"light": 1, "dark": 0})
    rival = me.run().rival().play(THREE_FEET)
    assert rival.asked is None
    me.play(THREE_FEET)
    assert (me.discard, rival.discard, rival.gained.feet) == ("light", "", 3)


def test_the_first_fat_cat_gives_no_choice():
    me = position("fat-cat@1", active="white").run()
    assert (me.gained, me.asked, PASS in me.options) == (Gain(feet=3, coins=1), Ask.GAIN, False)


@pytest.mark.parametrize(
    ("active", "coins"),
    [
        ("white", 0),
        ("white brown", 2),
        ("white green:foot*2", 3),
        ("white brown green", 5),
        ("white*2 brown green", 10),
    ],
)
def test_dope_cat(active, coins):
    assert position("dope-cat mr-dog", active=active, roll="brown green").run().gained.coins == coins


def test_broken_cow_uses_two_symbols_to_borrow_any_die_on_any_face():
    me = position("broken-cow", active="white*2", roll="light").use("white").show("purple")
    assert (me.active, me.left("purple"), me.at_risk) == ("white:used*2 purple:borrowed", 10, True)
    assert me.options == [PUSH, PASS]
    assert (me.finish_round().gained.feet, me.pool) == (4, "white*2 light")


def test_broken_cow_needs_two_unused_symbols():
    assert position("broken-cow", active="white white:foot white:used", roll="light").options == [PUSH, PASS]


def test_four_broken_cows_borrow_twice_even_the_last_die():
    me = position("broken-cow", active="white*4", supply={"purple": 1})
    assert me.use("white").show("purple").use("white").show("purple").gained.feet == 8


def test_broken_cow_borrows_only_what_the_supply_held():
    me = position("broken-cow", active="white*2", supply={"purple": 0}).use("white")
    assert len(me.offered) == 9 and not me.offered & {"purple", "start"}


def test_a_borrowed_die_triggers_its_now_ability():
    me = position("broken-cow dugout", active="white*2", draw="light*3").use("white").show("orange")
    assert me.pick(rolling="miss").roll == "light*3"


def test_a_loan_ends_with_the_round_even_after_a_bust():
    me = position("broken-cow", active="white*2", roll="light").use("white").show("purple").push("miss")
    assert (me.finish_round().pool, me.left("purple"), me.gained.feet) == ("white*2 light", 10, 0)


def test_fast_cat_rolls_two_chosen_dice_from_draw_and_cannot_bust():
    me = position("fast-cat", active="light*3", roll="white", draw="light dark blue").push("white")
    me.pick("dark blue", rolling="miss")
    assert (me.draw, me.roll, me.busted, me.asked) == ("light", "dark blue", False, Ask.PUSH)


def test_fast_cats_chain_and_refill_draw():
    me = position("fast-cat", roll="white light", draw="white dark*2", discard="blue red").push("white")
    me.pick("white dark", rolling="white").pick("blue", rolling="dark:foot")
    assert (me.active, me.roll, me.draw, me.discard) == ("white*2 dark:foot", "light dark blue", "red", "")


def test_two_fast_cats_roll_twice_and_either_may_be_declined():
    me = position("fast-cat", roll="white*2", draw="light*5").push("white*2")
    assert me.decline().pick("light*2", rolling="miss").draw == "light*3"


def test_fast_cat_with_nothing_to_draw_asks_nothing():
    assert position("fast-cat", roll="white light").push("white").asked is Ask.PUSH


def test_schmutz_pays_after_the_move_if_a_die_was_lost():
    me = position("schmutz", active="white*2 brown").run()
    assert (me.feet, me.credits) == (2, 0)
    assert me.move(1).credits == 6


@pytest.mark.parametrize("active", ["white", "white brown:borrowed"])
def test_schmutz_pays_no_credits_with_no_loss_and_ending_a_loan_is_none(active):
    assert position("schmutz", active=active).finish_round().credits == 0


def test_schmutz_counts_a_die_lost_to_a_reward_even_itself():
    assert position("schmutz", course="S lose F", active="white").run().move(1).pick("white").credits == 3


def test_schmutz_counts_a_die_lost_in_the_roll_phase():
    me = position("schmutz keep-on-rollin", active="white green light", roll="light").push("miss")
    assert me.use("green").finish_round().credits == 3


def test_schmutz_forgets_last_rounds_loss():
    me = position("schmutz", active="brown", draw="white").finish_round()
    assert me.pick(rolling="white").finish_round().credits == 0
