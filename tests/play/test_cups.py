from dataclasses import replace

import pytest

from game.bots import make_bot
from game.courses.codes import SharedRace, read_code, write_code
from game.courses.library import SHIPPED
from game.courses.setups import PUBLISHED_CARDS, build_setup, course_ids
from game.errors import InputError
from game.modes.continuing import delete_races, listed_races
from game.modes.cup.listing import listed_choices
from game.modes.cup.planning import (
    as_first_of_a_cup,
    bots_pick,
    offers,
    open_pick,
    plan_next,
    races_ahead,
    races_told,
)
from game.modes.cup.standings import Cup, Heat, ListedSetup, cup_before, cup_of
from game.modes.cup.words import headline, pick_words, tie_break
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import read_setup_file
from game.modes.custom.shelf import delete_setup, keep_setup
from game.modes.results import guests_tags
from game.names import clean_name
from game.paths import races_folder
from game.play.plan import RacePlan
from game.play.seats.devices import MOUSE
from game.play.seats.requests import PickRace
from game.play.seats.seating import HouseRules
from game.play.session import Session
from game.records.saves.library import add_race
from game.rules import Die, Gain, Handicap, Numbers
from game.rules.own_cards import LONGEST_NAME
from tests.net.guests import sprint
from tests.records.test_cup import cup
from tools.driving.own_setups import FULL_FRIDAY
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


def first_race(choice, length=3, **options):
    """The cup after its first race, as it is read back from a tag."""
    plan = RacePlan(choice.build(), seated("baseline", "baseline"), 1)
    match = as_first_of_a_cup(plan, length, head_starts=False, **options).match()
    return cup_before(cup_of(play_bots(match, [make_bot("baseline", 1, 0)] * 2)).tags())


@pytest.fixture
def friday(tmp_path):
    return replace(FULL_FRIDAY, course=sprint(tmp_path).legs[0])


def test_the_offers_have_the_first_races_rules_and_no_banned_card(friday):
    bans = {card for family in PUBLISHED_CARDS for card in family[:3]}
    so_far = first_race(friday, 7, bans=bans)
    assert so_far.heats[0].name == "Friday"
    while not so_far.is_over:
        setups = [offer.setup for offer in offers(so_far)]
        assert {setup.numbers for setup in setups} == {friday.numbers}
        assert not any(card.is_own or card.id in bans for setup in setups for card in setup.cards)
        assert [race.preview.known_cards for race in races_ahead(so_far)] == [each.cards for each in setups]
        so_far = replace(so_far, heats=(*so_far.heats, Heat(setups[0].id, 9, (1, 2))))


def test_a_listed_cup_goes_on_without_its_set_ups_and_tells_guests_of_the_next(friday, tmp_path):
    saved = keep_setup(friday)
    listed = [replace(friday, name="Thursday"), *listed_choices(["saved:Friday", "race-3"], friday)]
    after = first_race(listed[0], listed=listed)
    delete_setup(saved)
    with pytest.raises(InputError, match="has “Friday”, which is no longer among"):
        listed_choices(["saved:Friday"], friday)
    session, entrants = Session(pytest.fail, pytest.fail), seated(MOUSE, "easy")
    plan = plan_next(after, entrants, 0, session)
    assert (plan.setup, plan.rules) == (friday.build(), friday.house_rules)
    session.seats.begin_race(entrants)
    open_pick(after, session.seats)
    assert not any(session.seats.allows(MOUSE, PickRace(offer)) for offer in range(3))
    (told,) = races_told(after, session.seats.state)
    assert (told.preview.known_cards, told.preview.numbers) == (plan.setup.cards, friday.numbers)
    assert pick_words(after, entrants, None, [told]) == "Next on the list: Friday"
    assert plan_next(replace(after, heats=after.heats * 2), entrants, 0, session).setup == build_setup(
        "race-3"
    )
    assert plan_next(after.afresh(), entrants, 0, session).setup.name == "Thursday"


def test_a_published_race_of_a_list_has_the_tables_rules_and_bans_and_none_of_a_named_set_ups(friday):
    keep_setup(friday)
    first, bans = RaceChoice(numbers=Numbers(limit=7)), frozenset({build_setup("race-3").cards[0].id})
    later = listed_choices(["saved:Friday", "race-3"], first)
    after = first_race(first, listed=[each.with_bans(bans) for each in (first, *later)])
    after = replace(after, heats=after.heats * 2)
    plan = plan_next(after, seated(MOUSE, "easy"), 0, Session(pytest.fail, pytest.fail))
    assert (plan.setup.numbers, plan.rules) == (first.numbers, HouseRules())
    assert bans.isdisjoint(card.id for card in plan.setup.cards)
    assert plan.setup.id == races_ahead(after)[0].preview.setup == "race-3"


def test_a_random_race_takes_the_place_of_a_lost_copy_and_says_so():
    lost = ListedSetup("custom", "Friday", "0" * 16)
    after, entrants = replace(cup((1, 2), length=2), listed=(lost, lost)), seated(MOUSE, "easy")
    assert plan_next(after, entrants, 0, Session(pytest.fail, pytest.fail)).setup.id == "random"
    assert "has lost “Friday”" in pick_words(after, entrants, None, races_ahead(after))


def test_a_lists_copies_go_with_the_last_saved_race_that_needs_them():
    shared, alone = RaceChoice(name="Shared"), RaceChoice(name="Alone")
    for listed in ([shared, alone], [shared, shared]):
        plan = RacePlan(shared.build(), seated(MOUSE, "easy"), 1)
        add_race(as_first_of_a_cup(plan, 2, head_starts=False, listed=listed).match().record)
    for left in (["Shared"], []):
        delete_races([min(listed_races(), key=lambda race: race.cup.listed[1].name)])
        assert [read_setup_file(path).name for path in (races_folder() / "cups").iterdir()] == left


def test_the_largest_cup_fits_its_tag():
    name = clean_name(("e" + "\N{COMBINING ENCLOSING CIRCLE}" * 9) * 30, LONGEST_NAME)
    heat = Heat("custom", 999, tuple(range(1, 9)), SHIPPED[:2], name)
    bans = tuple(card for family in PUBLISHED_CARDS for card in sorted(family, key=len)[1:])
    large = Cup("0" * 16, 7, (Handicap(10, 3),) * 8, True, (heat,) * 6, bans=bans)
    numbers = Numbers(starting_dice=(Die.LIGHT_GREY,) * 12, fan_track=(Gain(credits=10, hand_tokens=2),) * 25)
    listed = (ListedSetup("custom", name, "0" * 16),) * 7
    for each in (replace(large, numbers=numbers), replace(large, listed=listed)):
        assert cup_before(guests_tags(each.tags())) == each


@pytest.mark.parametrize(
    "fault",
    [
        {"listed": (ListedSetup("race-1"),)},
        {"listed": (ListedSetup("custom"),) * 2},
        {"listed": (ListedSetup("custom", None, "../settings"),) * 2},
        {"listed": (ListedSetup("race-1", "two\nlines"),) * 2},
        {"numbers": Numbers(foot_price=0)},
        {"bans": tuple(PUBLISHED_CARDS[0])},
    ],
)
def test_a_list_rules_or_bans_that_make_no_sense_leave_a_single_race(fault):
    assert cup_before(replace(cup((1, 2), length=2), **fault).tags()) is None
