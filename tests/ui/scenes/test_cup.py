import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from game.bots import make_bot
from game.courses.setups import setup_name
from game.modes.continuing import latest_unfinished, listed_races
from game.modes.cup.planning import bots_pick, offers
from game.modes.cup.standings import Cup, Heat, cup_before, cup_of
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json
from game.modes.custom.shelf import delete_setup, keep_setup, saved_setups
from game.net.guest.own_copy import keep, own_copy
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS, Device, Kind
from game.play.seats.entrant import Entrant
from game.play.seats.seating import RaceName, RacePick
from game.records import Match, saved_races, write_record
from game.records.saves.library import race_path
from game.rules import CARDS, Handicap
from game.ui.drawing import text
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.cup.ceremony import CeremonyScene
from game.ui.scenes.cup.next_race import NextRaceScene
from game.ui.scenes.cup.scoreboard import ScoreboardScene
from game.ui.scenes.race import RaceScene
from game.ui.scenes.results import ResultsScene
from game.ui.settings import Settings
from game.ui.widgets.card import draw_card_slip
from game.ui.widgets.dialog import Dialog
from tests.courses import maps
from tests.net.callers import Caller
from tools.driving.own_setups import FULL_FRIDAY
from tools.driving.playing import record_of, seated
from tools.driving.recorded_races import play_bots, recorded
from tools.driving.screens import through

CONFIRM = Command.CONFIRM
PHONE = Device(Kind.PHONE, 1)
AFTER_ONE = Cup("test", 3, (Handicap(0, 1), Handicap()), True, (Heat("race-1", 9, (1, 2)),))
OVER = replace(AFTER_ONE, heats=AFTER_ONE.heats * 3)


@pytest.fixture
def flow(driver):
    driver.drawing = False
    driver.app.flow.title()
    return driver.app.flow


