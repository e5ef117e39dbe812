"""What the winner's dice cost and paid."""

from game.play.shown.purchases import winners_dice
from game.rules import Die, Face, Gain, events
from tests.play.stated import buy, gain, rolled, run, stated


def by_card(die, **amounts):
    return lambda seat, _place: [events.Gained(seat, Gain(**amounts), die)]


def test_a_kind_is_credited_with_its_own_faces_and_its_card_and_nothing_else():
    hits = (
        (Die.WHITE, Face.FOOT),
        (Die.WHITE, Face.SYMBOL),
        (Die.DARK_GREY, Face.FOOT),
        (Die.BROWN, Face.THREE_COINS),
    )
    counted = (
        rolled(*hits),
        gain(feet=2, coins=3),
        by_card(Die.WHITE, feet=2),
        gain(credits=2, from_space=True),
    )
    record = stated(
        [[buy(Die.WHITE, 5), buy(Die.BROWN, 2)], [buy(Die.PURPLE, 9)]],
        [[buy(Die.WHITE, 0, bought=False)], []],
        [[*counted, run(4)], [by_card(Die.WHITE, feet=7)]],
    )
    white, brown = winners_dice(record)
    assert (white.die, white.purchases, white.spent) == (Die.WHITE, ((1, 5), (2, 0)), 5)
    assert (white.payouts, white.acted) == ((Gain(), Gain(), Gain(feet=3)), (3,))
    assert (brown.paid, brown.acted) == (Gain(coins=3), ())


def test_faces_that_were_never_counted_pay_nothing_and_a_cards_step_is_a_foot():
    busted = rolled((Die.WHITE, Face.FOOT)), run(1, card=Die.YELLOW), gain(fans=1), gain(credits=2)
    white, yellow = winners_dice(stated([[buy(Die.WHITE), buy(Die.YELLOW)], []], [busted, []]))
    assert (white.paid, yellow.paid) == (Gain(), Gain(feet=1))
