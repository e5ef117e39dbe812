"""Which script each event gets."""

from typing import TYPE_CHECKING, assert_never

from game.play.words.commentary import card_behind, tell
from game.play.words.remarks import Occasion
from game.rules import Piece, Zone, events
from game.ui.audio import Sound
from game.ui.drawing.palette import DICE, OUTLINE
from game.ui.race.choreography import dice, haul, table
from game.ui.race.choreography.payments import pay, spend
from game.ui.race.choreography.running import finish, run
from game.ui.race.choreography.style import FLIGHT, READ
from game.ui.race.choreography.timeline import Script
from game.ui.race.layout import Shot
from game.ui.race.parts.panel import Panel

if TYPE_CHECKING:
    from game.ui.race.arena import Arena


def script_for(arena: "Arena", event: events.Event) -> Script:
    match event:
        case events.RoundBegan():
            yield from table.begin_round(arena, event)
        case events.RunBegan():
            arena.shown.apply(event)
        case events.SwordsCounted():
            yield from table.fight(arena, event)
        case events.RaceWon():
            yield from table.ceremony(arena, event)
        case _:
            panel = arena.panels[event.seat]
            if tell(arena.setup, arena.names, event):
                panel.news = event
            if arena.shown.running and haul.is_of_a_haul(event):
                yield from haul.count(arena, panel, event)
                return
            if card := card_behind(event):
                haul.show_card(arena, panel, card)
            haul.show_perks(arena, panel, [event])
            yield from _seat_script(arena, panel, event)
            panel.sync_tray()


def _seat_script(arena: "Arena", panel: Panel, event: events.SeatEvent) -> Script:
    """The script of a seat's event. The first four show it part by part, and the rest when they end."""
    match event:
        case events.Rolled():
            yield from dice.toss(arena, panel, event)
            return
        case events.Busted():
            yield from dice.bust(arena, panel, event)
            return
        case events.Moved():
            yield from run(arena, panel, event)
            return
        case events.Finished():
            yield from finish(arena, panel, event)
            return
        case events.DiceMoved():
            yield from dice.move_between_zones(arena, panel, event)
        case events.Placed():
            source = (
                arena.source_of(event.piece.die)
                if event.source is None
                else panel.zone_rect(Zone.ROLL).center
            )
            yield from dice.deliver(arena, panel, event.piece, source, Sound.HIT)
        case events.Gained():
            yield from pay(arena, panel, event.gain, event)
        case events.DieGained():
            yield from _gain_die(arena, panel, event)
        case events.DiceLost():
            arena.play(Sound.LOSE_DIE, event.seat)
            if event.seat in arena.director.audience:
                yield from dice.carry(
                    arena, panel, event.pieces, arena.source_of(event.pieces[0].die), FLIGHT
                )
        case events.DieGiven():
            goal = arena.panels[event.rival].zone_rect(Zone.DISCARD).center
            yield from dice.carry(arena, panel, [event.piece], goal, FLIGHT * 2)
            arena.effects.burst(goal, (DICE[event.piece.die], OUTLINE), 16, arena.px(90))
            arena.play(Sound.LOSE_DIE, event.rival)
            arena.reactions.to_blow([event.rival], Occasion.GIVEN_A_DIE)
        case events.RewardTaken():
            arena.reward_spots[event.seat] = event.place
        case events.Affected() | events.SoldOut():
            arena.play(Sound.ABILITY if isinstance(event, events.Affected) else Sound.REFUSE, event.seat)
            if isinstance(event, events.SoldOut):
                arena.reactions.to_blow([event.seat], Occasion.SOLD_OUT)
            yield 2 * READ if panel.at.footer else 0
        case events.Used() | events.Passed() | events.TurnEnded():
            pass
        case _:
            assert_never(event)
    arena.shown.apply(event)


def _gain_die(arena: "Arena", panel: Panel, event: events.DieGained) -> Script:
    if event.seat not in arena.director.audience:
        # A rival's shopping is told in its line. Things flying across the stage would steal the eye.
        arena.play(Sound.BUY, event.seat)
        return
    if event.bought and not arena.director.spotlight:
        arena.director.call_for(Shot.SHOP)
        arena.follow_the_round()
    yield from spend(arena, panel, event.coins, event.credits, arena.source_of(event.die))
    yield from dice.deliver(
        arena, panel, Piece(event.die, Zone.DISCARD), arena.source_of(event.die), Sound.BUY
    )
