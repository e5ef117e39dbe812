from itertools import permutations

import pytest

from game.rules import Ask, Die, Wait, events
from tests.rules.position import position

RICH = {"credits": 20}


def shopping(*, seats=2, **stated):
    """Every seat is rich, has stayed put and is in the shop."""
    me = position(rivals=[RICH] * (seats - 1), **RICH, **stated).run()
    return [me.rival(seat).stay() for seat in range(seats)]


def test_the_shop_offers_the_colours_that_are_in_stock_and_affordable():
    assert position(credits=5, supply={"red": 0}).run().stay().offered == {"white", "brown", "green", "blue"}


def test_two_dice_of_different_colours_may_be_bought_and_go_to_discard():
    me, _ = shopping()
    assert "white" not in me.buy("white").offered
    me.buy("red")
    assert (me.discard, me.credits, me.left("white"), me.asked) == ("white red", 12, 9, None)


def test_coins_are_spent_before_credits():
    me = position(active="light*3", credits=5).run().stay().buy("brown")
    assert (me.coins, me.credits) == (1, 5)


def test_a_gained_die_is_not_one_of_the_two():
    me = position(course="S gain F", active="white", credits=9).run().move(1).take("red")
    assert me.buy("red").buy("green").pool == "white red*2 green"


def test_a_request_waits_while_an_earlier_player_could_take_the_last_die():
    me, rival = shopping(supply={"white": 1})
    rival.buy("white")
    assert (rival.asked, rival.credits, rival.race.held_up(1)) == (None, 20, Wait((0,), Die.WHITE))
    me.decline()
    assert (rival.pool, rival.race.held_up(1)) == ("white", None)


def test_a_player_who_misses_the_last_die_pays_nothing_and_chooses_again():
    me, rival = shopping(supply={"white": 1})
    rival.buy("white")
    me.buy("white")
    assert (me.pool, rival.pool, rival.credits) == ("white", "", 20)
    assert rival.seen(events.SoldOut) and "white" not in rival.offered
    assert rival.buy("red").buy("green").pool == "red green"


def test_a_sold_out_die_leaves_a_rivals_open_shop():
    me, rival = shopping(supply={"white": 1})
    me.buy("white")
    assert "white" not in rival.offered


def test_nobody_waits_when_there_are_enough():
    _, rival = shopping(supply={"white": 2})
    assert rival.buy("white").pool == "white"


def test_nobody_waits_for_a_player_who_cannot_pay():
    me = position(credits=2, rivals=[RICH], supply={"white": 1}).run()
    assert me.rival().stay().buy("white").pool == "white"


@pytest.mark.parametrize("presses", [*permutations(range(3))])
def test_the_last_dice_go_clockwise_from_the_start_die_whoever_presses_first(presses):
    seats = shopping(seats=3, start_seat=2, supply={"white": 2})
    for seat in presses:
        if "white" in seats[seat].offered:
            seats[seat].buy("white")
    assert [seat.pool for seat in seats] == ["white", "", "white"]


def test_a_request_waits_for_an_earlier_players_reward_and_purchase_together():
    me = position(course="S gain . F", active="white", **RICH, rivals=[RICH], supply={"red": 2}).run()
    me.rival().stay().buy("red")
    me.move(1).take("red").buy("red")
    assert (me.pool, me.rival().pool) == ("white red*2", "")


def test_a_request_waits_for_an_earlier_players_abilities():
    me = position(course="S . gain F", active="blue*2 dark:foot", rivals=[RICH], supply={"red": 2}).run()
    me.rival().stay().buy("red")
    me.stay()
    for _ in range(2):
        me.play(me.options[0]).take("red")
    assert (me.pool, me.rival().pool) == ("blue*2 dark red*2", "")


def test_a_lost_die_returns_to_the_supply_only_when_the_round_ends():
    me = position(active="brown", supply={"brown": 0}).run()
    assert me.asked is Ask.SHOP and "brown" not in me.offered
    assert me.finish_round().left("brown") == 1


@pytest.mark.parametrize(
    ("cards", "active", "draw"),
    [
        ("llama-shaman", "blue", ""),
        ("cat-tastrophy", "white", ""),
        ("llama-shaman", "", "blue"),
        ("llama-shaman cubasaurus", "", "purple"),
    ],
)
def test_a_request_waits_for_abilities_that_an_earlier_player_has_yet_to_count(cards, active, draw):
    me = position(
        f"jacques-couteau {cards}", active=f"red {active}", draw=draw, rivals=[RICH], supply={"red": 2}
    )
    assert me.run().asked is Ask.ROLL
    me.rival().stay().buy("red")
    assert me.race.held_up(1) == Wait((0,), Die.RED)
