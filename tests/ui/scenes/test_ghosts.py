"""Racing a ghost, and sharing the daily race, through the window."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pygame
import pytest

from game import paths
from game.modes.continuing import latest_unfinished
from game.modes.daily import tries
from game.modes.ghost.run import Ghost, ghost_in
from game.play.link.client import Client
from game.play.seats.entrant import Entrant
from game.records import Match, read_record, saved_races, write_record
from game.records.progress.finishes import Person
from game.records.saves.library import race_path
from game.rules import Ask
from game.ui.input.intents import Command
from game.ui.race.parts.strip import lane_rect
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.tour import daily
from game.ui.scenes.tour.ghost import GhostScene
from tests.courses.maps import SAVES
from tests.records.results import finished_race
from tests.ui.scenes.launching import launched, podium, racing
from tools.driving.playing import asked, host_of, open_race, play_until, record_of, until
from tools.driving.recorded_races import recorded
from tools.driving.screens import choose

DAY = date(2027, 1, 1)


@pytest.fixture(scope="module")
def old():
    return finished_race(("human", "random"), name="Оля")


@pytest.fixture
def sent(old, tmp_path):
    write_record(old, path := tmp_path / "from a friend.json")
    return path


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


def keep(driver, record):
    write_record(record, race_path(record.id))
    driver.app.progress.count(record)


def play(driver, scene, pad, condition):
    def is_met():
        host_of(scene)._saver.flush()  # bots wait for the autosave, so the frames must too
        return condition()

    play_until(driver, scene, {0: pad}, is_met)


def test_a_dropped_records_ghost_runs_round_by_round_and_outlives_its_file(old, sent):
    ghost, track = Ghost.of(old, 0), old.setup.track
    with launched() as (driver, pad):
        driver.app.settings.reduced_motion = False
        drop(driver, sent)
        assert "[lock] The dice are known, so this race earns no medal, feat or record." in driver.words()
        choose(driver, pad, "Start")
        scene = racing(driver)
        assert (record_of(scene).seed, record_of(scene).setup) == (old.seed, old.setup)
        for number in (2, 3, 4):
            play(driver, scene, pad, lambda: scene.arena.shown.round == number)  # noqa: B023
            driver.wait(0.5)
            assert scene.arena.board.shown_ghost.figure.place == ghost.place_after(number - 1, track)
    sent.unlink()
    with launched() as (driver, pad):
        choose(driver, pad, "Continue")
        driver.step()
        place = racing(driver).arena.board.shown_ghost.figure.place
        assert place == ghost.place_after(3, track) != track.start
        arena = racing(driver).arena
        lane = lane_rect(driver.app.metrics, arena.at.top)
        marked = [int(item.text.split()[0]) for item in driver.written() if lane.contains(item.covered)]
        places = [place, *(figure.place for figure in arena.board.figures)]
        assert sorted(marked) == sorted(map(track.steps_to_go, places))


def test_undoing_a_move_takes_the_ghost_back_too(game, old):
    driver, pad = game
    ghost = Ghost.of(old, 0)
    number = next(number for number, each in enumerate(ghost.rounds, 1) if each.route and number > 1)
    match = Match.begin(old.setup, old.runners, old.seed, tags=ghost.tags())
    for entry in old.entries:
        decision = match.race.decision(0)
        if match.race.round == number and decision and decision.ask is Ask.MOVE:
            break
        match.apply(entry.seat, entry.action)
    scene = open_race(driver, pad, "human", match=match)
    figure = scene.arena.board.shown_ghost.figure
    until(driver, lambda: asked(scene, 0) is Ask.MOVE)
    before = figure.place
    driver.press(pad, Command.CONFIRM)
    until(driver, lambda: figure.place == ghost.rounds[number - 1].route[-1])
    Client(scene.source.link(0)).undo()
    until(driver, lambda: asked(scene, 0) is Ask.MOVE)
    driver.step()
    assert figure.place == before != ghost.rounds[number - 1].route[-1]


@pytest.mark.parametrize(
    ("ghost_of", "seat", "title", "side"),
    [(1, 0, "You beat the ghost!", "ahead"), (0, 1, "The ghost wins", "behind"), (0, 0, "A dead heat", None)],
)
def test_the_podium_gives_the_margin_and_counts_nothing(game, old, ghost_of, seat, title, side):
    driver, pad = game
    ghost = replace(Ghost.of(old, ghost_of), seat=seat)
    podium(driver, replace(old, tags=ghost.tags()))
    first, second = (old.setup.track.steps_to_go(each.place) for each in old.snapshot.table.players)
    margin = f"You were {second - first} steps {side}" if side else "Level"
    said = {title, f"{margin} after round {old.rounds}.", "Repeatable dice: no medal, feat or record."}
    assert said <= set(driver.words())
    assert not driver.app.progress.sync().results
    choose(driver, pad, "Watch again")
    assert driver.showing(ReplayScene).arena.board.shown_ghost.ghost == ghost
    driver.press(pad, Command.BACK)
    choose(driver, pad, "Try again")
    assert ghost_in(record_of(racing(driver))) == ghost


def test_ones_own_best_is_raced_under_todays_name_until_its_record_is_deleted(game, old):
    driver, pad = game
    keep(driver, old)
    driver.app.progress.rename(Person("Оля"), "Olya")
    for label in ("People", "Records", "[ghost] Ghost"):
        choose(driver, pad, label)
    assert {"Olya", f"won in {old.rounds} rounds"} <= set(driver.words())
    driver.press(pad, Command.BACK)
    saved_races()[0].delete()
    choose(driver, pad, "[ghost] Ghost")
    assert "The record of that race is no longer among your saved races." in driver.words()


def test_any_runner_of_a_saved_race_can_be_the_ghost(game, old):
    driver, pad = game
    keep(driver, old)
    driver.app.settings.lineup = [Entrant("human", "Sam", "frog")]
    for label in ("Saved races", "Ghost", "Whose ghost", "Start"):
        choose(driver, pad, label)
    record = record_of(racing(driver))
    assert [(each.player, each.name) for each in record.runners] == [("normal", ""), ("human", "Sam")]
    assert ghost_in(record) == Ghost.of(old, 1)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged or cut off"),
        (
            lambda path: path.write_text(path.read_text().replace('"version":2', '"version":99')),
            "newer version",
        ),
        (lambda path: write_record(recorded("human", "easy", actions=5), path), "not finished"),
    ],
)
def test_a_record_with_no_ghost_says_why_and_is_left_alone(game, sent, spoil, said):
    driver, _pad = game
    spoil(sent)
    before = sent.read_bytes()
    drop(driver, sent)
    assert any(said in words for words in driver.words())
    assert sent.read_bytes() == before


def test_a_record_in_utf_16_is_taken_and_other_files_are_not(game, sent):
    driver, _pad = game
    sent.write_text(sent.read_text(), "utf-16")
    for _twice in range(2):
        drop(driver, sent)
    assert [type(scene) for scene in driver.app.stack][1:] == [GhostScene]
    drop(driver, sent.parent)
    assert driver.app.toasts.messages == ["The file is not the record of a race."]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty. Download"),
        (b"\xef\xbb\xbf\r\n", "is empty. Download"),
        (b"\n<!DOCTYPE html><title>Sign in</title>", "is a web page."),
        ('<!-- saved --><HTML><pre>{"format": "cubitos-race"'.encode("utf-16"), "is a web page."),
        (b"404: Not Found", "is not the record of a race, a set-up or a map."),
        (b'{"format": "cubitos-progress"}', "is not the record of a race, a set-up or a map."),
    ],
)
def test_a_failed_download_is_called_what_it_is_and_opens_nothing(game, tmp_path, content, words):
    driver, _pad = game
    (file := tmp_path / "race.json").write_bytes(content)
    title = driver.scene
    drop(driver, file)
    assert driver.scene is title and driver.app.toasts.messages[0].startswith(f"“race.json” {words}")


def test_a_map_in_json_is_still_taken(game, tmp_path):
    driver, _pad = game
    shutil.copytree(SAVES, tmp_path / "maps")
    saved = min((tmp_path / "maps").glob("*.tmj"))
    drop(driver, saved.rename(saved.with_suffix(".json")))
    assert isinstance(driver.scene, LobbyScene) and "Start" in driver.words()


def test_a_record_dropped_on_a_race_does_not_end_it(game, sent):
    driver, pad = game
    scene = open_race(driver, pad, "easy")
    drop(driver, sent)
    assert (driver.scene, driver.app.toasts.messages[0][:21]) == (scene, "Leave this race first")


@pytest.mark.parametrize(("label", "tags"), [("First try", {"daily"}), ("Start", {"ghost"})])
def test_a_ghost_of_today_offers_the_first_try_before_it_shows_the_dice(game, old, monkeypatch, label, tags):
    driver, pad = game
    monkeypatch.setattr(tries, "today", lambda: DAY)
    driver.app.flow.ghost(replace(old, tags={"daily": str(DAY)}))
    choose(driver, pad, label)
    assert set(record_of(racing(driver)).tags) == tags
    daily.start_daily(driver.app, DAY)
    assert "later-try" in record_of(racing(driver)).tags


def test_the_daily_race_gives_a_result_to_copy_and_a_record_that_a_friend_can_race(game, old):
    driver, pad = game
    first = replace(old, tags={"daily": str(DAY)})
    keep(driver, first)
    podium(driver, first)
    for label in ("Share", "Copy the result", "Save the record", "Open the folder"):
        choose(driver, pad, label)
    assert pygame.scrap.get_text() == f"Cubitos · Daily race · {DAY}\nFirst try: won in {old.rounds} rounds"
    [(_file_manager, shown)] = driver.commands
    [path] = Path(shown).iterdir()
    assert (path.name, read_record(path).entries) == ("cubitos-2027-01-01-Оля.json", old.entries)
    drop(driver, path)
    assert f"[calendar] {DAY}" in driver.words()
    assert latest_unfinished() is None


def test_a_record_that_cannot_be_saved_says_why(game, old):
    driver, pad = game
    keep(driver, replace(old, tags={"daily": str(DAY)}))
    paths.sending_folder().write_text("in the way")
    driver.app.flow.share_daily(DAY)
    choose(driver, pad, "Save the record")
    assert any(words.startswith("The record cannot be saved: ") for words in driver.words())
