"""The host's window, with guests on real sockets."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.net.protocol import Program
from game.net.transport.relays import Reach
from game.play.link.messages import Seen
from game.play.seats.devices import LEFT_KEYS, MOUSE
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.requests import Offer, Rename, Sit, Stand
from game.play.seats.seating import HouseRules
from game.records import saved_races
from game.records.tags import contenders, counted_seats
from game.ui.input.intents import Command
from game.ui.race.layout import Shot
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.race import RaceScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.room import RoomScene
from game.ui.scenes.seats import SeatsScene
from game.ui.scenes.tour.daily import start_daily
from game.ui.settings import Settings
from tests.net.callers import PATIENCE, Caller, answer_as_baseline
from tests.programs import require
from tools.driving.playing import host_of, open_race, record_of, take_turn, think_at_once, until


@pytest.fixture
def call(driver, monkeypatch):
    """Opens the room, and lets one more guest in."""
    monkeypatch.setattr("game.net.limits.MESSAGES_A_SECOND", 10_000)
    driver.drawing = False
    with ExitStack() as callers:

        def guest(**hello):
            link = driver.app.hosting.open().entrances.links()[0]
            caller = callers.enter_context(closing(Caller(link, lambda: driver.step(dt=0.1))))
            caller.hello(**hello).hears("room")
            return caller

        yield guest


def lobby(driver):
    driver.app.flow.title()
    driver.app.flow.lobby()
    driver.step()
    return driver.showing(LobbyScene)


def start(driver):
    driver.app.settings.animation_speed = 50
    driver.showing(LobbyScene).start()
    think_at_once(host_of(scene := driver.showing(RaceScene)))
    return scene


def phone_in(driver, name="Ann"):
    """A seat on a phone that is asleep."""
    room = driver.app.hosting.open()
    room.seats.enrol(phone := room.door.enrol(name, Program.PAGE).device)
    room.seats.connect(phone)
    room.seats.request(phone, Sit(name=name))
    room.seats.disconnect(phone)
    driver.step()
    return phone


def race_with(driver, *players):
    """A race from the lobby. Each player is a bot's level, a device of this PC, or a way to seat a guest."""
    driver.app.devices.last = players[0]
    driver.app.settings.lineup = [Entrant(each if isinstance(each, str) else "human") for each in players]
    lobby(driver)
    guests = [each() for each in players if callable(each)]
    return start(driver), *guests


def seats_menu(driver, *labels):
    driver.press(LEFT_KEYS, Command.MENU)
    for label in ("Seats", *labels):
        driver.click(label)
    driver.app.pop()
    driver.step()


