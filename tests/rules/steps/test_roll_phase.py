import pytest

from game.rules import PASS, PUSH, Ask, Pick, events
from tests.rules.position import pieces, position


def test_the_player_chooses_dice_up_to_the_limit():
    me = position(new_round=True, start_seat=1, draw="light*7 dark*2 white*2", discard="blue")
    assert me.asked is Ask.DRAW
    assert {len(pick.pieces) for pick in me.options} == {9}
    me.pick("light*5 dark*2 white*2", rolling="miss")
    assert (me.draw, me.roll, me.discard) == ("light*2", "light*5 dark*2 white*2", "blue")


def test_misses_from_last_round_count_toward_the_limit():
    me = position(new_round=True, start_seat=1, roll="light*7", draw="dark*2 white")
    assert {len(pick.pieces) for pick in me.options} == {2}


def test_discard_refills_draw_only_when_draw_is_empty_and_more_are_needed():
    me = position(new_round=True, start_seat=1, roll="light*6", draw="dark*2", discard="white blue red")
    assert me.offered == {"white", "blue", "red"}
    me.pick("blue", rolling="miss")
    assert (me.draw, me.roll, me.discard) == ("white red", "light*6 dark*2 blue", "")


def test_a_draw_that_just_empties_draw_leaves_discard_alone():
    me = position(new_round=True, start_seat=1, roll="light*7", draw="dark*2", discard="white").pick(
        "", "miss"
    )
    assert (me.draw, me.discard) == ("", "white")


def test_a_small_pool_is_drawn_whole():
    me = position(new_round=True, start_seat=1, draw="light", discard="white")
    assert me.options == [Pick()]
    assert me.pick(rolling="miss").roll == "light white"


def test_a_player_above_the_limit_keeps_the_dice_and_draws_none():
    me = position(new_round=True, start_seat=1, roll="light*10", draw="white").pick(rolling="miss")
    assert (me.draw, me.roll) == ("white", "light*10")


def test_the_start_die_joins_roll_and_does_not_count():
    me = position(new_round=True, draw="light*10").pick("light*9", rolling="miss")
    assert me.roll == "start light*9"


def test_each_hand_token_raises_the_limit():
    me = position(new_round=True, start_seat=1, draw="light*12", hand_tokens=2)
    assert me.pick("light*11", rolling="miss").draw == "light"


def test_hits_go_to_active_and_misses_stay():
    me = position(roll="light*2 dark white").push("light dark:foot")
    assert (me.active, me.roll) == ("light dark:foot", "light white")
    assert me.options == [PUSH, PASS]


def test_the_first_roll_is_not_a_push():
    me = position(new_round=True, draw="light").pick(rolling="miss").push("miss")
    assert [roll.push for roll in me.seen(events.Rolled)] == [False, True]


def test_a_push_needs_a_die_so_an_empty_roll_passes():
    me = position(roll="dark").push("dark:foot")
    assert me.seen(events.Passed) and me.asked is Ask.MOVE


@pytest.mark.parametrize(("active", "busts"), [("", False), ("light*2", False), ("light*3", True)])
def test_a_push_with_no_hit_busts_from_three_active_dice(active, busts):
    me = position(active=active, roll="light").push("miss")
    assert me.busted is busts
    assert me.seen(events.Rolled)[0].could_bust is busts


def test_the_third_hit_puts_the_player_at_risk():
    me = position(active="light", roll="light*4").push("light")
    assert not me.at_risk
    assert me.push("light").at_risk
    assert not me.push("light").busted
    assert me.push("miss").busted


def test_risk_remains_after_a_die_leaves_active():
    me = position("rock-on", active="green light*2", roll="light").use("green").push("miss miss")
    assert me.busted and me.fans == 1


def test_risk_ends_with_the_round():
    me = position(active="light*3", roll="light").finish_round()
    assert not me.pick(rolling="miss").push("miss").busted


def test_a_bust_discards_active_and_any_misses_that_the_player_likes():
    me = position(active="white light*2", roll="light dark blue").push("miss")
    assert (me.active, me.discard, me.fans, me.asked) == ("", "white light*2", 1, Ask.DISCARD)
    assert len(me.options) == 2**3
    me.pick("light blue")
    assert (me.roll, me.discard) == ("dark", "white light*3 blue")
    assert me.gained.feet == me.gained.coins == 0


def test_the_start_die_is_not_discarded_after_a_bust():
    assert position(active="light*3", roll="start dark").push("miss").offered == {"dark"}


def test_a_busted_player_still_runs_and_shops_with_credits():
    me = position(active="light*3", roll="light", credits=4).push("miss").decline()
    assert me.stops == {0: 0, 1: 4}
    me.move(1).buy("brown")
    assert (me.place.space, me.credits, me.pool) == (1, 0, "light*4 brown")


def test_players_roll_at_the_same_time_and_run_when_all_have_passed():
    me = position(active="white", roll="light", rivals=[{"roll": "light"}])
    assert me.race.waiting_seats() == [0, 1]
    assert me.decline().asked is None and not me.seen(events.RunBegan)
    me.rival().decline()
    assert me.asked is Ask.MOVE


def test_now_abilities_go_in_colour_order_and_before_each_push_ones():
    me = position(
        "fast-cat dugout ledercheesen", active="yellow", roll="orange white light", draw="light*9"
    ).push("orange white")
    askers = []
    while me.asked is Ask.ROLL:
        askers.append(me.decision.card)
        me.decline()
    assert askers == [piece.die for piece in pieces("white orange yellow")]
