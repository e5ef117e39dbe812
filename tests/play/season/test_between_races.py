"""What a Season offers, and what each result and choice makes of it."""

import json
from dataclasses import replace
from datetime import date

import pytest

from game.cast import RUNNERS
from game.cli import main
from game.courses.generator import Recipe, bare_course
from game.courses.library import find_course
from game.modes.season.choices import (
    BuyLife,
    BuyPerk,
    DropGrey,
    KeepDie,
    MoveOn,
    PickRoute,
    Restock,
    SellPerk,
    after,
    after_race,
    options,
)
from game.modes.season.kits import KITS
from game.modes.season.offers import Grade, champion_of, final_twist, offers, setup_of
from game.modes.season.perks import MOST_PERKS, WARES
from game.modes.season.planning import plan_race, weekly_season
from game.modes.season.run import LIVES, MOST_LIVES, Finish, Season, Stage
from game.modes.season.twists import TIERS, Hardship, Side, Twist, rules_of
from game.play.seats.entrant import Entrant
from game.rules import CARDS, Die, Race
from game.rules.house_rules import is_allowed
from tests.rules.position import position
from tools.check.random_seasons import random_season


def season(races=0, tier=1, runner="chick", seed=3, **changes):
    begun = Season.begin("an id", seed, runner, tier)
    return replace(begun, finishes=(Finish(0, 1, 8, 3),) * races, **changes)


def raced(before, place, offer=0, dice=""):
    """The Season after a race that the player ended in this place, with these dice."""
    rivals = len(offers(before)[offer].opponents)
    spaces = [20 if seat < place - 1 else 1 for seat in range(rivals)]
    table = position(at=10, draw=dice, rivals=[{"at": at} for at in spaces]).table
    return after_race(after(before, PickRoute(offer)), table)


def shopping(purse=30, tier=1, **changes):
    return replace(raced(season(tier=tier), 1), purse=purse, **changes)


def tier_with(hardship):
    return next(tier for tier in TIERS if hardship in rules_of(tier))


def test_a_route_has_three_grades_and_a_tougher_one_pays_more():
    easy, fair, tough = offers(season(1))
    assert (easy.grade, fair.grade, tough.grade) == (Grade.EASY, Grade.FAIR, Grade.TOUGH)
    assert easy.prize(2) < easy.prize(1) < fair.prize(1) < tough.prize(1)
    assert [bool(each.prize_perk) for each in (easy, fair, tough)] == [False, False, True]
    assert len({easy.twist, fair.twist, tough.twist}) == 3


def test_the_final_is_the_one_that_was_announced_at_the_start():
    for offer in (*offers(season(4)), *offers(season(5))):
        assert [(each.rival, each.level) for each in offer.opponents] == [(champion_of(season()), "master")]
        assert offer.twist == final_twist(season())
    assert [offer.laps for offer in offers(season(4))] == [4, 2]


@pytest.mark.parametrize("runner", RUNNERS)
def test_no_rival_has_the_players_runner(runner):
    met = (
        each
        for races in range(5)
        for offer in offers(season(races, runner=runner))
        for each in offer.opponents
    )
    assert runner not in {each.rival.runner for each in met}


@pytest.mark.parametrize(("place", "lives"), [(1, LIVES), (2, LIVES), (3, LIVES - 1), (4, LIVES - 1)])
def test_a_poor_place_costs_a_life(place, lives):
    now = raced(season(), place)
    assert (now.lives, now.purse, now.number) == (lives, offers(season())[0].prize(place), 2)


@pytest.mark.parametrize(
    ("races", "lives", "place", "stage"),
    [(2, 1, 3, Stage.LOST), (4, 1, 1, Stage.WON), (4, 1, 2, Stage.LOST), (4, 2, 2, Stage.SHOP)],
)
def test_a_season_ends_with_its_lives_or_a_final_that_is_won(races, lives, place, stage):
    assert raced(season(races, lives=lives), place, dice="purple").stage is stage


def test_a_kept_die_starts_every_later_race_with_its_card():
    keeping = raced(season(), 1, dice="purple light green:borrowed")
    dinosaur = next(card for card in offers(season())[0].cards if CARDS[card].die is Die.PURPLE)
    assert options(keeping) == [KeepDie(dinosaur), MoveOn()]
    later = after(after(keeping, KeepDie(dinosaur)), MoveOn())
    assert all(dinosaur in offer.cards for offer in offers(later))
    table = Race(setup_of(later, offers(later)[0]), 4, 1).table
    assert [piece.die for piece in table.players[0].pool].count(Die.PURPLE) == 1


def test_keeping_no_die_pays_more_than_keeping_one():
    keeping = raced(season(), 1, dice="green")
    assert after(keeping, MoveOn()).purse > after(keeping, options(keeping)[0]).purse > keeping.purse


def test_a_third_die_of_a_colour_is_not_offered():
    assert raced(season(kept=("smelly-cat",) * 2), 1, dice="white*3").stage is Stage.SHOP


def test_only_a_win_brings_the_tough_races_perk_which_is_free_and_outlasts_a_restock():
    prize = offers(season())[2].prize_perk
    assert raced(season(), 2, offer=2).prize_perk is None
    restocked = after(raced(season(), 1, offer=2), Restock())
    taken = after(restocked, BuyPerk(prize))
    assert (taken.perks[-1], taken.purse, taken.prize_perk) == (prize, restocked.purse, None)


