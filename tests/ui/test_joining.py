"""A guest's window, at a room on loopback."""

import socket
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pygame
import pytest
from websockets.protocol import Side

from game import i18n
from game.bots import make_bot
from game.cli import main
from game.courses.setups import build_setup
from game.modes.cup.planning import offers, plan_next
from game.modes.cup.standings import Cup, Heat, cup_of
from game.modes.custom.drafting import begin_draft
from game.modes.custom.length import minutes
from game.modes.custom.preview import preview_of
from game.modes.custom.shelf import saved_setups
from game.net.protocol import Reason
from game.play.link.messages import Seen
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.play.seats.draft import Pick
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.lobby import FIRST_LINEUP, fixed_lobby, usual_lobby
from game.play.seats.requests import Cheer, Cheering, FillTable, Lend
from game.play.seats.seating import MOST_AT_ONE_SCREEN, HouseRules, RacePick
from game.play.words.cards import card_text
from game.play.words.literal import literal
from game.records.tags import TABLE_RULES_TAG
from game.rules import Handicap
from game.ui.app import App
from game.ui.course.plain import GRASS, plain_spaces
from game.ui.input.intents import Command
from game.ui.scenes.cup.scoreboard import ScoreboardScene
from game.ui.scenes.lobby.draft import DraftScene
from game.ui.scenes.lobby.guest_lobby import GuestLobbyScene
from game.ui.scenes.online.join import JoinScene
from game.ui.scenes.race import RaceScene
from game.ui.scenes.results.guest import GuestResultsScene
from game.ui.scenes.seats import SeatsScene
from game.ui.scenes.title import TitleScene
from game.ui.widgets.dialog import Dialog
from tests.net.callers import PATIENCE
from tests.net.guests import Party, sprint
from tools.driving.own_setups import FULL_FRIDAY
from tools.driving.playing import seated, take_turn
from tools.driving.recorded_races import new_match, play_bots
from tools.driving.rough_network import RoughProxy
from tools.driving.screens import choose, through


class Evening(Party):
    def __init__(self, driver, *players):
        super().__init__(*players)
        self.driver, driver.drawing = driver, False
        driver.app.settings.animation_speed = 50
        driver.app.flow.title()
        driver.step()

    def wait(self, condition, devices=None):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, self.driver.scene
            self.room.advance()
            self.driver.step(dt=0.1)
            for seat, device in (devices or {}).items():
                if isinstance(self.driver.scene, RaceScene):
                    take_turn(self.driver, self.driver.scene, seat, device)
            time.sleep(0.003)
        return found

    def shows(self, kind, devices=None):
        self.wait(lambda: isinstance(self.driver.scene, kind), devices)
        return self.driver.scene

    def paste(self, words):
        if not isinstance(self.driver.scene, JoinScene):
            through("Online", "Join")(self.driver, RIGHT_KEYS)
        pygame.scrap.put_text(words)
        self.driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
        self.driver.key(pygame.KSCAN_RETURN)

    def come(self, link=None):
        self.paste(link or self.link)
        lobby = self.shows(GuestLobbyScene)
        self.wait(lambda: lobby.seats.state.held_by(RIGHT_KEYS))
        return lobby


