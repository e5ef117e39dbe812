"""How a race stood, round by round."""

from game.bots.advice import win_chances
from game.records import Record
from game.records.rerun import play_through
from game.rules import Die
from game.rules.state import Player, Table
from game.simulate.report.figures import Moment


def _dice_owned(player: Player) -> int:
    return sum(piece.die is not Die.START and not piece.borrowed for piece in player.pool)


def moment_of(table: Table) -> Moment:
    return Moment(
        tuple(win_chances(table)),
        tuple(table.setup.track.steps_to_go(player.place) for player in table.players),
        tuple(map(_dice_owned, table.players)),
    )


def rounds_of(record: Record) -> tuple[Moment, ...]:
    """Each round as it began. Raises `Divergence`."""
    rounds: list[Moment] = []
    for race in play_through(record):
        while len(rounds) < race.round:
            rounds.append(moment_of(race.table))
    return tuple(rounds)
