"""Progress for tests to start from."""

import shutil
from pathlib import Path

from game.bots import make_bot
from game.courses.setups import build_setup
from game.records import Match, Participant
from game.records.progress.file import read_progress
from game.records.progress.results import Progress
from game.records.progress.store import progress_path
from game.rules import Handicap
from tools.driving.recorded_races import play_bots

FORMAT_1 = Path(__file__).with_name("progress-1.json")
FORMAT_2 = Path(__file__).with_name("progress-2.json")
"""Never edit these: every later version must read them as they are."""


def progress_in(path):
    kept = read_progress(path)
    return Progress.of(kept.in_order(), kept.days_begun)


def install_progress(sample=FORMAT_1):
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(sample, progress_path())


def finished_race(players=("human", "easy"), tags=None, name="", handicap=None, seed=3):
    """A record of a race in which the first seat, played by `baseline`, beats rivals that play at random."""
    runners = [Participant(players[0], name, handicap=handicap or Handicap()), *map(Participant, players[1:])]
    match = Match.begin(build_setup(), runners, seed, tags=tags)
    bots = [make_bot("random" if seat else "baseline", seed, seat) for seat in range(len(players))]
    assert play_bots(match, bots).winner == 0
    return match.record
