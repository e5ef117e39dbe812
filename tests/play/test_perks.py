"""What is said and shown of a race in which each seat has rules of its own."""

import json
from dataclasses import replace

import pytest

from game.cli import main
from game.courses.setups import build_setup
from game.modes.season.perks import WARES, perk
from game.modes.season.twists import FINAL_TWISTS, RACE_TWISTS
from game.net.phone.pictures import faces_of
from game.paths import ASSETS
from game.play.link.client import Client
from game.play.prompts.outlook import rivals_about_to_finish
from game.play.shown.perks import payouts_so_far
from game.play.shown.state import Shown
from game.play.words.commentary import tell
from game.play.words.perks import perk_text
from game.play.words.story import round_line
from game.play.words.terms import can_swim
from game.records import Match, Participant, write_record
from game.rules import PASS, PUSH, Ask, Die, Face, Gain, MoveTo, Place, events
from game.rules.dice import DICE
from game.rules.interpreter import after_move, on_run
from game.rules.perks import Knob, Perk, Tweak
from game.rules.vocabulary import Deed, Measure
from tests.play.agreement import assert_agrees
from tests.play.links import JsonSource
from tests.play.stated import SETUP

COIN, FOOT = (Die.LIGHT_GREY, Face.COIN), (Die.DARK_GREY, Face.FOOT)
RICH = perk("rich", "Rich", Tweak(Knob.STARTING_CREDITS, 4))
INTEREST = perk("interest", "Interest", on_run(Deed.CREDITS, 4))
SOLES = perk("soles", "Soles", on_run(Deed.FEET, 1, Measure.CREDITS, 4))
FAME = perk("fame", "Fame", on_run(Deed.FANS, 1))
HELMET = Perk("helmet", "Helmet", keeps=(Die.DARK_GREY,), busts_kept=1)


def rolled(own, rivals=()):
    """Both seats have two coins and a foot, and are asked to push. A push would miss."""
    match = Match.begin(replace(SETUP, perks=(own, rivals)), [Participant("human")] * 2, 0)
    for seat in (0, 1):
        match.race.streams[seat].script += [(COIN, COIN, FOOT), ()]
        while (decision := match.race.decision(seat)).ask is not Ask.PUSH:
            match.apply(seat, decision.options[0])
    return match


def shown_of(match):
    record = match.record
    return Shown.after(record.setup, [each.handicap for each in record.runners], record.events())


def run(match):
    """Both stop rolling, and the hits are paid."""
    for seat in (0, 1):
        match.apply(seat, PASS)
    return match


def test_the_totals_foretell_what_perks_pay_and_do_not_count_their_pay_again():
    match = rolled((RICH, SOLES, INTEREST))
    assert [shown_of(match).totals_of(seat, None).feet for seat in (0, 1)] == [2, 1]
    assert shown_of(run(match)).totals_of(0, None) == Gain(feet=2, coins=2, credits=8)


def test_an_undo_takes_back_what_a_perk_paid_on_every_screen():
    match = run(rolled((perk("toll", "Toll", after_move(Deed.CREDITS, 5)),)))
    source = JsonSource(match)
    mover, watcher = Client(source.link(0)), Client(source.link())
    for press, credits in (
        (lambda: mover.answer(MoveTo(mover.decision.options.best_free)), 5),
        (mover.undo, 0),
    ):
        press()
        for client in (mover, watcher):
            client.poll()
            shown = Shown.after(match.record.setup, client.welcome.handicaps, client.log.events)
            assert_agrees(shown, match.race.table)
            assert (shown.seats[0].credits, bool(payouts_so_far(shown, 0))) == (credits, bool(credits))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_hint_knows_whose_perk_makes_a_bust_harmless(seat):
    glue = Perk("glue", "Glue", keeps=DICE)
    match, chances = rolled(*[(glue,), ()][:: 1 - 2 * seat]), []
    for client in map(Client, map(JsonSource(match).link, (seat, 1 - seat))):
        client.ask_hint()
        (hint,) = client.poll()
        chance = {option.action: option.win_chance for option in hint.options}
        chances.append(chance[PUSH] - chance[PASS])
    assert chances[0] > max(0, chances[1])