def test_two_people_join_and_follow_a_cup_from_race_to_race(driver, tmp_path):
    with Evening(driver, "human", "human", "baseline") as evening:
        lobby = evening.come()
        driver.press(LEFT_KEYS, Command.CONFIRM)
        evening.wait(lambda: lobby.seats.state.held_by(LEFT_KEYS))
        before = lobby.seats.state.seats[1].runner
        driver.press(LEFT_KEYS, Command.RIGHT)
        chosen = lobby.seats.state.seats[1].runner
        assert chosen != before
        driver.press(RIGHT_KEYS, Command.DOWN, Command.CONFIRM)
        driver.type("Ada")
        driver.key(pygame.KSCAN_RETURN)
        evening.wait(lambda: (evening.entrants[0].name, evening.entrants[1].runner) == ("Ada", chosen))

        # Ada is last in the cup, however this race ends.
        cup = Cup(
            "test",
            6,
            (Handicap(),) * 3,
            heats=(Heat("race-1", 9, (3, 1, 2)), Heat("race-2", 9, (3, 2, 1))) * 2,
        )
        host = evening.race(sprint(tmp_path), tags=cup.tags())
        podium = evening.shows(GuestResultsScene, {0: RIGHT_KEYS, 1: LEFT_KEYS})
        assert podium.record.entries == host.match.record.entries
        assert {result.name for result in driver.app.progress.sync().results} == {"Ada", ""}
        driver.wait(1)
        controls = len(podium.focus.widgets)
        evening.seats.request(MOUSE, Lend(True, 1))
        evening.wait(lambda: len(podium.focus.widgets) > controls)
        choose(driver, LEFT_KEYS, "Take it back from the bot")
        evening.wait(lambda: len(podium.focus.widgets) == controls)
        assert not evening.entrants[1].has_stand_in
        podium.focus.index = 0
        driver.press(RIGHT_KEYS, Command.CONFIRM)
        driver.showing(ScoreboardScene)
        driver.press(RIGHT_KEYS, Command.BACK)
        evening.seats.update(asks_who_is_ready=True)  # As a host with a window does.
        evening.wait(lambda: podium._seating.unready == [0, 1])
        assert driver.words().count("[hourglass] Staying?") == 2
        choose(driver, RIGHT_KEYS, "Stay for more")
        evening.wait(lambda: not podium._seating.unready)
        assert driver.words().count("[check] Staying") == 2

        podium.focus.index = 0
        driver.press(RIGHT_KEYS, Command.CONFIRM)
        driver.showing(ScoreboardScene)
        cup = cup_of(host.match.record)
        evening.seats.update(pick=RacePick(cup.picker))
        driver.wait(8)
        evening.wait(lambda: driver.scene.pick)
        driver.press(RIGHT_KEYS, Command.RIGHT, Command.CONFIRM)
        evening.wait(lambda: evening.seats.state.pick == RacePick(0, 1))
        for offer in (1, 2):
            evening.seats.update(pick=RacePick(cup.picker, offer, is_overruled=offer == 2, is_shown=True))
            evening.wait(lambda offer=offer: getattr(driver.scene, "offer", None) == offer)
        assert {card.text for card in offers(cup)[2].setup.cards} <= set(driver.words())
        assert any(words.startswith("The host picks in place of") for words in driver.words())
        driver.press(LEFT_KEYS, Command.BACK)
        driver.showing(ScoreboardScene)

        evening.session.start(plan_next(cup, evening.entrants, 2, evening.session))
        race = evening.shows(RaceScene)
        assert [race.entrants[seat].device for seat in race.desks] == [RIGHT_KEYS, LEFT_KEYS]


def test_four_at_a_guests_pc_pick_a_regular_and_say_they_are_ready_and_a_fifth_is_told_why_not(driver):
    driver.app.settings.text_size = 125
    with Evening(driver) as evening:
        seats, pads = evening.seats, [driver.plug() for _each in range(3)]
        seats.regulars.kept = [Entrant("human", "Оля", "bull", handicap=Handicap(4), hat="top")]
        evening.session.open_lobby(usual_lobby(FIRST_LINEUP, MOUSE))
        seats.request(MOUSE, FillTable())
        lobby = evening.come()
        for device in (LEFT_KEYS, *pads[:2]):
            driver.press(device, Command.CONFIRM)
            evening.wait(lambda device=device: lobby.seats.state.held_by(device))
            driver.step()
        driver.press(pads[2], Command.CONFIRM)
        assert driver.app.toasts.messages[-1].endswith("Others can open the host’s link on a phone.")
        assert len(driver.app.visiting.visit.guests) == MOST_AT_ONE_SCREEN

        driver.press(LEFT_KEYS, Command.DOWN, Command.CONFIRM)
        driver.press(pads[0], Command.BACK, Command.MENU, Command.CONFIRM)
        evening.wait(lambda: seats.state.unready == [1, 2, 4] and not lobby.seats.state.regulars)
        assert evening.entrants[2].to_json() == seats.regulars.kept[0].to_json()
        written = driver.written()
        assert {"[pad] Gamepad · [check] Ready", "Say when you are ready."} <= {item.text for item in written}
        assert all(item.fits for item in written)
        driver.press(pads[1], Command.BACK)
        driver.press(pads[2], Command.CONFIRM)
        evening.wait(lambda: lobby.seats.state.held_by(pads[2]))


def test_a_guests_taunt_is_shown_in_their_panel_and_told_to_the_host(driver):
    with Evening(driver, "human", "human") as evening:
        evening.come()
        evening.race(build_setup("race-1"))
        scene = evening.shows(RaceScene)
        evening.wait(lambda: scene.desks[0].prompt)
        evening.wait(
            lambda: scene.arena.controls[0].status and scene.arena.controls[0].may_cheer, {0: RIGHT_KEYS}
        )
        driver.press(RIGHT_KEYS, Command.DOWN)
        assert evening.wait(lambda: scene.arena.panels[0].speech).words == "Feeling lucky?"
        assert Cheering(Cheer.LUCKY, None, 0) in evening.seats.take_signals()


