"""Progress for tests to start from."""

import shutil
from pathlib import Path

from game.bots import make_bot
from game.courses.setups import build_setup
from game.records import Match, Runner
from game.records.progress_store import progress_path
from game.rules import Handicap
from tools.driving.recorded_races import play_bots

FORMAT_1 = Path(__file__).with_name("progress-1.json")
"""Never edit it: every later version must read it as it is."""


def install_progress():
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FORMAT_1, progress_path())


def finished_race(players=("human", "easy"), tags=None, name="", handicap=None):
    """A record of a race in which the first seat, played by `baseline`, beats rivals that play at random."""
    runners = [Runner(players[0], name, handicap=handicap or Handicap()), *map(Runner, players[1:])]
    match = Match.begin(build_setup(), runners, 3, tags=tags)
    bots = [make_bot("random" if seat else "baseline", 3, seat) for seat in range(len(players))]
    assert play_bots(match, bots).winner == 0
    return match.record
