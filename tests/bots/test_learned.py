"""Positions in which a good player has no doubt."""

import pytest

from game.bots.learned.chances import chances
from game.bots.learned.gamble import SHORT_OF_FINISH, Gamble
from game.bots.learned.level_judges import rivals_losses
from game.bots.learned.network import HARD_FILE, MASTER_FILE, network_for, shipped_weights
from game.bots.learned.pricing import Pricer
from game.bots.learned.risk import chance_model
from game.rules import PASS, PUSH, Ask, Die, Effect, Face, MoveTo, Place, Show
from tests.bots.racing import choice
from tests.rules.position import position

POOL = "light*5 dark*2"
RIVAL = {"draw": "light*7 dark*2"}


@pytest.mark.parametrize("player", ["normal", "hard", "master"])
class TestLearnedBots:
    def test_they_bank_a_big_haul_that_baseline_would_risk(self, player):
        me = position(active="purple*2 white", roll="light*7", at=10, rivals=[RIVAL | {"at": 12}])
        assert (choice(player, me), choice("baseline", me)) == (PASS, PUSH)

    def test_they_push_when_nothing_is_at_stake(self, player):
        me = position("rock-on bob", active="light", roll="light*2 purple", at_risk=True, draw=POOL)
        assert (choice(player, me), choice("baseline", me)) == (PUSH, PASS)

    def test_they_spend_everything_on_feet_to_finish(self, player):
        me = position(active="dark:foot light*4", credits=8, at=27, draw=POOL).run()
        assert choice(player, me) == MoveTo(Place(1, 0))

    def test_they_thin_out_a_light_grey_and_keep_their_good_dice(self, player):
        me = position(
            "reliever-beaver", active="orange", roll="light purple white", draw="light*6 dark*2 white*3"
        )
        assert [piece.die for piece in choice(player, me.run()).pieces] == [Die.LIGHT_GREY]

    def test_they_give_up_a_cheap_die_to_save_a_big_payout(self, player):
        me = position("keep-on-rollin", active="green purple*2", roll="light", draw=POOL).push("miss")
        assert choice(player, me).effect is Effect.SACRIFICE

    def test_they_shield_a_risky_push(self, player):
        me = position("pina-cubelada", active="green purple*2", roll="white", draw=POOL)
        assert choice(player, me).effect is Effect.SHIELD

    def test_they_turn_up_the_best_face(self, player):
        me = position("pinch-eater", roll="orange light*3 dark purple", draw=POOL, at=15).push("orange")
        assert choice(player, me) == Show(Die.PURPLE, Face.SYMBOL)

    def test_they_never_strand_themselves(self, player):
        course = "S ~ ~ ~ . . . . . . . . . . F\n. ~ ~ ~ . # # # # # # # # # #\n. ~ ~ ~ . # # # # # # # # # #"
        me = position(
            "undercover-fish", course=course + "\n. . . . . # # # # # # # # # #", active="blue", draw=POOL
        )
        assert me.run().asked is Ask.MOVE
        assert not me.table.setup.track.is_stranded(choice(player, me).place)


@pytest.mark.parametrize(("rival_at", "expected"), [(5, PASS), (29, PUSH)])
@pytest.mark.parametrize("player", ["hard", "master"])
def test_they_gamble_only_when_a_rival_is_about_to_win(player, rival_at, expected):
    rival = {"draw": "white*4 purple*3 dark*2", "at": rival_at}
    me = position(active="purple white light", roll="purple dark", at=22, draw=POOL, rivals=[rival])
    assert choice(player, me) == expected


def test_a_runner_just_short_of_the_finish_has_no_chance_against_one_past_it():
    model = chance_model(shipped_weights(MASTER_FILE), 2)
    short, past = (model.after(Gamble.sure(worth)) for worth in (SHORT_OF_FINISH, 0))
    assert chances([short, past]) == pytest.approx([0, 1], abs=1e-6)


def test_a_red_die_costs_a_rival_who_lives_by_swords_and_no_other_rival():
    def losses(pool):
        me = position(active="light*4", draw=POOL, at=8, rivals=[{"draw": pool, "at": 8}]).run()
        return rivals_losses(network_for(shipped_weights(MASTER_FILE), me.table.setup), me.race.view(0))

    armed, unarmed = losses("light*5 red*2 dark*2"), losses("light*5 purple*2 dark*2")
    assert armed.argmax() == Die.RED
    assert armed[Die.RED] > 0.1 + unarmed[Die.RED]


@pytest.mark.parametrize("armed", [0, 4])
def test_a_sword_that_pays_for_three_rivals_at_most_is_priced_in_full_while_three_are_unarmed(armed):
    rivals = [RIVAL] * 3 + [{"draw": "light*5 red*3"}] * armed
    me = position("el-bandito", active="red", roll="light", draw=POOL, rivals=rivals)
    pay = Pricer(network_for(shipped_weights(HARD_FILE), me.table.setup), me.race.view(0)).pay(
        me.player.active
    )
    assert pay.coins + pay.credits == pytest.approx(3)
