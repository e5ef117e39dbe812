"""The Tour, the daily race and codes, played through the window."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date

import pygame
import pytest

from game import i18n, storage
from game.courses.codes import SharedRace, daily_race, read_code, tidied, write_code
from game.courses.setups import build_setup
from game.modes.continuing import latest_unfinished
from game.modes.daily import tries
from game.modes.results import keep_results
from game.modes.single import plan_retry
from game.modes.tour.planning import plan_stop
from game.modes.tour.stops import STOPS
from game.net.transport.entrances import Entrances
from game.play.link.client import Client
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.play.seats.entrant import entrants_to_resume
from game.records import Match, saved_races
from game.records.progress.file import Kept, progress_text
from game.records.progress.finishes import Placing, finish_of
from game.records.progress.store import progress_path
from game.rules import Die, Race
from game.rules.dice import FACES
from game.ui.input.intents import Command
from game.ui.scenes.title import TitleScene
from game.ui.scenes.tour import daily
from game.ui.scenes.tour.scene import TourScene
from tests.net.callers import Caller
from tests.play.stated import run, stated
from tests.records.results import finished_race, install_progress
from tests.ui.scenes.launching import launched, podium, racing
from tools.driving.playing import host_of, open_race, play_until, race_of, record_of, seated
from tools.driving.recorded_races import new_match, reported
from tools.driving.screens import choose, through

CODE = "AC2-ZZZ-ZX7-DZC"
ALL_HITS = tuple((die, FACES[die][0]) for die in Die) * 9


def shared(record):
    return SharedRace(record.setup, tuple(runner.player for runner in record.runners), record.seed)


def play_on(driver, scene, pad, condition):
    """The first seat throws nothing but hits."""

    def is_over():
        race_of(scene).streams[0].script = [ALL_HITS] * 2
        host_of(scene)._saver.flush()  # bots wait for the autosave, so the frames must too
        return condition()

    play_until(driver, scene, {0: pad}, is_over)


def test_a_tour_race_that_is_left_continued_and_won_opens_the_next_after_a_restart(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _bits: 5)
    with launched() as (driver, pad):
        choose(driver, pad, "Tour")
        driver.press(pad, Command.CONFIRM, Command.CONFIRM)
        scene = racing(driver)
        players = ("human", "sprocket@easy", "plum@easy", "pip@easy")
        assert shared(record_of(scene)) == SharedRace(build_setup(), players, 5)
        play_on(driver, scene, pad, lambda: race_of(scene).round == 2)
    with launched() as (driver, pad):
        assert not driver.app.progress.sync().results
        choose(driver, pad, "Continue")
        scene = racing(driver)
        play_on(driver, scene, pad, lambda: driver.scene is not scene)
        assert {"Gold medal", "Cheering Canyon is open.", "Next race"} <= set(driver.words())
        assert {"[feat] Win without a bust", "New!"} <= set(driver.words())
    with launched() as (driver, pad):
        choose(driver, pad, "Tour")
        signs = driver.scene.focus.widgets[:3]
        assert [sign.is_open for sign in signs] == [True, True, False]
        assert [sign.best and sign.best.position for sign in signs] == [1, None, None]
        assert [sign.feats[1] for sign in signs] == [True, False, False]
        assert len(driver.app.progress.sync().results) == 1
        driver.press(pad, Command.CONFIRM, Command.CONFIRM)
        assert record_of(racing(driver)).tags == {"tour": "race-2"}


def test_a_win_counts_though_the_game_closes_before_the_podium():
    won = finished_race(seed=4)  # Its last action is the bot's, so nobody passes it for a person.
    match = Match.begin(won.setup, won.runners, won.seed, tags={"tour": "race-1"})
    *earlier, last = won.entries
    for entry in earlier:
        match.apply(entry.seat, entry.action)
    with launched() as (driver, pad):
        scene = open_race(driver, pad, "easy", match=match, saved=True)
        Client(scene.source.link(last.seat)).answer(last.action)
        assert driver.scene is scene
    with launched() as (driver, pad):
        assert driver.app.progress.sync().has_won("race-1")


def test_a_bot_that_stands_in_spoils_the_result_even_after_a_restart():
    with launched() as (driver, pad):
        choose(driver, pad, "Tour")
        driver.press(pad, Command.CONFIRM, Command.CONFIRM)
        scene = racing(driver)
        driver.press(pad, Command.MENU)
        choose(driver, pad, "Seats")
        choose(driver, pad, "Let a bot play")
        driver.press(pad, Command.BACK)
        play_on(driver, scene, pad, lambda: any(entry.seat == 0 for entry in record_of(scene).entries))
    tags = latest_unfinished().summary.tags
    with launched() as (driver, pad):
        podium(driver, finished_race(tags=tags))
        assert {"Not counted", "A bot or somebody else played for you.", "Try again"} <= set(driver.words())
        assert not driver.app.progress.sync().results


def test_a_locked_stop_says_what_opens_it(game):
    driver, pad = game
    choose(driver, pad, "Tour")
    driver.press(LEFT_KEYS, Command.RIGHT, Command.CONFIRM)
    assert isinstance(driver.scene, TourScene)
    assert driver.app.toasts.messages == ["[lock] Win at Opening Day to open this one."]


@pytest.mark.parametrize(
    ("players", "stop", "words", "button", "then"),
    [
        (("human", "easy"), "race-1", {"Gold medal", "Cheering Canyon is open."}, "Next race", "race-2"),
        (("easy", "human"), "race-1", {"Silver medal"}, "Try again", "race-1"),
        (
            ("human", "easy"),
            "race-7",
            {"You have won the Tour! A second one is open."},
            "Next race",
            "twist-1",
        ),
        (("human", "easy"), "twist-7", {"You have won both Tours!"}, "Race again", "twist-7"),
    ],
)
def test_the_podium_shows_the_medal_and_leads_on(game, players, stop, words, button, then):
    driver, _pad = game
    podium(driver, finished_race(players, {"tour": stop}))
    assert words <= set(driver.words())
    driver.click(button)
    if button == "Next race":
        driver.click("Start")
    record = record_of(racing(driver))
    assert (record.setup, record.tags) == (STOPS[then].setup(), {"tour": then})


@pytest.mark.parametrize("language", i18n.languages())
def test_every_award_fits_in_the_largest_text(game, language):
    driver, _pad = game
    driver.app.settings.text_size, driver.app.settings.language = 125, language
    driver.app.apply_settings()
    won, lost = finished_race(), finished_race(("easy", "human"))
    for record in (won, lost):
        for tags in (
            {},
            {"tour": "race-1"},
            {"tour": "race-7"},
            {"daily": "2027-01-01"},
            {"tour": "race-1", "retry": ""},
        ):
            podium(driver, replace(record, tags=tags))
            assert [item.text for item in driver.written() if not item.fits] == []


def test_a_fastest_win_is_a_record_once(game):
    driver, pad = game
    podium(driver, finished_race())
    assert {"New record!", "Rematch"} <= set(driver.words())
    podium(driver, finished_race())
    assert "New record!" not in driver.words()
    driver.press(pad, Command.BACK)
    assert isinstance(driver.scene, TitleScene)


def test_the_daily_race_comes_from_the_date_and_keeps_the_first_try_apart(game, monkeypatch):
    driver, pad = game
    day = date(2027, 1, 1)
    monkeypatch.setattr(tries, "today", lambda: day)
    for words in ("Tour", "Daily race"):
        driver.click(words)
    assert "No result yet today" in driver.words()
    driver.click("Start")
    record = record_of(racing(driver))
    assert shared(record) == daily_race(day)

    won = finished_race(tags=record.tags)
    podium(driver, won)
    assert "First try" in driver.words()
    driver.click("Try again")
    record = record_of(racing(driver))
    assert shared(record) == daily_race(day)
    podium(driver, finished_race(("easy", "human"), record.tags))
    assert {"A later try", "Repeatable dice: no medal, feat or record."} <= set(driver.words())
    driver.press(pad, Command.BACK)
    driver.click("Daily race")
    assert f"[medal-gold] First try: won in {won.rounds} rounds\nBest later try: 2nd place" in driver.words()


def test_the_records_screen_lists_each_course(game):
    driver, pad = game
    install_progress()
    for words in ("Tour", "Records"):
        driver.click(words)
    assert {"[finish] 8", "[trophy] 5", "Nothing Goes Right", "No record yet"} <= set(driver.words())
    assert "[crown] 10 rounds" not in driver.words()
    driver.press(pad, Command.SWITCH)
    assert {"1 lap, old layout · 3 races · 2 wins", "[crown] 10 rounds", "Оля"} <= set(driver.words())
    assert {"3 laps · 1 race · 1 win", "[crown] 21 rounds"} <= set(driver.words())


def type_it(driver, _pad):
    driver.type("ac2 zzz zx7 dzq")
    assert "That code has a mistake in it. Check each letter and digit." in driver.words()
    driver.key(pygame.KSCAN_RETURN)
    driver.key(pygame.KSCAN_BACKSPACE)
    driver.type("c")
    driver.key(pygame.KSCAN_RETURN)


def paste_it(driver, _pad):
    pygame.scrap.put_text(f" {CODE}\n")
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_LCTRL)
    driver.key(pygame.KSCAN_RETURN)


def click_it(driver, _pad):
    keys = {widget.label: widget.rect.center for widget in driver.scene.focus.widgets}
    for label in ["5", "Delete", *tidied(CODE), "Start"]:
        driver.click(keys[label])


def pick_it(driver, pad):
    focus = driver.scene.focus
    for mark in tidied(CODE):
        goal = next(widget.rect for widget in focus.widgets if widget.label == mark)
        while (at := focus.current.rect) != goal:
            down, right = (
                Command.DOWN if goal.y > at.y else Command.UP,
                Command.RIGHT if goal.x > at.x else Command.LEFT,
            )
            driver.press(pad, right if goal.y == at.y else down)
        driver.press(pad, Command.CONFIRM)
    driver.press(pad, Command.CONFIRM)


@pytest.mark.parametrize("enter", [type_it, paste_it, click_it, pick_it])
def test_a_code_starts_its_race_on_any_device(game, enter):
    driver, pad = game
    for words in ("Tour", "Enter a code"):
        choose(driver, pad, words)
    enter(driver, pad)
    record = record_of(racing(driver))
    assert (shared(record), record.tags) == (read_code(CODE), {"known-dice": "yes"})


def test_the_pause_menu_shows_the_code_and_copies_it(game):
    driver, pad = game
    scene = open_race(driver, "easy", "hard", setup="random", seed=8)
    driver.press(pad, Command.MENU)
    driver.click("Race code")
    driver.click("Copy")
    assert pygame.scrap.get_text() in driver.words()
    assert read_code(pygame.scrap.get_text()) == shared(record_of(scene))


def test_with_no_clipboard_copy_and_paste_say_so(game, monkeypatch):
    def fail(*_words):
        raise pygame.error("no clipboard")

    driver, pad = game
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    for words in ("Tour", "Enter a code", "Paste"):
        choose(driver, pad, words)
    assert "There is no text on the clipboard." in driver.words()
    podium(driver, finished_race())
    for words in ("Race code", "Copy"):
        choose(driver, pad, words)
    assert "clipboard does not work" in driver.app.toasts.messages[0]


def test_a_race_on_ones_own_course_says_why_it_has_no_code(game):
    driver, _pad = game
    setup = build_setup()
    open_race(driver, "easy", "easy", setup=replace(setup, legs=(replace(setup.legs[0], id="mine"),)))
    driver.press(RIGHT_KEYS, Command.MENU)
    driver.click("Race code")
    assert any("course of your own" in words for words in driver.words())


def play(*flags):
    """`cubitos play`, with the window closed as soon as it opens."""
    program = """
