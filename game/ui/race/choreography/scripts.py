"""Which script each event gets."""

from typing import TYPE_CHECKING

from game.rules import Piece, Zone, events
from game.ui.audio import Sound
from game.ui.race.choreography.dice import bust, carry, deliver, light_up, toss
from game.ui.race.choreography.payments import pay, spend
from game.ui.race.choreography.running import finish, run
from game.ui.race.choreography.style import FLIGHT, HOP, READ
from game.ui.race.choreography.table import table_script
from game.ui.race.panel import Panel
from game.ui.race.timeline import Script

if TYPE_CHECKING:
    from game.ui.race.arena import Arena


def script_for(arena: "Arena", event: events.Event) -> Script:
    arena.record(event)
    if isinstance(event, events.TableEvent):
        yield from table_script(arena, event)
        return
    panel = arena.panels[event.seat]
    if card := getattr(event, "card", None):
        light_up(arena, panel, card)
    yield from _seat_script(arena, panel, event)
    panel.sync_tray()


def _seat_script(arena: "Arena", panel: Panel, event: events.SeatEvent) -> Script:
    match event:
        case events.Rolled():
            yield from toss(arena, panel, event)
            return
        case events.Busted():
            yield from bust(arena, panel, event)
            return
        case events.DiceMoved():
            # Drawing stands between a press and its toss, so it is brisk.
            seconds = FLIGHT if event.to is Zone.DISCARD else HOP
            yield from carry(arena, panel, event.pieces, panel.zone_rect(event.to).center, seconds)
        case events.Placed():
            start = arena.source_of(event.piece.die) if event.source is None else panel.at.tray.center
            yield from deliver(arena, panel, event.piece, start, Sound.HIT)
        case events.Gained():
            yield from pay(arena, panel, event)
        case events.Moved():
            yield from run(arena, panel, event)
        case events.Finished():
            yield from finish(arena, panel)
        case events.DieGained():
            yield from spend(arena, panel, event.coins, event.credits, arena.source_of(event.die))
            yield from deliver(
                arena, panel, Piece(event.die, Zone.DISCARD), arena.source_of(event.die), Sound.BUY
            )
        case events.DiceLost():
            arena.play(Sound.LOSE_DIE, event.seat)
            yield from carry(arena, panel, event.pieces, arena.source_of(event.pieces[0].die), FLIGHT * 1.4)
        case events.DieGiven():
            rival = arena.panels[event.rival]
            yield from carry(arena, panel, [event.piece], rival.at.discard.center, FLIGHT * 2)
        case events.RewardTaken():
            arena.reward_spots[event.seat] = event.place
        case events.Affected() | events.SoldOut():
            arena.play(Sound.ABILITY if isinstance(event, events.Affected) else Sound.REFUSE, event.seat)
            yield 2 * READ
    arena.shown.apply(event)