def test_a_bust_loses_only_what_no_perk_keeps_and_its_fan_is_not_the_perks():
    match = rolled((HELMET,))
    match.apply(0, PUSH)
    shown = shown_of(match)
    assert shown.seats[0].rounds[-1].lost_to_a_bust == Gain(coins=2)
    assert payouts_so_far(shown, 0) == {HELMET: [Gain()]}
    told = [tell(shown.setup, [], event) for event in shown.seats[0].rounds[-1].happened]
    assert "[perk]\N{NO-BREAK SPACE}Helmet: some dice stay active" in told


def test_the_story_and_the_report_name_what_each_perk_paid(tmp_path, capsys):
    match = run(rolled((RICH, SOLES, FAME)))
    match.apply(0, match.race.decision(0).options[0])
    line = round_line(match.record.setup, [], shown_of(match).seats[0].rounds[-1])
    assert line.endswith(". [perk]\N{NO-BREAK SPACE}Soles +1[foot], Fame +1[fan].")

    match = Match.begin(match.record.setup, [Participant("human")] * 2, 0)
    while match.race.round < 2:
        seat = match.race.waiting_seats()[0]
        options = match.race.decision(seat).options
        match.apply(seat, PASS if PASS in options else options[0])
    write_record(match.record, path := tmp_path / "race.json")
    assert main(["replay", str(path), "--report", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["perks"] == [
        {"seat": 0, "perk": "soles", "acted": 1, "paid": {"feet": 1}},
        {"seat": 0, "perk": "fame", "acted": 1, "paid": {"fans": 1}},
    ]


@pytest.mark.parametrize("cheap_for", [0, 1])
def test_a_rival_is_about_to_finish_by_its_own_price_of_a_foot(cheap_for):
    perks = [(), ()]
    perks[cheap_for] = (perk("sale", "Sale", Tweak(Knob.FOOT_PRICE, -2)),)
    race = run(rolled(*perks)).race
    race.table.players[1].place = Place(0, SETUP.track.steps_to_go(SETUP.track.start) - 2)
    assert rivals_about_to_finish(race.view(0)) == [1] * cheap_for


def test_water_is_open_only_to_the_seat_whose_perk_swims():
    setup = replace(build_setup(), perks=((perk("fins", "Fins", on_run(Deed.WATER_FEET, 1)),), ()))
    assert [can_swim(setup.for_seat(seat)) for seat in (0, 1)] == [True, False]


def test_starting_dice_are_told_together():
    changes = (Die.WHITE, 2), (Die.LIGHT_GREY, -1), (Die.RED, 1)
    dice = perk("dice", "Dice", *(Tweak(Knob.STARTING_DICE, by, die) for die, by in changes))
    assert perk_text(dice) == (
        "You start each race with these dice as well as the greys: 2[die-white] 1[die-red]. "
        "You start each race with 1 fewer light grey die."
    )


@pytest.mark.parametrize("name", ["telescope", "pearl"])
def test_red_lines_are_said_to_count_on_this_lap(name):
    assert "[red-line] ahead on this lap" in perk_text(WARES[name].perk)


def test_a_payment_by_a_perk_that_the_seat_lacks_is_told_as_a_plain_one():
    assert tell(SETUP, [], events.Gained(0, Gain(feet=1), perk="gone")) == "Gains 1[foot]"


def test_the_phone_has_a_picture_of_every_face_that_a_perk_adds():
    sprites = (ASSETS / "page" / "sprites.svg").read_text(encoding="utf-8")
    for each in (each.perk for each in (*WARES.values(), *RACE_TWISTS, *FINAL_TWISTS)):
        setup = replace(SETUP, perks=((each,), ())).for_seat(0)
        assert [name for new in each.faces for name in faces_of(setup, new.die) if name not in sprites] == []
