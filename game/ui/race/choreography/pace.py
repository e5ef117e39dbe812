"""How fast each seat's animation plays in a live race. What has no suspense is brisk."""

from typing import TYPE_CHECKING

from game.rules import events
from game.ui.race.board.figure import Closeness

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_AWAITED_BOT, _WATCHED_BOT, _SHORT_RUN_OF_A_BOT = 4.0, 1.25, 1.3
_FIRST_ROLL, _SAFE_PUSH, _TIDYING = 1.25, 1.5, 1.6


def pace_of(arena: "Arena", seat: int, *, is_awaited: bool) -> float:
    """The factor on a seat's speed. `is_awaited` says that it is a bot for which every person waits."""
    if is_awaited and not arena.shown.running:
        return _WATCHED_BOT if arena.watching.is_at_last_push(seat) else _AWAITED_BOT
    match arena.timeline.lanes[seat].playing:
        case events.Rolled(could_bust=False, push=is_push):
            return _SAFE_PUSH if is_push else _FIRST_ROLL
        case events.DiceMoved():
            return _TIDYING
        case events.Moved() if is_awaited and arena.director.spotlight == (seat,):
            return 1.0 if arena.board.figures[seat].closeness >= Closeness.CLOSE else _SHORT_RUN_OF_A_BOT
    return 1.0
