import pytest

from game.rules import PASS, Ask, Gain, GiveTo, Wait, events
from game.rules.cards import red
from tests.rules.position import position


def fight(card, *hands, **stated):
    return position(card, active=hands[0], rivals=[{"active": hand} for hand in hands[1:]], **stated).run()


@pytest.mark.parametrize("card", [card.id for card in red.CARDS])
def test_most_swords_needs_a_sword_and_a_bust_leaves_none(card):
    me = position(card, active="red*3", roll="light").push("miss").finish_round()
    assert not me.seen(events.SwordsCounted) and me.pool == "red*3 light"


@pytest.mark.parametrize(
    ("card", "power_sword", "tie_winners"),
    [
        ("mr-soldier", 1, (2,)),
        ("punch-guy", 1, ()),
        ("supah-general", 1, ()),
        ("jacques-couteau", 2, (0, 2)),
        ("champion", 1, ()),
        ("crabby", 2, (2,)),
        ("el-bandito", 2, (0, 2)),
    ],
)
def test_what_a_power_sword_counts_and_who_wins_a_tie(card, power_sword, tie_winners):
    me = fight(card, "red:power red", "red", "red red:power", start_seat=1)
    assert me.seen(events.SwordsCounted) == [
        events.SwordsCounted((power_sword + 1, 1, power_sword + 1), tie_winners)
    ]


def test_mr_soldier_pays_once_and_costs_one_red_die():
    me = fight("mr-soldier", "red*3", "red*2")
    assert (me.gained, me.pool) == (Gain(feet=2, credits=3), "red*2")
    assert (me.rival().gained, me.rival().pool) == (Gain(), "red*2")


def test_mr_soldiers_tie_goes_to_the_start_player_too():
    assert fight("mr-soldier", "red", "red", start_seat=1).rival().credits == 3


def test_the_red_die_may_be_lost_from_any_zone():
    me = fight("mr-soldier", "red", "", discard="red light")
    assert me.offered == {"red"} and PASS not in me.options
    assert me.pick("red@discard").active == "red"


def test_a_borrowed_sword_wins_and_can_be_the_die_lost():
    me = fight("mr-soldier", "red:borrowed", "").finish_round()
    assert (me.credits, me.pool, me.left("red")) == (3, "", 10)


def test_punch_guy_frees_white_and_green_for_one_round():
    me = fight("punch-guy", "red", "", roll="white light*4", draw="light*6 white green")
    me.pick("light*5", rolling="miss")
    assert (me.roll, me.draw) == ("light*9 white*2 green", "light")
    assert me.free_dice == ()


def test_punch_guys_free_dice_leave_discard_only_with_a_refill():
    stated = {"roll": "light*7", "discard": "white light*2"}
    assert fight("punch-guy", "red", "", draw="dark*2", **stated).pick("", "miss").roll == "light*7 dark*2"
    me = fight("punch-guy", "red", "", draw="dark", **stated).pick("light", "miss")
    assert me.roll == "light*8 dark white"


@pytest.mark.parametrize("card", ["punch-guy", "supah-general", "champion"])
def test_a_tie_gives_nothing_and_costs_nothing(card):
    me = fight(card, "red", "red", fans=3)
    assert (me.gained, me.pool, me.free_dice, me.no_limit) == (Gain(), "red", (), False)


@pytest.mark.parametrize("fans", [0, 5])
def test_supah_general_gives_a_foot_a_fan_and_always_costs_a_die(fans):
    me = fight("supah-general", "red*2", "red", fans=fans)
    assert (me.gained, me.pool) == (Gain(feet=fans), "red")


def test_jacques_couteau_rolls_two_dice_that_are_not_red_for_each_weaker_rival():
    zones = {"draw": "white red", "roll": "dark", "discard": "blue"}
    me = fight("jacques-couteau", "red:power light", "red", "", "red*2", **zones)
    assert me.offered == {"white", "dark", "blue", "light"}
    assert max(len(pick.pieces) for pick in me.options[:-1]) == 2
    me.pick("white blue", rolling="white").pick("dark light", rolling="dark:foot")
    assert (me.gained, me.roll, me.active) == (Gain(feet=3), "blue light", "red:power white dark:foot")


def test_jacques_couteau_with_only_red_dice_asks_nothing():
    assert fight("jacques-couteau", "red", "").asked is Ask.DRAW


def test_jacques_couteau_can_bring_up_a_run_ability_that_rolls():
    me = fight("jacques-couteau chilly-mcchillster", "red", "", discard="blue", roll="dark")
    assert me.pick("blue", "blue").pick(rolling="miss | dark:foot").gained == Gain(feet=1, coins=2)


def test_champion_loses_any_die_and_draws_freely_from_draw_and_discard_once():
    me = fight("champion", "red", "", draw="light*12 dark", discard="white blue")
    assert PASS not in me.options
    me.pick("dark")
    assert {len(pick.pieces) for pick in me.options} == set(range(16))
    me.pick("light*2 blue", rolling="miss")
    assert (me.roll, me.draw, me.discard) == ("light*2 blue", "light*10", "white red")
    assert {len(pick.pieces) for pick in me.finish_round().options} == {6}


def test_champion_may_draw_nothing_even_with_nothing_in_roll():
    me = fight("champion", "red", "", draw="light*3").pick("red").pick()
    assert me.draw == "light*3"


def test_the_first_champion_draws_at_least_the_limit():
    me = fight("champion@1", "red", "", draw="light*12 dark")
    assert PASS not in me.options
    me.pick("dark")
    assert {len(pick.pieces) for pick in me.options} == {9, 10, 11, 12}
    assert me.pick("light*11", rolling="miss").roll == "light*11"
    assert not me.no_limit


def test_the_first_champion_empties_draw_before_discard():
    me = fight("champion@1", "red", "", draw="light*10", discard="white blue").pick("red")
    me.pick("light*10").pick("white", rolling="miss")
    assert (me.roll, me.draw, me.discard) == ("light*10 white", "blue", "")


def test_crabby_gives_a_die_to_a_weakest_rival_and_loses_a_red():
    me = fight("crabby", "red:power", "", "red", "", draw="light", roll="start")
    assert me.options == [GiveTo(1), GiveTo(3), PASS]
    assert me.play(GiveTo(3)).offered == {"red", "light"}
    assert (me.pick("light").pool, me.rival(3).discard) == ("", "light")


def test_crabby_costs_a_red_die_even_if_nothing_is_given():
    assert fight("crabby", "red light", "").decline().pool == "light"


def test_a_die_given_from_active_pays_nobody():
    me = fight("crabby", "red purple", "").pick("purple")
    assert me.gained == me.rival().gained == Gain()


def test_a_borrowed_die_cannot_be_given():
    assert fight("crabby", "red purple:borrowed", "").offered == {"red"}


def test_a_rivals_choice_of_a_die_to_lose_waits_for_the_gift():
    me = fight("crabby benchwarmer", "red light", "orange")
    assert me.race.held_up(1) == Wait((0,))
    assert me.pick("light").rival().offered == {"light"}


def test_el_bandito_pays_for_each_weaker_rival_and_costs_nothing():
    me = fight("el-bandito", "red:power red", "red:power", "red*2", "")
    assert [me.rival(seat).credits for seat in range(4)] == [3, 1, 1, 0]
    assert me.pool == "red*2"