def test_dice_rattle_until_the_host_answers_and_a_lost_line_is_shown(driver):
    with Evening(driver, "human", "baseline") as evening, closing(RoughProxy(evening.link)) as proxy:
        evening.come(proxy.link)
        evening.race(build_setup())
        race = evening.shows(RaceScene)
        evening.wait(lambda: race.desks[0].prompt)
        proxy.swallows.add(Side.SERVER)
        tray = race.arena.panels[0].tray
        evening.wait(lambda: tray.is_rattling, {0: RIGHT_KEYS})
        driver.wait(3)
        look = tray.look
        driver.step()
        assert tray.is_rattling and tray.settled and tray.look != look
        proxy.cut(Side.SERVER)
        evening.wait(race.warning.words)
        assert any("connection is lost" in words for words in driver.words())
        proxy.cut()
        evening.wait(lambda: race.desks[0].prompt)
        assert not tray.is_rattling and not race.warning.words()


def test_a_slow_call_is_explained_and_can_be_cancelled(driver):
    driver.app.settings.reduced_motion = True
    with Evening(driver, "human", "baseline") as evening, closing(RoughProxy(evening.link)) as proxy:
        proxy.swallows.add(Side.SERVER)
        evening.paste(proxy.link)
        assert "[hourglass] Calling the host…" in driver.words() and not driver.scene.still
        driver.wait(5)
        assert any("No answer yet" in words and "30 s" in words for words in driver.words())
        driver.click("Cancel")
        assert driver.app.visiting.visit is None and "Join" in driver.words() and not driver.scene.problem


