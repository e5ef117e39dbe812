"""Each rival leans its own way, at any level, and keeps to what holds for every bot."""

from dataclasses import replace

import pytest

from game.bots import LEVELS, make_bot
from game.bots.styles import STYLES
from game.cast import RIVALS
from game.errors import InputError
from game.rules import PASS, PUSH, Buy, Die, MoveTo, Place, Race, Take, Zone
from game.rules.stream import Stream
from tests.bots.racing import PARK, choice, decisions, published
from tests.rules.position import pieces, position
from tools.measure import census, rivals

POOL = "light*5 dark*2"


def rolling(active):
    return position(active=active, roll="light*3", draw=POOL)


def moving(first_space, active, **more):
    return position(course=f"S {first_space}{' .' * 28} F", active=active, draw=POOL, **more).run()


def shopping(active="", draw=f"{POOL} green*2 brown*2", **more):
    me = position(active=active, draw=draw, at=8, **more)
    me.table.round = 4
    return me.run().stay()


def to(space):
    return MoveTo(Place(0, space))


LEANINGS = {
    "ember": (lambda: rolling("light*7"), PASS, PUSH),
    "sprocket": (lambda: rolling("dark:foot light*4"), PUSH, PASS),
    "pip": (lambda: moving("c1", "dark:foot*2 light*4"), to(1), to(3)),
    "plum": (lambda: shopping(credits=5), Buy(Die.WHITE), PASS),
    "puddle": (lambda: moving("c1", "dark:foot*4"), to(4), to(1)),
    "mochi": (lambda: moving("fan", "dark:foot*5"), to(5), to(1)),
    "inky": (lambda: shopping("light*5", f"{POOL} brown white"), Buy(Die.WHITE), Buy(Die.GREEN)),
    "bruno": (lambda: shopping("light*7"), Buy(Die.WHITE), Buy(Die.RED)),
}


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_departs_from_its_level_as_its_style_says(rival):
    stated, usual, styled = LEANINGS[rival]
    assert (choice("hard", stated()), choice(f"{rival}@hard", stated())) == (usual, styled)


def test_a_free_die_is_chosen_in_style_too():
    me = moving("gain5", "dark:foot").move(1)
    assert choice("hard", me) != choice("bruno@hard", me) == Take(Die.RED)


def test_the_duellist_keeps_a_red_die_that_its_level_would_shed():
    me = (
        position("crabby", course=f"S lose{' .' * 28} F", active="dark:foot", draw=f"{POOL} red")
        .run()
        .move(1)
    )
    shed = [[piece.die for piece in choice(player, me).pieces] for player in ("hard", "bruno@hard")]
    assert shed == [[Die.RED], [Die.LIGHT_GREY]]


@pytest.mark.parametrize(("rival_at", "stop"), [(0, 4), (1, 5)])
def test_the_sprinter_buys_feet_for_a_lead_and_no_more(rival_at, stop):
    me = moving(".", "dark:foot", credits=24, rivals=[{"at": rival_at, "draw": POOL}])
    assert choice("pip@hard", me) == to(stop)


def test_the_miser_spends_its_hoard_on_the_finish():
    me = position(course=f"S{' .' * 29} F", active="dark:foot", draw=POOL, at=25, credits=16).run()
    assert choice("plum@hard", me) == to(30)


@pytest.mark.parametrize("level", LEVELS)
def test_at_every_level_the_daredevil_pushes_more_than_the_safe_hand(level):
    hauls = [rolling(f"light*{coins}") for coins in range(3, 9)]
    bold, careful = (
        [choice(f"{rival}@{level}", me) for me in hauls].count(PUSH) for rival in ("ember", "sprocket")
    )
    assert bold > careful


@pytest.mark.parametrize("level", LEVELS)
def test_the_daredevil_banks_a_win(level):
    me = position(active="dark:foot*2 light", roll="white*4 purple*2", at=28, draw=POOL)
    assert choice(f"ember@{level}", me) == PASS


@pytest.mark.parametrize("first", (0, 4))
def test_no_style_does_anything_silly(first):
    players = [f"{rival}@{level}" for rival, level in zip(list(RIVALS)[first:], LEVELS, strict=False)]
    counts = census.count_race(first, 1, players)
    assert counts
    assert [key for key in counts if key[2]] == []


@pytest.mark.parametrize("first", (0, 4))
def test_a_style_has_no_memory_and_sees_neither_names_nor_coming_rolls(first):
    setup, players = published(2), [f"{rival}@easy" for rival in list(RIVALS)[first : first + 4]]
    cards = tuple(replace(card, name=f"Card {n}") for n, card in enumerate(setup.cards))
    renamed = replace(setup, cards=cards, legs=(replace(PARK, id="other", name="Other"),))
    for race, decision, action in decisions(setup, players, seed=2):
        table, seat = replace(race.table.copy(), setup=renamed), decision.seat
        other = Race.resume(table, [Stream(f"other {n}") for n in range(4)])
        assert make_bot(players[seat], 2, seat).choose(other.view(seat), other.decision(seat)) == action


@pytest.mark.parametrize("rival", RIVALS)
def test_a_style_takes_no_notice_of_what_the_others_have_done_this_round(rival):
    me = LEANINGS[rival][0]()
    view, decision, other = me.race.view(0), me.decision, me.rival().player

    def likings():
        return [STYLES[rival](view, decision, action) for action in decision.options]

    before = likings()
    other.place, other.fans, other.busts, other.credits = Place(0, 9), 9, 9, 9
    other.discard += pieces("red*5 white green blue", Zone.DISCARD)
    assert likings() == before


@pytest.mark.parametrize(
    ("name", "message"),
    [("pip", "Give pip a level"), ("pipp@hard", "Did you mean pip"), ("pip@hrad", "Did you mean hard")],
)
def test_a_misnamed_rival_is_refused_with_the_cause(name, message):
    with pytest.raises(InputError, match=message):
        make_bot(name, 0, 0)


def test_a_measured_duel_has_one_winner_and_a_fan_for_each_bust():
    styled, bare = rivals.race_figures(("ember@easy", "easy"), 1, 0)
    assert styled["wins"] + bare["wins"] == 1
    assert 0 < styled["busts"] <= styled["fans"]


def test_the_second_race_of_a_seed_changes_the_seats_and_not_the_order_of_the_figures():
    first = rivals.race_figures(("baseline", "easy"), 1, 0)
    assert rivals.race_figures(("easy", "baseline"), 1, 1) == first[::-1]


@pytest.mark.parametrize(("rival", "outdone"), [("ember", 1), ("sprocket", 2)])
def test_a_style_shows_only_against_those_whom_it_outdoes_in_its_own_direction(rival, outdone):
    sums = rivals.summed(rival, 1, [[rivals.Figures(risk=count) for count in (1, 3, 3, 4, 5)]])
    assert (sums["outdone"], sums["opponents"]) == (outdone, 4)


@pytest.mark.parametrize(
    ("change", "passes"),
    [
        ({}, True),
        ({"wins": 37}, False),
        ({"wins": 61}, False),
        ({"busts": 34}, False),
        ({"outdone": 79}, False),
    ],
)
def test_the_measure_fails_an_unfair_rival_a_faint_style_or_styles_that_bust_alike(change, passes):
    usual = {"races": 100, "rounds": 100, "opponents": 100, "wins": 38, "busts": 25, "outdone": 80}
    others = [rivals.Figures(usual)] * 7
    assert rivals.is_on_target([rivals.Figures(usual | {"busts": 40} | change), *others]) is passes
