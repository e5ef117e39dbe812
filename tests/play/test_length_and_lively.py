"""The lobby's estimate of a race's length, and its Random."""

from collections import Counter
from statistics import fmean

import pytest

from game.courses.setups import PUBLISHED_CARDS, RANDOM, build_setup
from game.modes.custom.choice import RaceChoice
from game.modes.custom.length import minutes, rounds
from game.modes.custom.lively import lively_choice
from game.rules import Die, Numbers
from game.rules.interpreter import on_run
from game.rules.own_cards import Design
from game.rules.setup import MOST_SEATS
from game.rules.vocabulary import Deed
from tools.driving.random_setups import random_choice
from tools.measure.length import race

SPRINT = RaceChoice(numbers=Numbers(sprint=30))
ROCKET = Design("Rocket", Die.ORANGE, 2, (on_run(Deed.FEET, 9),))


@pytest.mark.parametrize("choice", [RaceChoice(), SPRINT], ids=["race-1", "sprint"])
def test_the_estimate_is_near_the_rounds_that_bots_take(choice):
    setup = choice.build()
    assert rounds(setup) == pytest.approx(fmean(race(setup, seed)[0] for seed in range(4)), rel=0.2)


@pytest.mark.parametrize(
    ("shorter", "longer"),
    [
        (SPRINT, RaceChoice()),
        (RaceChoice(), RaceChoice(laps=3)),
        (RaceChoice(numbers=Numbers(foot_price=1)), RaceChoice()),
        (RaceChoice(), RaceChoice(numbers=Numbers(limit=4))),
        (RaceChoice(cards=(ROCKET,)), RaceChoice()),
    ],
    ids=["sprint", "laps", "cheap feet", "few dice", "a strong own card"],
)
def test_the_minutes_follow_the_rules(shorter, longer):
    assert minutes(shorter.build(), 2) < minutes(longer.build(), 2)


def test_more_people_take_longer():
    found = [minutes(build_setup(), people) for people in range(MOST_SEATS + 1)]
    assert found == sorted(found) and found[1] < found[-1]


def test_any_allowed_race_has_a_believable_length():
    assert all(1 <= minutes(random_choice(seed).build(seed), 4) <= 60 for seed in range(50))


def drawn(choice, seeds=300):
    return Counter(card for seed in range(seeds) for card in lively_choice(choice, seed).drawn)


def test_the_lobbys_random_leans_to_cards_that_get_bought():
    counts = drawn(RaceChoice(RANDOM))
    assert counts["mr-soldier"] > 5 * counts["champion"] > 0


def test_the_lobbys_random_draws_no_banned_card():
    last, *bans = reversed(PUBLISHED_CARDS[Die.RED - Die.WHITE])
    assert drawn(RaceChoice(RANDOM, bans=frozenset(bans)))[last] == 300


def test_the_lobbys_random_keeps_the_seeds_course_and_a_chosen_card():
    setup = lively_choice(RaceChoice(RANDOM, cards=("champion",)), 5).build(5)
    assert (setup.legs, setup.card(Die.RED).id) == (build_setup(RANDOM, seed=5).legs, "champion")


def test_only_the_lobby_leans():
    assert all(RaceChoice(RANDOM).build(seed) == build_setup(RANDOM, seed=seed) for seed in range(20))
    assert lively_choice(SPRINT, 1) == SPRINT
