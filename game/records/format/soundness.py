"""Whether a race could have left these events and this snapshot, so that it is safe to show and play on."""

from collections import Counter
from random import Random
from typing import assert_never

from game.records.errors import require
from game.records.format import limits
from game.records.record import Record, Snapshot
from game.records.rerun import check
from game.rules import COLOURS, Die, Piece, Setup, Zone, events
from game.rules.state import Player, Stage, Table

_TRIALS = 6
_TRIAL_ACTIONS = 60
"""For each seat."""


def check_events(record: Record) -> None:
    """Raise `Flaw` for an event that no race with these seats and dice could have reported."""
    require(all(_fits(event, record) for event in record.opening), "beginning.events")
    for number, entry in enumerate(record.entries):
        require(all(_fits(event, record) for event in entry.events), f"entries.{number}.events")


def _fits(event: events.Event, record: Record) -> bool:
    seats = len(record.runners)
    match event:
        case events.RoundBegan():
            return len(event.limits) == seats
        case events.SwordsCounted():
            return len(event.swords) == seats
        case events.RaceWon():
            return event.winner == record.winner and sorted(event.standings) == list(range(seats))
        case events.Rolled():
            return all(_can_show(piece, record.setup, event.seat) for piece in event.results)
        case events.Placed() | events.Used():
            return bool(event.piece.face) and _can_show(event.piece, record.setup, event.seat)
        case events.RunBegan() | events.Affected() | events.Busted() | events.Passed():
            return True
        case events.Gained() | events.Moved() | events.RewardTaken() | events.Finished() | events.TurnEnded():
            return True
        case events.DieGained() | events.SoldOut() | events.DieGiven():
            return True
        case events.DiceMoved() | events.DiceLost():
            return bool(event.pieces)
        case _:
            assert_never(event)


def _can_show(piece: Piece, setup: Setup, seat: int) -> bool:
    return piece.face in setup.for_seat(seat).numbers.faces[piece.die]


def check_snapshot(record: Record) -> None:
    """Raise `Flaw` for a snapshot that no race could have reached, or that cannot be played on."""
    snapshot, seats = record.snapshot, len(record.runners)
    table = snapshot.table
    require(len(table.players) == len(snapshot.streams) == seats, "snapshot")
    require(table.round or (table.setup.numbers.sprint and table.stage is Stage.RUN), "snapshot.table")
    require((table.stage is Stage.OVER) == (table.winner is not None), "snapshot.table")
    require(all(stream.key.isascii() for stream in snapshot.streams), "snapshot.streams")
    for seat, player in enumerate(table.players):
        require(_is_sound(table, player, seat), f"snapshot.table.players.{seat}")
    _count_dice(table)
    # If the record's own actions lead here, a failed trial is no fault of the file's.
    require(_plays_on(snapshot) or check(record).divergence is None, "snapshot.table.players")


def _is_sound(table: Table, player: Player, seat: int) -> bool:
    pool = player.pool
    # Rivals wait for a gift, so it must never wait itself, or nobody could move.
    gifts = [n for n, step in enumerate(player.agenda) if any(map(step.may_give_to, table.order))]
    return (
        all(piece.zone is zone for zone in Zone for piece in player.zone(zone))
        and all(piece.face and _can_show(piece, table.setup, seat) for piece in player.active)
        and all(piece.die in COLOURS for piece in player.after_move)
        and sum(piece.die is Die.START for piece in pool) == (seat == table.start_seat)
        and len(pool) + len(player.agenda) <= limits.SMALL_NUMBER
        and player.fans <= len(table.setup.numbers.fan_track)
        and gifts in ([], [len(player.agenda) - 1])
    )


def _count_dice(table: Table) -> None:
    held = Counter(piece.die for player in table.players for piece in player.pool if not piece.borrowed)
    for die, in_box in zip(Die, table.setup.dice_in_play(len(table.players)), strict=True):
        require(held[die] + table.supply[die] + table.lost[die] == in_box, f"snapshot.table.supply.{die.id}")


def _plays_on(snapshot: Snapshot) -> bool:
    """Whether the rules can play out the round, tried a few times. Only they know what a step needs."""
    for trial in range(_TRIALS):
        choices = Random(trial)
        try:
            race = snapshot.race()
            for _ in range(_TRIAL_ACTIONS * len(snapshot.streams)):
                if race.winner is not None or race.round > snapshot.table.round:
                    break
                decision = race.decision(choices.choice(race.waiting_seats()))
                assert decision
                race.apply(decision.seat, choices.choice(decision.options))
        except (ArithmeticError, AssertionError, LookupError, RuntimeError, TypeError, ValueError):
            return False
    return True
