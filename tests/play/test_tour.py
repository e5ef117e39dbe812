"""The stops, what opens them, who runs at each, and the hats."""

import re
from dataclasses import replace

import pytest

from game.bots import make_bot
from game.cast import LEVELS, RIVALS
from game.courses.setups import build_setup
from game.modes.tour.lobby import stop_lobby
from game.modes.tour.planning import lineup_at, riders_leaving
from game.modes.tour.standing import HATS, Standing
from game.modes.tour.stops import FIRST_TOUR, SECOND_TOUR, STOPS
from game.modes.tour.words import twist_words
from game.play.prompts.tips import Tips
from game.play.seats.authority import HostSeats
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.play.seats.entrant import Entrant, entrants_of
from game.play.seats.lobby import with_people
from game.play.seats.requests import ChooseRunner, Sit, Stand
from game.play.shown.deeds import deeds_of
from game.records import positions
from game.records.progress.results import Progress, result_of
from game.rules import Handicap, Numbers
from tests.play.stated import run, stated
from tests.records.results import FORMAT_1, progress_in
from tools.driving.recorded_races import new_match, play_bots

WIN = result_of(stated([[run(1)], []]))


def standing(*results):
    """Each is a stop, a position and the ids of any feats."""
    return Standing(
        Progress(tuple(replace(WIN, tour=stop.id, position=at, feats=feats) for stop, at, *feats in results))
    )


def players(entrants):
    return [each.player for each in entrants]


def test_the_first_tour_is_the_published_races_against_ever_stronger_rivals():
    assert [stop.setup() for stop in FIRST_TOUR] == [build_setup(f"race-{n}") for n in range(1, 8)]
    strengths = [sum(map(LEVELS.index, stop.levels)) for stop in FIRST_TOUR]
    assert strengths == sorted(set(strengths))


def test_every_rival_is_a_host_and_the_last_is_a_master():
    assert {stop.headliner.id for stop in STOPS.values()} == set(RIVALS)
    assert lineup_at(SECOND_TOUR[-1], [Entrant("human")])[-1].player == "ember@master"


@pytest.mark.parametrize("stop", SECOND_TOUR, ids=lambda stop: stop.id)
def test_a_twist_is_raced_to_its_end_and_its_record_is_read_rightly(stop):
    assert stop.setup().numbers != Numbers()
    match = new_match(stop.setup(), [Entrant("baseline")] * 2, seed=1)
    record = play_bots(match, [make_bot("baseline", 1, seat) for seat in range(2)])
    assert [(deeds.busts, deeds.won) for deeds in deeds_of(record)] == [
        (player.busts, seat == record.winner) for seat, player in enumerate(record.snapshot.table.players)
    ]


@pytest.mark.parametrize(
    ("stop", "stated"),
    [
        ("race-3", ["Until 3 hits", "up to 2 dice"]),
        ("twist-3", ["up to 2 dice"]),
        ("twist-5", ["Until 3 hits", "up to 4 dice"]),
    ],
)
def test_a_tip_states_a_number_as_a_twist_has_it(stop, stated):
    match = new_match(STOPS[stop].setup(), [Entrant("baseline")] * 2, seed=1)
    record = play_bots(match, [make_bot("baseline", 1, seat) for seat in range(2)])
    tips = Tips(set(), 0, Entrant("human"))
    said = ""
    for race in positions(record):
        if decision := race.decision(0):
            said += tips.for_decision(race.view(0), decision)
            tips.note_seen(race.view(0), decision)
    assert re.findall(r"Until \d hits|up to \d dice", said) == stated


def test_a_twist_is_worded_from_its_numbers():
    assert [twist_words(stop.twist).removeprefix("[shuffle] Twist: ") for stop in SECOND_TOUR] == [
        "Everyone also starts with 2[die-purple].",
        "A [foot] costs 2[money], not 4.",
        "You are at risk from hit 1, not 3.",
        "Fans pay twice the [credit].",
        "You draw 12[die], not 9. You may buy 4[die] a round, not 2.",
        "You draw 6[die], not 9.",
        "You are at risk from hit 5, not 3.",
    ]


