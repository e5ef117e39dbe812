import pickle
from dataclasses import replace

import pytest

from game.rules import (
    CARDS,
    PASS,
    PUSH,
    Ask,
    Buy,
    Die,
    Gain,
    Handicap,
    IllegalAction,
    MoveTo,
    Numbers,
    Pick,
    Place,
    Race,
    Refusal,
    Setup,
    events,
)
from tests.rules.position import pieces, position, setup_with

SETUP = setup_with()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_race_begins_with_nine_grey_dice_each_on_the_start_area(seats):
    table = Race(SETUP, seats, seed=1).table
    for seat, player in enumerate(table.players):
        assert sorted(player.draw) == pieces("light@draw*7 dark@draw*2")
        assert player.roll == pieces("start@roll") * (seat == table.start_seat)
        assert (player.place, player.money, player.fans, player.limit) == (Place(0, 0), 0, 0, 9)
    assert table.supply == [28 - 7 * seats, 12 - 2 * seats, 0] + [10] * 8


def test_the_seed_gives_the_start_die_to_any_seat():
    assert {Race(SETUP, 4, seed).table.start_seat for seed in range(30)} == {0, 1, 2, 3}


def test_a_handicap_gives_credits_and_hand_tokens():
    race = Race(SETUP, 2, seed=1, handicaps=[Handicap(), Handicap(credits=5, hand_tokens=2)])
    assert [(player.credits, player.limit) for player in race.table.players] == [(0, 9), (5, 11)]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Race(SETUP, 1, 0), "2 to 8 seats"),
        (lambda: Race(SETUP, 9, 0), "2 to 8 seats"),
        (lambda: Race(SETUP, 2, 0, handicaps=[Handicap()]), "one handicap for each seat"),
        (lambda: Setup("custom", (), SETUP.cards), "at least one lap"),
        (lambda: Setup("custom", SETUP.legs, SETUP.cards[1:]), "one card of each colour"),
    ],
)
def test_an_impossible_race_says_why(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_the_numbers_are_data():
    race = Race(replace(SETUP, numbers=Numbers(limit=4)), 2, seed=1)
    assert {len(pick.pieces) for pick in race.decision(0).options} == {4}


def test_a_setup_survives_pickling_with_a_changed_price():
    setup = replace(SETUP, cards=(replace(CARDS["fat-cat"], price=1), *SETUP.cards[1:]))
    assert pickle.loads(pickle.dumps(setup)) == setup


def first_rolls(race, seats):
    return {seat: race.apply(seat, race.decision(seat).options[0])[-1].results for seat in seats}


def test_one_seats_speed_does_not_change_anothers_dice():
    assert first_rolls(Race(SETUP, 3, 5), [0, 1, 2]) == first_rolls(Race(SETUP, 3, 5), [2, 1, 0])


def test_seats_and_seeds_roll_differently():
    rolls = [first_rolls(Race(SETUP, 3, seed, start_seat=2), [0, 1]) for seed in range(8)]
    assert any(roll[0] != roll[1] for roll in rolls)
    assert len({roll[0] for roll in rolls}) > 1


def test_an_imagined_race_has_other_rolls_and_leaves_the_real_one_alone():
    race = Race(SETUP, 2, seed=5)
    imagined = {first_rolls(race.view(0).imagine(seed, quiet=False), [0])[0] for seed in range(10, 18)}
    assert len(imagined) > 1
    assert race.table == Race(SETUP, 2, seed=5).table


def test_the_forecast_is_what_active_would_pay_and_changes_nothing():
    cards = "llama-rama mr-bats up-to-11"
    me = position(cards, active="white light blue:power orange red green:power", roll="light", fans=3)
    before = me.race.table.copy()
    forecast = me.race.view(0).forecast()
    assert (forecast.gain, forecast.swords) == (Gain(feet=2, coins=4, credits=2, fans=1, hand_tokens=1), 2)
    assert me.table == before


def in_the_shop():
    return position(credits=9, supply={"green": 0}).run().stay().buy("red")


@pytest.mark.parametrize(
    ("make", "action", "reason"),
    [
        (lambda: position(course="S . F", active="white").run().move(2), PASS, Refusal.RACE_OVER),
        (lambda: position(roll="light").rival(), PUSH, Refusal.NOT_ASKED),
        (lambda: position(roll="light"), Buy(Die.RED), Refusal.NOT_OFFERED),
        (lambda: position(active="green"), PUSH, Refusal.NO_DICE_TO_PUSH),
        (lambda: position(active="green").use("green"), PASS, Refusal.MUST_PUSH),
        (lambda: position(new_round=True, draw="light*10"), Pick(), Refusal.WRONG_DICE),
        (lambda: position(active="light*3", roll="dark").push("miss"), Pick(), Refusal.WRONG_DICE),
        (lambda: position(active="white").run(), MoveTo(Place(0, 3)), Refusal.OUT_OF_REACH),
        (in_the_shop, Buy(Die.LIGHT_GREY), Refusal.NOT_FOR_SALE),
        (in_the_shop, Buy(Die.GREEN), Refusal.SOLD_OUT),
        (in_the_shop, Buy(Die.RED), Refusal.SAME_COLOUR),
        (in_the_shop, Buy(Die.PURPLE), Refusal.TOO_DEAR),
    ],
)
def test_an_illegal_action_gives_its_reason(make, action, reason):
    me = make()
    assert me.race.refusal(me.seat, action) is reason
    with pytest.raises(IllegalAction, match=reason.value) as raised:
        me.play(action)
    assert pickle.loads(pickle.dumps(raised.value)).reason is reason


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_does_not_exist_is_not_asked(seat):
    with pytest.raises(IllegalAction, match=Refusal.NOT_ASKED.value):
        Race(SETUP, 2, seed=1).apply(seat, Pick())


def test_a_race_opens_by_asking_everyone_to_draw():
    race = Race(SETUP, 2, seed=1, start_seat=1)
    assert race.opening == (events.RoundBegan(1, 1, (events.Limit(9, 0, 0),) * 2, False),)
    assert [race.decision(seat).ask for seat in race.waiting_seats()] == [Ask.DRAW] * 2


def test_purchases_and_triggers_are_tallied():
    me = position(active="white*2", credits=3).run().stay().buy("red")
    assert (me.table.triggered[Die.WHITE], me.table.bought[Die.RED]) == (2, 1)
