import pytest

from game.rules import PASS, Ask, Place, events
from tests.rules.position import position


def test_a_runner_moves_a_space_a_foot_in_any_direction_or_fewer():
    assert position(active="white", at=5).run().stops == dict.fromkeys(range(3, 8), 0)


def test_every_four_money_buys_a_foot_and_coins_go_first():
    me = position(active="dark:foot light*3", credits=6).run()
    assert me.stops == {0: 0, 1: 0, 2: 4, 3: 8}
    me.move(2)
    assert (me.coins, me.credits) == (0, 5)


def test_runners_share_spaces():
    me = position(active="white", rivals=[{"at": 2}]).run().move(2)
    assert me.place == me.rival().place


def test_a_reward_pays_only_where_the_move_ends():
    assert position(course="S c3 c2 F", active="white").run().move(2).credits == 2


def test_the_space_where_the_round_began_pays_nothing():
    assert position(course="S c3 . F", active="white", at=1).run().move(1).credits == 0


def test_the_same_space_a_lap_later_pays():
    assert position(course="S c3 F", laps=2, active="purple", at=1).run().move((1, 1)).credits == 3


def test_a_space_may_hold_several_rewards():
    me = position(course="S c3+fan F", active="white").run().move(1)
    assert (me.fans, me.credits) == (1, 3 + 2)


def test_lose_die_takes_up_to_that_many_from_any_zone_but_not_the_start_die():
    me = position(course="S lose2 F", active="white start", draw="light", roll="dark", discard="blue")
    me.run().move(1)
    assert me.offered == {"white", "light", "dark", "blue"}
    assert {len(pick.pieces) for pick in me.options if pick != PASS} == {1, 2}
    assert me.pick("light dark").pool == "white blue"


@pytest.mark.parametrize("reward", ["lose", "gain"])
def test_a_reward_may_be_declined(reward):
    assert position(course=f"S {reward} F", active="white").run().move(1).decline().pool == "white"


def test_gain_die_goes_up_to_its_price_and_into_discard():
    me = position(course="S gain4 F", active="white", credits=2, supply={"red": 0}).run().move(1)
    assert me.offered == {"light", "dark", "brown", "green"}
    assert me.take("green").discard == "green"
    assert me.credits == 2


def test_gain_die_with_no_price_offers_all_but_the_start_die():
    me = position(course="S gain F", active="white").run().move(1)
    assert len(me.offered) == 10 and "start" not in me.offered


@pytest.mark.parametrize(("step", "credits"), [*enumerate([2, 0, 3, 0, 3, 0, 4, 0, 4, 0, 5, 0, 5], start=1)])
def test_each_step_of_the_fan_track_pays_at_once(step, credits):
    me = position(active="light*3", roll="light", fans=step - 1).push("miss")
    assert (me.fans, me.credits, me.hand_tokens) == (step, credits, int(not credits))


def test_the_last_step_of_the_fan_track_pays_again():
    me = position(course="S fan F", active="white", fans=13).run().move(1)
    assert (me.fans, me.credits) == (13, 5)


def test_a_hand_token_lasts_for_the_rest_of_the_race():
    me = position(active="light*3", roll="light", fans=1).push("miss")
    assert me.finish_round().finish_round().limit == 10


def test_the_move_event_gives_the_route_and_its_cost():
    me = position(active="dark:foot light", credits=3).run().move(2)
    (moved,) = me.seen(events.Moved)
    assert [stride.place for stride in moved.route] == [Place(0, 1), Place(0, 2)]
    assert (moved.coins, moved.credits) == (1, 3)


def test_a_runner_with_nowhere_to_go_is_not_asked():
    assert position(active="light*2").run().asked is Ask.SHOP
