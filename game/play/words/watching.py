"""Whose dice a person watches once their own have stopped, and what is said of that roller."""

from collections.abc import Sequence

from game.i18n import _
from game.play.seats.entrant import Entrant
from game.play.shown.state import Shown, Status
from game.play.words.terms import percent


def most_watchable(shown: Shown, entrants: Sequence[Entrant]) -> int | None:
    """The seat to watch among those that still roll: a person before a bot, and then the most hits."""
    rolling = [seat for seat, state in enumerate(shown.seats) if state.status is Status.ROLLING]
    return max(
        rolling,
        key=lambda seat: (not entrants[seat].is_played_by_bot, len(shown.seats[seat].active)),
        default=None,
    )


def roller_words(shown: Shown, seat: int, name: str, *, show_odds: bool = True) -> str:
    status = shown.seats[seat].status
    if status is not Status.ROLLING:
        return (_("{name} went bust") if status is Status.BUSTED else _("{name} has passed")).format(
            name=name
        )
    if not (chance := shown.bust_chance_of(seat)):
        return _("{name} rolls, at no risk").format(name=name)
    words = _("{name} rolls: {chance} to bust") if show_odds else _("{name} rolls, at risk")
    return words.format(name=name, chance=percent(chance))
