import pytest

from game.courses.library import SHIPPED
from game.courses.setups import PUBLISHED_CARDS, SETUP_IDS, build_setup, setup_name
from game.errors import InputError
from game.rules.cards import FAMILIES

RIGHT, CURVE = "nothing-goes-right", "ahead-of-the-curve"
WATERS, DEEP = "testing-the-waters", "still-waters-run-deep"


def legs(setup):
    return [course.id for course in setup.legs]


def card_ids(setup):
    return [card.id for card in setup.cards]


@pytest.mark.parametrize(
    ("number", "courses"),
    list(enumerate([[RIGHT], [CURVE], [WATERS], [DEEP], [CURVE], [WATERS], [RIGHT, RIGHT]], start=1)),
)
def test_the_seven_races(number, courses):
    setup = build_setup(f"race-{number}")
    assert (setup.id, legs(setup)) == (f"race-{number}", courses)
    assert setup.cards == tuple(family[number - 1] for family in FAMILIES)


@pytest.mark.parametrize(
    ("setup_id", "courses", "cards"),
    [
        (
            "combotastic",
            [WATERS],
            "dope-cat captain-bark mr-soldier pina-cubelada pinch-eater you-bet-jurassican cheese-boy bob",
        ),
        (
            "such-much-fans",
            [CURVE],
            "cat-tastrophy rich-dog supah-general punk-fruit mr-bats wikiwiki-dinosaur the-big-cheese "
            "chilly-mcchillster",
        ),
        (
            "grand-finale",
            [DEEP, WATERS],
            "smelly-cat dapper-doggie el-bandito rolling-stoned the-babe cubasaurus "
            "the-cheese-stands-alone stogie",
        ),
    ],
)
def test_the_themed_races(setup_id, courses, cards):
    setup = build_setup(setup_id)
    assert (legs(setup), card_ids(setup)) == (courses, cards.split())


def test_the_random_race_follows_its_seed_and_can_draw_every_course_and_published_card():
    setups = [build_setup("random", seed=seed) for seed in range(80)]
    assert build_setup("random", seed=3) == setups[3]
    assert {course for setup in setups for course in legs(setup)} == set(SHIPPED)
    assert {card for setup in setups for card in card_ids(setup)} == set().union(*PUBLISHED_CARDS)


def test_a_custom_race_replaces_the_course_the_laps_and_cards_by_colour():
    setup = build_setup("race-1", course=DEEP, laps=3, cards=["stogie", "fat-cat", "stogie"])
    assert (setup.id, legs(setup)) == ("custom", [DEEP] * 3)
    assert card_ids(setup) == ["fat-cat", *card_ids(build_setup("race-1"))[1:-1], "stogie"]


def test_laps_repeat_every_course_of_a_set_up():
    assert legs(build_setup("grand-finale", laps=2)) == [DEEP, WATERS] * 2
    assert legs(build_setup("race-7", laps=1)) == [RIGHT]


def test_each_of_the_eleven_set_ups_has_its_own_name():
    names = [setup_name(setup_id) for setup_id in (*SETUP_IDS, "custom")]
    assert len(set(names)) == 12
    assert (names[0], names[-1]) == ("Race 1", "Custom race")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"setup_id": "race-8"}, "Unknown set-up 'race-8'"),
        ({"cards": ["smely-cat"]}, "Did you mean smelly-cat"),
        ({"cards": ["bob", "stogie"]}, "bob and stogie are both blue"),
        ({"laps": 0}, "1 to 9 laps, not 0"),
        ({"laps": 10}, "1 to 9 laps, not 10"),
        ({"course": "nowhere"}, "There is no course"),
    ],
)
def test_a_bad_request_names_its_cause(asked, message):
    with pytest.raises(InputError, match=message):
        build_setup(**asked)
