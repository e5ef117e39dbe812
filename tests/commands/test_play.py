import json
from dataclasses import replace

import pygame
import pytest

from game import paths
from game.courses.setups import build_setup
from game.modes.ghost.run import Ghost, ghost_in
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.records import Match, read_record, saved_races, write_record
from game.records.progress.store import ProgressStore
from game.records.tags import may_count
from game.ui.app import App
from tests.courses import maps
from tools.driving.playing import finished_record
from tools.driving.recorded_races import recorded


@pytest.fixture
def short_race(tmp_path):
    course = maps.write(maps.sketch(*["s" + "t" * 4 + "f"] * 2), tmp_path)
    return "play", "--course", str(course), "--seed", "1", "--exit-after-race"


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    """Frames of a fixed length that wait for no clock and draw nothing. The bots think in their process."""

    class Clock:
        def tick(self, _rate=0):
            return 50

    monkeypatch.setattr(pygame, "Clock", Clock)
    monkeypatch.setattr(App, "render", lambda app: pygame.time.wait(1))


def test_one_seed_gives_one_result_at_any_speed(cubitos, short_race):
    ends = []
    for speed in ("10", "1000"):
        status, out, err = cubitos(*short_race, "--players", "random,baseline", "--speed", speed)
        assert (status, err) == (0, "")
        ends.append(json.loads(out))
    records = [race.opened() for race in saved_races()]
    assert ends == [{"winner": record.winner, "rounds": record.rounds} for record in records]
    assert records[0].entries == records[1].entries


def test_a_saved_race_goes_on_in_the_window(cubitos, tmp_path):
    whole = finished_record()
    write_record(Match.retry(whole, len(whole.entries) - 5, seed=1).record, saved := tmp_path / "saved.json")
    status, out, _err = cubitos("play", "--resume", str(saved), "--speed", "1000", "--exit-after-race")
    record = saved_races()[0].opened()
    assert (status, json.loads(out)["winner"]) == (0, record.winner)
    assert record.entries[:50] == whole.entries[:50]


@pytest.mark.parametrize(
    ("body", "said"),
    [("1 / 0", "ZeroDivisionError"), ("'fly'", "illegal action"), ("__import__('os')._exit(3)", "no answer")],
)
def test_a_failing_bot_of_ones_own_gets_a_plain_message(cubitos, short_race, tmp_path, body, said):
    bot = tmp_path / "bot.py"
    bot.write_text(f"class Bot:\n    def choose(self, view, decision):\n        return {body}\n", "utf-8")
    status, out, err = cubitos(*short_race, "--players", f"baseline,{bot}:Bot", "--speed", "1000")
    assert (status, out) == (2, "")
    (line,) = err.splitlines()
    assert "bot.py:Bot" in line
    assert said in line
    assert not any(paths.logs_folder().glob("*"))


def test_each_human_seat_goes_to_the_next_device_that_presses(cubitos, monkeypatch):
    held = []

    def press_then_quit(app):
        for scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_SPACE):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=0))
        app.advance(0)
        held.extend(entrant.device for entrant in app.scene.entrants)
        app.quit()

    monkeypatch.setattr(App, "render", press_then_quit)
    assert cubitos("play", "--players", "human,baseline,human") == (0, "", "")
    assert held == [RIGHT_KEYS, None, LEFT_KEYS]


def test_a_cup_is_played_to_its_end_and_its_seed_fixes_every_race(cubitos, short_race, monkeypatch):
    short = build_setup(course=short_race[2])
    monkeypatch.setattr(
        "game.modes.cup.planning.build_setup", lambda race, **_changes: replace(short, id=race)
    )
    cup = "--cup", "2", "--head-starts", "--players", "random,baseline", "--speed", "1000"
    ended = cubitos(*short_race, *cup)
    records = [race.opened() for race in reversed(saved_races())]
    points = [sum(5 if record.winner == seat else 3 for record in records) for seat in range(2)]
    assert ended == (0, json.dumps({"winner": records[1].winner, "points": points}) + "\n", "")
    assert [record.seed for record in records] == [1, 3757146016]
    assert records[1].runners[1 - records[0].winner].handicap.credits == 1


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--cup 1", "2 to 7 races"),
        ("--cup 8", "2 to 7 races"),
        ("--cup x", "'x'"),
        ("--head-starts", "--cup N"),
    ],
)
def test_a_cup_that_cannot_be_is_refused(cubitos, flags, said):
    status, out, err = cubitos("play", *flags.split())
    assert (status, out) == (2, "")
    assert said in err


def test_a_ghost_gives_its_set_up_and_dice_and_the_margin_is_printed(cubitos, short_race, tmp_path):
    players = "--players", "baseline,random", "--speed", "1000"
    first = json.loads(cubitos(*short_race, *players)[1])
    old = saved_races()[0].path.rename(tmp_path / "old.json")
    status, out, _err = cubitos("play", "--ghost", str(old), *players, "--exit-after-race")
    assert (status, json.loads(out)) == (0, {**first, "ahead_of_ghost": 0})
    assert saved_races()[0].opened().entries == read_record(old).entries


def test_a_person_takes_the_ghosts_seat_unless_players_are_named(cubitos, tmp_path, monkeypatch):
    monkeypatch.setattr(App, "render", App.quit)
    write_record(old := recorded("random", "baseline"), tmp_path / "old.json")
    assert cubitos("play", "--ghost", str(tmp_path / "old.json")) == (0, "", "")
    record = saved_races()[0].opened()
    assert [runner.player for runner in record.runners] == ["random", "human"]
    assert (record.seed, ghost_in(record)) == (old.seed, Ghost.of(old, old.winner))


@pytest.mark.parametrize("flags", [(), ("--players", "human,easy")])
def test_a_ghost_does_not_spend_a_first_try_unannounced(cubitos, tmp_path, monkeypatch, flags):
    shown = []
    monkeypatch.setattr(App, "render", lambda app: (shown.append(type(app.scene).__name__), app.quit()))
    write_record(recorded("random", "baseline", tags={"daily": "2999-01-01"}), tmp_path / "old.json")
    status, _out, err = cubitos("play", "--ghost", str(tmp_path / "old.json"), *flags)
    assert (status, shown) == (0, ["RaceScene" if flags else "GhostScene"])
    assert ("first try" in err) == bool(ProgressStore(pytest.fail).sync().days_begun) == bool(flags)


@pytest.mark.parametrize(("flags", "counts"), [((), True), (("--seed", "0"), False)])
def test_a_race_on_a_given_seed_earns_nothing(cubitos, monkeypatch, flags, counts):
    monkeypatch.setattr(App, "render", App.quit)
    cubitos("play", "--players", "human,baseline", *flags)
    assert may_count(saved_races()[0].opened()) == counts


@pytest.mark.parametrize(
    ("name", "flags", "said"),
    [
        ("no.json", (), "cannot be read"),
        ("old.json", (), "not finished"),
        ("old.json", ("--seed", "0"), "--seed"),
    ],
)
def test_a_ghost_that_cannot_be_raced_is_refused_in_one_line(cubitos, tmp_path, name, flags, said):
    write_record(recorded("human", "easy", actions=5), tmp_path / "old.json")
    status, out, err = cubitos("play", "--ghost", str(tmp_path / name), *flags)
    (line,) = err.splitlines()
    assert (status, out, said in line) == (2, "", True)
