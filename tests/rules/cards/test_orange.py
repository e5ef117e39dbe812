import pytest

from game.rules import PASS, Accept, Ask, Die, Gain, Show
from tests.rules.position import position


def test_dugout_rolls_three_from_draw_for_each_die():
    me = position("dugout", roll="orange*2", draw="light*4 dark", discard="white*2").push(
        "orange orange:power"
    )
    me.pick("light*3", rolling="light").pick("white", rolling="white")
    assert (me.active, me.roll, me.draw) == ("orange orange:power light white", "light*3 dark", "white")


def test_dugout_rolls_all_three_or_none():
    me = position("dugout", roll="orange", draw="light*3 dark").push("orange")
    assert {len(pick.pieces) for pick in me.options if pick != PASS} == {3} and PASS in me.options


def test_dugout_rolls_what_there_is_and_its_hits_bring_risk():
    me = position("dugout", active="light", roll="orange", draw="light", discard="dark").push("orange")
    assert (me.pick(rolling="light").roll, me.at_risk) == ("dark", True)


def test_reliever_beaver_may_lose_a_die_from_roll_for_each_die():
    me = position("reliever-beaver", active="orange*3", roll="light*2 dark start", draw="white").run()
    assert me.offered == {"light", "dark"}
    assert me.pick("light").pick("light").decline().pool == "orange*3 dark white"


def test_reliever_beaver_with_an_empty_roll_asks_nothing():
    assert position("reliever-beaver", active="orange", draw="light").run().asked is Ask.DRAW


def test_benchwarmer_loses_itself_and_another_or_neither():
    stated = {"active": "orange dark:foot", "discard": "light"}
    assert position("benchwarmer", **stated).run().decline().pool == "orange dark light"
    me = position("benchwarmer", **stated).run().pick("dark")
    assert (me.pool, me.feet) == ("light", 1)


def test_a_benchwarmer_alone_cannot_be_lost():
    assert position("benchwarmer", active="orange", roll="start").run().asked is Ask.DRAW


def test_two_benchwarmers_take_a_die_each_or_one_another():
    stated = {"active": "orange orange:power", "draw": "light*3"}
    assert position("benchwarmer", **stated).run().pick("light").pick("light").pool == "light"
    me = position("benchwarmer", **stated).run().pick("orange")
    assert (me.pool, me.asked) == ("light*3", Ask.DRAW)


def test_batter_beaver_rolls_two_and_costs_nothing_without_credits():
    me = position("batter-beaver", roll="orange", draw="light*3", credits=1).push("orange")
    assert me.pick("light*2", rolling="miss").finish_round().pool == "orange light*3"


def test_each_batter_beaver_costs_a_die_after_a_credit_is_gained():
    me = position("batter-beaver", course="S c3 F", active="orange*2 white", draw="light*2").run().move(1)
    me.play(Accept(Gain(credits=3)))
    assert me.asked is Ask.LOSE and PASS not in me.options
    assert (me.pick("light").pick("light").pool, me.credits) == ("orange*2 white", 3)


@pytest.mark.parametrize("reward", ["c3", "fan"])
def test_a_reward_that_batter_beaver_would_punish_may_be_declined(reward):
    me = position("batter-beaver", course=f"S {reward} F", active="orange white").run().move(1).decline()
    assert (me.credits, me.pool, me.asked) == (0, "orange white", Ask.DRAW)


def test_declining_a_cards_credits_keeps_its_other_parts():
    me = position("batter-beaver", active="orange red").run().decline()
    assert (me.gained, me.pool) == (Gain(feet=2), "orange")


def test_credits_in_the_roll_phase_may_be_declined_too():
    me = position("batter-beaver wizard", active="orange brown", roll="light").push("miss")
    assert me.asked is Ask.PAYMENT
    me.decline().push("miss").play(Accept(Gain(credits=1))).push("miss")
    assert (me.credits, me.asked) == (2, Ask.PUSH)
    assert me.run().asked is Ask.LOSE


def test_a_batter_beaver_that_a_bust_discarded_costs_nothing():
    me = position("batter-beaver", active="orange light*2", roll="light").push("miss").finish_round()
    assert (me.credits, me.pool) == (2, "orange light*3")


def test_batter_beaver_and_schmutz_set_each_other_off():
    me = position("batter-beaver schmutz", active="orange white light", gained_credit=True).run().stay()
    assert me.pick("light").credits == 3
    me = position("batter-beaver schmutz", active="orange white brown").run().stay()
    assert me.play(Accept(Gain(credits=3))).asked is Ask.LOSE


@pytest.mark.parametrize(("fans", "gain"), [(1, Gain(coins=4)), (4, Gain(credits=4)), (7, Gain(credits=6))])
def test_mr_bats_takes_the_better_payment_where_it_is_plain(fans, gain):
    assert position("mr-bats", active="orange orange:power", fans=fans).run().gained == gain


def test_mr_bats_asks_for_each_die_where_it_is_not():
    me = position("mr-bats", active="orange*2", fans=3).run()
    assert me.options == [Accept(Gain(coins=2)), Accept(Gain(credits=1))]
    assert me.play(me.options[0]).play(me.options[1]).gained == Gain(coins=2, credits=1)


@pytest.mark.parametrize(
    ("active", "gain", "kept"),
    [
        ("orange", Gain(coins=5), "orange"),
        ("orange:power", Gain(coins=5, feet=1), ""),
        ("orange orange:power*2", Gain(coins=15, feet=2), "orange"),
    ],
)
def test_the_babe(active, gain, kept):
    me = position("the-babe", active=active).run()
    assert (me.gained, me.active) == (gain, kept)


def test_pinch_eater_turns_a_miss_to_any_face_that_is_a_hit():
    me = position("pinch-eater", roll="orange dark purple", draw="blue").push("orange")
    assert [(o.die.id, o.face.id) for o in me.options if isinstance(o, Show)] == [
        ("dark-grey", "coin"),
        ("dark-grey", "foot"),
        ("purple", "symbol"),
    ]
    assert (me.show("purple").active, me.roll) == ("orange purple", "dark")


def test_pinch_eaters_chain_and_bring_risk():
    me = position("pinch-eater", roll="orange*2 white light").push("orange").show("orange").show("white:foot")
    assert (me.active, me.at_risk) == ("orange*2 white:foot", True)


def test_two_pinch_eaters_stop_when_roll_is_empty():
    assert position("pinch-eater", roll="orange*2 white").push("orange*2").show("white").asked is Ask.MOVE


def test_a_batter_beaver_that_is_lost_before_the_move_still_costs_a_die():
    me = position("batter-beaver champion", active="orange red", draw="light", gained_credit=True).run()
    assert me.pick("orange").pick("light").pool == "red"


def test_pinch_eater_turns_a_borrowed_die_before_the_players_own():
    me = position("pinch-eater", roll="orange white white:borrowed").push("orange").show("white")
    assert me.roll == "white"


def test_the_start_dies_credit_may_be_declined_while_batter_beaver_is_active():
    me = position("batter-beaver", active="orange start:credit light").run()
    assert (me.asked, me.decision.card) == (Ask.PAYMENT, Die.START)
    assert (me.decline().finish_round().credits, me.pool) == (0, "orange light")
    me = position("batter-beaver", active="orange start:credit light").run()
    me.play(Accept(Gain(credits=1))).stay()
    assert (me.credits, me.asked) == (1, Ask.LOSE)
