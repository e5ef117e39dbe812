import json
from dataclasses import replace
from unittest.mock import ANY

import pytest

from game.cli import main
from game.play.shown.awards import awards_of
from game.records import Participant, write_record
from game.rules.events import DieGained
from game.simulate.report import Account, GoodMove, Review
from tools.driving.recorded_races import recorded, reported


@pytest.fixture
def path(tmp_path):
    return tmp_path / "race.json"


def report(path, capsys, *flags):
    status = main(["replay", str(path), "--report", *flags])
    return status, *capsys.readouterr()


def test_the_json_gives_chances_by_round_and_luck_by_seat_as_any_other_run_does(path, capsys):
    record, known = reported("human", "baseline")
    write_record(record, path)
    status, out, _err = report(path, capsys, "--json")
    figures = json.loads(out)
    assert (status, figures["winner"], figures["rounds"]) == (0, record.winner, record.rounds)
    assert figures["win_chance"] == [list(moment.win_chance) for moment in known.rounds]
    assert figures["luck"] == [round(account.own_luck, 4) for account in known.accounts]
    assert figures["choices"] == [account["own_choices"] for account in figures["account"]]
    for seat, account in enumerate(figures["account"]):
        changes = ["own_luck", "rivals_luck", "own_choices", "rivals_choices", "unexplained"]
        assert sum(account[key] for key in changes) == pytest.approx(account["end"] - account["start"])
        assert account["start"] == pytest.approx(figures["win_chance"][0][seat], abs=1e-4)
        assert account["end"] == (seat == record.winner)
    assert figures["awards"] == [award.to_json() for award in awards_of(record)]
    assert {"id": "longest-run", "seat": ANY, "figure": ANY, "round": ANY} in figures["awards"]
    assert 1 <= figures["verdict"]["round"] <= record.rounds
    assert [each["entry"] for each in figures["costliest"]] == [each.entry for each in known.costliest]
    assert [(each["seat"], each["worst"]) for each in figures["reviews"]] == [(0, figures["costliest"][0])]
    assert figures["mostly_unexplained"] == [each.is_mostly_unexplained for each in known.accounts]
    gained = [e for e in record.events() if isinstance(e, DieGained) and e.seat == record.winner]
    assert sorted(
        (each["die"], one["price"]) for each in figures["winners_dice"] for one in each["gained"]
    ) == sorted((event.die.id, event.coins + event.credits) for event in gained)


@pytest.mark.parametrize("actions", [0, 30])
def test_an_unfinished_race_is_reported_as_far_as_it_goes(path, capsys, actions):
    record = recorded("random", "random", "random", actions=actions)
    write_record(record, path)
    figures = json.loads(report(path, capsys, "--json")[1])
    assert (figures["winner"], len(figures["win_chance"]), len(figures["luck"])) == (None, record.rounds, 3)
    assert any(figures["luck"]) == bool(actions)
    assert (len(figures["account"]), figures["verdict"], figures["awards"]) == (3, None, [])
    assert figures["winners_dice"] == figures["reviews"] == []


def test_the_table_names_the_players_and_calls_itself_an_estimate(path, capsys):
    record = recorded("random", "random", actions=30)
    record.runners = (Participant("random", "Ada\x1b"), Participant("random"))
    write_record(record, path)
    _status, out, _err = report(path, capsys)
    assert "seat 0 Ada " in out
    assert "estimate" in out
    assert out.count("better: ") == 3


def test_a_record_that_the_rules_cannot_follow_gets_one_plain_line(path, capsys):
    write_record(recorded("random", "random", actions=20), path)
    path.write_text(path.read_text().replace('"push":false', '"push":true', 1))
    assert report(path, capsys, "--json") == (
        2,
        "",
        "cubitos: The record and the rules part in round 1.\n",
    )


def test_the_table_and_the_json_tell_of_the_best_move_and_of_a_weak_account(path, capsys, monkeypatch):
    record, known = reported("human", "baseline")
    worst = known.costliest[0]
    best = GoodMove(worst.entry, worst.view, worst.decision, worst.better, worst.chosen, 0.6, 0.4)
    accounts = Account(0.5, 1.43, 0, 0, 0, 0), Account(0.5, 0.5, 0, 0, 0, 1)
    told = replace(known, accounts=accounts, reviews=(Review(0, best, None),))
    monkeypatch.setattr("game.simulate.report.analysis.analyse", lambda *_: told)
    write_record(record, path)
    out = report(path, capsys)[1]
    assert f"best   round {best.round}, seat 0" in out
    assert "(60.0%); instead of" in out
    assert "Seat 0's account leaves more unexplained" in out
    assert "Seat 1's account" not in out
    assert "The winner's dice, and what they paid:" in out
    (review,) = json.loads(report(path, capsys, "--json")[1])["reviews"]
    assert (review["best"]["win_chance"], review["best"]["gain"], review["worst"]) == (0.6, 0.2, None)


def test_only_a_terminal_is_shown_progress(path, capsys, monkeypatch):
    write_record(recorded("random", "random", actions=4), path)
    _status, out, err = report(path, capsys, "--json")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    _status, same, bar = report(path, capsys, "--json")
    assert (err, same) == ("", out)
    assert len({line for line in bar.split("\r") if "% of the report" in line}) > 2
