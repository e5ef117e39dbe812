"""The simulator's speed and memory, and the bots' thinking time: python -m tools.measure.simulator

The yardstick is Catanatron 3.2.1, which is not a dependency: `pip install --target DIR catanatron==3.2.1`,
then pass `--catanatron DIR`.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from statistics import mean, quantiles

from game.bots import Bot, make_bot
from game.bots.workers import keep_numpy_to_one_thread
from game.modes.custom.choice import RaceChoice
from game.rules import Action, Decision, Race, View
from game.simulate import Series
from game.simulate.series import play_out

_FOUR_BASELINES = ("baseline",) * 4
_TURNS, _RACES_IN_A_TURN, _GAMES_IN_A_TURN = 20, 50, 8


def _series(setup: str, players: tuple[str, ...], races: int) -> Series:
    return Series(RaceChoice(setup).build, players, 1, races)


def _our_races(setup: str) -> Callable[[int], tuple[int, int]]:
    series = _series(setup, _FOUR_BASELINES, _TURNS * _RACES_IN_A_TURN)

    def play(turn: int) -> tuple[int, int]:
        tally = series.play(range(turn * _RACES_IN_A_TURN, (turn + 1) * _RACES_IN_A_TURN))
        return tally.races, tally.actions

    return play


def _catanatron_games(turn: int) -> tuple[int, int]:
    catanatron, actions = import_module("catanatron"), 0
    for number in range(_GAMES_IN_A_TURN):
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game = catanatron.Game(players, seed=1 + turn * _GAMES_IN_A_TURN + number)
        game.play()
        actions += len(game.state.actions)
    return _GAMES_IN_A_TURN, actions


def speed() -> None:
    """The engines take turns, so that whatever else the machine is doing slows them alike."""
    try:
        import_module("catanatron")
    except ImportError:
        sys.exit(f"Catanatron is not installed.\n{__doc__}")
    engines = {"Catanatron": _catanatron_games, **{name: _our_races(name) for name in ("race-1", "random")}}
    totals = {name: [0.0, 0.0, 0.0] for name in engines}
    for turn in range(_TURNS):
        for name, play in engines.items():
            began = time.process_time()
            figures = *play(turn), time.process_time() - began
            totals[name] = [total + more for total, more in zip(totals[name], figures, strict=True)]
    yardstick = totals["Catanatron"][0] / totals["Catanatron"][2]
    for name, (games, actions, seconds) in totals.items():
        rate = games / seconds
        print(f"{name:11}{rate:7.1f} games/s ({rate / yardstick:4.1f} x){actions / seconds:9,.0f} actions/s")


class _Timed(Bot):
    def __init__(self, bot: Bot, times: list[float]) -> None:
        super().__init__()
        self._bot, self._times = bot, times

    def choose(self, view: View, decision: Decision) -> Action:
        began = time.process_time()
        action = self._bot.choose(view, decision)
        self._times.append(time.process_time() - began)
        return action


def thinking() -> None:
    """One seat of each in four-player races, the first of them with nothing worked out yet."""
    series = _series("random", ("master", "hard", *_FOUR_BASELINES[2:]), 100)
    races: list[list[list[float]]] = []
    for seed in map(series.race_seed, range(series.races)):
        races.append([[] for _ in series.players])
        bots = [
            _Timed(make_bot(name, seed, seat), races[-1][seat]) for seat, name in enumerate(series.players)
        ]
        play_out(Race(series.setup_for(seed), len(bots), seed, quiet=True), bots)
    for seat, name in enumerate(series.players[:2]):
        sums, times = [sum(race[seat]) for race in races], [1000 * t for race in races for t in race[seat]]
        print(f"{name}: {mean(sums):.2f} CPU s a race, {max(sums):.2f} at most")
        print(f"{name}: decisions p99 {quantiles(times, n=100)[-1]:.0f} ms, {max(times):.0f} ms at most")


def _simulate(races: int, jobs: int) -> tuple[float, float]:
    """The seconds and the peak megabytes of the real command."""
    flags = (
        f"--setup random --players {','.join(_FOUR_BASELINES)} --seed 1 --races {races} --jobs {jobs} --json"
    )
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "game", "simulate", *flags.split()], stdout=subprocess.PIPE
    ) as run:
        assert run.stdout
        assert json.load(run.stdout)["races"] == races
        peak = os.wait4(run.pid, 0)[2].ru_maxrss
    return time.perf_counter() - began, peak / (2**20 if sys.platform == "darwin" else 2**10)


def jobs() -> None:
    load = os.getloadavg()[0]
    one, two = _simulate(3000, 1)[0], _simulate(3000, 2)[0]
    print(f"3,000 races: one job {one:.1f} s, two {two:.1f} s ({one / two:.2f} x); load {load:.1f}")


def memory() -> None:
    for races in (1000, 10_000):
        print(f"{races:,} races: {_simulate(races, 1)[1]:.0f} MB at most")


def main() -> None:
    # Memory is first: a child's peak starts from its parent's, which the other measures raise.
    measures = {measure.__name__: measure for measure in (memory, speed, thinking, jobs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures, help="take one measure")
    parser.add_argument("--catanatron", metavar="DIR", help="where Catanatron is installed")
    args = parser.parse_args()
    keep_numpy_to_one_thread()
    if args.catanatron:
        sys.path.append(args.catanatron)
    for name in [args.only] if args.only else measures:
        measures[name]()


if __name__ == "__main__":
    main()
