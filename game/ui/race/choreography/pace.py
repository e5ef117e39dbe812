"""How fast each seat's animation plays in a live race. What has no suspense is brisk."""

from typing import TYPE_CHECKING

from game.rules import events

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_AWAITED_BOT, _WATCHED_BOT = 3.0, 1.25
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
    return 1.0
