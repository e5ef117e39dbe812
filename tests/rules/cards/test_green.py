import pytest

from game.rules import PASS, PUSH, Accept, Ask, Die, Gain, events
from tests.rules.position import position

rerollers = pytest.mark.parametrize("card", ["rock-on", "pineapple-rocks", "up-to-11"])


@rerollers
def test_a_symbol_may_return_to_roll_which_commits_to_a_push(card):
    me = position(card, active="green*2 green:foot").use("green")
    assert PASS not in me.options
    assert me.use("green").options == [PUSH]
    me.push("green:foot")
    assert (me.active, me.roll, me.options) == ("green:foot*2", "green", [PUSH, PASS])


@rerollers
def test_a_die_can_return_each_time_that_it_hits_or_stay(card):
    me = position(card, active="green").use("green").push("green").use("green").push("green")
    assert me.decline().discard == "green"


@pytest.mark.parametrize("card", ["rock-on", "up-to-11"])
def test_a_power_symbol_returns_alone(card):
    assert position(card, active="green:power light").use("green:power").active == "light"


def test_pineapple_rocks_power_takes_another_active_die_along():
    me = position("pineapple-rocks", active="green:power light purple").use("green:power")
    assert me.asked is Ask.UNSETTLE and PASS not in me.options
    assert (me.pick("light").roll, me.active) == ("green light", "purple")


@pytest.mark.parametrize(("others", "roll"), [("", "green"), ("light*2", "green light")])
def test_pineapple_rocks_power_with_no_choice_asks_nothing(others, roll):
    me = position("pineapple-rocks", active=f"green:power {others}").use("green:power")
    assert (me.roll, me.asked) == (roll, Ask.PUSH)


def test_a_used_die_can_be_used_again_once_it_is_rolled_anew():
    me = position("pineapple-rocks broken-cow", active="green:power white:used white")
    assert me.use("green:power").pick("white:used").push("white").use("white").asked is Ask.BORROW


@pytest.mark.parametrize(
    ("active", "swords"),
    [("red*3 green", 3), ("red*3 green:power", 6), ("red*3 green:power*2", 12), ("green:power", 0)],
)
def test_up_to_11_doubles_swords_for_each_power_symbol(active, swords):
    me = position("up-to-11", active=active, rivals=[{"active": "red*2"}]).run()
    assert me.seen(events.SwordsCounted)[0].swords == (swords, 2)


def test_up_to_11s_doubling_may_be_declined_where_it_would_cost_a_die():
    me = position("up-to-11 supah-general", active="red*2 green:power", rivals=[{"active": "red*2"}]).run()
    double = Accept(Gain(swords=2))
    assert (me.options, me.decision.card) == ([double, PASS], Die.GREEN)
    assert [cost.lose_one_of for cost in me.decision.costs_of(double)] == [(Die.RED,)]
    assert me.decline().seen(events.SwordsCounted) == [events.SwordsCounted((2, 2), ())]
    assert me.pool == "red*2 green"


@pytest.mark.parametrize(("second", "swords"), [(Accept(Gain(swords=2)), 4), (PASS, 2)])
def test_each_up_to_11_is_a_choice_of_its_own(second, swords):
    me = position("up-to-11", active="red green:power*2", rivals=[{"active": "red*3"}]).run()
    assert me.play(Accept(Gain(swords=1))).play(second).seen(events.SwordsCounted)[0].swords == (swords, 3)


def test_swords_are_compared_only_when_every_doubler_has_chosen():
    me = position("up-to-11", active="red*2 green:power", rivals=[{"active": "red*2 green:power"}]).run()
    assert not me.decline().seen(events.SwordsCounted)
    me.rival().play(Accept(Gain(swords=2)))
    assert me.seen(events.SwordsCounted) == [events.SwordsCounted((2, 4), (1,))]


def test_up_to_11_asks_after_the_rivals_last_roll():
    rival = {"active": "blue", "roll": "red*2"}
    me = position("up-to-11 chilly-mcchillster", active="red green:power", rivals=[rival]).run()
    assert me.asked is None
    me.rival().pick(rolling="red*2")
    assert me.asked is Ask.PAYMENT


@pytest.mark.parametrize("cards", ["up-to-11 el-bandito", "up-to-11@1 supah-general"])
def test_a_doubling_that_costs_nothing_or_is_of_the_first_rules_is_not_asked(cards):
    me = position(cards, active="red*2 green:power", rivals=[{"active": "red*2"}]).run()
    assert me.seen(events.SwordsCounted) == [events.SwordsCounted((4, 2), (0,))]


