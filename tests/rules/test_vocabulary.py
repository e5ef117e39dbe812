"""Own cards and house rules: what is allowed, and what each word of the vocabulary does."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from game.courses.setups import as_of, build_setup
from game.rules import CARDS, COLOURS, Ask, Die, Face, Gain, Numbers, Race
from game.rules.house_rules import are_allowed, is_allowed, is_as_boxed
from game.rules.interpreter import after_move, at_once, on_run, on_use
from game.rules.own_cards import Design
from game.rules.revisions import EVERY_NUMBERS, REVISION
from game.rules.vocabulary import Clause, Deed, Fight, Measure, When, fitted, wrong_field
from tests.rules.fingerprints import fingerprint, pinned
from tests.rules.position import position
from tools.check.random_rules import race_on_random_rules

WRITTEN = [card for card in CARDS.values() if card.clauses]


def own(*clauses, die=Die.YELLOW, fight=None):
    return Design("Mine", die, 5, clauses, fight)


def test_the_vocabulary_holds_most_published_cards():
    assert len(WRITTEN) >= 36
    assert all(Design.of(card).is_allowed for card in WRITTEN)


@pytest.mark.parametrize("card", WRITTEN[::6], ids=lambda card: card.id)
def test_an_own_copy_of_a_card_gives_the_races_that_the_first_release_pinned(card):
    assert fingerprint(Design.of(card).card()) == pinned()[f"{card.id}@1"]


@pytest.mark.parametrize(
    ("clause", "stated", "feet"),
    [
        (on_run(Deed.FEET, 2, Measure.HITS, 2), {"active": "yellow light*4"}, 4),
        (on_run(Deed.FEET, 1, Measure.GREY), {"active": "yellow light dark brown:three-coins"}, 2),
        (on_run(Deed.FEET, 3, only_if=Measure.FANS, at_least=2), {"active": "yellow", "fans": 1}, 0),
        (on_run(Deed.FEET, 3, only_if=Measure.FANS, at_least=2), {"active": "yellow*2", "fans": 2}, 6),
        (on_run(Deed.FEET, 1, Measure.YELLOW), {"active": "yellow yellow:power"}, 4),
        (on_run(Deed.FEET, 1, only_if=Measure.POWER), {"active": "yellow yellow:power"}, 1),
        (on_run(Deed.FEET, 1, Measure.RIVALS_AHEAD), {"active": "yellow", "rivals": [{"at": 2}, {}]}, 1),
        (on_run(Deed.FEET, 1, Measure.RIVALS_AHEAD), {"active": "yellow", "rivals": [{"at": 2}] * 7}, 3),
    ],
)
def test_a_clause_pays_per_and_if_what_it_counts(clause, stated, feet):
    assert position([own(clause).card()], **stated).run().feet == feet


def test_a_catch_can_be_a_grey_die():
    me = position([own(on_run(Deed.GAIN_GREY)).card()], active="yellow").run()
    assert (me.asked, me.offered, len(me.options)) == (Ask.GAIN, {"light", "dark"}, 2)


def test_a_red_card_pays_its_winner_once_and_costs_any_red_die():
    card = own(on_run(Deed.FEET, 3), on_run(Deed.LOSE_THIS), die=Die.RED, fight=Fight.MOST).card()
    me = position([card], active="red:power*2").run()
    assert (me.feet, me.active) == (3, "red:power")


@pytest.mark.parametrize(
    "design",
    [
        own(),
        own(*[on_run(Deed.FEET)] * 5),
        own(on_run(Deed.FEET, 10)),
        own(on_run(Deed.FEET, 4, Measure.FANS)),
        own(on_run(Deed.FEET, 1, Measure.FANS, 0)),
        own(on_run(Deed.LOSE_THIS), on_run(Deed.LOSE_THIS, only_if=Measure.POWER)),
        own(after_move(Deed.COINS), after_move(Deed.CREDITS)),
        own(at_once(Deed.FEET)),
        own(on_use(Deed.REROLL), die=Die.PURPLE),
        own(on_run(Deed.FEET, only_if=Measure.POWER), die=Die.WHITE),
        own(on_run(Deed.FEET), die=Die.RED),
        own(on_run(Deed.FEET), fight=Fight.MOST),
        own(on_run(Deed.FEET), die=Die.LIGHT_GREY),
        replace(own(on_run(Deed.FEET)), price=0),
        replace(own(on_run(Deed.FEET)), picture="../icons/coin"),
    ],
)
def test_a_senseless_design_is_not_allowed(design):
    assert own(on_run(Deed.FEET)).is_allowed
    assert not design.is_allowed


def test_any_clause_can_be_fitted_to_any_colour_and_a_sound_one_stays():
    chance = Random(1)
    for _ in range(300):
        measures = chance.choices([None, *Measure], k=2)
        clause = Clause(
            *(chance.choice(list(When)), chance.choice(list(Deed)), chance.randint(0, 12)),
            *(measures[0], chance.randint(0, 8), measures[1], chance.randint(0, 8), chance.choice(list(Die))),
        )
        die = chance.choice(COLOURS)
        assert wrong_field(die, sound := fitted(die, clause)) is None
        assert fitted(die, sound) == sound


def test_an_own_card_is_equal_to_its_like_and_reaches_a_worker_whole():
    card = own(on_run(Deed.FEET, 2)).card()
    assert card == own(on_run(Deed.FEET, 2)).card() != own(on_run(Deed.FEET, 3)).card()
    assert pickle.loads(pickle.dumps(dearer := replace(card, price=9))) == dearer


@pytest.mark.parametrize(
    "changes",
    [
        {"limit": 99},
        {"foot_price": 0},
        {"starting_dice": (Die.LIGHT_GREY,)},
        {"starting_dice": (*Numbers().starting_dice, Die.START)},
        {"box": (28, 12, 0, *[10] * 8)},
        {"fan_track": ()},
        {"fan_track": (Gain(fans=1),)},
        {"faces": ((Face.COIN,) * 6,) * len(Die)},
    ],
)
def test_rules_past_the_bounds_are_not_allowed(changes):
    assert all(map(are_allowed, EVERY_NUMBERS))
    assert not are_allowed(Numbers(**changes))


def test_everyone_gets_the_starting_dice_and_credits_though_the_box_has_too_few():
    numbers = Numbers(starting_credits=7).with_starting_dice({Die.PURPLE: 4})
    table = Race(replace(build_setup(), numbers=numbers), 4, 1).table
    assert [(each.credits, sum(p.die is Die.PURPLE for p in each.pool)) for each in table.players] == [
        (7, 4)
    ] * 4
    assert table.supply[Die.PURPLE] == 0


def test_another_revision_keeps_house_rules_and_own_cards():
    boxed = build_setup()
    cards = (own(on_run(Deed.FEET), die=Die.WHITE).card(), *boxed.cards[1:])
    mine = replace(boxed, cards=cards, numbers=Numbers(foot_price=3))
    old = as_of(mine, 1)
    assert (old.revision, old.numbers.foot_price, old.cards[0]) == (1, 3, cards[0])
    assert as_of(old, REVISION) == mine
    assert is_allowed(mine) and not is_as_boxed(mine) and is_as_boxed(as_of(boxed, 1))


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_race_on_random_rules_ends_and_its_record_checks(seed):
    is_won, _rounds = race_on_random_rules(seed)
    assert is_won
