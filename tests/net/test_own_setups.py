"""A set-up of the host's own, at a guest's PC and on a phone that have nothing of it."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.courses.setups import build_setup
from game.modes.custom.drafting import begin_draft
from game.modes.custom.preview import is_worth_keeping, preview_of
from game.net import protocol
from game.net.guest.bounds import checked_room
from game.play.seats.devices import Device, Kind
from game.play.seats.draft import Draft, Pick
from game.play.seats.seating import Seating
from game.records.errors import Flaw
from game.rules import CARDS, Numbers
from game.rules.own_cards import Design
from tests.net.guests import Party, sprint
from tools.driving.own_setups import FULL_FRIDAY
from tools.driving.random_setups import random_choice

(TURBO,) = FULL_FRIDAY.designs
PREVIEW = preview_of(FULL_FRIDAY.build())
DRAFT = Draft(tuple(CARDS), tuple(range(8)))


def received(**parts):
    sent = protocol.write(protocol.RoomState(Seating((None,) * 8, True, **parts), Device(Kind.OTHER_PC)))
    return checked_room(protocol.read(protocol.RoomState, json.loads(sent))).seating


def test_any_allowed_race_comes_whole():
    for seed in range(20):
        setup = replace(random_choice(seed).build(seed), id="custom")
        preview = received(preview=preview_of(setup)).preview
        assert list(map(Design.of, preview.known_cards)) == list(map(Design.of, setup.cards))
        assert (preview.numbers or Numbers()) == setup.numbers


def test_names_are_cleaned():
    raw = "A\nB\N{RIGHT-TO-LEFT OVERRIDE}" + "c" * 500
    designs = (replace(TURBO, name=raw),)
    seating = received(
        preview=replace(PREVIEW, name=raw, designs=designs), draft=replace(DRAFT, designs=designs)
    )
    names = seating.preview.name, seating.preview.designs[0].name, seating.draft.designs[0].name
    assert set(names) == {"A B" + "c" * 21}


@pytest.mark.parametrize(
    "fault",
    [
        {"numbers": Numbers(foot_price=0)},
        {"numbers": Numbers(revision=0)},
        {"designs": (replace(TURBO, price=99),)},
        {"designs": (replace(TURBO, name=" "),)},
        {"designs": (TURBO, TURBO)},
        {"cards": ("rich-dog",)},
        {"cards": ("nonsense",)},
    ],
)
def test_a_race_that_no_table_could_make_is_refused(fault):
    with pytest.raises(Flaw):
        received(preview=replace(PREVIEW, **fault))


@pytest.mark.parametrize(
    "fault",
    [
        {"published": ("bob",)},
        {"published": (*CARDS, "nonsense")},
        {"order": (0,)},
        {"designs": (replace(TURBO, clauses=()),)},
        {"picks": (Pick("own-brown"),)},
        {"picks": (Pick("bob"), Pick("stogie"))},
    ],
)
def test_a_draft_that_no_table_could_hold_is_refused(fault):
    with pytest.raises(Flaw):
        received(draft=replace(DRAFT, **fault))


def test_only_a_race_that_the_game_lacks_is_offered_to_keep():
    plain = build_setup("race-2")
    others = FULL_FRIDAY.build(), build_setup(laps=2), replace(plain, numbers=FULL_FRIDAY.numbers)
    assert all(map(is_worth_keeping, others))
    assert not is_worth_keeping(plain) and not is_worth_keeping(replace(others[0], legs=plain.legs * 10))


def test_a_guest_has_the_draft_and_then_the_race_after_a_cut(tmp_path):
    choice = replace(FULL_FRIDAY, course=sprint(tmp_path).legs[0])
    with Party("human", "baseline") as party:
        visit = party.seated()
        begin_draft(party.seats, choice, Random(1))
        party.until(lambda: visit.state.seating.draft == party.seats.state.draft)
        party.race(choice.build())
        (member,) = party.room.members
        member.connection.dismiss(protocol.Reason.TOO_SLOW)
        party.until(lambda: not visit.is_connected)
        party.until(lambda: visit.is_connected)
        assert (visit.race.setup, visit.state.seating.draft) == (choice.build(), None)
