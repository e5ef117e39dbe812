"""What version 1.0.0 itself wrote and worked out. If a test here fails, mend the game, and never a file."""

import json
import shutil
from pathlib import Path

import pytest

from game import paths
from game.bots import make_bot
from game.bots.thinker import Thinker
from game.cli import main
from game.commands.flags import RaceFlags
from game.courses.codes import read_code, write_code
from game.courses.setups import as_of, build_setup
from game.modes.custom.file import remembered_choice
from game.records import Match, check, read_record, saved_races, write_record
from game.rules import CARDS, PASS, Ask, Die, Race
from game.simulate.report.analysis import analyse
from game.ui.settings import Settings
from tests.records.results import progress_in

FOLDER = Path(__file__).with_name("1.0.0")
RESULTS = json.loads((FOLDER / "results.json").read_text())

every_race = pytest.mark.parametrize("name", RESULTS["endings"])


def saved(name):
    return read_record(FOLDER / "races" / f"{name}.json")


def ending(race, apply):
    """`baseline` plays every seat, the lowest first."""
    actions = 0
    while race.winner is None:
        seat = race.waiting_seats()[0]
        apply(seat, make_bot("baseline", 0, seat).choose(race.view(seat), race.decision(seat)))
        actions += 1
    return {"winner": race.winner, "rounds": race.round, "actions": actions}


@every_race
def test_a_race_checks_and_plays_on_as_it_would_have(name, tmp_path):
    assert check(saved(name)).divergence is None
    match = Match.resume(saved(name))
    assert ending(match.race, match.apply) == RESULTS["endings"][name]
    write_record(match.record, tmp_path / "again.json")
    assert read_record(tmp_path / "again.json") == match.record
    assert check(match.record).divergence is None


def test_the_races_are_listed_and_stay_where_they_are():
    shutil.copytree(FOLDER / "races", paths.races_folder())
    assert sorted(race.opened().id for race in saved_races()) == sorted(RESULTS["endings"])


def test_a_race_shows_its_cards_as_they_were():
    setup = saved("all-three-finished").setup
    for colour in (Die.WHITE, Die.RED, Die.GREEN):
        assert setup.card(colour).text != CARDS[setup.card(colour).id].text


def test_undo_reaches_back_past_an_old_card():
    match = Match.resume(saved("champion-into-discard"))
    seat = match.record.entries[-1].seat
    match.undo(seat)
    assert (match.race.decision(seat).ask, match.race.decision(seat).options.least > 0) == (Ask.DRAW, True)


def test_todays_judge_reports_on_an_old_race_and_it_can_be_tried_again():
    record = saved("all-three-finished")
    assert len(analyse(record).rounds) == record.rounds
    assert Match.retry(record, len(record.entries) - 1, seed=1).record.setup == record.setup


def test_an_old_fat_cat_is_answered_by_a_bot_in_its_worker_process():
    match = Match.resume(saved("fat-cat"))
    thinker = Thinker(match.record.setup, 1)
    try:
        seat = match.race.waiting_seats()[0]
        assert PASS not in match.race.decision(seat).options
        assert thinker.choose("hard", match.race.view(seat)).result(60) in match.race.decision(seat).options
    finally:
        thinker.close()


@pytest.mark.parametrize("code", RESULTS["codes"])
def test_a_code_starts_the_same_race(code):
    shared = read_code(code)
    race = Race(shared.setup, len(shared.players), shared.seed)
    assert (ending(race, race.apply), write_code(shared)) == (RESULTS["codes"][code], code)


def test_a_seed_draws_the_same_random_race():
    setups = {seed: build_setup("random", seed=int(seed)) for seed in RESULTS["random"]}
    drawn = {
        seed: " ".join(each.id for each in (*setup.legs, *setup.cards)) for seed, setup in setups.items()
    }
    assert drawn == RESULTS["random"]


@pytest.mark.parametrize("flags", RESULTS["simulate"])
def test_baseline_gives_the_same_result_under_the_first_revision(flags, capsys, monkeypatch):
    todays = RaceFlags.setup
    monkeypatch.setattr(RaceFlags, "setup", lambda self, seed: as_of(todays(self, seed), 1))
    assert main(["simulate", *flags.split(), "--json"]) == 0
    result, released = json.loads(capsys.readouterr().out), RESULTS["simulate"][flags]
    assert {key: result[key] for key in released} == released


def test_progress_opens_whole():
    results = progress_in(FOLDER / "progress.json").results
    assert [(each.name, each.rounds, each.tour) for each in results] == [
        ("Оля", 12, None),
        ("Оля", 8, "race-3"),
    ]


def test_settings_open_whole():
    stored = json.loads((FOLDER / "settings.json").read_bytes())
    settings = Settings.from_json(stored)
    assert (settings.language, settings.text_size, settings.lineup[0].name) == ("uk", 112, "Оля")
    assert remembered_choice(settings.last_race).cards == ("fat-cat", "champion", "up-to-11")
    assert settings.to_json().keys() >= stored.keys()
