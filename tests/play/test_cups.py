from dataclasses import replace

import pytest

from game.bots import make_bot
from game.courses.codes import SharedRace, read_code, write_code
from game.courses.library import SHIPPED
from game.courses.setups import build_setup, course_ids
from game.modes.cup.planning import bots_pick, offers
from game.modes.cup.standings import Cup, Heat, cup_before, cup_of
from game.modes.cup.words import headline, tie_break
from game.rules import Handicap
from tests.records.test_cup import cup
from tools.driving.playing import seated
from tools.driving.recorded_races import new_match, play_bots


@pytest.mark.parametrize("first", ["race-1", "race-4", "race-7", "grand-finale", "custom"])
@pytest.mark.parametrize("rounds", range(8, 14))
def test_each_race_of_a_cup_is_picked_from_three_single_laps_that_are_new_and_on_another_course(
    first, rounds
):
    so_far = Cup("test", 7, (Handicap(),) * 2, heats=(Heat(first, rounds, (1, 2)),))
    just_run, had = set(course_ids(first)), []
    while not so_far.is_over:
        setups = [offer.setup for offer in offers(so_far)]
        courses = {leg.id for setup in setups for leg in setup.legs}
        assert [len(setup.legs) for setup in setups] == [1, 1, 1]
        assert not courses & just_run and len(courses) == min(3, 4 - len(just_run))
        assert len({setup.cards for setup in setups} - set(had)) == 3
        assert first not in {setup.id for setup in setups}
        assert all(8 <= offer.rounds <= 12 for offer in offers(so_far))
        picked = setups[bots_pick(so_far)]
        just_run, had = {picked.legs[0].id}, [*had, picked.cards]
        so_far = replace(so_far, heats=(*so_far.heats, Heat(picked.id, rounds, (1, 2), tuple(just_run))))


@pytest.mark.parametrize("course", SHIPPED)
def test_the_course_of_a_custom_race_is_not_offered_next(course):
    match = new_match(build_setup(course=course), seated("baseline", "baseline"), 1)
    match.record.tags |= Cup.begin(2, [Handicap()] * 2).tags()
    after = cup_of(play_bots(match, [make_bot("baseline", 1, 0)] * 2))
    assert {offer.setup.legs[0].id for offer in offers(after)} == set(SHIPPED) - {course}
    assert cup_before(after.tags()) == after


def test_a_random_race_of_a_cup_has_a_code_that_holds_its_cards():
    after = Cup("test", 3, (Handicap(),) * 2, heats=(Heat("race-1", 9, (1, 2)), Heat("race-2", 9, (1, 2))))
    race = SharedRace(offers(after)[0].setup, ("human", "easy"), 5)
    assert race.setup.id == "random" and read_code(write_code(race)) == race


def test_a_lead_is_safe_only_by_the_points_of_its_own_table():
    eight = (1, 2, 3, 4, 5, 6, 7, 8)
    assert headline(cup(*[eight] * 4, length=5), "ABCDEFGH") == "A leads by 8 points"
    assert headline(cup(*[eight] * 5, length=6), "ABCDEFGH") == "A can no longer be caught!"


@pytest.mark.parametrize(
    ("finishes", "length", "said"),
    [
        ([(2, 1)], 2, "B takes the lead!"),
        ([(1, 2), (2, 1)], 3, "B takes the lead!"),
        ([(1, 2), (1, 2)], 4, "A leads by 4 points"),
        ([(1, 2), (1, 2)], 3, "A can no longer be caught!"),
        ([(1, 2, 3, 4), (1, 2, 3, 4), (4, 1, 2, 3)], 4, "A clings to the lead!"),
        ([(1, 2), (2, 1)], 2, "B wins the cup!"),
    ],
)
def test_the_headline_says_what_became_of_the_lead(finishes, length, said):
    assert headline(cup(*finishes, length=length), "ABCD") == said


def test_each_tie_names_what_broke_it():
    three_level = cup((1, 2, 3, 4), (4, 2, 3, 1))
    reasons = [tie_break(three_level, seat) for seat in three_level.standings]
    assert reasons == ["Wins the tie: latest race", "Wins the tie: more wins", "", ""]
    assert tie_break(cup((1, 2, 2)), 1) == ""
