"""One runner's position between two rounds, as a row of numbers. A choice is weighed as a changed row."""

import numpy as np

from game.bots.learned import place_features
from game.bots.learned.arrays import Floats
from game.rules import Die, Piece, Zone
from game.rules.dice import DICE
from game.rules.state import Table

KINDS = len(DICE)
DRAW, ROLL, DISCARD = 0, KINDS, 2 * KINDS
"""Where each zone's counts begin."""
CREDITS, FANS, HAND_TOKENS, EXTRA_DICE, LEADER_LINES, SEATS, PLACE = range(3 * KINDS, 3 * KINDS + 7)
STEPS = PLACE + place_features.STEPS
COLUMNS = PLACE + place_features.PLACE_COLUMNS

UNLIMITED_DICE = 12
"""The extra dice that a draw with no limit counts as."""
_ZONE_COLUMN = {Zone.DRAW: DRAW, Zone.ROLL: ROLL, Zone.ACTIVE: DISCARD, Zone.DISCARD: DISCARD}
_START = Die.START
_LINES_IN_A_STEP = 0.22


def column_of(piece: Piece) -> int:
    """Where a die will be counted when the round is over."""
    return _ZONE_COLUMN[piece.zone] + piece.die


def goal_shift(table: Table) -> int:
    """In a tie-break the finish counts for nothing, and the goal is one step beyond the leaders."""
    if not table.tie_break:
        return 0
    return 1 - min(table.setup.track.steps_to_go(player.began_at) for player in table.players)


def _row(table: Table, seat: int, leader_lines: float, start_seat: int) -> Floats:
    player = table.players[seat]
    row: list[float] = [0] * CREDITS
    free = 0
    for piece in player.pool:
        if not piece.borrowed and piece.die is not _START:
            row[_ZONE_COLUMN[piece.zone] + piece.die] += 1
            free += piece.zone <= Zone.ROLL and piece.die in player.free_dice
    row[ROLL + _START] = seat == start_seat
    extra = UNLIMITED_DICE if player.no_limit else free
    row += [player.credits, player.fans, player.hand_tokens, extra, leader_lines, len(table.players)]
    row += place_features.describe(table.setup.track, player.place)
    row[STEPS] += goal_shift(table)
    return np.array(row, np.float32)


def before_round(table: Table, seat: int) -> Floats:
    """The position of a seat that has not drawn yet."""
    track = table.setup.track
    leader = max((player.began_at for player in table.players), key=track.rank)
    return _row(table, seat, track.lines_behind(leader), table.start_seat)


def after_round(table: Table, seat: int) -> Floats:
    """The position if the seat did nothing more this round, and its rivals had a usual one."""
    track = table.setup.track
    leader = max((rival.began_at for n, rival in enumerate(table.players) if n != seat), key=track.rank)
    come = (
        place_features.describe(track, track.start)[place_features.STEPS]
        - place_features.describe(track, leader)[place_features.STEPS]
    )
    usual_move = min(8, 1.2 + 0.2 * come)
    lines = track.lines_behind(leader) + _LINES_IN_A_STEP * usual_move
    return _row(table, seat, lines, (table.start_seat + 1) % len(table.players))


def as_round_began(table: Table, seat: int) -> Floats:
    """A rival's position with this Roll phase undone, so that it is the same however far they have got."""
    player, numbers = table.players[seat], table.setup.numbers
    row = before_round(table, seat)
    owned = row[:CREDITS].reshape(3, KINDS).sum(axis=0)
    row[:CREDITS] = 0
    row[ROLL:DISCARD] = owned * min(1, player.limit / max(1, owned.sum()))
    row[DISCARD:CREDITS] = owned - row[ROLL:DISCARD]
    row[EXTRA_DICE] = 0
    if player.busted:
        paid = numbers.fan_track[player.fans - 1]
        row[[CREDITS, FANS, HAND_TOKENS]] -= paid.credits, 1, paid.hand_tokens
    row[PLACE:] = place_features.describe(table.setup.track, player.began_at)
    row[STEPS] += goal_shift(table)
    return row
