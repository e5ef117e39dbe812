"""The seats of a table of up to eight, with no window and no socket."""

from dataclasses import replace

import pytest

from game.cast import RUNNERS
from game.modes.single import plan_retry
from game.modes.tour.lobby import stop_lobby
from game.modes.tour.stops import STOPS
from game.play.seats.authority import CLAIM_SECONDS, GIVE_WAY_SECONDS, HostSeats
from game.play.seats.devices import LEFT_KEYS, MOUSE, NO_PHONE_YET, Device, Kind
from game.play.seats.entrant import Entrant, Presence, with_runners
from game.play.seats.lobby import FIRST_LINEUP, fixed_lobby, usual_lobby
from game.play.seats.regulars import MOST_KEPT, MOST_OFFERED
from game.play.seats.requests import (
    ChooseRegular,
    ChooseRunner,
    FillTable,
    Judge,
    Ready,
    Rename,
    SetBot,
    SetHandicap,
    ShrinkTable,
    Sit,
    Stand,
)
from game.play.seats.seating import Preview
from game.rules import Handicap
from tools.driving.playing import finished_record

OLYA = Entrant("human", "Оля", "chick", handicap=Handicap(4), hat="pirate")
PERSON = Entrant("human")


def lobby(lineup=FIRST_LINEUP, regulars=(OLYA,)):
    seats = HostSeats()
    seats.regulars.kept = list(regulars)
    seats.open_lobby(usual_lobby(lineup, MOUSE))
    return seats


def arrive(seats, number, *requests, is_bot=False):
    guest = Device(Kind.PHONE, number)
    seats.enrol(guest, is_bot=is_bot)
    seats.connect(guest)
    for request in requests:
        seats.request(guest, request)
    return guest


def eight_people():
    seats = lobby()
    return seats, [arrive(seats, number, Sit()) for number in range(1, 8)]


def of_each(seats, field):
    return [getattr(each, field) for each in seats.state.entrants]


def offered(seats):
    return [each.name for each in seats.state.regulars]


def test_guests_replace_the_bots_before_the_table_grows_and_a_ninth_only_watches():
    seats, sizes = lobby(), []
    for number in range(1, 9):
        last = arrive(seats, number, Sit())
        sizes.append(len(seats.state.entrants))
    assert sizes == [4, 4, 4, 5, 6, 7, 8, 8] and seats.state.seat_of(last) is None


def test_a_table_shrinks_round_its_people_and_only_the_host_resizes_it():
    seats = lobby()
    guest = arrive(seats, 1, Sit(), FillTable())
    assert len(seats.state.entrants) == 4
    for request in (FillTable(), Sit(7), ShrinkTable()):
        seats.request(LEFT_KEYS, request)
    assert of_each(seats, "device") == [MOUSE, guest, None, LEFT_KEYS]
    assert not eight_people()[0].allows(MOUSE, ShrinkTable())


def test_the_tour_stays_at_four():
    seats = HostSeats()
    seats.open_lobby(*stop_lobby(STOPS["race-1"], with_runners([PERSON] * 8), MOUSE))
    for number in range(1, 6):
        arrive(seats, number, Sit())
    seats.request(MOUSE, FillTable())
    assert len(seats.state.seats) == 4


def test_with_every_runner_taken_a_guest_replaces_a_rival_and_swaps_with_another():
    seats = lobby()
    seats.request(MOUSE, FillTable())
    arrive(seats, 1, Sit(runner="frog"), ChooseRunner("bull"), ChooseRunner("fox"))
    assert of_each(seats, "runner")[:2] == ["fox", "bull"]
    assert all(each.rival.runner == each.runner for each in seats.state.entrants[2:])
    assert sorted(of_each(seats, "runner")) == sorted(RUNNERS)


def test_one_of_eight_people_swaps_with_one_other_however_many_runners_they_try_but_not_with_the_ready():
    seats, guests = eight_people()
    seats.request(guests[-1], Ready(True))
    for runner in RUNNERS[2:]:
        seats.request(guests[0], ChooseRunner(runner))
    expected = list(RUNNERS)
    expected[1], expected[6] = expected[6], expected[1]
    assert of_each(seats, "runner") == expected


def test_a_remembered_line_up_seats_only_four_at_this_pc():
    seats = lobby([replace(PERSON, name=name) for name in "ABCDEF"])
    assert of_each(seats, "is_human") == [True] * 4 + [False] * 2


def test_a_saved_race_of_six_people_keeps_two_seats_for_phones_and_their_results_count():
    seats = HostSeats()
    seats.begin_race(with_runners([replace(PERSON, has_stand_in=True), *[PERSON] * 5]))
    assert [seat for seat, each in enumerate(seats.state.entrants) if each.device == NO_PHONE_YET] == [0, 5]
    assert seats.lacks_room(LEFT_KEYS, 5) and not seats.allows(LEFT_KEYS, Sit(5))
    seats.tick(CLAIM_SECONDS, {}, ())
    guest = arrive(seats, 1, Sit(5))
    seats.request(MOUSE, Judge(guest, True))
    assert (seats.state.seat_of(guest), seats.void) == (5, set())


