"""One runner's position between two rounds, as a row of numbers. A choice is weighed as a changed row."""

import numpy as np

from game.bots.learned import place_features
from game.bots.learned.arrays import Floats
from game.rules import Die, Piece, Place, Zone
from game.rules.dice import DICE
from game.rules.movement import find_stops
from game.rules.state import Player, Stage, Table

KINDS = len(DICE)
DRAW, ROLL, DISCARD = 0, KINDS, 2 * KINDS
"""Where each zone's counts begin."""
CREDITS, FANS, HAND_TOKENS, EXTRA_DICE, LEADER_LINES, SEATS = range(3 * KINDS, 3 * KINDS + 6)
LEADER_STEPS, MOST_RIVAL_REDS, MEAN_RIVAL_REDS, FEWEST_RIVAL_REDS, RIVAL_WEALTH = range(SEATS + 1, SEATS + 6)
"""The steps that the leading rival has to go, the rivals' red dice, and the price of the dearest pool."""
SUPPLY = RIVAL_WEALTH + 1
PLACE = SUPPLY + KINDS
STEPS = PLACE + place_features.STEPS
COLUMNS = PLACE + place_features.PLACE_COLUMNS

UNLIMITED_DICE = 12
"""The extra dice that a draw with no limit counts as."""
_ZONE_COLUMN = {Zone.DRAW: DRAW, Zone.ROLL: ROLL, Zone.ACTIVE: DISCARD, Zone.DISCARD: DISCARD}
_START, _RED = Die.START, Die.RED  # Looking up an enum's member is slow.
_LINES_IN_A_STEP = 0.22


def column_of(piece: Piece) -> int:
    """Where a die will be counted when the round is over."""
    return _ZONE_COLUMN[piece.zone] + piece.die


def goal_shift(table: Table) -> int:
    """The steps that the goal moves by: in a tie-break it is one step beyond the leaders, not the finish."""
    if not table.tie_break:
        return 0
    return 1 - min(table.setup.track.steps_to_go(player.began_at) for player in table.players)


def reds_of(player: Player) -> int:
    return len([piece for piece in player.pool if piece.die is _RED and not piece.borrowed])


def rival_reds(reds: list[int], seat: int) -> list[float]:
    """The columns that begin at `MOST_RIVAL_REDS`, from each seat's count of red dice."""
    others = reds[:seat] + reds[seat + 1 :]
    return [max(others), sum(others) / len(others), min(others)]


def _rivals(table: Table, seat: int) -> list[float]:
    """The rivals' columns. Dice that stop a bust are left out, as a rival may have spent one already."""
    prices = {card.die: card.price for card in table.setup.cards if not card.rescue}
    wealth = max(
        sum([prices.get(piece.die, 0) for piece in rival.pool if not piece.borrowed])
        for rival in table.players[:seat] + table.players[seat + 1 :]
    )
    return [*rival_reds(list(map(reds_of, table.players)), seat), wealth]


def _row(table: Table, seat: int, leader_lines: float, leader_steps: float, start_seat: int) -> Floats:
    player = table.players[seat]
    row: list[float] = [0] * CREDITS
    for piece in player.pool:
        if not piece.borrowed and piece.die is not _START:
            row[_ZONE_COLUMN[piece.zone] + piece.die] += 1
    free = sum([row[DRAW + die] + row[ROLL + die] for die in player.free_dice])
    row[ROLL + _START] = seat == start_seat
    extra = UNLIMITED_DICE if player.no_limit else free
    row += [player.credits, player.fans, player.hand_tokens, extra, leader_lines, len(table.players)]
    shift = goal_shift(table)
    row += [leader_steps + shift, *_rivals(table, seat), *table.supply]
    row += place_features.describe(table.setup.track, player.place)
    row[STEPS] += shift
    return np.array(row, np.float32)


def _leading_rival(table: Table, seat: int, places: list[Place]) -> Place:
    return max(places[:seat] + places[seat + 1 :], key=table.setup.track.rank)


def _steps(table: Table, place: Place) -> float:
    return place_features.describe(table.setup.track, place)[place_features.STEPS]


def before_round(table: Table, seat: int) -> Floats:
    """The position of a seat that has not drawn yet."""
    track, places = table.setup.track, [player.began_at for player in table.players]
    lines = track.lines_behind(max(places, key=track.rank))
    return _row(table, seat, lines, _steps(table, _leading_rival(table, seat, places)), table.start_seat)


def likely_stop(table: Table, player: Player) -> Place:
    """Where a runner in the Run phase has stopped, or else as far as its feet take it."""
    if not (player.feet or player.water_feet):
        return player.place
    track, price = table.setup.track, table.setup.numbers.foot_price
    return find_stops(track, player.place, player.feet, player.water_feet, player.money, price).best_free


def after_round(table: Table, seat: int, sees_rivals: bool) -> Floats:
    """The position if the seat did nothing more this round. Rivals whose feet are unseen have a usual one."""
    track, move = table.setup.track, 0.0
    if sees_rivals and table.stage is Stage.RUN:
        leader = _leading_rival(table, seat, [likely_stop(table, player) for player in table.players])
    else:
        leader = _leading_rival(table, seat, [player.began_at for player in table.players])
        move = min(8, 1.2 + 0.2 * (_steps(table, track.start) - _steps(table, leader)))
    lines = track.lines_behind(leader) + _LINES_IN_A_STEP * move
    return _row(table, seat, lines, _steps(table, leader) - move, (table.start_seat + 1) % len(table.players))


def as_round_began(table: Table, seat: int) -> Floats:
    """A rival's position with this Roll phase undone, so that it is the same however far they have got."""
    player, numbers = table.players[seat], table.setup.for_seat(seat).numbers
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