def test_a_cup_of_three_is_killed_in_a_race_and_on_the_scoreboard_and_ends_with_the_right_points(
    tmp_path, pytestconfig
):
    course = maps.write(maps.sketch(*["s" + "t" * 6 + "f"] * 2), tmp_path)
    lineup = [Entrant("human", "Оля"), Entrant("pip@easy"), Entrant("easy")]
    last_race = choice_json(RaceChoice(course=str(course)))
    Settings(language="en", lineup=lineup, last_race=last_race, cup_length=3).save()

    def play_and_kill(stop):
        with subprocess.Popen(
            [sys.executable, "-m", "tests.ui.cup_player", stop, str(course)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=pytestconfig.rootpath,
            env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            text=True,
        ) as game:
            try:
                return game.stdout.readline().strip()
            finally:
                game.kill()

    assert play_and_kill("race 2 round 2") == "race 1 round 1 > race 2 round 2"
    assert play_and_kill("scoreboard 2") == "race 2 round 2 > scoreboard 2"
    ending = play_and_kill("ceremony")
    tables = [race.opened().snapshot.table for race in saved_races()]
    points = [sum({1: 5, 2: 3, 3: 2}[table.position(seat)] for table in tables) for seat in range(3)]
    assert (len(tables), ending) == (3, f"scoreboard 2 > ceremony {points}")
    assert latest_unfinished() is None


def test_the_lobby_starts_the_cup_that_was_chosen_and_remembers_it(driver, flow):
    driver.press(LEFT_KEYS, CONFIRM, Command.UP, CONFIRM, Command.RIGHT)
    driver.press(LEFT_KEYS, Command.DOWN, Command.DOWN, CONFIRM, Command.BACK)
    assert "Cup of 4 races" in driver.words()
    driver.click("Start")
    cup = cup_of(record_of(driver.showing(RaceScene)))
    assert (cup.length, cup.head_starts, cup.heats, len(cup.seats)) == (4, True, (), 4)
    assert (Settings.load().cup_length, Settings.load().cup_head_starts) == (4, True)


def test_a_list_is_put_in_order_in_the_lobby_and_raced_with_no_pick(driver, flow):
    keep_setup(FULL_FRIDAY)
    through("Race", "Make it a cup", "The next race")(driver, LEFT_KEYS)
    driver.press(LEFT_KEYS, Command.DOWN, Command.DOWN, Command.RIGHT, Command.BACK)
    assert driver.app.session.seats.state.preview.later == (RaceName("custom", "Friday"), RaceName("race-2"))
    driver.click("Start")
    cup = cup_of(record_of(driver.showing(RaceScene)))
    assert [each.name or each.setup_id for each in cup.listed] == ["race-2", "Friday", "race-2"]
    assert Settings.load().cup_list == ["saved:Friday", "race-2"]

    delete_setup(*saved_setups())
    flow.title()
    flow.scoreboard(replace(cup, heats=(Heat("race-2", 9, (1, 2, 3, 4)),)), seated(LEFT_KEYS, *["easy"] * 3))
    driver.wait(8, dt=1)
    assert "Next on the list: Friday" in driver.words()
    driver.press(LEFT_KEYS, CONFIRM)
    driver.wait(1)
    assert "A [foot] costs 3[money], not 4." in driver.words()
    driver.press(LEFT_KEYS, CONFIRM)
    assert record_of(driver.showing(RaceScene)).setup == FULL_FRIDAY.build()
    assert driver.app.session.seats.state.rules == FULL_FRIDAY.house_rules


def race_words(offer):
    setup = offers(AFTER_ONE)[offer].setup
    return f"{setup_name(setup.id)} · {setup.legs[0].name}"


def test_the_last_placed_picks_reads_the_cards_and_keeps_their_device_with_a_head_start(driver, flow):
    flow.scoreboard(AFTER_ONE, seated(LEFT_KEYS, RIGHT_KEYS))
    driver.press(RIGHT_KEYS, CONFIRM, CONFIRM)
    assert driver.showing(ScoreboardScene).has_ended
    driver.wait(0.5)
    assert {f"About {offer.rounds} rounds" for offer in offers(AFTER_ONE)} <= set(driver.words())
    driver.press(LEFT_KEYS, Command.RIGHT, CONFIRM)
    assert driver.showing(Dialog).title == "Pick in place of Player 2?"
    driver.press(LEFT_KEYS, CONFIRM)
    driver.press(RIGHT_KEYS, Command.RIGHT, CONFIRM, CONFIRM, Command.BACK, Command.LEFT, CONFIRM)
    cards = {card.text for card in offers(AFTER_ONE)[1].setup.cards}
    assert {f"Player 2 is last, and picks: {race_words(1)}", *cards} <= set(driver.words())
    driver.wait(1)
    driver.press(LEFT_KEYS, CONFIRM)
    scene = driver.showing(RaceScene)
    record = record_of(scene)
    assert (record.setup, cup_of(record)) == (offers(AFTER_ONE)[1].setup, AFTER_ONE)
    assert [runner.handicap for runner in record.runners] == [Handicap(0, 1), Handicap(1, 0)]
    assert [entrant.device for entrant in scene.entrants] == [LEFT_KEYS, RIGHT_KEYS]
    driver.press(LEFT_KEYS, Command.MENU)
    driver.click("Scoreboard")
    assert "Player 1 takes the lead!" in driver.words()


@pytest.mark.parametrize("last", [Device(Kind.PAD, 99), "human", "easy", "lent"], ids=str)
def test_any_device_goes_on_for_a_bot_and_picks_for_a_person_with_none_here(driver, flow, last):
    entrants = seated(LEFT_KEYS, last)
    if last == "lent":
        entrants[1] = replace(entrants[1], player="human", device=PHONE, has_stand_in=True)
    flow.scoreboard(AFTER_ONE, entrants)
    driver.wait(12)
    driver.press(LEFT_KEYS, CONFIRM)
    offer = bots_pick(AFTER_ONE) if last in ("easy", "lent") else 0
    assert driver.showing(NextRaceScene).offer == offer
    assert any(words.endswith(f"is last, and picks: {race_words(offer)}") for words in driver.words())
    driver.wait(12)
    driver.showing(NextRaceScene)


@pytest.mark.parametrize("last", ["easy", RIGHT_KEYS, PHONE], ids=str)
def test_the_host_overrules_a_pick_and_the_picker_cannot_quietly_undo_that(driver, flow, last):
    flow.scoreboard(AFTER_ONE, seated(LEFT_KEYS, last))
    picked, other = bots_pick(AFTER_ONE), (bots_pick(AFTER_ONE) + 1) % 3
    if last != "easy":
        driver.app.session.seats.update(pick=RacePick(1, picked))
    driver.wait(12)
    tiles = [tile.rect.center for tile in driver.scene.focus.widgets]
    driver.click(tiles[other])
    driver.click("Overrule")
    name = driver.showing(NextRaceScene).names[1]
    assert f"The host picks in place of {name}: {race_words(other)}" in driver.words()
    driver.press(RIGHT_KEYS, Command.BACK)
    driver.point(tiles[picked])
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.click("Cancel")
    driver.click(tiles[other])
    driver.wait(1)
    driver.click("Start")
    assert record_of(driver.showing(RaceScene)).setup == offers(AFTER_ONE)[other].setup
    assert driver.app.session.seats.state.pick is None


def test_the_text_of_every_card_fits_before_a_race_in_the_smallest_window(driver):
    driver.app.settings.text_size, driver.app.settings.language = 125, "uk"
    driver.app.apply_settings()
    pen = Pen(driver.app.window.surface, driver.app.metrics)
    with text.recording() as written:
        for card in CARDS.values():
            draw_card_slip(pen, pen.rect(60, 184, 895, 173), card)
    assert {item.text for item in written if not item.fits} == set()


def test_a_guest_keeps_their_seat_when_the_host_goes_on_from_a_saved_scoreboard(driver, flow):
    driver.app.settings.cup_length = 2
    driver.app.settings.lineup = [Entrant("human"), Entrant("human")]
    driver.press(LEFT_KEYS, CONFIRM)
    link = driver.app.hosting.open().entrances.links()[0]
    with closing(Caller(link, driver.step)) as guest:
        token = guest.hello().sit(name="Sam").ask("ready", is_ready=True).token
        driver.press(LEFT_KEYS, CONFIRM)
        guest.client()
        record = play_bots(Match.resume(record_of(driver.scene)), [make_bot("baseline", 1, 0)] * 2)
        flow.title()
        driver.app.hosting.close()
    write_record(record, race_path(record.id))
    flow.continue_latest()
    with closing(Caller(link, driver.step)) as guest:
        guest.hello(token=token).hears("room")
        for _screen in ("scoreboard", "cards"):
            driver.wait(8)
            driver.press(LEFT_KEYS, CONFIRM)
            if isinstance(driver.scene, Dialog):
                driver.click("Overrule")
        guest.until(lambda: guest.state.race != record.id)
        room = guest.last("room")
        assert (room["seat"], cup_before(room["tags"])) == (1, cup_of(record))
        assert record_of(driver.scene).seed >= 2**32


def test_a_watched_cup_starts_nothing(driver, flow):
    flow.watch_cup(AFTER_ONE, seated(LEFT_KEYS, PHONE))
    driver.wait(8)
    assert "Player 2 is last, and picks the next race" in driver.words()
    driver.press(LEFT_KEYS, CONFIRM)
    assert driver.showing(NextRaceScene).standing_offer is None
    assert [widget.label for widget in driver.scene.focus.widgets] == ["Back"]
    flow.watch_cup(OVER, seated(LEFT_KEYS, PHONE))
    driver.wait(8)
    driver.click("Ceremony")
    driver.wait(8)
    assert {"Player 1 wins the cup!", "15 points · 3 wins", "9 points · 0 wins"} <= set(driver.words())
    assert [widget.label for widget in driver.showing(CeremonyScene).focus.widgets] == ["Scoreboard"]


def test_another_cup_keeps_the_table_and_drops_the_points_and_their_head_starts(driver, flow):
    entrants = seated(LEFT_KEYS, RIGHT_KEYS)
    entrants[1] = replace(entrants[1], handicap=Handicap(2))
    flow.scoreboard(OVER, entrants)
    driver.wait(8)
    driver.click("Ceremony")
    driver.wait(8)
    driver.press(LEFT_KEYS, CONFIRM, CONFIRM)
    record = record_of(driver.showing(RaceScene))
    assert cup_of(record).id != OVER.id
    assert replace(cup_of(record), id=OVER.id) == replace(OVER, heats=())
    assert tuple(runner.handicap for runner in record.runners) == OVER.handicaps


def test_the_podium_of_a_single_race_leads_to_the_next_with_the_same_people(driver, flow):
    flow.results(recorded("human", "human"), seated(LEFT_KEYS, RIGHT_KEYS))
    driver.wait(1)
    driver.click("Next race")
    driver.press(LEFT_KEYS, CONFIRM)
    scene = driver.showing(RaceScene)
    assert (record_of(scene).setup.id, scene.entrants) == ("race-2", seated(LEFT_KEYS, RIGHT_KEYS))


def test_only_a_cups_latest_race_goes_on_and_the_whole_cup_can_be_deleted(driver, flow):
    cups = [replace(AFTER_ONE, heats=()), AFTER_ONE]
    records = [recorded("human", "easy", tags=tags) for tags in ({}, *(cup.tags() for cup in cups))]
    for record in records:
        write_record(record, race_path(record.id))
    assert [race.id for race in listed_races() if race.goes_on] == [records[2].id]
    flow.saved_races()
    assert {"Cup 1/3: Race 1", "Cup 2/3: Race 1"} <= set(driver.words())
    driver.click("Continue")
    assert driver.showing(ScoreboardScene).cup == cup_of(records[2])
    driver.press(LEFT_KEYS, Command.BACK)
    assert driver.showing(ResultsScene).record.id == records[2].id
    flow.saved_races()
    driver.click("Delete")
    driver.click("Delete the whole cup")
    assert [race.id for race in saved_races()] == [records[0].id]


def test_a_cup_does_not_go_on_from_a_guests_copy():
    keep(own_copy(recorded("human", "human", tags=AFTER_ONE.tags()), [1]))
    assert [(race.cup, race.goes_on) for race in listed_races()] == [(AFTER_ONE, False)]
