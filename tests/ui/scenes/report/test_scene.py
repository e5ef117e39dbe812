import multiprocessing.connection
import re
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from unittest.mock import Mock, patch

import pytest
from pygame import Surface

from game import i18n
from game.bots import make_bot
from game.play.seats.devices import LEFT_KEYS, MOUSE
from game.records import Match, Participant, positions, read_record
from game.records.progress.results import result_of
from game.records.saves.library import race_path
from game.records.tags import TOUR_TAG
from game.rules import Gain, events
from game.rules.interpreter import each_push
from game.rules.perks import Perk
from game.rules.vocabulary import Deed
from game.simulate.report import Account, GoodMove, Review
from game.simulate.report.analysis import analyse
from game.ui.drawing import text
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.race import RaceScene
from game.ui.scenes.report import ReportScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.saved_races import SavedRacesScene
from game.ui.scenes.title import TitleScene
from tests.play import stated
from tests.records.playing import autosaved
from tests.rules.position import setup_with
from tools.driving.known_report import FULL_TABLE, answering, open_known_report, settle
from tools.driving.playing import asked, host_of, record_of, seated, until
from tools.driving.recorded_races import play_bots, reported
from tools.driving.screens import choose

PATIENCE = 120
FIGURE = re.compile(r"[+−]?\d+%?")


def finished(driver):
    assert wait([driver.scene.reporter.report], PATIENCE).done
    return settle(driver)


def podium(driver, record, entrants):
    driver.drawing = False
    driver.open(ResultsScene(driver.app, record, entrants))
    driver.wait(0.5)


def test_a_saved_race_is_reported_by_another_process_and_tried_again_by_mouse(driver):
    runners = [Participant("human"), Participant("baseline")]
    match = Match.begin(setup_with(course="S . . . F"), runners, 1)
    record = play_bots(
        match, [make_bot(player, 1, seat) for seat, player in enumerate(("random", "baseline"))]
    )
    known = analyse(record)
    autosaved(Match.resume(record))
    driver.drawing = False
    driver.open(SavedRacesScene(driver.app))
    driver.click("Report")
    report = finished(driver).report
    assert (report.rounds, report.accounts) == (known.rounds, known.accounts)
    assert driver.scene.reporter.progress > 0.75
    assert any("estimate" in words for words in driver.words())
    driver.click("Try again from here")
    assert record_of(driver.scene).fresh_dice[0].entry == known.costliest[0].entry


def test_the_podium_works_nothing_out_and_leaving_the_report_ends_its_process(driver):
    others = set(multiprocessing.active_children())
    podium(driver, reported(*FULL_TABLE)[0], seated(*FULL_TABLE))
    assert set(multiprocessing.active_children()) <= others
    driver.click("Report")
    scene = driver.scene
    while not (workers := set(multiprocessing.active_children()) - others):
        assert not wait([scene.reporter.report], 0.01).done
    driver.press(LEFT_KEYS, Command.BACK)
    assert isinstance(driver.scene, ResultsScene)
    assert isinstance(scene.reporter.report.exception(PATIENCE), BrokenProcessPool)
    assert multiprocessing.connection.wait([workers.pop().sentinel], PATIENCE)


def test_a_race_under_other_rules_says_so(driver):
    record = reported("human", "baseline")[0].copy()
    record.seed += 1
    driver.open(ReportScene(driver.app, record))
    finished(driver)
    assert any("rules have changed" in words for words in driver.words())
    driver.press(LEFT_KEYS, Command.SWITCH, Command.CONFIRM)
    assert not driver.app.running


def test_trying_again_starts_at_that_decision_and_leaves_the_original_alone(driver):
    record, report = reported(*FULL_TABLE)
    match = Match.resume(record)
    match.record.tags[TOUR_TAG] = "race-1"
    record, path = match.record, autosaved(match)
    as_played, on_disk = record.copy(), path.read_bytes()
    driver.open(TitleScene(driver.app))
    pad = driver.plug()
    podium(driver, record, seated(pad, LEFT_KEYS, MOUSE, "baseline"))
    with answering(report):
        choose(driver, pad, "Report")
    settle(driver)
    choose(driver, pad, "Details")
    driver.press(pad, Command.DOWN, Command.RIGHT, Command.CONFIRM)

    scene, mistake = driver.scene, report.costliest[1]
    again, then = host_of(scene).match, list(positions(record))[mistake.entry]
    assert [entrant.device for entrant in scene.entrants] == [pad, LEFT_KEYS, MOUSE, None]
    assert again.record.entries[: mistake.entry] == record.entries[: mistake.entry]
    assert again.race.table.players[mistake.seat] == then.table.players[mistake.seat]
    assert not {stream.key for stream in again.race.streams} & {stream.key for stream in then.streams}
    until(driver, lambda: asked(scene, mistake.seat))
    assert asked(scene, mistake.seat) is mistake.ask

    play_bots(again, [make_bot("baseline", 1, seat) for seat in range(4)])
    driver.app.pop()
    assert read_record(race_path(again.record.id)).tags == {"retry": record.id}
    assert (again.record.winner is not None, result_of(again.record)) == (True, None)
    assert result_of(record).tour == "race-1"
    assert (record, path.read_bytes()) == (as_played, on_disk)