def test_a_prize_needs_no_colour_that_is_not_kept():
    prizes = {offers(season(seed=seed))[2].prize_perk for seed in range(100)}
    assert {WARES[each].die for each in prizes} == {None, Die.WHITE}


def test_a_perk_sells_for_less_than_it_cost_and_cannot_be_bought_twice():
    perk = shopping().for_sale[0]
    bought = after(shopping(), BuyPerk(perk))
    assert bought.purse == 30 - WARES[perk].price < after(bought, SellPerk(perk)).purse < 30
    with pytest.raises(ValueError, match="not an option"):
        after(bought, BuyPerk(perk))


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        ({"purse": 0}, BuyPerk | BuyLife | DropGrey | Restock),
        ({"perks": tuple(WARES)[:MOST_PERKS]}, BuyPerk),
        ({"lives": MOST_LIVES}, BuyLife),
        ({"greys_gone": 4}, DropGrey),
    ],
)
def test_the_shop_has_its_limits(changes, kind):
    assert any(isinstance(each, kind) for each in options(shopping()))
    assert not any(isinstance(each, kind) for each in options(shopping(**changes)))


def test_a_restock_shows_other_perks_and_each_is_dearer():
    once = after(shopping(), Restock())
    assert not set(once.for_sale) & set(shopping().for_sale)
    assert once.purse - after(once, Restock()).purse > 30 - once.purse > 0
    assert set(once.met) == {*once.perks, *once.for_sale, *shopping().for_sale}


def test_at_most_one_perk_for_sale_needs_a_colour_that_is_not_kept():
    shops = [raced(season(seed=seed), 1).for_sale for seed in range(12)]
    assert {sum(WARES[perk].die not in (None, Die.WHITE) for perk in shop) for shop in shops} == {0, 1}
    assert {len(shop) for shop in shops} == {4}


def test_a_grey_that_is_dropped_stays_out():
    later = after(after(shopping(), DropGrey()), MoveOn())
    assert setup_of(later, offers(later)[0]).for_seat(0).numbers.starting_dice.count(Die.LIGHT_GREY) == 6


def test_a_tier_can_thin_the_shop_and_equip_the_rivals():
    small, equipped = tier_with(Hardship.SMALL_SHOP), tier_with(Hardship.RIVALS_HAVE_KITS)
    assert len(shopping(tier=small).for_sale) < len(shopping(tier=small - 1).for_sale)
    for tier, has_it in ((equipped - 1, False), (equipped, True)):
        for each in offers(season(tier=tier))[0].opponents:
            assert (WARES[KITS[each.rival.runner].perk].perk in each.perks) == has_it


@pytest.mark.parametrize(("below", "cost"), [(1, 5), (0, 7)])
def test_a_small_shop_asks_more_for_a_perk_but_pays_no_more_and_a_prize_stays_free(below, cost):
    stock = {"for_sale": ("kite", "megaphone"), "prize_perk": "kite"}
    shop = shopping(10, tier_with(Hardship.SMALL_SHOP) - below, stage=Stage.SHOP, **stock)
    bought = after(after(shop, BuyPerk("kite")), BuyPerk("megaphone"))
    assert bought.purse == 10 - cost
    assert after(bought, SellPerk("megaphone")).purse == bought.purse + 2


def test_a_tier_starts_with_a_life_fewer_which_can_be_bought_back():
    tier = tier_with(Hardship.FEWER_LIVES)
    assert (season(tier=tier - 1).lives, season(tier=tier).lives) == (3, 2)
    assert after(shopping(tier=tier), BuyLife()).lives == 3


def test_the_last_tier_gives_each_twist_to_its_side_in_a_race_that_a_record_can_hold():
    last = season(4, TIERS[-1])
    setup = setup_of(last, offer := offers(last)[0])
    for twist in (each for each in (*rules_of(last.tier), offer.twist) if isinstance(each, Twist)):
        holders = [twist.perk in perks for perks in setup.perks]
        assert holders == [twist.side is not Side.RIVALS, twist.side is not Side.YOU]
    assert is_allowed(setup)


def test_a_week_has_one_set_of_offers_and_everyone_has_their_own_dice():
    monday, sunday, later = (weekly_season(date(2027, 1, day)) for day in (4, 10, 11))
    assert offers(monday) == offers(sunday) != offers(later)
    seeds = [plan_race(after(each, PickRoute(0)), Entrant("human")).seed for each in (monday, monday, sunday)]
    assert seeds[0] == seeds[1] != seeds[2]


def test_a_course_with_no_scenery_is_the_same_course():
    recipe = Recipe.of(5, "short")
    assert bare_course(recipe) == find_course(recipe.id).course


def test_a_season_of_random_choices_ends():
    assert random_season(0).is_over


def test_a_bot_plays_seasons_as_each_runner_in_turn(capsys):
    assert main(["season", "--bot", "random", "--runs", "2", "--seed", "1", "--jobs", "1", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["runs"], figures["won"], list(figures["perks"])) == (2, 0, list(WARES))
    assert list(figures["runs_by_runner"].values()) == [1, 1, *[0] * 6]


@pytest.mark.parametrize(
    ("flags", "said"), [("--tier 2", "--bot"), ("--bot hrad", "hard"), ("--bot easy --tier 11", "10")]
)
def test_wrong_flags_are_named(flags, said, capsys):
    assert main(["season", *flags.split()]) == 2
    assert said in capsys.readouterr().err
