"""On which side of the screen each seat's panel stands."""

from collections.abc import Sequence

from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.play.seats.entrant import Entrant
from game.play.seats.seating import MOST_AT_ONE_SCREEN
from game.rules.numbers import BOX_SEATS
from game.ui.race.layout import Columns


def in_the_room(entrants: Sequence[Entrant]) -> list[int]:
    """The seats of the people who watch this screen."""
    return [seat for seat, each in enumerate(entrants) if each.is_human and not each.is_at_other_pc]


def columns_for(entrants: Sequence[Entrant]) -> Columns:
    """The seats with panels, clockwise as turn order goes, but each half of the keyboard has its own side.

    Those who decide on this screen have one, and at a table that the box seats, so have phones beside them.
    A replay of more people than a screen can hold is a broadcast.
    """
    seats = [seat for seat, each in enumerate(entrants) if each.is_local]
    if not 0 < len(seats) <= MOST_AT_ONE_SCREEN:
        return [], []
    if len(entrants) <= BOX_SEATS:
        seats = in_the_room(entrants)
    left, right = [*seats[:1], *seats[3:]], seats[1:3]

    def leaning(seat: int) -> int:
        return (entrants[seat].device == RIGHT_KEYS) - (entrants[seat].device == LEFT_KEYS)

    while right and leaning(one := max(left, key=leaning)) > leaning(other := min(right, key=leaning)):
        left[left.index(one)], right[right.index(other)] = other, one
    return left, right