def test_a_bots_decision_is_handed_to_the_player(driver):
    record, report = reported("human", "baseline")
    bots = tuple(replace(runner, player="baseline") for runner in record.runners)
    with answering(report):
        driver.open(ReportScene(driver.app, replace(record, runners=bots)))
    scene = settle(driver)
    seat = scene.report.reviews[0].seat
    driver.click("Try again from here")
    assert isinstance(driver.scene, RaceScene)
    assert driver.scene.holders.people == [seat]
    assert record_of(driver.scene).runners[seat].is_human
    assert not scene.record.runners[seat].is_human


def test_each_chart_names_every_line(driver):
    scene = open_known_report(driver)
    assert "Won" in driver.words()
    driver.click("Details")
    driver.click("Progress")
    assert "Finished" in driver.words()
    driver.press(LEFT_KEYS, Command.SWITCH)
    words = driver.words()
    assert {"Player 1", "Player 2", "Player 3", "Baseline bot"} <= set(words)
    assert all(f"{dice} dice" in words for dice in scene.report.end.dice)


@pytest.mark.parametrize("language", i18n.languages())
def test_the_account_fits_and_each_column_adds_up_as_it_is_written(driver, language):
    i18n.set_language(language)
    open_known_report(driver)
    driver.click(i18n._("Details"))
    scene = driver.scene
    with text.recording() as written:
        scene.paint(Pen(Surface(scene.metrics.size), scene.metrics))
    assert [item.text for item in written if not item.fits] == []
    figures = [int(item.text.strip("%").replace("−", "-")) for item in written if FIGURE.fullmatch(item.text)]
    columns = [figures[first : first + 7] for first in range(0, 28, 7)]
    assert [sum(column[:-1]) for column in columns] == [column[-1] for column in columns]
    assert [column[-1] for column in columns] == [100 * (seat == scene.report.winner) for seat in range(4)]


def test_a_sample_of_the_choices_is_owned_up_to(driver):
    open_known_report(driver, unweighed=40)
    driver.click("Details")
    assert any("scaled from a sample" in words for words in driver.words())


@pytest.mark.parametrize(("kept", "praise"), [(0, "No decision cost much."), (1, "No other decision")])
def test_fewer_than_three_costly_decisions_earn_a_word(driver, kept, praise):
    open_known_report(driver, costliest=reported(*FULL_TABLE)[1].costliest[:kept])
    driver.click("Details")
    words = driver.words()
    assert words.count("Try again from here") == kept
    assert any(line.startswith(praise) for line in words)


def test_the_wait_shows_how_far_the_work_has_come(driver):
    reporter = Mock(report=Future(), progress=0.42)
    with patch("game.ui.scenes.report.scene.Reporter", return_value=reporter):
        driver.open(ReportScene(driver.app, reported(*FULL_TABLE)[0]))
    assert "42%" in driver.words()
    reporter.progress = 0.9
    assert "90%" in driver.words()


def test_each_person_has_a_page_which_praises_only_a_move_that_earned_it(driver):
    worst = reported(*FULL_TABLE)[1].costliest[0]
    best = GoodMove(worst.entry, worst.view, worst.decision, worst.better, worst.chosen, 0.61, 0.42)
    open_known_report(driver, reviews=(Review(0, best, None), Review(1, None, worst)))
    first = driver.words()
    driver.press(LEFT_KEYS, Command.SWITCH)
    second = driver.words()
    assert {f"Best move · Round {best.round}", "61% to win", "42% to win"} <= set(first)
    assert {f"Costliest move · Round {worst.round}", "Try again from here"} <= set(second)
    assert "Try again from here" not in first
    assert not any("Best move" in words for words in second)


def test_the_ledger_waits_behind_details_where_a_weak_account_says_so(driver):
    sound, weak = Account(0.25, -0.25, 0, 0, 0, 0), Account(0.25, 1.68, 0, 0, 0, 0)
    open_known_report(driver, accounts=(sound, sound, weak, sound))
    assert not {"Unexplained", "Luck or skill?"} & set(driver.words())
    driver.click("Details")
    words = driver.words()
    assert {"Unexplained", "Luck or skill?", "−193"} <= set(words)
    assert words.count("[risk] Mostly unexplained") == 1


def test_the_report_credits_what_perks_paid(driver):
    def paid(seat, _place):
        return [events.Gained(seat, Gain(credits=2), perk="dare")]

    setup = replace(stated.SETUP, perks=((Perk("dare", "Dare", (each_push(Deed.CREDITS, 2),)),), (), (), ()))
    record = stated.stated(*[[[paid, stated.run(1)], [], [], []]] * 3, setup=setup)
    with answering(replace(reported(*FULL_TABLE)[1], reviews=(Review(0, None, None),))):
        driver.open(ReportScene(driver.app, record))
    settle(driver)
    driver.click("Perks")
    assert {"Dare", "Paid 6[credit]"} <= set(driver.words())
