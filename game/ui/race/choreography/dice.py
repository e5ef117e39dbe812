"""One seat's dice: tossed, busted, and carried between zones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame.typing import Point

from game.rules import Die, Face, Piece, events
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.dice.faces import face_sprite
from game.ui.palette import CORAL, CREAM, DICE, GOLD, OUTLINE
from game.ui.race.choreography.style import FLIGHT, HOP, READ
from game.ui.race.panel import Panel
from game.ui.race.timeline import Script

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_MOST_IN_FLIGHT = 6


def light_up(arena: "Arena", panel: Panel, card: Die) -> None:
    symbol = next((piece for piece in panel.state.active if piece.die is card and piece.is_symbol), None)
    if symbol:
        panel.effects.burst(panel.spot_of(symbol), (DICE[card], GOLD, CREAM), 8, arena.px(40))


def carry(arena: "Arena", panel: Panel, pieces: Sequence[Piece], goal: Point, seconds: float) -> Script:
    flying = pieces[:_MOST_IN_FLIGHT]
    for n, piece in enumerate(flying):
        picture = face_sprite(piece.die, piece.face or Face.SYMBOL, arena.px(36))
        end = goal[0] + (n - (len(flying) - 1) / 2) * arena.px(34), goal[1]
        panel.effects.fly(picture, panel.spot_of(piece), end, seconds, n * seconds / 14)
    panel.leaving = list(pieces)
    panel.sync_tray()
    yield seconds * (1 + len(flying) / 14)
    panel.leaving = []


def deliver(arena: "Arena", panel: Panel, piece: Piece, start: Point, sound: Sound) -> Script:
    picture = face_sprite(piece.die, piece.face or Face.SYMBOL, arena.px(46))
    panel.effects.fly(picture, start, panel.spot_of(piece, arriving=True), FLIGHT * 1.3)
    yield FLIGHT * 1.3
    arena.play(sound, panel.seat)


def toss(arena: "Arena", panel: Panel, event: events.Rolled) -> Script:
    tray = panel.tray
    if event.card is None:
        panel.notes.clear()
    tray.toss([(piece.die, piece.face) for piece in event.results], slow=event.could_bust)
    arena.play(Sound.TOSS, event.seat)
    arena.rumble(event.seat, 0.3, 0.12)
    if arena.calm:
        tray.finish()
        yield 2 * READ
    elif event.could_bust and panel.entrant.is_human:
        yield 0.8
        arena.play(Sound.SUSPENSE, event.seat)
    while not tray.settled:
        yield 0.02
    hits = [piece for piece in event.results if piece.face]
    if event.could_bust and hits:
        arena.play(Sound.SAFE, event.seat)
    yield 0.16 if hits else 0.3
    hop = min(HOP, 0.8 / max(1, len(hits)))
    for piece in hits:
        picture = face_sprite(piece.die, piece.face, min(tray.die_size, arena.px(63)))
        panel.effects.fly(picture, tray.take(piece.die, piece.face), panel.spot_of(piece, arriving=True), hop)
        yield hop
        arena.play(Sound.HIT, event.seat)
        arena.shown.apply(replace(event, results=(piece,)))


def bust(arena: "Arena", panel: Panel, event: events.Busted) -> Script:
    arena.shown.apply(event)
    panel.busted_for = 0.0
    panel.effects.burst(panel.at.tray.center, (CORAL, GOLD, OUTLINE), 22, panel.at.tray.height * 0.6)
    arena.board.figures[event.seat].strike(Pose.BUST, 2.0)
    arena.play(Sound.BUST, event.seat)
    arena.rumble(event.seat, 1.0, 0.4)
    yield 0.75
    arena.play(Sound.CHEER, event.seat)
