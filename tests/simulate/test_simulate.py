import json
import sys

import pytest

from game.cli import main
from game.records import check, read_record
from game.rules import PUSH, Use
from game.simulate import Tally
from game.simulate.series import play_out
from game.simulate.tally import wilson_interval
from tests.rules.position import position


@pytest.fixture
def simulate(capsys):
    def run(*flags):
        assert main(["simulate", "--seed=1", "--jobs=1", "--json", *flags]) == 0
        figures = json.loads(capsys.readouterr().out)
        assert figures.pop("seconds") >= 0
        return figures

    return run


def test_the_figures_are_the_same_for_any_number_of_jobs(simulate):
    flags = "--setup=random", "--players=normal,easy,random", "--races=5"
    figures = simulate(*flags)
    assert simulate(*flags, "--jobs=2") == figures != simulate(*flags, "--seed=2")
    assert len(figures["cards"]) > 8


def test_the_figures_agree_with_the_saved_records(simulate, tmp_path):
    flags = "--players=baseline,easy,baseline", "--races=6"
    figures = simulate(*flags, f"--save={tmp_path / 'new'}")
    assert figures == simulate(*flags)
    records = [read_record(file) for file in sorted((tmp_path / "new").glob("*.json"))]
    tables = [record.snapshot.table for record in records]
    assert [record.start_seat for record in records] == [0, 1, 2, 0, 1, 2]
    assert check(records[0]).winner == records[0].winner
    for seat in range(3):
        assert figures["wins"][seat] == sum(record.winner == seat for record in records)
        assert figures["wins_by_start_order"][seat] == sum(
            (r.winner - r.start_seat) % 3 == seat for r in records
        )
    rounds = sorted(record.rounds for record in records)
    assert figures["rounds"] == {"p5": rounds[0], "median": rounds[2], "p95": rounds[5]}
    assert figures["actions"] == sum(len(record.entries) for record in records)
    assert figures["bust_rate"] == sum(p.busts for table in tables for p in table.players) / (3 * sum(rounds))
    card = tables[0].setup.cards[0]
    assert figures["cards"][card.id]["bought"] == sum(table.bought[card.die] for table in tables) > 0


def test_races_stop_at_the_most_rounds(simulate):
    figures = simulate("--races=3", "--max-rounds=2")
    assert (figures["unfinished"], figures["wins"], figures["rounds"]["p95"]) == (3, [0, 0], 2)


def test_a_bot_cannot_hold_up_a_round_for_ever():
    class Fidget:
        def choose(self, view, decision):
            return next((option for option in decision.options if isinstance(option, Use)), PUSH)

    me = position("rock-on", active="green").script("|".join(["green"] * 6000))
    assert play_out(me.race, [Fidget(), Fidget()]) == 10_000


def test_people_get_a_table_and_a_terminal_gets_progress(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "--races=4", "--jobs=1", "--seed=1"]) == 0
    table, progress = capsys.readouterr()
    assert "95% interval" in table
    assert "smelly-cat" in table
    assert "4 of 4 races" in progress


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--players=human,easy", "Only bots"),
        ("--players=easy,clever", "Unknown bot 'clever'"),
        ("--players=easy", "2 to 8 players"),
        ("--players=easy" + ",easy" * 8, "not 9"),
        ("--races=0", "1 or more"),
        ("--setup=race-9", "Unknown set-up"),
        (f"--save={__file__}", "Cannot save"),
    ],
)
def test_bad_input_is_refused_plainly(capsys, flag, complaint):
    assert main(["simulate", "--jobs=1", flag]) == 2
    printed = capsys.readouterr()
    assert complaint in printed.err
    assert not printed.out


@pytest.mark.parametrize(
    ("fault", "complaint"), [("1 / 0", "race 1 of --seed 9"), ("os._exit(1)", "--seed 9")]
)
def test_a_bot_that_fails_in_a_worker_is_named(tmp_path, capsys, fault, complaint):
    (tmp_path / "bad.py").write_text(f"import os\nclass Bad:\n    def choose(self, view, decision): {fault}")
    assert main(["simulate", f"--players=easy,{tmp_path / 'bad.py'}:Bad", "--jobs=2", "--seed=9"]) == 2
    error = capsys.readouterr().err
    assert "bad.py:Bad" in error
    assert complaint in error


def test_wilson_intervals_match_known_values():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_percentile_is_a_length_that_really_occurred():
    tally = Tally([], [], races=100)
    tally.lengths.update({7: 5, 9: 45, 12: 44, 30: 6})
    assert [tally.rounds(percentile) for percentile in (5, 50, 95)] == [7, 9, 30]
