"""What `cubitos bench` measures and reports. Nothing here is timed."""

import json
import shutil
from contextlib import closing

import pytest

from game import paths
from game.cli import main
from game.commands.bench import WAYS
from game.rules import Ask, Zone
from game.ui import bench
from game.ui.race.layout import Shot
from tools.driving.playing import asked, host_of, think_at_once


@pytest.mark.parametrize(("people", "seats"), [(1, 8), (4, 4)])
def test_the_round_is_busy_and_has_every_shot_and_prompt(people, seats):
    with closing(bench.Bench((1280, 720), seats)) as app:
        app.open_lobby(people, None)
        app.confirm()
        scene, shots, asks, most_tossing = app.scene, set(), set(), 0
        think_at_once(host_of(scene))
        arena = scene.arena
        for _ in range(4000):
            scene.source.why_unsaved()  # Bots wait for the disk.
            app.flow.play()
            app.advance(1 / 30)
            shots.add(arena.director.shot)
            asks |= {(seat, asked(scene, seat)) for seat in scene.desks}
            tossing = [panel for panel in arena.panels if panel.tray and not panel.tray.settled]
            most_tossing = max(most_tossing, sum(len(panel.pieces(Zone.ROLL)) >= 15 for panel in tossing))
            if app.flow.is_round_over:
                break
    assert (arena.shown.round, len(arena.panels), most_tossing) == (2, seats, people)
    assert shots == set(Shot)
    assert asks >= {(seat, ask) for seat in range(people) for ask in (Ask.PUSH, Ask.MOVE, Ask.SHOP)}


def test_the_round_is_over_when_the_race_has_left_the_screen():
    with closing(bench.Bench((960, 540))) as app:
        app.open_lobby(1, None)
        app.confirm()
        while not app.scene.arena.shown.round:
            app.advance(0.5)
        assert not app.flow.is_round_over
        app.flow.title()
        assert app.flow.is_round_over


def test_the_race_is_on_the_course_that_was_asked_for():
    with closing(bench.Bench((1280, 720))) as app:
        app.open_lobby(2, "ahead-of-the-curve")
        app.confirm()
        assert app.scene.arena.setup.track.course(0).id == "ahead-of-the-curve"


@pytest.mark.parametrize("way", WAYS)
def test_each_way_of_opening_leads_through_the_main_loop_to_a_race(way, monkeypatch):
    monkeypatch.setattr(bench, "_FRAMES_IN_THE_TITLE", 2)
    monkeypatch.setattr(bench, "_FRAMES_IN_THE_LOBBY", 2)
    monkeypatch.setattr(bench, "_FRAME", 0.25)
    with closing(bench.Bench((960, 540))) as app:
        opens = app.lead_up_to(way, 2, None)
        opens()
        for _ in range(3000):
            app._linger(1)
            if app.flow.arena and not (app.is_loading or app.scene.opening_work):
                break
        assert type(app.scene).__name__ == ("ReplayScene" if way == "replay" else "RaceScene")
        assert (app.flow.arena.shown.round > 1) == (way == "saved")
        assert bool(app.visiting.visit) == (way == "guest")


@pytest.fixture
def measured(monkeypatch):
    calls = []

    def measure(app, people, course, way):
        calls.append((app.metrics.size, people, course, way))
        return bench.Timings([float(n) for n in range(1, 200)], [1, 1], [1, 1], [1, 1], [1.0, 2.0, 9.0])

    monkeypatch.setattr(bench.Bench, "measure", measure)
    return calls


def test_json_has_the_documented_keys(measured, capsys):
    players_own = paths.data_folder()
    assert main(["bench", "--json"]) == 0
    assert paths.data_folder() == players_own
    assert measured == [((1920, 1080), 4, None, "lobby")]
    report = json.loads(capsys.readouterr().out)
    assert set(report) == {"frames", "frame_ms", "flip_ms", "chores_ms", "cpu_ms", "blit_ms", "opening_ms"}
    assert (report["frame_ms"]["p50"], report["frame_ms"]["p99"], report["blit_ms"]) == (100, 198, 2)


def test_a_course_of_the_players_own_is_found_by_its_id(measured):
    shutil.copytree(paths.MAPS / "starter", paths.courses_folder())
    assert main(["bench", "--people", "2", "--size", "1280x800", "--course", "starter"]) == 0
    assert measured == [((1280, 800), 2, str(paths.courses_folder() / "starter.tmx"), "lobby")]


def test_a_generated_course_goes_by_its_id_since_it_has_no_file(measured):
    assert main(["bench", "--course", "surprise-meadow-medium-1"]) == 0
    assert measured == [((1920, 1080), 4, "surprise-meadow-medium-1", "lobby")]


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--people", "0"),
        ("--people", "5"),
        ("--size", "big"),
        ("--size", "10x10"),
        ("--course", "nowhere"),
        ("--opened", "never"),
    ],
)
def test_bad_input_is_named(measured, capsys, flag, value):
    assert main(["bench", flag, value]) == 2
    assert value in capsys.readouterr().err
    assert not measured