def test_pina_cubelada_shields_one_push():
    me = position("pina-cubelada", active="green light*2", roll="light").use("green").push("miss")
    assert (me.active, me.options) == ("green:used light*2", [PUSH, PASS])
    assert not me.seen(events.Rolled)[0].could_bust
    assert me.push("miss").busted


def test_two_pina_cubeladas_shield_a_push_each_and_a_hit_spends_the_shield():
    me = position("pina-cubelada", active="green green:power light", roll="light*2").use("green")
    assert me.options == [PUSH, PASS]
    assert not me.push("miss").use("green:power").push("light").busted
    assert me.push("miss").busted


def test_pina_cubelada_is_offered_only_when_a_push_could_bust():
    assert position("pina-cubelada", active="green", roll="light").options == [PUSH, PASS]
    assert position("pina-cubelada", active="green light*2").asked is Ask.SHOP


def test_an_unspent_shield_ends_with_the_round():
    assert not position("pina-cubelada", active="green*3", roll="light").use("green").finish_round().shielded


def test_keep_on_rollin_is_lost_instead_of_a_bust_once_for_each_die():
    me = position("keep-on-rollin", active="green green:power light", roll="light")
    me.push("miss").use("green").push("miss").use("green:power")
    assert (me.pool, me.fans, me.asked) == ("light*2", 0, Ask.PUSH)
    assert me.push("miss").busted
    assert me.finish_round().left("green") == 10


def test_keep_on_rollin_may_be_declined():
    me = position("keep-on-rollin", active="green light*2", roll="light").push("miss").decline()
    assert me.busted and me.discard == "green light*2"


def test_a_borrowed_keep_on_rollin_saves_too():
    me = position("keep-on-rollin", active="green:borrowed light*2", roll="light").push("miss")
    assert not me.use("green:borrowed").busted
    assert me.finish_round().left("green") == 10


def test_rolling_stoned_rolls_the_greys_of_every_zone_and_any_hit_saves():
    me = position(
        "rolling-stoned", active="green light white", roll="light blue", draw="dark", discard="dark"
    )
    me.push("miss").use("green", rolling="dark:foot")
    assert (me.active, me.roll) == ("green:used white dark:foot", "light*2 dark blue")
    assert (me.draw, me.discard, me.options) == ("", "", [PUSH, PASS])
    assert me.push("miss").busted


def test_a_second_rolling_stoned_tries_again_and_then_the_bust_stands():
    me = position("rolling-stoned", active="green*2 light", roll="light").push("miss")
    assert me.use("green", rolling="miss").asked is Ask.RESCUE
    assert (me.use("green", rolling="miss").fans, me.roll) == (1, "light*2")


def test_rolling_stoned_with_no_grey_dice_cannot_help():
    assert position("rolling-stoned", active="green*3", roll="blue").push("miss").busted


def busted_punk(cards="", **stated):
    return position(f"punk-fruit {cards}", **stated).push("miss")


def test_punk_fruit_keeps_green_and_grey_through_a_bust_and_still_gains_the_fan():
    me = busted_punk(active="green green:foot light dark:foot white start", roll="light")
    assert (me.active, me.discard) == ("green green:foot light dark:foot", "white start")
    assert me.finish_round().gained == Gain(feet=2, coins=1, credits=2, fans=1)


def test_punk_fruit_needs_its_symbol():
    assert busted_punk(active="green:foot light*2", roll="light").active == ""


def test_punk_fruit_rolls_different_colours_from_draw_and_roll():
    me = busted_punk(active="green*2 blue", roll="light white", draw="dark white purple").decline()
    assert me.offered == {"light", "dark", "white", "purple"}
    assert max(len(pick.pieces) for pick in me.options[:-1]) == 3
    me.pick("dark white purple", rolling="white").pick("purple", rolling="purple")
    assert me.gained.feet == 6


def test_punk_fruit_rolls_at_most_nine():
    draw = "light white brown red green orange purple yellow blue"
    options = busted_punk(active="green light*2", roll="start", draw=draw).decision.options
    assert (len(options.offered), options.most) == (10, 9)


def test_punk_fruit_rolls_nothing_without_a_bust():
    assert position("punk-fruit", active="green", draw="white").run().asked is Ask.DRAW