def test_nothing_of_the_network_is_loaded_until_it_is_asked_for():
    script = (
        "import sys; from tools.driving.driver import Driver; from tools.driving.playing import open_race;"
        "driver = Driver(); driver.app.flow.lobby(); open_race(driver, 'human', 'easy'); driver.close();"
        "sys.exit(any(name in sys.modules for name in ('websockets', 'iroh', 'game.net.transport.server')))"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0


def test_the_qr_code_on_the_screen_is_a_link_that_works(driver, tmp_path):
    require("zbarimg")
    lobby(driver)
    driver.click("Play on phones")
    driver.wait(0.3)
    pygame.image.save(driver.app.window.surface, picture := tmp_path / "screen.png")
    link = subprocess.run(["zbarimg", "--raw", "-q", picture], capture_output=True, text=True).stdout.strip()
    with closing(Caller(link, driver.step)) as caller:
        caller.hello().sit(name="Ann")
    assert any("Ann" in words for words in driver.words())


@pytest.mark.parametrize(
    ("system", "advice"),
    [("win32", "Allow an app through firewall"), ("darwin", "Network, Firewall"), ("linux", "TCP port")],
)
def test_advice_for_this_system_comes_after_a_while_with_no_visitor(driver, system, advice, monkeypatch):
    monkeypatch.setattr("game.net.transport.firewall.sys", SimpleNamespace(platform=system))
    lobby(driver)
    driver.click("Play on phones")
    assert not any("firewall" in words.lower() for words in driver.words())
    driver.step(dt=30)
    [shown] = [words for words in driver.words() if "firewall" in words.lower()]
    assert advice in shown and ("port" in shown) == (system == "linux")


def test_the_pc_stays_awake_while_a_guest_is_connected_to_a_lobby_or_a_race(driver, call):
    def may_sleep():
        driver.step(dt=600)
        driver.wait(6)
        return pygame.display.get_allow_screensaver()

    lobby(driver)
    driver.click("Play on phones")
    assert may_sleep()
    ann = call().sit(name="Ann")
    assert not may_sleep()
    driver.click("Done")
    assert not may_sleep()
    start(driver)
    driver.app.is_minimised = True
    assert not may_sleep()
    driver.app.is_minimised = False
    driver.app.flow.title()
    assert may_sleep()
    lobby(driver)
    assert not may_sleep()
    ann.close()
    deadline = time.monotonic() + PATIENCE
    while driver.app.hosting.room.members[0].connection and time.monotonic() < deadline:
        driver.step()
    assert may_sleep()


@pytest.fixture
def inviting(driver, monkeypatch):
    """The entrances of a room whose invitation has been asked for, and waits for a relay."""

    def open_to_internet(entrances):
        entrances.invitation, entrances.reach = "cubitos1-abc", Reach.CALLING

    monkeypatch.setattr("game.net.transport.entrances.Entrances.open_to_internet", open_to_internet)
    monkeypatch.delenv("CUBITOS_RELAYS")
    driver.drawing = False
    pygame.scrap.put_text("mine")
    driver.app.flow.title()
    driver.app.flow.host_online()
    driver.press(LEFT_KEYS, Command.CONFIRM, Command.CONFIRM)
    assert "Calling a relay…" in driver.words() and not driver.app.toasts.messages
    assert pygame.scrap.get_text() == "mine"
    return driver.app.hosting.room.entrances


def test_an_invitation_is_handed_over_once_it_works(driver, inviting):
    inviting.reach = Reach.READY
    driver.step()
    assert pygame.scrap.get_text() == "cubitos1-abc" and "Send it" in driver.app.toasts.messages[0]


def test_with_no_relay_the_cause_is_shown_until_one_answers(driver, inviting):
    inviting.reach = Reach.NO_RELAY
    driver.wait(30)
    assert any("no relay answers" in words for words in driver.words())
    assert "Copy the invitation" not in driver.words()
    inviting.reach = Reach.READY
    driver.step()
    assert pygame.scrap.get_text() == "mine" and not any("relay" in words for words in driver.words())
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert pygame.scrap.get_text() == "cubitos1-abc"


def test_a_public_address_is_pasted_shown_kept_and_cleared(driver, tmp_path):
    require("zbarimg")

    def scanned():
        driver.wait(0.3)
        pygame.image.save(driver.app.window.surface, picture := tmp_path / "screen.png")
        return subprocess.run(
            ["zbarimg", "--raw", "-q", picture], capture_output=True, text=True
        ).stdout.strip()

    lobby(driver)
    driver.click("Play on phones")
    driver.click("Public address")
    driver.type("example.org")
    driver.key(pygame.KSCAN_RETURN)
    assert any("begins with https://" in words for words in driver.words())
    pygame.scrap.put_text("https://Example.org/cubitos\n")
    driver.click("Paste")
    driver.click("Done")
    assert scanned() == f"https://example.org/cubitos/#{driver.app.hosting.room.door.key}"
    assert Settings.load().public_url == "https://example.org/cubitos/"

    driver.click("Stop hosting")
    driver.click("Play on phones")
    assert scanned().startswith("https://example.org/cubitos/#")
    for label in ("Public address", "Clear", "Done"):
        driver.click(label)
    assert scanned().startswith("http://127.0.0.1:") and Settings.load().public_url == ""


def test_continue_keeps_the_public_address_that_the_race_had(driver):
    driver.app.settings.public_url = "https://example.org/then/"
    lobby(driver)
    phone_in(driver)
    start(driver)
    driver.step()
    links = driver.app.hosting.room.entrances.links()
    driver.app.flow.title()
    driver.app.hosting.close()
    driver.app.settings.public_url = "https://example.org/now/"
    driver.app.flow.continue_latest()
    assert driver.app.hosting.room.entrances.links() == links and "/then/#" in links[0]


def test_no_network_and_a_bad_address_each_get_their_words(driver, monkeypatch):
    scene = lobby(driver)
    monkeypatch.setenv("CUBITOS_BIND", "nowhere")
    driver.click("Play on phones")
    assert driver.scene is scene and "not an IP address" in driver.app.toasts.messages[0]
    monkeypatch.setenv("CUBITOS_BIND", "127.0.0.1")
    monkeypatch.setattr("game.net.transport.entrances.reachable_at", lambda bound: [])
    driver.click("Play on phones")
    assert any("no network" in words for words in driver.words())


def test_the_relays_are_named_before_iroh_is_tried(driver):
    driver.app.flow.title()
    driver.app.flow.host_online()
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert any("relays" in words for words in driver.words()) and not driver.app.toasts.messages
    driver.press(LEFT_KEYS, Command.CONFIRM)
    driver.showing(RoomScene)
    assert "link" in driver.app.toasts.messages[0]


def test_a_guest_races_from_the_lobby_to_a_rematch_and_counts_only_at_home(driver, call):
    lobby(driver)
    ann = call().sit(name="Ann")
    scene, seat = start(driver), ann.seat
    assert record_of(scene).seed >= 2**32  # But for one time in four billion.
    assert scene.arena.with_panels == [0] == list(scene.desks)
    client = ann.client()

    def play():
        answer_as_baseline(client)
        ann.send(Seen(client.update.number))
        if driver.scene is scene:
            take_turn(driver, scene, 0, MOUSE)
        return client.record and isinstance(driver.scene, ResultsScene)

    until(driver, play, frames=20_000)
    assert record_of(scene).tags["elsewhere"] == str(seat)
    assert len(driver.app.progress.sync().results) == 1
    driver.step()
    assert driver.app.session.screen is None
    driver.wait(2)
    driver.click("Rematch")
    ann.until(lambda: ann.last("room")["race"] != client.record.id)
    assert ann.seat == seat


def test_the_hosts_menu_pauses_phones_but_nobody_at_another_pc(driver, call):
    lobby(driver)
    phone_in(driver)
    assert not start(driver).runs_on
    lobby(driver)
    ann = call().sit()
    scene = start(driver)
    driver.press(LEFT_KEYS, Command.MENU)
    assert "The race goes on" in driver.words()
    ann.until(lambda: scene.arena.shown.round == 1 and len(record_of(scene).entries) > 2)
    driver.showing(PauseScene)


@pytest.mark.parametrize("how", ["daily", "continue"])
def test_a_friend_who_joins_a_solo_race_is_never_offered_the_hosts_seat(driver, call, how):
    driver.app.flow.title()
    start_daily(driver.app, date(2027, 1, 1))
    if how == "continue":
        driver.app.flow.title()
        driver.app.flow.continue_latest()
    scene, friend = driver.showing(RaceScene), call()
    driver.app.session.seats.tick(60, {}, ())
    assert friend.offers == {} and friend.ask("sit").ask("sit", seat=0).seat is None
    assert list(scene.desks) == [0] and "elsewhere" not in record_of(scene).tags


def test_a_phone_claims_a_waiting_seat_once_the_screen_agrees_and_its_dice_get_the_prompts_room(driver):
    scene = open_race(driver, LEFT_KEYS, "human", "human", "human")
    before, phone = scene.arena.layouts[Shot.ROLL].panels[1].tray, phone_in(driver)
    scene.seats.tick(10, {}, ())
    scene.seats.request(phone, Sit(1))
    until(driver, lambda: scene.desks[0].prompt)
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert scene.entrants[1].is_local
    driver.click("[risk] Guest 1 asks for the seat of Player 2. Answer under Seats, in the menu.")
    assert driver.showing(SeatsScene).focus.current.label not in ("Agree", "Refuse")
    agree = driver.find("Agree").center
    for _click in range(2):
        driver.click(agree)
    assert not scene.entrants[1].has_stand_in
    driver.app.pop()
    driver.step()
    at = scene.arena.panels[1].at
    assert sorted(scene.desks) == [0, 2, 3] and not at.tools
    assert scene.arena.layouts[Shot.ROLL].panels[1].tray.height > before.height
    assert "Player 2 is back, on another device." in driver.app.toasts.messages


def test_the_host_takes_over_a_dropped_guests_seat_and_hands_it_back(driver, call):
    scene, ann = race_with(driver, LEFT_KEYS, lambda: call().sit(name="Ann"), "easy")
    record = record_of(scene)
    assert scene.arena.with_panels == [0]
    ann.close()
    until(driver, lambda: any("dropped out" in words for words in driver.app.toasts.messages))
    assert any("Away" in words for words in driver.words())
    seats_menu(driver, "Play with this device")
    until(driver, lambda: scene.desks[1].prompt)
    assert scene.arena.with_panels == [0, 1] and counted_seats(record) == [0, 1]
    assert len(scene.arena.panels[1].state.pool) >= 9
    again = call(token=ann.token)
    assert again.offers == {1: Offer.TAKE_BACK}
    seats_menu(driver, "Hand it back to the guest")
    again.until(lambda: again.seat == 1)
    assert (list(scene.desks), contenders(record), counted_seats(record)) == ([0], [0, 1], [0])


def test_the_hosts_screen_tells_watchers_apart_and_undoes_a_removal(driver, call):
    _scene, ann = race_with(driver, LEFT_KEYS, lambda: call().sit(name="Ann"))
    call(name="Bob"), call()
    driver.app.flow.room()
    driver.step()
    assert {"[globe] Guest 2 · Bob", "[globe] Guest 3"} <= set(driver.words())
    driver.click("Remove")
    assert any("until you let it in again" in words for words in driver.words())
    driver.click("Remove")
    assert ann.reason == "removed" and "[globe] Guest 1 · Ann, removed" in driver.words()
    driver.click("Let in")
    assert call(token=ann.token).seat == 1


@pytest.mark.parametrize("cover", ["pause", "overview"])
def test_the_clock_stands_behind_a_menu(driver, clock, cover):
    def wait(seconds):
        for _ in range(seconds):
            clock.now += 1
            driver.step(dt=0.1)

    driver.drawing = False
    scene, _phone = race_with(driver, LEFT_KEYS, lambda: phone_in(driver))
    scene.seats.update(rules=HouseRules(idle_seconds=30))
    until(driver, lambda: scene.desks[0].prompt)
    driver.press(LEFT_KEYS, Command.MENU if cover == "pause" else Command.OVERVIEW)
    wait(100)
    driver.app.pop()
    wait(29)
    assert scene.holders.stand_ins == []
    wait(3)
    assert scene.holders.stand_ins == [0, 1]


def test_a_stand_in_at_this_pc_goes_on_after_continue(driver):
    driver.drawing = False
    (scene,) = race_with(driver, LEFT_KEYS, "easy")
    seats_menu(driver, "Let a bot play")
    driver.app.flow.title()
    driver.app.flow.continue_latest()
    assert driver.scene is not scene and driver.scene.holders.stand_ins == [0]


def test_the_lobby_keeps_a_guests_seat_and_new_name_but_a_restart_gives_neither_to_the_host(driver, call):
    driver.app.devices.last = MOUSE
    scene = lobby(driver)
    scene.seats.request(MOUSE, Stand(0))
    ann = call().sit(name="Ann")
    scene.seats.request(MOUSE, Rename("Annie", 0))
    ann.ask("choose-runner", runner="bull")
    start(driver)
    driver.app.flow.title()
    start_daily(driver.app, date(2027, 1, 1))
    assert record_of(driver.scene).runners[0].name == ""
    ann.close()
    until(driver, lambda: driver.app.hosting.room.members[0].connection is None)
    (guest,) = [each for each in lobby(driver).seats.state.entrants if each.is_human]
    assert (guest.name, guest.runner, guest.is_remote) == ("Annie", "bull", True)
    assert "[risk] Away" in driver.words() and "[globe] Online" not in driver.words()
    driver.app.hosting.close()
    driver.app.settings = Settings.load()
    assert [(each.name, each.device) for each in lobby(driver).seats.state.entrants if each.is_human] == [
        ("", MOUSE)
    ]


def test_house_rules_take_the_hint_off_the_hosts_own_panel_until_hosting_stops(driver):
    scene = open_race(driver, LEFT_KEYS, "easy")
    until(driver, lambda: scene.desks[0].prompt)
    assert "Hint" in driver.words()
    driver.app.hosting.open().seats.update(rules=HouseRules(hints=False, undo=False))
    driver.press(LEFT_KEYS, Command.HINT)
    assert "Hint" not in driver.words() and not scene.desks[0].is_hinting
    driver.app.hosting.close()
    driver.step()
    assert "Hint" in driver.words() and scene.seats.state.rules == HouseRules()


def test_a_slow_guest_can_be_nudged_and_a_watcher_is_heard(driver, call):
    scene, ann = race_with(driver, LEFT_KEYS, lambda: call().sit())
    watcher = call()
    until(driver, lambda: take_turn(driver, scene, 0, LEFT_KEYS) or "Nudge" in str(scene.arena.controls[0]))
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert ann.hears("nudge")["seat"] == 1
    driver.app.settings.reduced_motion = True
    watcher.say("cheer", cheer="push").until(lambda: "One more roll!" in driver.app.toasts.messages)


def test_continue_opens_the_same_link_unless_hosting_was_stopped(driver, call):
    lobby(driver)
    ann = call().sit()
    start(driver)
    rooms = driver.app.hosting
    links = rooms.room.entrances.links()
    driver.app.flow.title()
    rooms.close()  # As a restart would, with no race in the room.
    driver.app.flow.continue_latest()
    assert rooms.room.entrances.links() == links and driver.scene.entrants[1].presence is Presence.AWAY
    assert call(token=ann.token).hears("room")["seat"] == 1
    rooms.close()
    driver.step()
    assert sorted(driver.showing(RaceScene).desks) == [0, 1]
    driver.app.flow.title()
    driver.app.flow.resume(saved_races()[0].opened())
    assert rooms.room is None


def test_continue_with_the_port_taken_keeps_the_guests_seat_which_counts_here_once_it_is_played_here(
    driver, call
):
    _scene, ann = race_with(driver, LEFT_KEYS, lambda: call().sit(name="Ann"))
    driver.step()
    port = driver.app.hosting.room.entrances.address.port
    driver.app.flow.title()
    driver.app.hosting.close()
    with socket.create_server(("127.0.0.1", port)):
        driver.app.flow.continue_latest()
    record = record_of(driver.showing(RaceScene))
    assert "old link" in driver.app.toasts.messages[-1] and counted_seats(record) == [0]
    again = call(token=ann.token)
    assert again.seat == 1
    again.close()
    until(driver, lambda: driver.scene.entrants[1].presence is Presence.AWAY)
    seats_menu(driver, "Play with this device")
    assert counted_seats(saved_races()[0].opened()) == [0, 1]
