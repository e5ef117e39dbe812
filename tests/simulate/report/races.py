"""Short recorded races to report on."""

from functools import cache

from game.bots import make_bot
from game.courses.setups import build_setup
from game.records import Match, Runner
from game.simulate.report.analysis import analyse
from tests.records.playing import play_bots


def recorded(*players, seed=1, actions=10_000, tags=None):
    """`baseline` plays for the people."""
    match = Match.begin(build_setup("race-1"), [Runner(player) for player in players], seed, tags=tags)
    bots = [make_bot(player.replace("human", "baseline"), seed, seat) for seat, player in enumerate(players)]
    return play_bots(match, bots, actions)


@cache
def reported(*players):
    """A finished race and its report, worked out once. Copy the record before changing it."""
    record = recorded(*players)
    return record, analyse(record)