def test_bots_play_for_the_guests_who_do_not_fit_when_hosting_stops_and_in_the_rematch():
    seats, _guests = eight_people()
    seats.begin_race(seats.state.entrants)
    seats.stop_hosting()
    for _race in range(2):
        assert of_each(seats, "is_local") == [True] * 4 + [False] * 4
        assert of_each(seats, "has_stand_in") == [False] * 4 + [True] * 4
        seats.begin_race(seats.last_racers)


def test_a_decision_that_is_tried_again_is_this_pcs_however_many_people_raced():
    record = finished_record()
    entry = next(number for number, each in enumerate(record.entries) if each.seat == 3)
    people = [replace(PERSON, device=MOUSE)] * 3
    entrants = plan_retry(record, entry, [*people, Entrant("easy"), *people], 1).entrants
    assert [each.is_local for each in entrants] == [True] * 4 + [False] * 3
    assert all(each.has_stand_in for each in entrants[4:])


@pytest.mark.parametrize("requests", [[Sit(name="оля")], [Sit(), ChooseRegular("Оля")]])
def test_a_regular_sits_as_they_were_and_is_offered_to_nobody_else(requests):
    seats = lobby()
    guest = arrive(seats, 1, *requests)
    assert seats.state.seats[1] == replace(OLYA, device=guest, says_ready=False)
    assert (seats.state.seats[2].player, offered(seats)) == ("sprocket@easy", [])
    arrive(seats, 2, Sit(name="Оля"))
    assert seats.state.seats[2].handicap == Handicap()


def test_a_regular_takes_no_runner_from_a_person():
    seats = lobby([replace(PERSON, runner="chick"), Entrant("easy")])
    arrive(seats, 1, Sit(name="Оля"))
    assert of_each(seats, "runner")[0] == "chick"


def test_a_regular_whose_seat_waits_for_them_is_not_seated_twice():
    seats = lobby([PERSON, OLYA, Entrant("easy")])
    seats.request(MOUSE, ChooseRegular("Оля"))
    assert [(each.name, each.is_human) for each in seats.state.entrants] == [
        ("Оля", True),
        *[("", False)] * 2,
    ]


@pytest.mark.parametrize("parting", [Stand(1), SetBot("hard", 1), SetBot(None, 1)])
def test_a_guest_who_loses_their_seat_is_offered_with_the_head_start_that_they_had(parting):
    seats = lobby()
    guest = arrive(seats, 1, Sit(), Rename("S"), Rename("Sam"))
    seats.request(MOUSE, SetHandicap(Handicap(6), 1))
    seats.request(MOUSE, parting)
    assert offered(seats) == ["Sam", "Оля"]
    seats.request(guest, Sit(name="Sam"))
    assert seats.state.seats[1].handicap == Handicap(6)


def test_guests_cannot_push_out_or_change_the_regulars_and_their_names_go_with_them():
    known = [replace(OLYA, name=f"Оля {number}") for number in range(MOST_KEPT)]
    seats = lobby(regulars=known)
    guests = [arrive(seats, 1, Sit(name="Оля 0"), ChooseRunner("bull"), Stand())]
    guests += [arrive(seats, number, Sit(name=str(number)), Stand()) for number in range(2, 30)]
    assert len(offered(seats)) == MOST_OFFERED and seats.regulars.kept == known
    for guest in guests:
        seats.remove(guest)
    assert list(seats.state.regulars) == known
    seats.begin_race(seats.state.entrants)
    assert not seats.state.regulars


def test_a_fixed_lobby_neither_gives_nor_takes_away_a_head_start():
    seats = lobby()
    seats.open_lobby(*fixed_lobby(with_runners([replace(PERSON, presence=Presence.VACANT)] * 2)))
    guest = arrive(seats, 1, Sit(name="Оля"), Ready(True))
    assert seats.state.seats[0] == replace(OLYA, device=guest, handicap=Handicap())
    seats.request(guest, Stand())
    assert seats.state.regulars == (OLYA,)


def test_readiness_outlasts_a_reload_but_not_a_long_absence_another_race_or_the_start():
    seats = lobby()
    guest, _bot = arrive(seats, 1, Sit()), arrive(seats, 2, Sit(), is_bot=True)

    def away_for(seconds):
        seats.disconnect(guest)
        assert seats.state.unready == [1]
        seats.tick(seconds, {}, ())
        seats.connect(guest)

    def race():
        seats.begin_race(seats.state.entrants)
        assert of_each(seats, "says_ready") == [None] * 4
        seats.finish_race()

    for happen, unready in [
        (lambda: away_for(1), []),
        (lambda: away_for(GIVE_WAY_SECONDS), [1]),
        (lambda: seats.update(preview=Preview("race-2")), [1]),
        (race, [1]),
        (lambda: seats.open_lobby(usual_lobby(seats.state.entrants, MOUSE)), [1]),
    ]:
        seats.request(guest, Ready(True))
        assert not seats.state.unready and not seats.allows(MOUSE, Ready(False, 1))
        happen()
        assert seats.state.unready == unready