def test_the_join_command_shows_its_wait_in_the_window_and_fails_with_the_cause(monkeypatch, capsys):
    shown, step = set(), App.step
    monkeypatch.setattr(App, "step", lambda app, dt: shown.add(type(app.scene)) or step(app, dt))
    monkeypatch.setattr("game.net.guest.line.ANSWER_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert main(["join", f"http://127.0.0.1:{mute.getsockname()[1]}/#key"]) == 2
    assert shown == {JoinScene} and "Nobody answers" in capsys.readouterr().err


def test_a_guest_leaves_a_race_and_finds_rejoin(driver):
    with Evening(driver, "human", "baseline") as evening:
        evening.come()
        evening.race(build_setup())
        evening.shows(RaceScene)
        driver.app.flow.leave_race()
        driver.step()
        through("Online", "Rejoin")(driver, RIGHT_KEYS)
        assert list(evening.shows(RaceScene).desks) == [0]
        evening.room.remove(evening.room.members[0])
        assert evening.shows(Dialog).message == Reason.REMOVED.words
        driver.press(RIGHT_KEYS, Command.CONFIRM)
        driver.showing(TitleScene)


def test_a_guest_with_no_token_is_offered_their_seat_by_name_and_waits_for_a_player_to_agree(driver):
    with Evening(driver, "human", "human") as evening:
        ann, bob = (evening.guest().sit(name=name) for name in ("Ann", "Bob"))
        evening.race(build_setup())
        ann.close()
        evening.paste(evening.link)
        race = evening.shows(RaceScene)
        evening.wait(lambda: evening.entrants[0].presence is Presence.AWAY)
        evening.seats.tick(10, {}, ())
        evening.shows(SeatsScene)
        assert not race.desks
        driver.click("I am Ann")
        evening.wait(lambda: evening.seats.state.claims)
        bob.ask("judge", claimant={"kind": "other-pc", "number": 3}, agrees=True)
        evening.wait(lambda: driver.scene is not race and isinstance(driver.scene, RaceScene))
        assert list(driver.scene.desks) == [0]


def test_two_people_at_one_pc_both_claim_with_no_window_and_either_can_think_again(driver):
    with Evening(driver, "human", "human") as evening:
        owners = [evening.guest().sit(name=name) for name in ("Ann", "Bob")]
        evening.race(build_setup())
        for owner in owners:
            owner.close()
        evening.paste(evening.link)
        evening.wait(lambda: all(each.presence is Presence.AWAY for each in evening.entrants))
        evening.seats.tick(10, {}, ())
        evening.shows(SeatsScene)
        for label, claims in (("I am Ann", 1), ("Cancel", 0), ("I am Ann", 1), ("I am Bob", 2)):
            # The screen ignores presses for a moment after it hears of a claim, however late that is.
            evening.wait(lambda: ("Cancel" in driver.words()) == bool(evening.seats.state.claims))
            evening.wait(lambda label=label: any(label in each for each in driver.words()))
            driver.wait(0.6)
            driver.click(label)
            evening.wait(lambda claims=claims: len(evening.seats.state.claims) == claims)
        evening.wait(lambda: any("asks for the seat of" in each for each in driver.words()))


def test_a_second_person_keeps_their_seat_while_the_host_plays_something_else(driver):
    with Evening(driver, "human", "human") as evening:
        lobby = evening.come()
        driver.press(LEFT_KEYS, Command.CONFIRM)
        evening.wait(lambda: lobby.seats.state.held_by(LEFT_KEYS))
        match, entrants = evening.race(build_setup()).match, evening.entrants
        evening.shows(RaceScene)
        evening.session.rest()
        lobby = evening.shows(GuestLobbyScene)
        evening.session.open_lobby(*fixed_lobby(seated(MOUSE, "easy")))
        evening.wait(lambda: lobby.seats.state.is_lobby)
        driver.wait(1)
        evening.hold(match, entrants)
        assert list(evening.shows(RaceScene).desks) == [0, 1]


def test_a_guest_reads_the_hosts_own_race_drafts_its_cards_and_keeps_it(driver, tmp_path):
    with Evening(driver, "human", "pip@hard") as evening:
        choice = replace(FULL_FRIDAY, course=sprint(tmp_path).legs[0], house_rules=None, bans=frozenset())
        setup = choice.build()
        evening.seats.update(preview=preview_of(setup, 3), rules=HouseRules(hints=False))
        evening.come()
        assert {
            *("[trophy] Cup of 3 races · No hints", "[bot] Hard bot", "Friday"),
            f"A course of the host’s own · About {minutes(setup, 1)} minutes",
            f"A [foot] costs 3[money], not 4.  {literal('Turbo [dog]')}: Gain 2[foot].",
        } <= set(driver.words())
        choose(driver, RIGHT_KEYS, "Friday")
        assert {card_text(card) for card in setup.cards} <= set(driver.words())

        begin_draft(evening.seats, choice, Random(1))
        evening.shows(DraftScene)
        driver.wait(0.5)
        before = evening.seats.state.draft
        driver.press(RIGHT_KEYS, Command.DOWN)
        card = driver.scene.focus.current.card
        driver.press(RIGHT_KEYS, Command.CONFIRM)
        evening.wait(lambda: evening.seats.state.draft != before)
        assert evening.seats.state.draft.picks[len(before.picks)] == Pick(card.id, 0)
        evening.seats.update(draft=None)
        evening.shows(GuestLobbyScene)

        match = new_match(setup, evening.entrants, 1)
        play_bots(match, [make_bot("baseline", 1, 0)] * 2)
        match.record.tags = {TABLE_RULES_TAG: "no-hints clock-30"}
        evening.hold(match, evening.entrants)
        evening.shows(GuestResultsScene)
        driver.wait(1)
        choose(driver, RIGHT_KEYS, "Keep this set-up")
        choose(driver, RIGHT_KEYS, "Keep this set-up")
        (kept,) = (each.choice for each in saved_setups())
        assert (kept.build(), kept.house_rules) == (setup, HouseRules(hints=False, idle_seconds=30))


def test_a_latecomer_watches_a_course_that_this_pc_lacks_and_keeps_its_record(driver, tmp_path):
    with Evening(driver, "baseline", "baseline") as evening:
        evening.race(sprint(tmp_path))
        (tmp_path / "sprint.tmx").unlink()
        (slow := evening.session.host.link()).send(Seen(-1))  # A screen that bots wait for.
        evening.paste(evening.link)
        race = evening.shows(RaceScene)
        assert not race.desks and any("watching" in words for words in driver.words())
        slow.close()
        podium = evening.shows(GuestResultsScene)
        assert podium.record.id == evening.session.last_record.id and not driver.app.progress.sync().results


def test_the_meadow_of_a_strangers_course_has_no_seams(driver):
    course, area = build_setup().legs[0], pygame.Rect(-200, -200, 600, 400)
    whole, part = (plain_spaces(course, 0.5, each) for each in (area, pygame.Rect(-100, -200, 150, 150)))
    assert pygame.image.tobytes(whole.subsurface(100, 0, 150, 150), "RGB") == pygame.image.tobytes(
        part, "RGB"
    )
    assert pygame.transform.average_color(part)[:3] != GRASS


@pytest.mark.parametrize("language", i18n.languages())
def test_the_largest_text_fits_in_the_errors_and_the_lobby(driver, language):
    driver.app.settings.text_size, driver.app.settings.language = 125, language
    driver.app.apply_settings()
    with Evening(driver, "human", "human", "pip@hard") as evening:
        evening.seats.update(
            preview=preview_of(replace(FULL_FRIDAY, setup_id="grand-finale").build(), 7),
            rules=HouseRules(False, False, 300),
        )
        evening.paste(evening.link[:-1] + "0")
        assert evening.wait(lambda: driver.scene.problem) == Reason.WRONG_KEY.words
        written = driver.written()
        evening.come()
        assert {item.text for item in written + driver.written() if not item.fits} == set()
