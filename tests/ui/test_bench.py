"""What `cubitos bench` measures and reports. Nothing here is timed."""

import json

from game import paths
from game.cli import main
from game.rules import Zone
from game.ui import bench
from game.ui.race.hosting import host_race
from game.ui.scenes.race import RaceScene
from tools.driving.playing import host_of, seated, think_at_once, until


def test_four_seats_toss_fifteen_dice_each_and_runners_move(driver):
    entrants = seated(*["baseline"] * 4)
    scene = RaceScene(
        driver.app, host_race(driver.app, bench.busy_match(entrants), entrants), entrants, speed=1.0
    )
    driver.drawing = False
    think_at_once(host_of(scene))
    driver.open(scene)
    arena = scene.arena

    def tossing():
        return [len(panel.pieces(Zone.ROLL)) for panel in arena.panels if not panel.tray.settled]

    def running():
        return any(figure.moving for figure in arena.board.figures)

    until(driver, lambda: len(tossing()) == 4 and min(tossing()) >= 15, frames=900, dt=1 / 60)
    until(driver, running, frames=900, dt=1 / 60)


def test_json_has_the_documented_keys(monkeypatch, capsys):
    timings = bench.Timings(
        [float(n) for n in range(1, 200)], flips=[1, 1], cpu=[1, 1], blits=[1.0, 2.0, 9.0]
    )
    monkeypatch.setattr(bench, "measure", lambda app: timings)
    players_own = paths.data_folder()
    assert main(["bench", "--json"]) == 0
    assert paths.data_folder() == players_own
    report = json.loads(capsys.readouterr().out)
    assert (report["frame_ms"]["p50"], report["frame_ms"]["p99"], report["blit_ms"]) == (100, 198, 2)