import sys
from game import cli
from game.ui.app import App
App.step = lambda app, dt: app.quit()
sys.exit(cli.main(sys.argv[1:]))
"""
    command = [sys.executable, "-c", program, "play", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_play_opens_the_race_of_a_code_in_another_process():
    race = SharedRace(build_setup("race-2", cards=["bob"]), ("easy", "human", "baseline"), 4)
    done = play("--code", *write_code(race).lower().split("-"))
    assert done.returncode == 0, done.stderr
    [saved] = saved_races()
    record = saved.opened()
    assert shared(record) == race
    assert record.opening == Race(race.setup, 3, race.seed).opening


@pytest.mark.parametrize(
    ("flags", "reason"),
    [(["--code", "AC2-ZZZ-Z7X-DZC"], "has a mistake"), (["--code", CODE, "--seed", "0"], "leave out --seed")],
)
def test_play_refuses_a_bad_code_in_one_line(flags, reason):
    done = play(*flags)
    [line] = done.stderr.splitlines()
    assert (done.returncode, reason in line) == (2, True)


def test_the_podium_of_a_second_run_on_the_same_dice_says_what_is_kept(game):
    driver, _pad = game
    won = finished_race(("human", "easy", "easy", "easy"), tags={"tour": "race-1"})
    last = replace(finish_of(won), placings=(Placing(0, 4, ""),))
    storage.write_text(progress_path(), progress_text(Kept.of([last])))
    podium(driver, won)
    words = set(driver.words())
    assert {"Not counted", "This race was run before: 4th place.", "Try again"} <= words
    assert not {"Gold medal", "Next race"} & words
    assert [result.position for result in driver.app.progress.sync().results] == [4]


@pytest.mark.parametrize(
    ("player", "tags", "has_code"),
    [
        ("human", {"tour": "race-1"}, False),
        ("human", {}, False),
        ("human", {"retry": "an earlier race"}, True),
        ("baseline", {}, True),
    ],
)
def test_the_pause_menu_keeps_back_the_code_of_a_race_that_counts(game, player, tags, has_code):
    driver, pad = game
    open_race(driver, player, "baseline", match=new_match(build_setup(), seated(player, "baseline"), 1, tags))
    driver.press(pad, Command.MENU)
    assert ("Race code" in driver.words()) == has_code


def test_the_pause_menu_names_the_daily_race_and_its_second_try(game):
    driver, pad = game
    daily.start_daily(driver.app, date(2027, 1, 1))
    driver.press(pad, Command.MENU)
    assert "Daily race" in driver.words()
    record, report = reported("human", "baseline")
    record = replace(record, tags={"daily": "2027-01-01"})
    driver.app.flow.start(plan_retry(record, report.costliest[0].entry, entrants_to_resume(record), 1))
    driver.press(pad, Command.MENU)
    assert "Daily race, tried again" in driver.words()


def test_a_friend_rides_along_to_the_next_stop(game):
    driver, pad = game
    through("Tour", "Opening Day", "With friends")(driver, pad)
    driver.press(RIGHT_KEYS, Command.CONFIRM)
    choose(driver, pad, "Start")
    scene = racing(driver)
    party = [("human", pad), ("human", RIGHT_KEYS)]
    assert [(each.player, each.device) for each in scene.entrants[:2]] == party
    assert (scene.entrants[3].player, record_of(scene).tags) == ("pip@easy", {"tour": "race-1"})

    won = finished_race(("human", "human", "easy", "easy"), {"tour": "race-1"})
    keep_results(driver.app.progress, won)
    driver.app.flow.results(won, scene.entrants)
    driver.wait(1)
    through("Next race", "Start")(driver, pad)
    entrants = racing(driver).entrants
    assert [(each.player, each.device) for each in entrants[:2]] == party
    assert entrants[3].player == "mochi@normal"


def test_the_pause_menu_tells_a_stops_twist_and_how_near_its_feats_are(game):
    driver, pad = game
    stop = STOPS["twist-2"]
    driver.app.flow.start(plan_stop(stop, seated(pad, "easy"), driver.app.session.new_seed()))
    driver.press(pad, Command.MENU)
    assert "Bargain Bay" in driver.words()
    choose(driver, pad, "Feats")
    assert {
        "[shuffle] Twist: A [foot] costs 2[money], not 4.",
        *("[feat-open] Spend 30[money] on moves", "0 / 30"),
        *("[feat-open] Win, buying 5 dice or fewer", "0 / 5"),
    } <= set(driver.words())


def test_a_hat_that_is_won_is_worn_in_races_after_a_restart_and_any_other_is_refused():
    install_progress()
    with launched() as (driver, pad):
        through("Tour", "Hats", "Party hat", "Crown")(driver, pad)
        assert driver.app.toasts.messages == ["[lock] Win at The Last Word"]
    with launched() as (driver, pad):
        for way in (("Tour", "Daredevil Pier", "Start"), ("Race", "Start")):
            through(*way)(driver, pad)
            assert [each.hat for each in racing(driver).entrants] == ["party", "", "", ""]
            driver.app.flow.title()
        through("Tour", "Hats", "Party hat")(driver, pad)
        assert driver.app.settings.lineup[0].hat == ""


def test_a_friend_rides_along_through_the_room(game):
    driver, pad = game
    room = driver.app.hosting.adopt(Entrances(port=0))
    through("Tour", "Opening Day", "With friends")(driver, pad)
    with closing(Caller(room.entrances.links()[0], driver.step)) as guest:
        guest.hello().hears("admitted")
        guest.sit(name="Оля", runner="chick").ask("ready", is_ready=True)
        choose(driver, pad, "Start")
        _own, friend, _rival, host = racing(driver).entrants
        assert (friend.name, host.player, host.runner) == ("Оля", "pip@easy", "chick")
        assert guest.hears("room")["seat"] == 1


def test_the_podium_names_a_feat_and_a_hat_only_the_first_time(game):
    driver, _pad = game
    news = {"New!", "A new hat!"}
    for expected in (news, set()):
        podium(driver, stated([[run(6)], []], tags={"tour": "race-1"}))
        words = set(driver.words())
        assert {"[feat] Win without a bust", "[feat-open] Run 7 steps in one round", "6 / 7"} <= words
        assert words & news == expected