def test_only_a_win_opens_the_next_stop_and_the_first_tour_opens_the_second():
    first, second, *_others, last = FIRST_TOUR
    assert standing((first, 2, "long-run")).open_stops == [first]
    assert standing((first, 2), (first, 1), (first, 4)).open_stops == [first, second]
    assert standing((last, 1)).open_stops == [*FIRST_TOUR, SECOND_TOUR[0]]
    assert standing((SECOND_TOUR[-1], 1)).open_stops == list(STOPS.values())


def test_medals_of_the_first_format_stay_and_give_their_hat():
    kept = Standing(progress_in(FORMAT_1))
    assert [kept.progress.best_at(stop.id).medal for stop in kept.open_stops] == ["gold", "gold", "bronze"]
    assert [hat.id for hat in kept.hats] == ["party"]


def test_hats_come_from_wins_and_from_feats_each_counted_once():
    first, second = FIRST_TOUR[:2]
    assert standing((first, 2, "long-run"), (first, 3, "long-run", "of-a-later-version")).hats == []
    assert [hat.id for hat in standing((first, 2, "long-run"), (second, 4, "fans")).hats] == ["propeller"]
    everything = [(stop, 1, *(feat.id for feat in stop.feats)) for stop in STOPS.values()]
    assert standing(*everything).hats == list(HATS)
    assert standing(*everything[1:], (first, 1, "long-run")).hats == list(HATS[:-1])


def test_a_hat_is_kept_in_the_record_and_changes_nothing_in_the_race():
    bare, hatted = (
        new_match(build_setup(), [Entrant("easy"), Entrant("human", hat=hat)], 1).record
        for hat in ("", "top")
    )
    assert [each.hat for each in entrants_of(hatted)] == ["", "top"]
    assert (hatted.runners, hatted.opening) == (bare.runners, bare.opening)


def test_friends_take_the_weakest_seats_and_only_the_host_takes_a_runner():
    stop = STOPS["race-3"]
    riders = [Entrant("human", "Оля", "fox", handicap=Handicap(6)), Entrant("human", "Sam", "bull")]
    olya, sam, guest, host = lineup_at(stop, riders)
    assert (guest.level, host.player) == ("normal", "ember@normal")
    assert (olya.name, olya.handicap.credits, sam.runner) == ("Оля", 0, "bull")
    assert len({each.runner for each in (olya, sam, guest, host)}) == 4
    assert [each.runner for each in riders_leaving(stop, [olya, sam, guest, host], riders)] == ["fox", "bull"]


def test_a_stops_seats_keep_the_host_and_one_rider_whoever_comes_and_goes():
    stop = STOPS["race-5"]
    seats = HostSeats()
    seats.open_lobby(*stop_lobby(stop, [], MOUSE))
    alone = players(seats.state.entrants)
    for device in (LEFT_KEYS, RIGHT_KEYS):
        seats.request(device, Sit(seats.next_free(device)))
    seats.request(LEFT_KEYS, Sit(3))
    assert (players(seats.state.entrants), seats.next_free(MOUSE)) == (["human"] * 3 + ["bruno@hard"], None)
    for seat in (2, 1, 0):
        seats.request(MOUSE, Stand(seat))
    assert (players(seats.state.entrants), seats.next_free(MOUSE)) == (alone, 0)
    seats.request(MOUSE, ChooseRunner(runner := seats.state.entrants[1].runner, 0))
    assert (
        seats.state.entrants[0].runner == runner and len({each.runner for each in seats.state.entrants}) == 4
    )
    assert "bull" not in seats.state.runners_for(MOUSE, 0)


def test_riders_are_remembered_beside_the_lobbys_own_bots():
    person = Entrant("human", "Оля")
    assert players(with_people([Entrant("human"), Entrant("hard")], [person] * 2)) == [
        "human",
        "human",
        "hard",
    ]
    assert players(with_people([], [person])) == ["human", "easy", "easy", "normal"]
