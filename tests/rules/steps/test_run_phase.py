from game.rules import Ask, Die, Gain, events
from tests.rules.position import position


def test_faces_pay_their_coins_and_feet():
    me = position(active="light dark:foot start:two-coins brown:three-coins white:foot", roll="dark").run()
    assert me.gained == Gain(feet=2, coins=6)


def test_the_start_die_shows_a_foot_two_coins_and_a_credit_which_outlasts_the_round():
    me = position(active="start:credit light", credits=2)
    hits = [face.id for face in me.table.setup.numbers.faces[Die.START] if face]
    assert hits == ["foot", "two-coins", "credit"]
    assert (me.run().coins, me.credits) == (1, 3)
    assert (me.finish_round().coins, me.credits) == (0, 3)


def test_the_round_ends_with_active_discarded_misses_kept_and_coins_gone():
    me = position(active="light*2 dark:foot", roll="light", credits=3).finish_round()
    assert (me.active, me.roll, me.discard) == ("", "light", "light*2 dark")
    assert (me.coins, me.feet, me.credits) == (0, 0, 3)


def test_the_start_die_passes_clockwise_from_any_zone():
    for zone in ("roll", "active", "discard"):
        me = position(rivals=[{}, {zone: "start"}], start_seat=2).finish_round()
        assert (me.table.start_seat, me.roll, me.rival(2).player.pool) == (0, "start", [])


def test_run_rolls_come_before_swords_are_counted():
    rival = {"active": "blue", "roll": "red*2"}
    me = position("chilly-mcchillster", active="red", rivals=[rival]).run()
    assert not me.seen(events.SwordsCounted)
    me.rival().pick(rolling="red | red")
    assert me.seen(events.SwordsCounted) == [events.SwordsCounted((1, 2), (1,))]


def test_swords_are_counted_only_once():
    me = position("jacques-couteau fast-cat", active="red", discard="white", draw="red*2").run()
    me.pick("white", rolling="white").pick(rolling="red:power red:power")
    assert me.seen(events.SwordsCounted) == [events.SwordsCounted((1, 0), (0,))]
    assert me.asked is Ask.DRAW


def test_fans_come_before_feet_even_the_red_cards():
    me = position("supah-general llama-rama the-big-cheese", active="red blue:power yellow", fans=3).run()
    assert me.gained.feet == 4 + 2


def test_benefits_are_counted_before_dice_are_lost():
    me = position("you-bet-jurassican", active="brown purple").run()
    assert (me.gained.feet, me.active) == (4, "purple")


def test_a_die_that_must_lose_itself_cannot_pay_for_another_loss():
    me = position("champion", active="red brown light").run()
    assert me.offered == {"red", "light"}


def test_a_borrowed_die_leaves_with_the_round_and_never_reaches_the_supply():
    me = position(active="purple:borrowed light").finish_round()
    assert (me.gained.feet, me.pool, me.left("purple")) == (4, "light", 10)
