from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.courses.setups import PUBLISHED_CARDS
from game.modes.custom.choice import RaceChoice
from game.modes.custom.drafting import begin_draft, drafted
from game.play.seats.authority import CLAIM_SECONDS, HostSeats
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, Device, Kind
from game.play.seats.entrant import Entrant
from game.play.seats.lobby import usual_lobby
from game.play.seats.requests import PickCard, ShrinkTable, Sit, Stand
from game.play.seats.seating import HouseRules
from game.rules import Die, Numbers
from tools.driving.own_setups import FULL_FRIDAY

PHONES = [Device(Kind.PHONE, number) for number in range(1, 10)]


def table(phones, bots=0, choice=FULL_FRIDAY, seed=1, is_bot=False):
    seats = HostSeats()
    for phone in PHONES:
        seats.enrol(phone, is_bot=is_bot)
        seats.connect(phone)
    people = [Entrant("human", device=phone) for phone in PHONES[:phones]]
    seats.open_lobby(usual_lobby([*people, *[Entrant("easy")] * bots], MOUSE))
    begin_draft(seats, choice, Random(seed))
    return seats


def pick(seats, device=None):
    draft = seats.state.draft
    device = device or seats.state.seats[seats.state.drafter].device
    seats.request(device, PickCard(next(filter(draft.is_open, draft.cards))))
    return seats.state.draft != draft


def pickers(seats):
    return [each.seat for each in seats.state.draft.picks]


@pytest.mark.parametrize("people", range(2, 9))
def test_every_seat_picks_as_often_as_any_other_there_and_back_and_chance_draws_the_rest(people):
    seats = table(people)
    while not seats.state.draft.is_over:
        assert pick(seats)
    first = pickers(seats)[:people]
    assert sorted(first) == list(range(people))
    assert pickers(seats) == ((first + first[::-1]) * 2)[: 8 - 8 % people] + [None] * (8 % people)


def test_any_seat_may_pick_first():
    firsts = Counter(table(3, seed=seed).state.drafter for seed in range(90))
    assert min(firsts[seat] for seat in range(3)) > 18


def test_a_pick_is_refused_out_of_turn_and_for_a_closed_colour_or_a_banned_card():
    seats = table(2)
    due = seats.state.drafter
    assert not (pick(seats, PHONES[1 - due]) or pick(seats, PHONES[5]) or pick(seats, MOUSE))
    seats.request(PHONES[due], PickCard("own-brown"))
    allowed = [
        card
        for card in ("rich-dog", "bob", "nonsense", "fat-cat")
        if seats.allows(PHONES[1 - due], PickCard(card))
    ]
    assert allowed == ["fat-cat"]
    assert not seats.allows(MOUSE, ShrinkTable())


def test_at_one_pc_each_device_picks_on_its_own_turn_and_the_mouse_on_any():
    seats, keys = HostSeats(), (LEFT_KEYS, RIGHT_KEYS)
    seats.open_lobby(usual_lobby([Entrant("human", device=each) for each in keys], LEFT_KEYS))
    begin_draft(seats, FULL_FRIDAY, Random(1))
    due = seats.state.drafter
    assert not pick(seats, keys[1 - due]) and pick(seats, keys[due]) and pick(seats, MOUSE)


def test_bots_pick_at_once_and_so_does_a_guest_that_is_one():
    seats = table(1, bots=3)
    assert pick(seats) and pick(seats)
    assert Counter(pickers(seats)) == dict.fromkeys(range(4), 2)
    assert table(2, is_bot=True).state.draft.is_over


def test_a_turn_passes_when_its_guest_is_away_leaves_or_runs_out_of_time():
    seats = table(8)
    seats.disconnect(PHONES[away := seats.state.drafter])
    seats.tick(CLAIM_SECONDS - 1, {}, ())
    assert pickers(seats) == []
    seats.tick(1, {}, ())
    seats.request(PHONES[leaving := seats.state.drafter], Stand())
    seats.update(rules=HouseRules(idle_seconds=30))
    slow = seats.state.drafter
    seats.tick(30, {}, ())
    assert pickers(seats) == [away, leaving]
    seats.tick(1, {}, ())
    seats.tick(1, {}, ())
    skipped = seats.state.drafter
    seats.skip_turn()
    seats.finish_draft()
    assert pickers(seats) == [away, leaving, slow, skipped, None, None, None, None]


def test_a_newcomer_has_a_share_of_what_is_left():
    seats = table(2)
    assert pick(seats) and pick(seats)
    seats.request(PHONES[2], Sit())
    while not seats.state.draft.is_over:
        assert pick(seats)
    assert Counter(pickers(seats)) == {0: 2, 1: 2, 2: 2, None: 2}


@pytest.mark.parametrize("base", ["race-7", "grand-finale", "random"])
def test_the_drafted_race_keeps_its_course_laps_and_rules(base):
    bans = frozenset(PUBLISHED_CARDS[0][:-1])
    choice = RaceChoice(base, cards=FULL_FRIDAY.cards, numbers=Numbers(foot_price=3), bans=bans, name="Old")
    seats, before = table(2, choice=choice), choice.build(5)
    pick(seats)
    seats.finish_draft()
    after = drafted(choice, before, seats.state.draft).build(6)
    assert after == replace(before, id="custom", cards=after.cards, name=None)
    assert {card.id for card in after.cards} == {each.card_id for each in seats.state.draft.picks}
    assert (after.card(Die.WHITE).id, after.card(Die.BROWN).name) == ("schmutz", "Turbo [dog]")
